"""This build beside that of an earlier commit, which SIGHTLINE_BASELINE may name."""

import os
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

from harness import BIN, ROOT, duration, heading, ratio, run, table
from harness.nurseries import frontier, write_nursery

COMMIT = os.environ.get("SIGHTLINE_BASELINE", "f7d232c")
# A search's time is largely luck, so each kind of work is a mean over many runs.
SEEDS = range(1, 21)

Command = list[object]


def build_baseline() -> Path:
    folder = ROOT / "build" / "baseline" / COMMIT
    programs = folder / "build" / "bin"
    if not (programs / "puzzle").exists():
        folder.mkdir(parents=True, exist_ok=True)
        run(["git", "archive", COMMIT, "-o", folder / "source.tar"], cwd=ROOT)
        run(["tar", "xf", "source.tar"], cwd=folder)
        run(["./dev", "cli"], cwd=folder)
    return programs


def solve(path: Path, algorithm: str, *options: object) -> Command:
    return ["lizards", "solve", path, "--json", "--algorithm", algorithm, *options]


def on_the_frontier() -> Iterator[tuple[str, list[Command]]]:
    for algorithm, side in (("sa", 50), ("dfs", 20), ("bfs", 15)):
        paths = [known.path for known in frontier() if known.side <= side]
        yield (
            f"{algorithm.upper()} to the best known, up to {side}×{side}",
            [solve(path, algorithm, "--seed", seed) for path in paths for seed in SEEDS],
        )
    small = [known for known in frontier() if known.side <= 20]
    yield (
        "DFS, one more than fit, up to 20×20",
        [solve(known.path, "dfs", "--lizards", known.best_known + 1) for known in small],
    )
    maximise: list[Command] = [
        ["lizards", "max", known.path, "--json", "--threads", 1, "--seed", seed]
        for known in small
        for seed in SEEDS
    ]
    yield "`max`, up to 20×20", maximise
    yield "`max --proof`, up to 20×20", [[*each, "--proof", "proof.txt"] for each in maximise]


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
    baseline = build_baseline()
    heading(f"Beside commit {COMMIT}")
    kinds = [*on_the_frontier(), *at_scale(folder), *at_sea(folder)]
    table(
        ["Work", "Runs", COMMIT, "This build", "Ratio"],
        [row(name, commands, baseline, folder) for name, commands in kinds],
    )


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
