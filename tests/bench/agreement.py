"""Checks `max` and the shared prover against the peers, on nurseries too large for brute force."""

import random
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

from harness import BIN, heading, ratio, run
from harness.nurseries import most_lizards, write_nursery
from harness.peers import fastest

NURSERIES = 150
PEER_SECONDS = 2


def status_of(path: Path, algorithm: str, lizards: int) -> str:
    options = ["--algorithm", algorithm, "--lizards", lizards, "--time-limit", 60]
    return str(run([BIN / "lizards", "solve", path, "--json", *options]).json()["status"])


def main(folder: Path) -> None:
    heading("Agreement with the peers")
    speedups = []
    for seed in range(NURSERIES):
        dice = random.Random(seed)
        percent = dice.randint(2, 55)
        side = dice.randint(8, 11 + percent // 3)
        path = write_nursery(folder / "input.txt", side, side * side * percent // 100, seed)
        peer = fastest(most_lizards(path), PEER_SECONDS)
        if not peer.closed:
            continue
        ours = run([BIN / "lizards", "max", path, "--json", "--threads", 1 + seed % 2])
        algorithm = ("bfs", "dfs", "sa")[seed % 3]
        answers = (
            ours.json()["lizards"],
            ours.json()["upper_bound"],
            status_of(path, algorithm, peer.size),
            status_of(path, algorithm, peer.size + 1),
        )
        if answers != (peer.size, peer.size, "solved", "impossible"):
            sys.exit(f"seed {seed}: {peer.peer} proves {peer.size}, but we say {answers}")
        speedups.append(peer.seconds / ours.wall)
    print(
        f"A peer closed {len(speedups)} of {NURSERIES} seeded nurseries in {PEER_SECONDS} s each. "
        f"All agree, and `max` is {ratio(geometric_mean(speedups), 1)} as fast as the fastest "
        "(geometric mean).\n"
    )


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
