"""Proving the maximum of random nurseries from seeds that nothing was tuned on."""

import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean, median

from harness import BIN, duration, heading, ratio, run, table
from harness.nurseries import most_lizards, span, write_nursery
from harness.peers import fastest

SIDES = (12, 15, 20, 25, 30)
TREE_PERCENTS = (3, 10, 20, 35, 50)
SEEDS = range(101, 111)
OUR_SECONDS = 60
PEER_SEEDS = SEEDS[:4]
PEER_SECONDS = 20
WORTH_TIMING = 0.1
# No peer closes the frontier's nursery of these kinds, and each try would take a minute.
BEYOND_PEERS = ((25, 10), (30, 3), (30, 10), (30, 20))


def measure(side: int, percent: int, folder: Path, all_speedups: list[float]) -> list[str]:
    closed_in = []
    speedups = []
    for seed in SEEDS:
        path = write_nursery(folder / "input.txt", side, round(side * side * percent / 100), seed)
        options = ["--threads", 1, "--time-limit", OUR_SECONDS]
        ours = run([BIN / "lizards", "max", path, "--json", *options]).json()
        if ours["lizards"] == ours["upper_bound"]:
            closed_in.append(ours["seconds"])
        if seed not in PEER_SEEDS or (side, percent) in BEYOND_PEERS:
            continue
        peer = fastest(most_lizards(path), PEER_SECONDS)
        if ours["lizards"] > peer.upper_bound or peer.size > ours["upper_bound"]:
            sys.exit(f"{span(ours['lizards'], ours['upper_bound'])} contradicts {peer}")
        if peer.closed and peer.seconds >= WORTH_TIMING:
            speedups.append(peer.seconds / ours["seconds"])
    all_speedups += speedups
    return [
        f"{side}×{side}, {percent} %",
        str(len(closed_in)),
        duration(median(closed_in)),
        duration(max(closed_in)),
        str(len(speedups) or ""),
        ratio(geometric_mean(speedups), 1) if speedups else "",
    ]


def main(folder: Path) -> None:
    heading("Unseen nurseries")
    speedups: list[float] = []
    rows = [measure(side, percent, folder, speedups) for side in SIDES for percent in TREE_PERCENTS]
    table(
        ["Nurseries", f"Closed, of {len(SEEDS)}", "Median", "Slowest", "Compared", "Faster"], rows
    )
    print(
        f"On the {len(speedups)} that the fastest peer closes, and needs {WORTH_TIMING} s or more "
        f"for: {ratio(geometric_mean(speedups), 1)} as a geometric mean, "
        f"{ratio(min(speedups), 1)} at the least.\n"
    )


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
