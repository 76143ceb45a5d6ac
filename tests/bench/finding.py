"""Finding placements on the frontier, beside the best that 10 s of plain annealing found."""

from pathlib import Path

from harness import BIN, SHARED, duration, heading, run, table
from harness.nurseries import Known, frontier

LARGEST_SIDE_FOR_TREE_SEARCH = 20
MILLION_CELLS = SHARED / "real" / "lizards" / "students" / "dfs-n1000-p19000.txt"
MILLION_CELLS_BEST_KNOWN = 120_043


def time_to_reach(known: Known, algorithm: str, seconds: int) -> str:
    options = ["--algorithm", algorithm, "--time-limit", seconds]
    done = run([BIN / "lizards", "solve", known.path, "--json", *options])
    return duration(done.wall) if done.json()["status"] == "solved" else f"not in {seconds} s"


def most_in_ten_seconds(path: Path, best_known: int) -> list[str]:
    lizards = run([BIN / "lizards", "max", path, "--json", "--threads", 1]).json()["lizards"]
    return [f"{lizards:,}", f"{lizards / best_known:.4f}×"]


def main() -> None:
    heading("Finding")
    rows = []
    for known in frontier():
        small = known.side <= LARGEST_SIDE_FOR_TREE_SEARCH
        rows.append(
            [
                known.name,
                f"{known.best_known:,}",
                time_to_reach(known, "sa", 3),
                *(time_to_reach(known, name, 60) if small else "" for name in ("dfs", "bfs")),
                *most_in_ten_seconds(known.path, known.best_known),
            ]
        )
    if MILLION_CELLS.exists():
        most = most_in_ten_seconds(MILLION_CELLS, MILLION_CELLS_BEST_KNOWN)
        rows.append(["1000×1000, 25 % trees", f"{MILLION_CELLS_BEST_KNOWN:,}", "", "", "", *most])
    table(["Nursery", "Best known", "SA", "DFS", "BFS", "`max` in 10 s", "Of best known"], rows)


main()
