"""Nurseries to measure on, and CP-SAT as an expert would set it up for them."""

import csv
import random
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from ortools.sat.python import cp_model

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


@dataclass(frozen=True)
class PeerResult:
    lizards: int
    upper_bound: int
    seconds: float

    @property
    def closed(self) -> bool:
        return self.lizards == self.upper_bound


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


def cp_sat_maximum(path: Path, seconds: float) -> PeerResult:
    """One worker, the full linear relaxation, an at-most-one a segment. Times the solve call."""
    lines = segments(path)
    model = cp_model.CpModel()
    cells = sorted({square for line in lines for square in line})
    lizard = {square: model.NewBoolVar(str(square)) for square in cells}
    for line in lines:
        if len(line) > 1:
            model.AddAtMostOne(lizard[square] for square in line)
    model.Maximize(sum(lizard.values()))
    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.linearization_level = 2
    solver.parameters.max_time_in_seconds = seconds
    began = time.perf_counter()
    status = solver.Solve(model)
    elapsed = time.perf_counter() - began
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return PeerResult(0, len(cells), elapsed)
    return PeerResult(round(solver.ObjectiveValue()), round(solver.BestObjectiveBound()), elapsed)
