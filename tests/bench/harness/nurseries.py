"""Nurseries to measure on, and their model for the peers."""

import csv
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .peers import Model, Row
from .process import ROOT

FRONTIER = ROOT / "tests" / "frontier"
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))

Square = tuple[int, int]


@dataclass(frozen=True)
class Known:
    name: str
    side: int
    best_known: int

    @property
    def path(self) -> Path:
        return FRONTIER / f"{self.name}.txt"


def frontier() -> list[Known]:
    with (FRONTIER / "INDEX.tsv").open() as index:
        rows = list(csv.DictReader(index, delimiter="\t"))
    return [Known(row["name"], int(row["name"][1:4]), int(row["best_known"])) for row in rows]


def write_nursery(path: Path, side: int, trees: int, seed: int = 1) -> Path:
    """An input file with exactly `trees` trees. Give its algorithm and lizards as options."""
    rows = [bytearray(b"0" * side) for _ in range(side)]
    for cell in random.Random(seed).sample(range(side * side), trees):
        rows[cell // side][cell % side] = ord("2")
    path.write_bytes(b"\n".join([b"DFS", b"%d" % side, b"%d" % side, *rows, b""]))
    return path


def write_rows(path: Path, rows: Sequence[str], lizards: int) -> Path:
    """An input file for DFS."""
    path.write_text("\n".join(["DFS", str(len(rows)), str(lizards), *rows, ""]))
    return path


def segments(path: Path) -> list[list[Square]]:
    """Each of the four segments through each free cell."""
    rows = path.read_text().split()[3:]
    start: dict[tuple[Square, Square], Square] = {}
    members: dict[tuple[Square, Square], list[Square]] = defaultdict(list)
    for row, line in enumerate(rows):
        for column in (index for index, cell in enumerate(line) if cell == "0"):
            for step in DIRECTIONS:
                first = start.get(((row - step[0], column - step[1]), step), (row, column))
                start[(row, column), step] = first
                members[first, step].append((row, column))
    return list(members.values())


def most_lizards(path: Path) -> Model:
    """A variable for each free cell, and an at-most-one for each segment."""
    lines = segments(path)
    cells = sorted({square for line in lines for square in line})
    number = {square: index for index, square in enumerate(cells)}
    rows = [Row([number[square] for square in line], 0, 1) for line in lines if len(line) > 1]
    return Model(len(cells), rows, maximise=True)


def span(lizards: int, upper_bound: int) -> str:
    return str(lizards) if lizards == upper_bound else f"{lizards} to {upper_bound}"
