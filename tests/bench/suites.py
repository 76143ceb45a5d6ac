"""What plain programs score on the tiered suites, with 2 s a run. docs/reference/suites.md has this.

Arguments: the number of seeds (2), and then the levels (all three).
"""

import shutil
import sys
import tempfile
from pathlib import Path

from harness import BIN, ROOT, heading, run, table

STUDENTS = ROOT / "tests" / "students"
LEVELS = ["intro", "course", "contest"]
RUN_SECONDS = 2
# Each program's source, and the switch that is changed in it: the text before and after.
PROGRAMS = {
    "Always FAIL": ("always_fail.py", "", ""),
    "Python, all three": ("three_searches.py", "", ""),
    "Python, only SA": ("three_searches.py", 'ONLY = ""', 'ONLY = "SA"'),
    "Python, only DFS": ("three_searches.py", 'ONLY = ""', 'ONLY = "DFS"'),
    "Python, all three, no pruning": ("three_searches.py", "SEGMENTS = True", "SEGMENTS = False"),
    "C++, all three": ("three_searches.cpp", "", ""),
    "C++, only SA": ("three_searches.cpp", 'kOnly = ""', 'kOnly = "SA"'),
    "C++, only DFS": ("three_searches.cpp", 'kOnly = ""', 'kOnly = "DFS"'),
}


def make_class(folder: Path) -> None:
    for name, (source, before, after) in PROGRAMS.items():
        text = (STUDENTS / source).read_text()
        assert before in text, f"{source} has lost its switch"
        (folder / name).mkdir(parents=True)
        (folder / name / source).write_text(text.replace(before, after))
    (folder / "`lizards`").mkdir()
    shutil.copy(BIN / "lizards", folder / "`lizards`")
    (folder / "`lizards`" / "Makefile").write_text("all:\nrun:\n\t./lizards\n")


def measure(folder: Path, level: str, seed: int) -> dict[str, float]:
    """Each program's score, and the time that the suite took to make."""
    suite = folder / f"{level}{seed}"
    made = run([BIN / "lizards", "generate", "--suite", suite, "--level", level, "--seed", seed])
    options = ["--programs", "--no-sandbox", "--run-timeout", RUN_SECONDS, "--json"]
    report = run([BIN / "lizards", "grade", suite, folder / "class", *options]).json()
    scores = {student["name"]: student["score"] for student in report["submissions"]}
    return {name: scores[name] for name in [*PROGRAMS, "`lizards`"]} | {
        "Seconds of processor time to generate": round(made.cpu, 1)
    }


def main() -> None:
    seeds = range(1, int(sys.argv[1]) + 1 if sys.argv[1:] else 3)
    with tempfile.TemporaryDirectory() as name:
        make_class(Path(name) / "class")
        for level in sys.argv[2:] or LEVELS:
            heading(f"Scores out of 100 on `{level}`")
            results = [measure(Path(name), level, seed) for seed in seeds]
            rows = [[row, *(f"{result[row]:g}" for result in results)] for row in results[0]]
            table(["Program", *(f"Seed {seed}" for seed in seeds)], rows)


if __name__ == "__main__":
    main()
