"""Classroom cases, where starting the program is most of the cost, beside one that only copies."""

import os
import shutil
import statistics
import subprocess
import tempfile
from pathlib import Path

from harness import BIN, SHARED, duration, heading, ratio, run, table

ROUNDS = 21
COPY = r"""
#include <fcntl.h>
#include <unistd.h>
int main(void) {
  static char bytes[1 << 16];
  int from = open("input.txt", O_RDONLY);
  int to = open("output.txt", O_WRONLY | O_CREAT | O_TRUNC, 0666);
  for (long size; (size = read(from, bytes, sizeof bytes)) > 0;)
    if (write(to, bytes, size) != size) return 1;
  return from < 0 || to < 0;
}
"""


def build_copier(scratch: Path) -> Path:
    command = [os.environ.get("CC", "cc"), "-O2", "-static", "-x", "c", "-", "-o", "copy"]
    subprocess.run(command, input=COPY, text=True, cwd=scratch, check=True)
    return scratch / "copy"


def cost(programs: list[Path], cases: list[Path], scratch: Path) -> list[float]:
    """For each program, the sum over the cases of its median run. The programs take turns."""
    totals = [0.0] * len(programs)
    for case in cases:
        shutil.copyfile(case, scratch / "input.txt")
        times: list[list[float]] = [[] for _ in programs]
        for _ in range(ROUNDS):
            for program, its_times in zip(programs, times, strict=True):
                (scratch / "output.txt").unlink(missing_ok=True)
                its_times.append(run([program], cwd=scratch).wall)
        totals = [sum_ + statistics.median(t) for sum_, t in zip(totals, times, strict=True)]
    return totals


def main() -> None:
    heading("Small cases")
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        programs = [BIN / "lizards", build_copier(scratch)]
        run([BIN / "lizards", "generate", "--suite", scratch])
        suites = {
            "the course's": SHARED / "real" / "lizards" / "course",
            "`generate --suite`": scratch / "cases",
        }
        rows = []
        for name, suite in suites.items():
            if cases := sorted(suite.glob("*.txt")):
                ours, copy = cost(programs, cases, scratch)
                rows.append(
                    [f"{name} {len(cases)}", duration(ours), duration(copy), ratio(ours, copy)]
                )
    table(["Cases", "`lizards`", "Static copy", "Ratio"], rows)


if __name__ == "__main__":
    main()
