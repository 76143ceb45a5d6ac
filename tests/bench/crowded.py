"""Seas with nearly as many ships as fit, under each of the rules, beside the fastest peer."""

import itertools
import statistics
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from harness import BIN, duration, heading, median_run, ratio, run, table
from harness.seas import Puzzle, crowded, fastest_peer

SECONDS = 3
SIDES = (20, 24)
RULES = {
    "a count": (True, False),
    "a count, lit": (True, True),
    "any": (False, False),
    "any, lit": (False, True),
}


def seas(rules: str, first_seed: int) -> Iterator[Puzzle]:
    counted, lit = RULES[rules]
    kinds = itertools.product(SIDES, (0.5, 1, 1.5), (False, True))
    for seed, (side, per_line, packed) in enumerate(kinds, first_seed):
        puzzle = crowded(side, int(side * per_line), packed, lit, seed)
        yield puzzle if counted else replace(puzzle, ships=None)


def race(puzzle: Puzzle, file: Path) -> tuple[float, float, bool, bool]:
    """The peers' time and ours, and whether each closed the sea."""
    status, _, theirs = fastest_peer(puzzle, SECONDS)
    file.write_text(puzzle.text())
    command = [BIN / "puzzle", "solve", file, "--time-limit", SECONDS, "--json"]
    ours = median_run(lambda: run(command)).json()
    if status != ours["status"] and "unknown" not in (status, ours["status"]):
        sys.exit(f"The peers say {status}, and we say {ours['status']}, about\n{puzzle.text()}")
    return theirs, ours["seconds"], status != "unknown", ours["status"] != "unknown"


def row(rules: str, first_seed: int, file: Path) -> list[object]:
    results = [race(puzzle, file) for puzzle in seas(rules, first_seed)]
    theirs, ours, they_closed, we_closed = zip(*results, strict=True)
    raced = [(peer, us) for peer, us, *closed in results if any(closed)]
    mean = statistics.geometric_mean
    return [
        rules,
        f"{sum(they_closed)} of {len(results)}",
        f"{sum(we_closed)} of {len(results)}",
        duration(mean(theirs)),
        duration(mean(ours)),
        ratio(mean(theirs), mean(ours)),
        ratio(*min(raced, key=lambda pair: pair[0] / pair[1])),
    ]


if __name__ == "__main__":
    heading("Crowded seas")
    print("None, one or several, on 20×20 and 24×24? Geometric means, on one thread.")
    print("For each solution sought, the peers' time is that of the fastest of CP-SAT, HiGHS and")
    print(
        f"SCIP, in its solve call. A search that is still open after {SECONDS} s counts as that.\n"
    )
    seed = int(sys.argv[1]) if len(sys.argv) > 1 else 1001
    with tempfile.TemporaryDirectory() as scratch:
        table(
            ["Rules", "Peers close", "We close", "Fastest peer", "Our call", "Ratio", "Worst"],
            (row(rules, seed, Path(scratch) / "puzzle.txt") for rules in RULES),
        )
