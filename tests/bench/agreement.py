"""Checks `max` and the shared prover against CP-SAT, on nurseries too large for brute force."""

import random
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

from harness import BIN, heading, ratio, run
from harness.nurseries import cp_sat_maximum, write_nursery

NURSERIES = 150
PEER_SECONDS = 2


def status_of(path: Path, algorithm: str, lizards: int) -> str:
    options = ["--algorithm", algorithm, "--lizards", lizards, "--time-limit", 60]
    return str(run([BIN / "lizards", "solve", path, "--json", *options]).json()["status"])


def main(folder: Path) -> None:
    heading("Agreement with CP-SAT")
    speedups = []
    for seed in range(NURSERIES):
        dice = random.Random(seed)
        percent = dice.randint(2, 55)
        side = dice.randint(8, 11 + percent // 3)
        path = write_nursery(folder / "input.txt", side, side * side * percent // 100, seed)
        peer = cp_sat_maximum(path, PEER_SECONDS)
        if not peer.closed:
            continue
        ours = run([BIN / "lizards", "max", path, "--json", "--threads", 1 + seed % 2])
        algorithm = ("bfs", "dfs", "sa")[seed % 3]
        answers = (
            ours.json()["lizards"],
            ours.json()["upper_bound"],
            status_of(path, algorithm, peer.lizards),
            status_of(path, algorithm, peer.lizards + 1),
        )
        if answers != (peer.lizards, peer.lizards, "solved", "impossible"):
            sys.exit(f"seed {seed}: CP-SAT proves {peer.lizards}, but we say {answers}")
        speedups.append(peer.seconds / ours.wall)
    print(
        f"CP-SAT closed {len(speedups)} of {NURSERIES} seeded nurseries in {PEER_SECONDS} s each. "
        f"All agree, and `max` is {ratio(geometric_mean(speedups), 1)} as fast (geometric mean).\n"
    )


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
