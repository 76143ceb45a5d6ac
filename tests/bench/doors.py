"""The maximum of rooms with doors, beside HiGHS with the same time."""

import random
import sys
import tempfile
from pathlib import Path

from harness import BIN, heading, run, table
from harness.drawings import rooms_with_doors
from harness.nurseries import most_lizards, span, write_rows
from harness.peers import highs

SIDES = (21, 27, 31, 36, 41, 45)
PERIODS = range(4, 11)
SEED = 101
SECONDS = 3


def compare(path: Path) -> tuple[str, str]:
    """Whether we are ahead, level or behind, and what each solver reached."""
    options = ["--threads", 1, "--time-limit", SECONDS]
    ours = run([BIN / "lizards", "max", path, "--json", *options]).json()
    peer = highs(most_lizards(path), SECONDS)
    said = (
        f"{span(ours['lizards'], ours['upper_bound'])}, HiGHS {span(peer.size, peer.upper_bound)}"
    )
    leads = [ours["lizards"] - peer.size, peer.upper_bound - ours["upper_bound"]]
    if ours["lizards"] > peer.upper_bound or peer.size > ours["upper_bound"]:
        sys.exit(f"a contradiction: {said}")
    if peer.closed:
        leads.append(peer.seconds - ours["seconds"])
    return "Behind" if min(leads) < 0 else "Ahead" if max(leads) > 0 else "Level", said


def main(folder: Path) -> None:
    heading("Rooms with doors")
    dice = random.Random(SEED)
    counts = {"Ahead": 0, "Level": 0, "Behind": 0}
    behind = []
    for side in SIDES:
        for period in PERIODS:
            door = dice.randrange(period - 1)
            is_tree = rooms_with_doors(period, door)
            rows = ["".join("02"[is_tree(row, at)] for at in range(side)) for row in range(side)]
            standing, said = compare(write_rows(folder / "input.txt", rows, side))
            counts[standing] += 1
            if standing == "Behind":
                behind.append(f"- Side {side}, rooms of {period - 1}, door at {door + 1}: {said}")
    table(["Nurseries", *counts], [[sum(counts.values()), *counts.values()]])
    print("\n".join(behind))


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
