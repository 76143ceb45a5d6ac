"""Queens completions by DFS, `count` and `list`, beside plain backtracking."""

import random
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import geometric_mean

from harness import BIN, build, duration, heading, ratio, run, table
from harness.completions import block, rows_of, scattered
from harness.nurseries import write_rows

KINDS = (
    (scattered, 22, 16),
    (scattered, 100, 26),
    (scattered, 1_000, 56),
    (block, 400, 14),
    (block, 400, 18),
    (block, 400, 20),
    (block, 600, 22),
    (block, 3_000, 20),
)
SEEDS = range(101, 107)
SECONDS = 3
TIMED_OUT = 124
LONG = 0.1
# Printing more placements than this would take longer than finding them.
MOST_LISTED = 1_000

Times = tuple[float, float]  # The baseline's, and ours.


def measure(path: Path) -> dict[str, Times]:
    """The times of each command for which the baseline has an answer in time."""
    times = {}
    for command, wanted in (("solve", "first"), ("count", "all"), ("list", "all")):
        plain = run(
            ["timeout", SECONDS, build("completion"), wanted, path], statuses=(0, TIMED_OUT)
        )
        if plain.status == TIMED_OUT or (command == "list" and int(plain.stdout) > MOST_LISTED):
            break
        options = ["--limit", MOST_LISTED] if command == "list" else []
        ours = run(
            ["timeout", 60, BIN / "lizards", command, path, "--json", "--threads", 1, *options]
        )
        report = ours.json()
        found = report.get("count") or len(report.get("placements", ()))
        if int(report["status"] == "solved" if command == "solve" else found) != int(plain.stdout):
            sys.exit(f"{command} and the baseline disagree on {path.name}")
        times[command] = (plain.cpu, ours.cpu)
    return times


def row(name: str, times: list[Times]) -> list[str]:
    plain, ours = (geometric_mean(column) for column in zip(*times, strict=True))
    worst = min(times, key=lambda pair: pair[0] / pair[1])
    return [
        name,
        str(len(times)),
        duration(plain),
        duration(ours),
        ratio(plain, ours),
        ratio(*worst),
    ]


def main(folder: Path) -> None:
    heading("Completions")
    groups: dict[tuple[bool, str], list[Times]] = defaultdict(list)
    for kind, side, left in KINDS:
        for seed in SEEDS:
            queens = kind(side, left, random.Random(seed))
            path = folder / f"{kind.__name__}-{side}-{left}-{seed}.txt"
            for command, times in measure(write_rows(path, rows_of(side, queens), side)).items():
                groups[times[0] <= LONG, command].append(times)
            path.unlink()
    rows = [
        row(f"`{command}`, {'up to' if is_short else 'over'} {LONG} s", times)
        for (is_short, command), times in sorted(groups.items())
    ]
    table(["Command, and the baseline's time", "Runs", "Baseline", "Ours", "Faster", "Worst"], rows)


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
