"""Lighthouse puzzles for the benchmark, and the peers' model of them."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from . import peers

Square = tuple[int, int]


@dataclass(frozen=True)
class Puzzle:
    side: int
    ships: int | None
    lighthouses: dict[Square, int]
    lit: bool = False

    @staticmethod
    def parse(text: str, ships: int) -> "Puzzle":
        rows = [line.split() for line in text.splitlines() if not line.startswith("ships")]
        cells = {(r, c): int(cell) for r, row in enumerate(rows) for c, cell in enumerate(row)}
        return Puzzle(len(rows), ships, {square: n for square, n in cells.items() if n})

    def grid(self, ships: frozenset[Square] = frozenset()) -> str:
        cells = {
            square: f"{n}" if 1 <= n <= 9 else f"L{n}" for square, n in self.lighthouses.items()
        }
        cells |= dict.fromkeys(ships, "11")
        side = range(self.side)
        return "".join(" ".join(cells.get((r, c), "0") for c in side) + "\n" for r in side)

    def text(self) -> str:
        ships = "any" if self.ships is None else self.ships
        return f"ships {ships}{' lit' * self.lit}\n{self.grid()}"

    def open_squares(self) -> list[Square]:
        closed = {square for tower in self.lighthouses for square in block_around(tower)}
        return [
            each
            for each in squares(self.side)
            if each not in closed and (not self.lit or seen_from(each, self.lighthouses))
        ]


def squares(side: int) -> list[Square]:
    return [(row, column) for row in range(side) for column in range(side)]


def block_around(square: Square) -> Iterator[Square]:
    return ((square[0] + down, square[1] + right) for down in (-1, 0, 1) for right in (-1, 0, 1))


def seen_from(square: Square, others: Iterable[Square]) -> list[Square]:
    return [each for each in others if each[0] == square[0] or each[1] == square[1]]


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
            seen = len(seen_from(square, fleet))
            if 1 <= seen <= 9:
                towers[square] = seen
    return Puzzle(side, len(fleet), towers)


def crowded(side: int, lighthouses: int, packed: bool, lit: bool, seed: int) -> Puzzle:
    """Random lighthouses, then random ships until no more fit.

    If `packed`, ships then drift about, and another is put in wherever a gap opens.
    """
    chance = random.Random(seed)
    towers = chance.sample(squares(side), lighthouses)
    water = Puzzle(side, None, dict.fromkeys(towers, 0), lit).open_squares()
    fleet: set[Square] = set()
    for _ in range(30 if packed else 1):
        for square in chance.sample(water, len(water)):
            touched = fleet.intersection(block_around(square))
            if len(touched) <= packed:
                fleet = (fleet - touched) | {square}
    return Puzzle(side, len(fleet), {each: len(seen_from(each, fleet)) for each in towers}, lit)


def model_of(puzzle: Puzzle) -> peers.Model:
    index = {square: number for number, square in enumerate(puzzle.open_squares())}
    rows = []
    for r, c in squares(puzzle.side):
        block = [
            index[each]
            for each in [(r, c), (r, c + 1), (r + 1, c), (r + 1, c + 1)]
            if each in index
        ]
        if len(block) > 1:
            rows.append(peers.Row(block, 0, 1))
    for tower, number in puzzle.lighthouses.items():
        rows.append(peers.Row([index[each] for each in seen_from(tower, index)], number, number))
    if puzzle.ships is not None:
        rows.append(peers.Row(range(len(index)), puzzle.ships, puzzle.ships))
    return peers.Model(len(index), rows)


def has_room_in_the_dark(puzzle: Puzzle, ones: frozenset[int]) -> bool:
    """Whether one more ship could be added to a solution where no lighthouse sees it."""
    water = puzzle.open_squares()
    taken = {square for index in ones for square in block_around(water[index])}
    return any(not seen_from(each, puzzle.lighthouses) for each in set(water) - taken)


def fastest_peer(
    puzzle: Puzzle, seconds: float, among: Sequence[peers.Peer] = peers.PEERS
) -> tuple[str, float, float]:
    """The status, and the time in solve calls until the first solution and until the status.

    It solves, asks for a solution that lacks one of those ships, and solves again.
    """
    model = model_of(puzzle)
    first = peers.fastest(model, seconds, among)
    if first.ones is None:
        return "none" if first.closed else "unknown", first.seconds, first.seconds
    if puzzle.ships is None and has_room_in_the_dark(puzzle, first.ones):
        return "multiple", first.seconds, first.seconds
    model.rows.append(peers.Row(sorted(first.ones), 0, first.size - 1))
    second = peers.fastest(model, max(seconds - first.seconds, 0.01), among)
    status = "multiple" if second.ones is not None else "unique" if second.closed else "unknown"
    return status, first.seconds, first.seconds + second.seconds


def cp_sat(puzzle: Puzzle) -> tuple[str, float, float]:
    return fastest_peer(puzzle, 20, [peers.cp_sat])
