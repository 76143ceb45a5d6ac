"""A student's program on the page, in Chromium, beside the same case in this machine's Python."""

import json
import os
import platform
import shutil
import sys
from statistics import median

from harness import ROOT, duration, heading, ratio, run, table

TRIVIAL = 'open("output.txt", "w").write("FAIL\\n")\n'


def empty_nursery(algorithm: str, side: int) -> str:
    return "\n".join([algorithm, str(side), str(side), *["0" * side] * side]) + "\n"


def write_cases() -> list[str]:
    """Returns their names."""
    searches = (ROOT / "tests" / "students" / "three_searches.py").read_text(encoding="utf-8")
    # With time to spare, the program does the same work on both sides.
    searches = searches.replace("SECONDS = 1 ", "SECONDS = 30 ")
    cases = {
        "Writes FAIL": (TRIVIAL, empty_nursery("DFS", 8)),
        "Backtracking, 16 queens": (searches, empty_nursery("DFS", 16)),
        "Annealing, 30 queens": (searches, empty_nursery("SA", 30)),
    }
    top = ROOT / "build" / "python-cases"
    shutil.rmtree(top, ignore_errors=True)
    for name, (program, nursery) in cases.items():
        (top / name).mkdir(parents=True)
        (top / name / "homework.py").write_text(program, encoding="utf-8")
        (top / name / "input.txt").write_text(nursery, encoding="utf-8")
    return list(cases)


def main() -> None:
    heading("A Python program on the page")
    names = write_cases()
    # The interpreter itself, since a version manager's wrapper would add to the native time.
    os.environ["SIGHTLINE_NATIVE_PYTHON"] = sys.executable
    tool = ["--config", "tests/browser/tools.config.ts", "tools/python_cases"]
    run([ROOT / "dev", "browser", *tool], cwd=ROOT)
    figures = json.loads((ROOT / "build" / "python-figures.json").read_text(encoding="utf-8"))
    rows = []
    for name in names:
        native, page = (median(times) for times in zip(*figures["cases"][name], strict=True))
        allowed = 3 * native + 0.05
        rows.append(
            [name, duration(native), duration(page), ratio(page, native), duration(allowed)]
        )
    native_name = f"Python {platform.python_version()}"
    table(["Case", native_name, "On the page", "Slower", "3× native + 50 ms"], rows)
    print(
        f"The first start, with the download from this machine, took {duration(figures['start'])}."
    )


if __name__ == "__main__":
    main()
