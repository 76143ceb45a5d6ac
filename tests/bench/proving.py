"""Proving the maximum of the frontier nurseries, beside CP-SAT and the fastest peer."""

import sys
from statistics import geometric_mean

from harness import BIN, Run, duration, heading, median_run, ratio, run, table
from harness.nurseries import Known, frontier, most_lizards, span
from harness.peers import cp_sat, fastest, highs, scip

PEER_SECONDS = 20
OUR_SECONDS = 60
LARGEST_SIDE = 50  # Beyond this CP-SAT finds no placement at all in its time.
WORTH_TIMING = 0.1


def maximise(known: Known, seconds: int) -> Run:
    options = ["--threads", 1, "--time-limit", seconds]
    return run([BIN / "lizards", "max", known.path, "--json", *options])


def refute_one_more(known: Known, maximum: int) -> str:
    options = ["--algorithm", "dfs", "--lizards", maximum + 1, "--time-limit", OUR_SECONDS]
    done = run([BIN / "lizards", "solve", known.path, "--json", *options])
    status = done.json()["status"]
    return duration(done.wall) if status == "impossible" else str(status)


def compare(known: Known, speedups: dict[str, list[float]]) -> list[str]:
    model = most_lizards(known.path)
    sat = cp_sat(model, PEER_SECONDS)
    other = fastest(model, sat.seconds, (highs, scip))
    best = other if other.closed and other.seconds < sat.seconds else sat
    if best.closed:
        ours = median_run(lambda: maximise(known, OUR_SECONDS), 3)
    else:
        ours = maximise(known, OUR_SECONDS if known.side < LARGEST_SIDE else PEER_SECONDS)
    lizards, upper_bound = ours.json()["lizards"], ours.json()["upper_bound"]
    for name, peer in (("CP-SAT", sat), ("the fastest peer", best)):
        if lizards > peer.upper_bound or peer.size > upper_bound:
            sys.exit(f"{known.name}: {span(lizards, upper_bound)} contradicts {peer}")
        if peer.closed and lizards == upper_bound and peer.seconds >= WORTH_TIMING:
            speedups.setdefault(name, []).append(peer.seconds / ours.wall)
    return [
        known.name,
        span(sat.size, sat.upper_bound),
        duration(sat.seconds),
        f"{best.peer}, {duration(best.seconds)}" if best.closed else "",
        span(lizards, upper_bound),
        duration(ours.wall),
        ratio(best.seconds, ours.wall) if best.closed and lizards == upper_bound else "",
        refute_one_more(known, lizards) if best.closed else "",
    ]


def main() -> None:
    heading("Proving")
    speedups: dict[str, list[float]] = {}
    rows = [compare(known, speedups) for known in frontier() if known.side <= LARGEST_SIDE]
    header = ["Nursery", "CP-SAT", "Time", "Fastest peer", "`max`", "Time", "Faster"]
    table([*header, "DFS, one more"], rows)
    for name, ratios in speedups.items():
        print(
            f"On the {len(ratios)} that both close and {name} needs {WORTH_TIMING} s or more for: "
            f"{ratio(geometric_mean(ratios), 1)} as a geometric mean, "
            f"{ratio(min(ratios), 1)} at the least.\n"
        )


main()
