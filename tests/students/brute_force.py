"""Tries each cell in reading order, looks along every line for each, and gives up in time."""

import time

SECONDS = 1.5
with open("input.txt") as case:
    _, side, wanted, *rows = case.read().split()
n, board = int(side), [list(row) for row in rows]


def is_safe(row: int, column: int) -> bool:
    for down, right in [(0, -1), (-1, -1), (-1, 0), (-1, 1)]:
        r, c = row + down, column + right
        while r >= 0 and 0 <= c < n and board[r][c] == "0":
            r, c = r + down, c + right
        if r >= 0 and 0 <= c < n and board[r][c] == "1":
            return False
    return True


def place(first: int, left: int) -> bool:
    if left == 0:
        return True
    for cell in range(first, n * n):
        row, column = divmod(cell, n)
        if board[row][column] == "0" and is_safe(row, column) and time.process_time() < SECONDS:
            board[row][column] = "1"
            if place(cell + 1, left - 1):
                return True
            board[row][column] = "0"
    return False


with open("output.txt", "w") as output:
    lines = ["OK", *map("".join, board)] if place(0, int(wanted)) else ["FAIL"]
    output.write("\n".join(lines) + "\n")
