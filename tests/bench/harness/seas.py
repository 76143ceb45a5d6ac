"""Lighthouse puzzles for the benchmark, and CP-SAT's model of them."""

import random
import time
from collections.abc import Iterator
from dataclasses import dataclass

from ortools.sat.python import cp_model

Square = tuple[int, int]


@dataclass(frozen=True)
class Puzzle:
    side: int
    ships: int
    lighthouses: dict[Square, int]

    @staticmethod
    def parse(text: str, ships: int) -> "Puzzle":
        rows = [line.split() for line in text.splitlines() if not line.startswith("ships")]
        cells = {(r, c): int(cell) for r, row in enumerate(rows) for c, cell in enumerate(row)}
        return Puzzle(len(rows), ships, {square: n for square, n in cells.items() if n})

    def grid(self, ships: frozenset[Square] = frozenset()) -> str:
        cells = {**self.lighthouses, **dict.fromkeys(ships, 11)}
        side = range(self.side)
        return "".join(" ".join(str(cells.get((r, c), 0)) for c in side) + "\n" for r in side)

    def text(self) -> str:
        return f"ships {self.ships}\n{self.grid()}"


def squares(side: int) -> list[Square]:
    return [(row, column) for row in range(side) for column in range(side)]


def block_around(square: Square) -> Iterator[Square]:
    return ((square[0] + down, square[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1))


def planted(side: int, ships: int, lighthouses: int, seed: int) -> Puzzle:
    """Random ships, then random lighthouses: it owes nothing to our generator."""
    chance = random.Random(seed)
    fleet: list[Square] = []
    towers: dict[Square, int] = {}
    taken: set[Square] = set()
    for square in chance.sample(squares(side), side * side):
        if square in taken:
            continue
        if len(fleet) < ships:
            fleet.append(square)
            taken.update(block_around(square))
        elif len(towers) < lighthouses:
            seen = sum(row == square[0] or column == square[1] for row, column in fleet)
            if 1 <= seen <= 9:
                towers[square] = seen
    return Puzzle(side, len(fleet), towers)


def cp_sat(puzzle: Puzzle, seconds: float = 20) -> tuple[str, float, float]:
    """The status, and the time in solve calls until the first solution and until the status.

    It solves, forbids what it found, and solves again. Building the model is not timed.
    """
    model = cp_model.CpModel()
    closed = {square for tower in puzzle.lighthouses for square in block_around(tower)}
    ship = {each: model.NewBoolVar("") for each in squares(puzzle.side) if each not in closed}
    for r, c in squares(puzzle.side):
        block = [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)]
        model.AddAtMostOne(ship[each] for each in block if each in ship)
    for (r, c), number in puzzle.lighthouses.items():
        model.Add(sum(ship[each] for each in ship if each[0] == r or each[1] == c) == number)
    model.Add(sum(ship.values()) == puzzle.ships)

    solver = cp_model.CpSolver()
    solver.parameters.num_search_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    times = []
    for if_infeasible in ("none", "unique"):
        start = time.perf_counter()
        status = solver.Solve(model)
        times.append(time.perf_counter() - start)
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            answer = if_infeasible if status == cp_model.INFEASIBLE else "unknown"
            return answer, times[0], sum(times)
        model.AddBoolOr([each.Not() for each in ship.values() if solver.Value(each)])
    return "multiple", times[0], sum(times)
