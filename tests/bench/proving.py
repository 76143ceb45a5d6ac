"""Proving the maximum of the frontier nurseries, beside CP-SAT."""

import sys
from statistics import geometric_mean

from harness import BIN, duration, heading, ratio, run, table
from harness.nurseries import Known, cp_sat_maximum, frontier

PEER_SECONDS = 20
OUR_SECONDS = 60
LARGEST_SIDE = 50  # Beyond this CP-SAT finds no placement at all in its time.
WORTH_TIMING = 0.1


def span(lizards: int, upper_bound: int) -> str:
    return str(lizards) if lizards == upper_bound else f"{lizards} to {upper_bound}"


def refute_one_more(known: Known, maximum: int) -> str:
    options = ["--algorithm", "dfs", "--lizards", maximum + 1, "--time-limit", OUR_SECONDS]
    done = run([BIN / "lizards", "solve", known.path, "--json", *options])
    status = done.json()["status"]
    return duration(done.wall) if status == "impossible" else str(status)


def main() -> None:
    heading("Proving")
    rows = []
    speedups = []
    for known in (one for one in frontier() if one.side <= LARGEST_SIDE):
        peer = cp_sat_maximum(known.path, PEER_SECONDS)
        limit = OUR_SECONDS if known.side < LARGEST_SIDE or peer.closed else PEER_SECONDS
        options = ["--threads", 1, "--time-limit", limit]
        ours = run([BIN / "lizards", "max", known.path, "--json", *options])
        lizards, upper_bound = ours.json()["lizards"], ours.json()["upper_bound"]
        if lizards > peer.upper_bound or peer.lizards > upper_bound:
            sys.exit(f"{known.name}: {span(lizards, upper_bound)} contradicts CP-SAT's {peer}")
        compared = peer.closed and lizards == upper_bound
        if compared and peer.seconds >= WORTH_TIMING:
            speedups.append(peer.seconds / ours.wall)
        rows.append(
            [
                known.name,
                span(peer.lizards, peer.upper_bound),
                duration(peer.seconds),
                span(lizards, upper_bound),
                duration(ours.wall),
                ratio(peer.seconds, ours.wall) if compared else "",
                refute_one_more(known, lizards) if peer.closed else "",
            ]
        )
    table(["Nursery", "CP-SAT", "Time", "`max`", "Time", "Faster", "DFS, one more"], rows)
    print(
        f"On the {len(speedups)} that both close and CP-SAT needs {WORTH_TIMING} s or more for: "
        f"{ratio(geometric_mean(speedups), 1)} as a geometric mean, "
        f"{ratio(min(speedups), 1)} at the least.\n"
    )


main()
