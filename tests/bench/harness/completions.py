"""Queens completions of the two kinds that Gent, Jefferson and Nightingale (2017) studied."""

import random
from collections import Counter

Queens = dict[int, int]  # The column of the queen in each row that has one.
Diagonal = tuple[int, int]  # 1 or -1 for its slope, and where it meets row 0.


def diagonals(row: int, column: int) -> tuple[Diagonal, Diagonal]:
    return (1, column - row), (-1, column + row)


def scattered(side: int, left: int, dice: random.Random) -> Queens:
    """Queens on safe cells at random, until only `left` rows have none."""
    while True:
        queens: Queens = {}
        taken: set[Diagonal] = set()
        columns = dice.sample(range(side), side)
        for row in dice.sample(range(side), side):
            dice.shuffle(columns)
            column = next((each for each in columns if taken.isdisjoint(diagonals(row, each))), -1)
            if column < 0:
                continue
            queens[row] = column
            columns.remove(column)
            taken.update(diagonals(row, column))
            if len(queens) == side - left:
                return queens


def repair(queens: Queens, reserved: set[Diagonal], dice: random.Random) -> None:
    """Swaps the columns of `queens` until none shares a diagonal or is on a reserved one."""
    load = Counter([*reserved, *(line for queen in queens.items() for line in diagonals(*queen))])
    rows = list(queens)

    def clashes(*some: int) -> int:
        return sum(load[line] - 1 for row in some for line in diagonals(row, queens[row]))

    def swap(one: int, other: int) -> None:
        load.subtract([*diagonals(one, queens[one]), *diagonals(other, queens[other])])
        queens[one], queens[other] = queens[other], queens[one]
        load.update([*diagonals(one, queens[one]), *diagonals(other, queens[other])])

    while troubled := [row for row in rows if clashes(row)]:
        for row, other in ((row, dice.choice(rows)) for row in troubled * 10):
            before = clashes(row, other)
            if row != other and clashes(row):
                swap(row, other)
                if clashes(row, other) > before:
                    swap(row, other)


def block(side: int, left: int, dice: random.Random) -> Queens:
    """Only a block of `left` rows and columns is open, and queens take `left` - 1 of its diagonals.

    About half of such completions have a solution, which is where they are hardest.
    """
    inside = range((side - left) // 2, (side + left) // 2)
    crossing = {line for row in inside for column in inside for line in diagonals(row, column)}
    rows = [row for row in range(side) if row not in inside]
    columns = set(rows)
    queens: Queens = {}
    reserved = set(crossing)
    for slope, start in dice.sample(sorted(crossing), left - 1):
        row, column = next(
            (row, column)
            for row in dice.sample(rows, len(rows))
            if (column := start + slope * row) in columns
            and len(reserved.intersection(diagonals(row, column))) == 1
        )
        queens[row] = column
        rows.remove(row)
        columns.remove(column)
        reserved.update(diagonals(row, column))
    others = dict(zip(rows, dice.sample(sorted(columns), len(rows)), strict=True))
    repair(others, reserved, dice)
    return queens | others


def rows_of(side: int, queens: Queens) -> list[str]:
    return [
        ("0" * queens[row] + "1" if row in queens else "").ljust(side, "0") for row in range(side)
    ]
