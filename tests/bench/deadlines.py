"""How soon a run answers its time limit and Ctrl-C, whatever it is doing."""

import random
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from harness import BIN, duration, heading, ratio, run, table

LIMITS = (0.2, 0.5, 1.5)
COMMANDS = ("solve --algorithm dfs", "solve --algorithm sa", "count", "list", "max")
# Side, trees in 256 cells, and more lizards than a search finds in time.
NURSERIES = ((1000, 64, 125_000), (10_000, 0, 10_000), (10_000, 64, 12_500_000))


def write_nursery(path: Path, side: int, trees: int, lizards: int) -> None:
    cell_of_byte = bytes(ord("2" if byte < trees else "0") for byte in range(256))
    source = random.Random(1)
    rows = (source.randbytes(side).translate(cell_of_byte) for _ in range(side))
    path.write_bytes(b"\n".join([b"DFS", b"%d" % side, b"%d" % lizards, *rows, b""]))


def lateness(command: str, path: Path, limit: float) -> float:
    words = [BIN / "lizards", *command.split(), path, "--time-limit", limit, "--json"]
    return max(0.0, float(run(words, statuses=(0, 3)).json()["seconds"]) - limit)


def after_interrupt(path: Path, delay: float) -> float:
    """From Ctrl-C until `max` has written its board and gone. The others leave at once."""
    words = [str(BIN / "lizards"), "max", str(path), "-o", str(path.with_suffix(".out"))]
    with subprocess.Popen(words, stderr=subprocess.DEVNULL) as process:
        time.sleep(delay)
        began = time.perf_counter()
        process.send_signal(signal.SIGINT)
        process.wait()
        return time.perf_counter() - began


def main() -> None:
    heading(f"The longest wait past a limit, or a Ctrl-C, at {LIMITS} s")
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "input.txt"
        for side, trees, lizards in NURSERIES:
            write_nursery(path, side, trees, lizards)
            late = [max(lateness(each, path, limit) for limit in LIMITS) for each in COMMANDS]
            leaving = max(after_interrupt(path, delay) for delay in LIMITS)
            run([BIN / "lizards", "max", path, "--time-limit", 0, "-o", path.with_suffix(".out")])
            verify = run([BIN / "lizards", "verify", path, path.with_suffix(".out")], None, (0, 1))
            name = f"{side:,}×{side:,}, {trees * 100 // 256} % trees"
            rows.append([name, *map(duration, [*late, leaving]), ratio(leaving, verify.wall)])
    names = ["DFS", "SA", "`count`", "`list`", "`max`", "`max`, Ctrl-C to exit", "Of `verify`"]
    table(["Nursery", *names], rows)


if __name__ == "__main__":
    main()
