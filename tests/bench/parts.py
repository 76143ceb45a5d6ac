"""Nurseries of many parts, each beside one of the same kind with a tenth of the cells."""

import random
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from harness import BIN, Run, duration, heading, median_run, ratio, run, table
from harness.nurseries import write_rows

SIDES = (320, 1_012)
SEED = 101

Cells = Callable[[int, int, random.Random], str]


def rooms(width: int, trees: float = 0) -> Cells:
    def cell(row: int, column: int, dice: random.Random) -> str:
        is_wall = width in (row % (width + 1), column % (width + 1))
        return "2" if is_wall or dice.random() < trees else "0"

    return cell


KINDS: dict[str, Cells] = {
    "Lone cells, half given": lambda row, column, dice: (
        "2" if row % 2 or column % 2 else dice.choice("01")
    ),
    "3×3 rooms": rooms(3),
    "4×4 rooms": rooms(4),
    "6×6 rooms": rooms(6),
    "5×5 rooms, 20 % trees": rooms(5, 0.2),
    "80 % trees": lambda _row, _column, dice: "02"[dice.random() < 0.8],
}


def measure(path: Path) -> dict[str, float]:
    """The processor time of each command. The searches and `count` are asked for the maximum."""

    def timed(*words: object) -> Run:
        command = [BIN / "lizards", words[0], path, *words[1:], "--json", "--threads", 1]
        return median_run(lambda: run(command), 3)

    runs = {"`max`": timed("max", "--time-limit", 60)}
    most = runs["`max`"].json()["lizards"]
    for algorithm in ("BFS", "DFS", "SA"):
        runs[algorithm] = timed("solve", "--algorithm", algorithm, "--lizards", most)
        if runs[algorithm].json()["status"] != "solved":
            sys.exit(f"{algorithm} did not place {most}")
    runs["`count`"] = timed("count", "--lizards", most)
    if runs["`max`"].json()["upper_bound"] != most:
        sys.exit("`max` did not close")
    return {name: done.cpu for name, done in runs.items()}


def main(folder: Path) -> None:
    heading("Many parts")
    rows = []
    for name, cell in KINDS.items():
        times = []
        for side in SIDES:
            dice = random.Random(SEED)
            grid = ["".join(cell(row, at, dice) for at in range(side)) for row in range(side)]
            times.append(measure(write_rows(folder / "input.txt", grid, 1)))
        small, large = times
        rows.append(
            [name, *(f"{duration(large[key])}, {ratio(large[key], small[key])}" for key in large)]
        )
    table(["Nursery", *large], rows)


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
