"""Is a program that needs 80 % of its time right, whatever its classmates do to the machine?"""

import statistics
import tempfile
from pathlib import Path

from harness import BIN, duration, heading, run, table

LIMIT = 2
TURNS = 10
# It goes by its own processor time, since the time that fixed work takes on a shared machine can
# vary by a third with no classmate in sight.
WORKER = f"""import time
while time.process_time() < {0.8 * LIMIT}: pass
open("output.txt", "w").write("OK\\n1\\n")
"""
CLASSMATES = {
    "spins": "while True: pass",
    "forks": "import os\nfor _ in range(5):\n    if os.fork() == 0: os.setsid()\nwhile True: pass",
    "fills": "for name in range(9999): open(f'log{name}', 'wb').write(bytes(1 << 20))",
}


def turns_of_the_worker(folder: Path, jobs: int) -> list[tuple[bool, float]]:
    """Whether each run was right, and its processor time."""
    for turn in range(TURNS):
        (folder / "class" / f"{turn} works.py").write_text(WORKER)
    options = ["--programs", "--run-timeout", LIMIT, "--jobs", jobs, "--json"]
    report = run([BIN / "lizards", "grade", "cases", "class", *options], folder).json()
    cases = [each["cases"][0] for each in report["submissions"] if each["name"].endswith("works")]
    return [(case["verdict"] == "right", case["seconds"]) for case in cases]


def main() -> None:
    heading(f"A program that needs 80 % of {LIMIT} s")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for part in ("cases", "class"):
            (folder / part).mkdir()
        (folder / "cases" / "input1.txt").write_text("DFS\n1\n1\n0\n")
        results = {"Alone": turns_of_the_worker(folder, 1)}
        for turn in range(TURNS):
            for classmate, program in CLASSMATES.items():
                (folder / "class" / f"{turn} {classmate}.py").write_text(program)
        for jobs in (2, 8):
            results[f"Beside them, `--jobs {jobs}`"] = turns_of_the_worker(folder, jobs)
    rows = []
    for title, turns in results.items():
        slowest = max(each for _, each in turns)
        right = f"{sum(is_right for is_right, _ in turns)} of {len(turns)}"
        median = statistics.median(each for _, each in turns)
        rows.append([title, right, duration(median), duration(slowest)])
    table(["Classmates spin, fork and fill their disk", "Right", "Median", "Slowest"], rows)


if __name__ == "__main__":
    main()
