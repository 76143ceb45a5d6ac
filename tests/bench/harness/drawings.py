"""Nurseries as people draw them. Each kind takes a side and dice, and says where the trees are."""

import math
import random
from collections.abc import Callable
from pathlib import Path

from .nurseries import write_rows

Drawing = Callable[[int, int], bool]
Kind = Callable[[int, random.Random], Drawing]


def lattice(_side: int, dice: random.Random) -> Drawing:
    period = dice.randint(2, 6)
    offset = dice.randrange(period)
    return lambda row, column: row % period == column % period == offset


def knights(_side: int, dice: random.Random) -> Drawing:
    """Each row is the one above, shifted."""
    period = dice.choice((5, 7, 8, 9, 11, 13))
    shift = dice.randint(2, period // 2)
    return lambda row, column: (column - shift * row) % period == 0


def diagonal(_side: int, dice: random.Random) -> Drawing:
    offset = dice.choice((0, 0, 1, 3))
    return lambda row, column: column == row + offset


def saltire(side: int, _dice: random.Random) -> Drawing:
    return lambda row, column: column in (row, side - 1 - row)


def cross(side: int, dice: random.Random) -> Drawing:
    margin = dice.randint(0, 3)
    return lambda row, column: (
        side // 2 in (row, column)
        and margin <= min(row, column) <= max(row, column) < side - margin
    )


def stripes(_side: int, dice: random.Random) -> Drawing:
    period = dice.randint(3, 9)
    return lambda row, column: (row + column) % period == 0


def walls(side: int, dice: random.Random) -> Drawing:
    """Level walls, each with a door."""
    period = dice.randint(3, 8)
    doors = [dice.randrange(side) for _ in range(side)]
    return lambda row, column: row % period == period - 1 and column != doors[row]


def rooms(_side: int, dice: random.Random) -> Drawing:
    period = dice.randint(4, 9)
    return rooms_with_doors(period, dice.randrange(period - 1))


def rooms_with_doors(period: int, door: int) -> Drawing:
    def is_tree(row: int, column: int) -> bool:
        places = (row % period, column % period)
        return period - 1 in places and door not in places

    return is_tree


def rings(side: int, dice: random.Random) -> Drawing:
    """Squares, diamonds or circles around the centre."""
    period = dice.randint(3, 7)
    norms: list[Callable[[float, float], float]] = [max, lambda x, y: x + y, math.hypot]
    norm, centre = dice.choice(norms), (side - 1) / 2
    return lambda row, column: int(norm(abs(row - centre), abs(column - centre))) % period == 2


def scattered(side: int, dice: random.Random) -> Drawing:
    share = dice.uniform(0.08, 0.3)
    trees = [[dice.random() < share for _ in range(side)] for _ in range(side)]
    return lambda row, column: trees[row][column]


def mirrored(side: int, dice: random.Random) -> Drawing:
    quarter = scattered(side, dice)
    return lambda row, column: quarter(min(row, side - 1 - row), min(column, side - 1 - column))


def rotated(side: int, dice: random.Random) -> Drawing:
    quarter, last = scattered(side, dice), side - 1
    return lambda r, c: quarter(*min((r, c), (c, last - r), (last - r, last - c), (last - c, r)))


def tiles(_side: int, dice: random.Random) -> Drawing:
    period = dice.randint(4, 8)
    trees = dice.sample(range(period * period), dice.randint(1, period))
    return lambda row, column: row % period * period + column % period in trees


def blocks(_side: int, dice: random.Random) -> Drawing:
    """Square beds with paths between them."""
    bed = dice.randint(2, 3)
    period = bed + dice.randint(1, 4)
    return lambda row, column: row % period < bed and column % period < bed


KINDS: tuple[Kind, ...] = (
    lattice,
    knights,
    diagonal,
    saltire,
    cross,
    stripes,
    walls,
    rooms,
    rings,
    mirrored,
    rotated,
    tiles,
    blocks,
)


def write_drawing(folder: Path, kind: Kind, side: int, seed: int) -> Path:
    """An input file. Give its algorithm and lizards as options."""
    name = f"{kind.__name__}-{side}-{seed}"
    is_tree = kind(side, random.Random(name))
    rows = ["".join("02"[is_tree(row, column)] for column in range(side)) for row in range(side)]
    return write_rows(folder / f"{name}.txt", rows, side)
