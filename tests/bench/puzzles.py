"""Making lizard puzzles, beside starting the program."""

import statistics
import tempfile
from pathlib import Path

from harness import BIN, duration, heading, ratio, run, table

SEEDS = 200
SIDES = (6, 8, 10, 12)


def row(side: int, difficulty: str, path: Path, starting: float) -> list[str]:
    command = [BIN / "lizards", "generate", "--kind", "puzzle", "--difficulty", difficulty]
    runs = [run([*command, "--size", side, "--seed", seed]) for seed in range(1, SEEDS + 1)]
    path.write_text(runs[0].stdout)
    if run([BIN / "lizards", "count", path]).stdout != "1\n":
        raise SystemExit(f"this puzzle has not exactly one placement:\n{runs[0].stdout}")
    grids = ["".join(made.stdout.split()[3:]) for made in runs]
    median = statistics.median(made.wall for made in runs)
    return [
        f"{side}×{side}, {difficulty}",
        duration(median),
        duration(max(made.wall for made in runs)),
        ratio(median, starting),
        f"{statistics.mean(grid.count('2') for grid in grids):.1f}",
        f"{statistics.mean(grid.count('1') for grid in grids):.1f}",
        str(len(set(grids))),
    ]


def main() -> None:
    heading("Making lizard puzzles")
    starting = statistics.median(run([BIN / "lizards", "--version"]).wall for _ in range(21))
    print(f"Seeds 1 to {SEEDS}, whole processes. Starting one takes {duration(starting)}.\n")
    with tempfile.TemporaryDirectory() as folder:
        rows = [
            row(side, difficulty, Path(folder, "puzzle.txt"), starting)
            for side in SIDES
            for difficulty in ("easy", "medium", "hard")
        ]
    table(["Puzzle", "Median", "Slowest", "Of starting", "Trees", "Givens", "Different"], rows)


main()
