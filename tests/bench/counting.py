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


def measure(command: list[object]) -> Run:
    """A run of a few milliseconds is repeated more often."""
    first = run(command)
    return median_run(lambda: run(command), 31 if first.cpu < 0.03 else 3)


def count(path: Path, side: int, lizards: int, trees: Trees) -> Run:
    rows = ("".join("02"[(y, x) in trees] for x in range(side)) for y in range(side))
    path.write_text("\n".join(["DFS", str(side), str(lizards), *rows, ""]))
    return measure([BIN / "lizards", "count", path, "--threads", 1])


def bare_row(path: Path, side: int, our_start: float, peers_start: float) -> list[str]:
    ours = count(path, side, side, set())
    peer = measure([build("queens"), side])
    if ours.stdout != peer.stdout:
        raise SystemExit(f"{side}x{side}: we count {ours.stdout}, and the peer {peer.stdout}")
    times = [duration(ours.cpu), duration(peer.cpu), ratio(peer.cpu, ours.cpu)]
    counting_alone = ratio(peer.cpu - peers_start, ours.cpu - our_start)
    return [f"{side}×{side}", f"{int(ours.stdout):,}", *times, counting_alone]


def symmetric_row(path: Path, name: str) -> list[str]:
    side, lizards, trees = SYMMETRIC[name]
    whole = count(path, side, lizards, trees)
    # Trees in and beside a corner cut no row or column in two, and leave no symmetry.
    spoilt = count(path, side, lizards, trees | {(0, 0), (0, 1)})
    times = [duration(whole.cpu), duration(spoilt.cpu), ratio(spoilt.cpu, whole.cpu)]
    return [f"{name}, {side}×{side}, p = {lizards}", f"{int(whole.stdout):,}", *times]


def main() -> None:
    heading("Counting")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input.txt")
        starts = count(path, 1, 1, set()).cpu, measure([build("queens"), 1]).cpu
        print(
            f"Median processor time of whole processes. On 1×1, `count` takes {duration(starts[0])}"
            f" and the peer {duration(starts[1])}, which the last column leaves out.\n"
        )
        table(
            ["Bare nursery", "Placements", "`count`", "Peer", "Faster by", "Without starting"],
            [bare_row(path, side, *starts) for side in range(12, 17)],
        )
        table(
            ["Nursery", "Placements", "`count`", "With two trees in a corner", "Faster by"],
            [symmetric_row(path, name) for name in SYMMETRIC],
        )


main()
