"""Large nurseries, each beside the time of checking its own answer with `lizards verify`."""

import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from harness import BIN, Run, duration, heading, median_run, ratio, run, table
from harness.nurseries import write_nursery


@dataclass(frozen=True)
class Case:
    algorithm: str
    side: int
    trees: int
    lizards: int


# Each side has ten times the cells of the one before.
SERIES = [
    [Case(algorithm, side, trees, side) for side in (1_000, 3_162, 10_000)]
    for algorithm in ("dfs", "sa")
    for trees in (0, 5)
] + [
    [Case("bfs", 500, 0, 500)],
    [Case("bfs", 500, 5, 500)],
    [Case("bfs", 200, 4_000, 2_400)],
    [Case("dfs", 1_000, 250_000, 110_000), Case("dfs", 3_162, 2_500_000, 1_100_000)],
    [Case("sa", 1_000, 250_000, 110_000), Case("sa", 3_162, 2_500_000, 1_100_000)],
]


def measure(case: Case, folder: Path) -> tuple[Run, Run]:
    path = write_nursery(folder / "input.txt", case.side, case.trees)
    header = f"{case.algorithm}\n{case.side}\n{case.lizards}\n".encode()
    path.write_bytes(header + path.read_bytes().split(b"\n", 3)[3])
    answer = folder / "output.txt"
    command = [BIN / "lizards", "solve", path, "-o", answer, "--json", "--time-limit", 60]
    solved = median_run(lambda: run(command), 1 if case.side > 5_000 else 3)
    if solved.json()["status"] != "solved":
        sys.exit(f"{case} was not solved")
    return solved, run([BIN / "lizards", "verify", path, answer])


def main(folder: Path) -> None:
    heading("Scale")
    rows = []
    for series in SERIES:
        before = None
        for case in series:
            solved, checked = measure(case, folder)
            rows.append(
                [
                    case.algorithm.upper(),
                    *(f"{number:,}" for number in (case.side, case.trees, case.lizards)),
                    duration(solved.wall),
                    ratio(solved.wall, checked.wall),
                    ratio(solved.wall, before.wall) if before else "",
                    f"{solved.peak_bytes / case.side**2:.1f}",
                ]
            )
            before = solved
    header = ["Search", "n", "Trees", "p", "Time", "Of `verify`", "Of a tenth of the cells"]
    table([*header, "Bytes a cell"], rows)


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
