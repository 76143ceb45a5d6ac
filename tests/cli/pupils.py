"""A pupil's program for parts 3 to 6 of the lighthouse exam, and the same with one mistake each.

They share nothing with the models of mistakes in core/lighthouses/exam.
"""

import functools

RIGHT = """
AROUND = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]

def read(text):
    lines = text.splitlines()
    entries = []
    for i in range(int(lines[0])):
        name = lines[1 + 11 * i]
        entries.append((name, grid_of(lines[2 + 11 * i : 12 + 11 * i])))
    return entries

def differs(puzzle, grid):
    for y in range(10):
        for x in range(10):
            want, got = puzzle[y][x], grid[y][x]
            if want != (0 if got == 11 else got):
                return True
    return False

def ships(grid):
    return sum(row.count(11) for row in grid)

def touches(grid):
    found = 0
    for r in range(10):
        for c in range(10):
            if grid[r][c] == 11:
                for dr, dc in AROUND:
                    if 0 <= r + dr < 10 and 0 <= c + dc < 10:
                        other = grid[r + dr][c + dc]
                        if other != 0:
                            found += 1
    return found

def visible(line, at):
    return line.count(11)

def lights_ok(grid):
    towers = [(r, c) for r in range(10) for c in range(10) if 1 <= grid[r][c] <= 9]
    ok = True
    for r, c in towers:
        across = visible(grid[r], c)
        down = visible([row[c] for row in grid], r)
        if across + down != grid[r][c]:
            ok = False
    return ok

def run(puzzle_text, solution_text):
    puzzle = grid_of(puzzle_text.splitlines())
    entries = read(solution_text)
    strays, ours = [], []
    for name, grid in entries:
        if differs(puzzle, grid):
            strays.append(name)
        else:
            ours.append((name, grid))
    part4 = len([grid for _, grid in ours if not ships(grid) == 12])
    twelve = [(name, grid) for name, grid in ours if ships(grid) == 12]
    part5 = len([grid for _, grid in twelve if touches(grid)])
    apart = [(name, grid) for name, grid in twelve if not touches(grid)]
    winners = [name for name, grid in apart if lights_ok(grid)]
    return strays, part4, part5, winners
"""

DIFFERS = "want != (0 if got == 11 else got)"
INSIDE = "0 <= r + dr < 10 and 0 <= c + dc < 10"
TOUCHED = "other != 0"
MISCOUNTED = "across + down != grid[r][c]"
LOOKS_UNTIL = """seen = 0
    for side in line[at + 1 :], line[:at][::-1]:
        for value in side:
            seen += value == 11
            if {}:
                break
    return seen"""

# Words that the key must have under the wrong answer: (the right code, what the pupil wrote).
MISTAKES = {
    "first entry is skipped": ("range(int(lines[0]))", "range(1, int(lines[0]))"),
    "last entry is skipped": ("range(int(lines[0]))", "range(int(lines[0]) - 1)"),
    "cut at its first space": ("lines[1 + 11 * i]", "lines[1 + 11 * i].split()[0]"),
    "stored by name": ("return entries", "return list(dict(entries).items())"),
    "kept in a set": (
        "return strays, part4, part5, winners",
        "return list(dict.fromkeys(strays)), part4, part5, list(dict.fromkeys(winners))",
    ),
    "misses an extra one": (DIFFERS, "want != 0 and want != got"),
    "one that is gone": (DIFFERS, "got not in (0, 11) and want != got"),
    "stands on a lighthouse": (DIFFERS, "got != 11 and want != got"),
    "not their numbers": (DIFFERS, "(0 < want < 10) != (0 < got < 10)"),
    "A 9 is not": (DIFFERS, "want != (got if got in range(1, 9) else 0)"),
    "compare the last row.": ("for y in range(10)", "for y in range(9)"),
    "compare the first column.": ("for x in range(10)", "for x in range(1, 10)"),
    "too many ships pass": ("ships(grid) == 12", "ships(grid) >= 12"),
    "too few ships pass": ("ships(grid) == 12", "ships(grid) <= 12"),
    "digit 1": ("row.count(11) for", "sum('1' in str(value) for value in row) for"),
    "count the ships in the last column.": ("row.count(11) for", "row[:9].count(11) for"),
    "Part 4 also counts": ("in ours if not ships", "in entries if not ships"),
    "Part 5 also counts entries with": ("in twelve if touches", "in ours if touches"),
    "Part 5 also counts entries for": (
        "in twelve if touches",
        "in entries if ships(grid) == 12 and touches",
    ),
    "every neighbour that it finds": (
        "len([grid for _, grid in twelve if touches(grid)])",
        "sum(touches(grid) for _, grid in twelve)",
    ),
    "index -1": (INSIDE, "r + dr < 10 and c + dc < 10"),
    "neighbours in the first row and column": (INSIDE, "0 < r + dr < 10 and 0 < c + dc < 10"),
    "neighbours in the last row and column": (INSIDE, "0 <= r + dr < 9 and 0 <= c + dc < 9"),
    "check the ships in the last row.": ("for r in range(10):", "for r in range(9):"),
    "a ship that touches a lighthouse.": (TOUCHED, "other == 11"),
    "a ship that touches another ship.": (TOUCHED, "0 < other < 10"),
    "all diagonal neighbours": (TOUCHED, "other != 0 and dr * dc == 0"),
    "but the diagonal ones": (TOUCHED, "other != 0 and dr != 0 and dc != 0"),
    "side by side in a row": (TOUCHED, "other != 0 and (dr != 0 or other != 11)"),
    "one above the other": (TOUCHED, "other != 0 and (dc != 0 or other != 11)"),
    "each other diagonally": (TOUCHED, "other != 0 and (dr * dc == 0 or other != 11)"),
    "upper right neighbour": ("(-1, 1), ", "(-1, -1), "),
    "lower neighbour": (" (1, 0),", ""),
    "see too many ships": (MISCOUNTED, "across + down < grid[r][c]"),
    "see too few ships": (MISCOUNTED, "across + down > grid[r][c]"),
    "but not in its column": (MISCOUNTED, "across != grid[r][c]"),
    "but not in its row": (MISCOUNTED, "down != grid[r][c]"),
    "stops looking at a ship": ("return line.count(11)", LOOKS_UNTIL.format("value == 11")),
    "at another lighthouse": ("return line.count(11)", LOOKS_UNTIL.format("0 < value < 10")),
    "short of the last row and": ("return line.count(11)", "return line[:9].count(11)"),
    "first lighthouse alone": ("in towers:", "in towers[:1]:"),
    "last lighthouse alone": ("        across =", "        ok = True\n        across ="),
    "lets in entries in which": ("in apart if", "in twelve if"),
    "first correct entry": ("if lights_ok(grid)]", "if lights_ok(grid)][:1]"),
}


@functools.cache
def row_of(line):
    return [int(value) for value in line.split(" ")]


def program(right="", wrong=""):
    """The program's `run`, with `wrong` wherever its source had `right`."""
    assert right in RIGHT, right
    names = {"grid_of": lambda lines: [row_of(line) for line in lines]}
    exec(RIGHT.replace(right, wrong), names)
    return names["run"]
