"""Nurseries for the tests, and a checker that shares nothing with the programs."""

import random

from support import ProgramTest

DIRECTIONS = [(0, 1), (1, -1), (1, 0), (1, 1)]


def task(rows, lizards, algorithm="DFS"):
    return "\n".join([algorithm, str(len(rows)), str(lizards), *rows, ""])


def answer(rows):
    return "\n".join(["OK", *rows, ""])


def empty(side):
    return ["0" * side] * side


def wooded(side, share):
    chance = random.Random(side)
    return ["".join("02"[chance.random() < share] for _ in range(side)) for _ in range(side)]


SMALL_ROWS = ["0000", "0020", "0000", "0000"]
SMALL = task(SMALL_ROWS, 4)
IMPOSSIBLE = task(empty(3), 3)
# Textbook DFS would need years.
ENDLESS = task(empty(60), 60)


def find_flaw(task_text, answer_text):
    """What keeps an answer from being a placement in the exact form of the task, or None."""
    _, side, lizards, *rows = task_text.split()
    side = int(side)
    first, *board, last = answer_text.split("\n")
    if (first, last) != ("OK", ""):
        return "not OK, or no final line end"
    if [row.replace("1", "0") for row in board] != [row[:side] for row in rows[:side]]:
        return "another nursery"
    placed = [(r, c) for r, row in enumerate(board) for c, cell in enumerate(row) if cell == "1"]
    if len(placed) != int(lizards):
        return f"{len(placed)} lizards"
    for row, column in placed:
        for down, right in DIRECTIONS:
            r, c = row + down, column + right
            while r < side and 0 <= c < side and board[r][c] == "0":
                r, c = r + down, c + right
            if r < side and 0 <= c < side and board[r][c] == "1":
                return f"{(row, column)} sees {(r, c)}"
    return None


class LizardsTest(ProgramTest):
    program = "lizards"

    def assert_solves(self, task_text, answer_text):
        self.assertIsNone(find_flaw(task_text, answer_text), answer_text[:2000])
