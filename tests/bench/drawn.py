"""Proving the maximum of drawn nurseries beside the fastest peer, and finding it by each search."""

import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

from harness import BIN, heading, ratio, run, table
from harness.drawings import KINDS, Kind, write_drawing
from harness.nurseries import most_lizards, span
from harness.peers import fastest

SIDES = (15, 24, 33, 48)
SECONDS = 2
# No peer is given more than so many times our time, so no ratio is counted as more.
MOST_RATIO = 10


def finds(path: Path, algorithm: str, lizards: int) -> bool:
    options = ["--algorithm", algorithm, "--lizards", lizards, "--time-limit", SECONDS]
    done = run([BIN / "lizards", "solve", path, "--json", *options])
    return bool(done.json()["status"] == "solved")


def measure(folder: Path, kind: Kind, seed: int, behind: list[str]) -> list[object]:
    ratios = []
    closed = 0
    found = {"sa": 0, "dfs": 0}
    for side in SIDES:
        path = write_drawing(folder, kind, side, seed)
        options = ["--threads", 1, "--time-limit", SECONDS]
        ours = run([BIN / "lizards", "max", path, "--json", *options])
        lizards, upper_bound = ours.json()["lizards"], ours.json()["upper_bound"]
        peer = fastest(most_lizards(path), min(SECONDS, MOST_RATIO * ours.wall))
        said = f"{path.stem}: {span(lizards, upper_bound)} in {ours.wall:.3f} s, and {peer.peer} "
        said += f"{span(peer.size, peer.upper_bound)} in {peer.seconds:.3f} s"
        if lizards > peer.upper_bound or peer.size > upper_bound:
            sys.exit(f"a contradiction on {said}")
        if lizards == upper_bound:
            closed += 1
            ratios.append(min(peer.seconds / ours.wall, MOST_RATIO))
            for algorithm in found:
                found[algorithm] += finds(path, algorithm, lizards)
        narrower = peer.upper_bound - peer.size < upper_bound - lizards
        if narrower or (peer.closed and peer.seconds < ours.wall):
            behind.append(said)
    least = [ratio(geometric_mean(ratios), 1), ratio(min(ratios), 1)] if ratios else ["", ""]
    return [kind.__name__, closed, *least, *found.values()]


def main(folder: Path, seed: int = 2) -> None:
    heading("Drawn nurseries")
    behind: list[str] = []
    rows = [measure(folder, kind, seed, behind) for kind in KINDS]
    header = ["Kind", f"Closed, of {len(SIDES)}", "Faster, at least", "Worst"]
    table([*header, "SA finds", "DFS finds"], rows)
    print(f"Behind the fastest peer on {len(behind)} of {len(KINDS) * len(SIDES)}.\n")
    for line in behind:
        print(f"- {line}")


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
