"""How near DFS and BFS come to what `max` places, and annealing on a checkerboard."""

import math
import tempfile
from pathlib import Path

from harness import BIN, duration, heading, run, table
from harness.nurseries import write_nursery, write_rows

SIDES = (30, 50, 70, 100)
TREE_PERCENTS = (5, 10, 20, 40)
SEEDS = (101, 102)
SECONDS = 5
GOALS = (("dfs", 98), ("bfs", 97))
CHECKERBOARD_SIDE = 320


def time_to_place(path: Path, algorithm: str, lizards: int) -> float:
    options = ["--algorithm", algorithm, "--lizards", lizards, "--time-limit", SECONDS]
    done = run([BIN / "lizards", "solve", path, "--json", *options])
    return done.wall if done.json()["status"] == "solved" else math.inf


def row(side: int, folder: Path) -> list[str]:
    times: dict[str, list[float]] = {algorithm: [] for algorithm, _ in GOALS}
    for percent in TREE_PERCENTS:
        for seed in SEEDS:
            path = write_nursery(folder / "input.txt", side, side * side * percent // 100, seed)
            command = [BIN / "lizards", "max", path, "--json", "--threads", 1, "--time-limit", 1]
            most = run(command).json()["lizards"]
            for algorithm, goal in GOALS:
                times[algorithm].append(time_to_place(path, algorithm, -(-most * goal // 100)))
    cells = [f"{side}×{side}"]
    for seconds in times.values():
        reached = [each for each in seconds if each < math.inf]
        cells += [f"{len(reached)} of {len(seconds)}", duration(max(reached, default=0))]
    return cells


def main(folder: Path) -> None:
    heading("Reach")
    columns = [text for name, goal in GOALS for text in (f"{name.upper()} to {goal} %", "Slowest")]
    table(["Nurseries", *columns], [row(side, folder) for side in SIDES])
    side = CHECKERBOARD_SIDE
    squares = [("02" * side)[number % 2 :][:side] for number in range(side)]
    path = write_rows(folder / "input.txt", squares, side - 1)
    sa, dfs = (duration(time_to_place(path, name, side - 1)) for name in ("sa", "dfs"))
    print(f"{side - 1} lizards on a {side}×{side} checkerboard: SA {sa}, DFS {dfs}.\n")


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
