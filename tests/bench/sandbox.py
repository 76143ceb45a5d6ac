"""What the sandbox adds to a run: the same trivial program, graded with it and without."""

import statistics
import tempfile
from pathlib import Path

from harness import BIN, duration, heading, ratio, run, table

RUNS = 200
REPEATS = 5
PROGRAM = '#include <stdio.h>\nint main(void) { fputs("OK\\n1\\n", fopen("output.txt", "w")); }\n'


def seconds_a_run(folder: Path, options: list[str]) -> float:
    """Of the whole command, so that making and removing each run's folders is counted too."""
    done = run(
        [BIN / "lizards", "grade", "cases", "class", *options, "--jobs", 1, "--json"], folder
    )
    assert done.json()["submissions"][0]["right"] == RUNS
    return done.wall / RUNS


def measure(folder: Path, title: str, options: list[str]) -> list[str]:
    turns = [
        [seconds_a_run(folder, [*options, choice]) for choice in ("--no-sandbox", "--sandbox")]
        for _ in range(REPEATS)
    ]
    bare, sandboxed = (statistics.median(times) for times in zip(*turns, strict=True))
    cost = f"{(sandboxed - bare) * 1e3:.1f} ms"
    return [title, duration(bare), duration(sandboxed), cost, ratio(sandboxed, bare)]


def main() -> None:
    heading(f"A sandboxed run, as the mean of {RUNS}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "cases").mkdir()
        for case in range(RUNS):
            (folder / "cases" / f"input{case}.txt").write_text("DFS\n1\n1\n0\n")
        (folder / "class" / "ada").mkdir(parents=True)
        (folder / "class" / "ada" / "homework.c").write_text(PROGRAM)
        rows = [
            measure(folder, "`--programs`, in C", ["--programs"]),
            measure(folder, "`--run`, a shell command", ["--run", r"printf 'OK\n1\n' >output.txt"]),
        ]
    table(["Run", "Bare", "Sandboxed", "Cost", "Ratio"], rows)


if __name__ == "__main__":
    main()
