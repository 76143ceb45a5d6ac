"""Solving and generating lighthouse puzzles beside CP-SAT, and judging as a contest grows."""

import random
import statistics
import sys
import tempfile
from pathlib import Path

from harness import BIN, Run, duration, heading, median_run, megabytes, ratio, run, table
from harness.seas import Puzzle, Square, cp_sat, planted

PROGRAM = BIN / "puzzle"
SEEDS = range(101, 111)
DIFFICULTIES = ["easy", "medium", "hard"]
mean = statistics.geometric_mean


def generate(side: int, ships: int, difficulty: str, seed: int) -> Run:
    size = ["--rows", side, "--columns", side, "--ships", ships]
    command = [PROGRAM, "generate", *size, "--difficulty", difficulty, "--seed", seed, "--json"]
    return median_run(lambda: run(command))


def solve(puzzle: Puzzle, folder: Path) -> Run:
    (folder / "puzzle.txt").write_text(puzzle.text())
    return median_run(lambda: run([PROGRAM, "solve", folder / "puzzle.txt", "--json"]))


def race(name: str, puzzles: list[Puzzle], folder: Path) -> list[object]:
    theirs, calls, processes = [], [], []
    for puzzle in puzzles:
        status, _, seconds = cp_sat(puzzle)
        ours = solve(puzzle, folder)
        if status not in (ours.json()["status"], "unknown"):
            sys.exit(f"CP-SAT says {status}, and we say {ours.stdout}about\n{puzzle.text()}")
        theirs.append(seconds)
        calls.append(ours.json()["seconds"])
        processes.append(ours.wall)
    worst = min(zip(theirs, calls, strict=True), key=lambda pair: pair[0] / pair[1])
    return [
        name,
        duration(mean(theirs)),
        duration(mean(calls)),
        ratio(mean(theirs), mean(calls)),
        ratio(*worst),
        ratio(mean(theirs), mean(processes)),
    ]


def solving(folder: Path) -> None:
    rows = []
    for side, ships, lighthouses in [(10, 12, 7), (20, 45, 30)]:
        for difficulty in DIFFICULTIES:
            texts = [generate(side, ships, difficulty, seed).json()["puzzle"] for seed in SEEDS]
            puzzles = [Puzzle.parse(text, ships) for text in texts]
            rows.append(race(f"{side}×{side}, unique, {difficulty}", puzzles, folder))
        puzzles = [planted(side, ships, lighthouses, seed) for seed in SEEDS]
        rows.append(race(f"{side}×{side}, at random", puzzles, folder))
    print(f"None, one or several? Geometric means over {len(SEEDS)} puzzles, on one thread.")
    print("Each ratio is CP-SAT's time in its solve calls over ours.\n")
    table(["Puzzles", "CP-SAT's calls", "Our call", "Ratio", "Worst", "Our whole process"], rows)


def generating() -> None:
    rows = []
    for difficulty in DIFFICULTIES:
        runs = [generate(10, 12, difficulty, seed) for seed in SEEDS]
        theirs = mean(cp_sat(Puzzle.parse(each.json()["puzzle"], 12))[1] for each in runs)
        call = mean(each.json()["seconds"] for each in runs)
        whole = mean(each.wall for each in runs)
        times = [duration(theirs), duration(call)]
        rows.append([difficulty, *times, ratio(theirs, call), ratio(theirs, whole)])
    print("Making a 10×10 puzzle with 12 ships, against CP-SAT finding one solution of it.\n")
    table(["Difficulty", "CP-SAT's call", "Our call", "Ratio", "Our whole process"], rows)


def contest(puzzle: Puzzle, solution: set[Square], entries: int) -> str:
    """About a third are right. The rest have a ship too few, or one in another place."""
    chance = random.Random(1)
    grids = []
    for _ in range(999):
        slip = [chance.choice(sorted(solution)), (chance.randrange(10), chance.randrange(10))]
        grids.append(puzzle.grid(frozenset(solution ^ set(slip[: chance.randrange(3)]))))
    return "".join(f"Entrant {index}\n{grids[index % 999]}" for index in range(entries))


def judging(folder: Path) -> None:
    puzzle = Puzzle.parse(generate(10, 12, "medium", 1).json()["puzzle"], 12)
    solution = {(row - 1, column - 1) for row, column in solve(puzzle, folder).json()["ships"]}
    runs = {}
    for entries in (10_000, 100_000):
        (folder / "solution.txt").write_text(contest(puzzle, solution, entries))
        runs[entries] = median_run(
            lambda: run([PROGRAM, "check", "puzzle.txt", "solution.txt", "--json"], cwd=folder)
        )
    table(
        ["Entries judged", "Time", "Peak memory", "Time ÷ that of 10,000"],
        (
            [f"{n:,}", duration(r.wall), megabytes(r.peak_bytes), ratio(r.wall, runs[10_000].wall)]
            for n, r in runs.items()
        ),
    )


if __name__ == "__main__":
    heading("Lighthouses")
    with tempfile.TemporaryDirectory() as scratch:
        solving(Path(scratch))
        generating()
        judging(Path(scratch))
