"""What plain programs score on the tiered suites, with 2 s a run. The teacher's guide has this."""

import shutil
import sys
import tempfile
from pathlib import Path

from harness import BIN, ROOT, heading, run, table

STUDENTS = ROOT / "tests" / "students"
LEVELS = ["intro", "course", "contest"]
# Each program's source, and for the one that holds three, which of them.
PROGRAMS = {
    "Always FAIL": ("always_fail.py", None),
    "Brute force then FAIL, in Python": ("brute_force.py", None),
    "Brute force then FAIL, in C++": ("search.cpp", 0),
    "Textbook backtracking, in C++": ("search.cpp", 1),
    "With forward checking, in C++": ("search.cpp", 2),
}


def make_class(folder: Path) -> None:
    for name, (source, skill) in PROGRAMS.items():
        (folder / name).mkdir(parents=True)
        choice = "" if skill is None else f"#define SKILL {skill}\n"
        (folder / name / source).write_text(choice + (STUDENTS / source).read_text())
    (folder / "`lizards`").mkdir()
    shutil.copy(BIN / "lizards", folder / "`lizards`")
    (folder / "`lizards`" / "Makefile").write_text("all:\nrun:\n\t./lizards\n")


def scores(folder: Path, level: str, seed: int) -> dict[str, float]:
    suite = folder / f"{level}{seed}"
    run([BIN / "lizards", "generate", "--suite", suite, "--level", level, "--seed", seed])
    options = ["--programs", "--no-sandbox", "--run-timeout", "2", "--json"]
    report = run([BIN / "lizards", "grade", suite, folder / "class", *options]).json()
    return {student["name"]: student["score"] for student in report["submissions"]}


def span(values: list[float]) -> str:
    return f"{min(values):g}" + (f" to {max(values):g}" if min(values) < max(values) else "")


def main() -> None:
    seeds = range(1, int(sys.argv[1]) + 1 if sys.argv[1:] else 3)
    heading(f"Scores out of 100, on seeds 1 to {seeds[-1]}")
    with tempfile.TemporaryDirectory() as name:
        make_class(Path(name) / "class")
        results = [[scores(Path(name), level, seed) for seed in seeds] for level in LEVELS]
    rows = [
        [program, *(span([suite[program] for suite in level]) for level in results)]
        for program in [*PROGRAMS, "`lizards`"]
    ]
    table(["Program", *(f"`{level}`" for level in LEVELS)], rows)


if __name__ == "__main__":
    main()
