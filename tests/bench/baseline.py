"""This build beside that of an earlier commit, which SIGHTLINE_BASELINE may name."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

from harness import BIN, duration, heading, ratio, run, table
from harness.commits import BASELINE, programs_of
from harness.drawings import KINDS, write_drawing
from harness.nurseries import FRONTIER, frontier, write_nursery

# A search's time is largely luck, so each kind of work is a mean over many runs.
SEEDS = range(1, 21)
# Only three nurseries are larger than 50×50, and a mean of 60 runs on them moves by a fifth.
SEEDS_ON_LARGE = range(1, 101)

Command = list[object]


def solve(path: Path, algorithm: str, *options: object) -> Command:
    return ["lizards", "solve", path, "--json", "--algorithm", algorithm, *options]


def maximise(path: Path, *options: object) -> Command:
    return ["lizards", "max", path, "--json", "--threads", 1, *options]


def on_the_frontier() -> Iterator[tuple[str, list[Command]]]:
    for algorithm, side in (("sa", 50), ("dfs", 20), ("bfs", 15)):
        paths = [known.path for known in frontier() if known.side <= side]
        yield (
            f"{algorithm.upper()} to the best known, up to {side}×{side}",
            [solve(path, algorithm, "--seed", seed) for path in paths for seed in SEEDS],
        )
    large = [known.path for known in frontier() if known.side > 50]
    yield (
        "SA to the best known, 100×100 and 300×300",
        [solve(path, "sa", "--seed", seed) for path in large for seed in SEEDS_ON_LARGE],
    )
    small = [known for known in frontier() if known.side <= 20]
    yield (
        "DFS, one more than fit, up to 20×20",
        [solve(known.path, "dfs", "--lizards", known.best_known + 1) for known in small],
    )
    short = [maximise(known.path, "--seed", seed) for known in small for seed in SEEDS]
    yield "`max`, up to 20×20", short
    yield "`max --proof`, up to 20×20", [[*each, "--proof", "proof.txt"] for each in short]
    long = [FRONTIER / f"{name}.txt" for name in ("n025-t20", "n030-t20", "n050-t35")]
    yield (
        "`max`, 25×25 to 50×50",
        [maximise(path, "--seed", seed) for path in long for seed in SEEDS],
    )
    yield (
        "Explaining a FAIL, up to 20×20",
        [
            solve(known.path, "dfs", "--lizards", known.best_known + 1, "--explain")
            for known in small
        ],
    )


def other_jobs(folder: Path) -> Iterator[tuple[str, list[Command]]]:
    drawings = [write_drawing(folder, kind, side, 1) for kind in KINDS for side in (15, 24)]
    yield "`max`, drawn, up to 24×24", [maximise(path, "--time-limit", 2) for path in drawings]
    bare = write_nursery(folder / "bare.txt", 15, 0)
    yield "`count`, bare 15×15", [["lizards", "count", bare, "--threads", 1] for _ in SEEDS]
    puzzle = ["lizards", "generate", "--kind", "puzzle", "--difficulty", "hard", "--size", 10]
    yield "Making a hard 10×10 lizard puzzle", [[*puzzle, "--seed", seed] for seed in SEEDS]


def at_scale(folder: Path) -> Iterator[tuple[str, list[Command]]]:
    for algorithm, side, trees, lizards in (
        ("dfs", 3_162, 0, 3_162),
        ("sa", 3_162, 0, 3_162),
        ("bfs", 500, 0, 500),
        ("dfs", 1_000, 250_000, 110_000),
        ("sa", 1_000, 250_000, 110_000),
    ):
        path = write_nursery(folder / f"{side}.txt", side, trees)
        yield (
            f"{algorithm.upper()}, {lizards:,} on {side:,}×{side:,}",
            [solve(path, algorithm, "--lizards", lizards, "--seed", seed) for seed in SEEDS],
        )


def at_sea(folder: Path) -> Iterator[tuple[str, list[Command]]]:
    options = ["--rows", 20, "--columns", 20, "--ships", 40, "--difficulty", "hard"]
    generate: list[Command] = [["puzzle", "generate", *options, "--seed", seed] for seed in SEEDS]
    yield "Making a hard 20×20 sea", generate
    paths = [folder / f"sea{seed}.txt" for seed in SEEDS]
    for path, (program, *words) in zip(paths, generate, strict=True):
        path.write_text(run([BIN / str(program), *words]).stdout)
    yield "Solving it", [["puzzle", "solve", path] for path in paths]


def row(name: str, commands: list[Command], baseline: Path, folder: Path) -> list[str]:
    turns = [
        [run([programs / str(program), *words], folder).wall for programs in (baseline, BIN)]
        for program, *words in commands
    ]
    before, now = (geometric_mean(times) for times in zip(*turns, strict=True))
    return [name, str(len(turns)), duration(before), duration(now), ratio(now, before)]


def main(folder: Path) -> None:
    baseline = programs_of(BASELINE)
    heading(f"Beside commit {BASELINE}")
    kinds = [*on_the_frontier(), *at_scale(folder), *other_jobs(folder), *at_sea(folder)]
    table(
        ["Work", "Runs", BASELINE, "This build", "Ratio"],
        [row(name, commands, baseline, folder) for name, commands in kinds],
    )


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
