"""Writing and checking the proofs of the frontier's maxima, beside `max` alone."""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path
from statistics import geometric_mean

from harness import BIN, duration, heading, median_run, megabytes, ratio, run, table
from harness.nurseries import frontier

CLOSING_SECONDS = 2
REPEATS = 3


def measure(nurseries: list[Path], threads: int, proof: Path) -> None:
    rows = []
    writing = []
    checking = []
    for path in nurseries:
        maximise = [BIN / "lizards", "max", path, "--json", "--threads", threads]
        found = run([*maximise, "--time-limit", CLOSING_SECONDS]).json()
        if found["lizards"] != found["upper_bound"]:
            continue
        proof.unlink(missing_ok=True)
        alone = median_run(partial(run, maximise), REPEATS)
        proved = median_run(partial(run, [*maximise, "--proof", proof]), REPEATS)
        checked = median_run(partial(run, [BIN / "lizards-check", path, proof]), REPEATS)
        if int(checked.stdout) != found["lizards"]:
            sys.exit(f"{path.stem}: the proof shows {checked.stdout}, not {found['lizards']}")
        writing.append(proved.wall / alone.wall)
        checking.append(checked.wall / alone.wall)
        size = megabytes(proof.stat().st_size)
        rows.append(
            [path.stem, duration(alone.wall), ratio(writing[-1], 1), ratio(checking[-1], 1), size]
        )
    table(["Nursery", f"`max --threads {threads}`", "With `--proof`", "Checking", "Size"], rows)
    print(
        f"All {len(rows)} that close in {CLOSING_SECONDS} s have a proof that is accepted. As "
        f"geometric means, `--proof` takes {ratio(geometric_mean(writing), 1)} as long as `max` "
        f"alone, and checking {ratio(geometric_mean(checking), 1)}.\n"
    )


def main() -> None:
    """Measures the nurseries named on the command line, or else the frontier."""
    heading("Proofs")
    nurseries = [Path(name) for name in sys.argv[1:]] or [known.path for known in frontier()]
    with tempfile.TemporaryDirectory() as folder:
        for threads in sorted({1, os.cpu_count() or 1}):
            measure(nurseries, threads, Path(folder) / "proof.txt")


main()
