"""Counting on one thread, beside a plain queens counter and beside nurseries with no symmetry."""

import tempfile
from pathlib import Path

from harness import BIN, Run, build, duration, heading, median_run, ratio, run, table

Trees = set[tuple[int, int]]

# The side, the lizards, and trees that have the symmetry of the name.
SYMMETRIC: dict[str, tuple[int, int, Trees]] = {
    "A tree in the middle": (15, 16, {(7, 7)}),
    "Four trees in a square": (11, 10, {(3, 3), (3, 7), (7, 3), (7, 7)}),
    "A pinwheel": (11, 10, {(2, 4), (4, 8), (8, 6), (6, 2)}),
    "A half turn": (15, 17, {(4, 6), (10, 8)}),
    "A mirror": (15, 17, {(5, 4), (5, 10)}),
}


def count(path: Path, side: int, lizards: int, trees: Trees) -> Run:
    rows = ("".join("02"[(y, x) in trees] for x in range(side)) for y in range(side))
    path.write_text("\n".join(["DFS", str(side), str(lizards), *rows, ""]))
    return median_run(lambda: run([BIN / "lizards", "count", path, "--threads", 1]), 3)


def bare_row(path: Path, side: int) -> list[str]:
    ours = count(path, side, side, set())
    peer = median_run(lambda: run([build("queens"), side]), 3)
    if ours.stdout != peer.stdout:
        raise SystemExit(f"{side}x{side}: we count {ours.stdout}, and the peer {peer.stdout}")
    times = [duration(ours.cpu), duration(peer.cpu), ratio(peer.cpu, ours.cpu)]
    return [f"{side}×{side}", f"{int(ours.stdout):,}", *times]


def symmetric_row(path: Path, name: str) -> list[str]:
    side, lizards, trees = SYMMETRIC[name]
    whole = count(path, side, lizards, trees)
    # Trees in and beside a corner cut no row or column in two, and leave no symmetry.
    spoilt = count(path, side, lizards, trees | {(0, 0), (0, 1)})
    times = [duration(whole.cpu), duration(spoilt.cpu), ratio(spoilt.cpu, whole.cpu)]
    return [f"{name}, {side}×{side}, p = {lizards}", f"{int(whole.stdout):,}", *times]


def main() -> None:
    heading("Counting")
    print("Processor time of whole processes, the median of three.\n")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input.txt")
        table(
            ["Bare nursery", "Placements", "`count`", "Three masks and a mirror", "Faster by"],
            [bare_row(path, side) for side in range(12, 17)],
        )
        table(
            ["Nursery", "Placements", "`count`", "With two trees in a corner", "Faster by"],
            [symmetric_row(path, name) for name in SYMMETRIC],
        )


main()
