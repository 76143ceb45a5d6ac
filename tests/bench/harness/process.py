"""Building programs and measuring their runs."""

import functools
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[3]
BIN = Path(os.environ.get("SIGHTLINE_BIN", ROOT / "build" / "bin"))
# Files that are not the project's to publish. A benchmark that wants them skips without them.
SHARED = ROOT.parent / "shared"


@dataclass(frozen=True)
class Run:
    wall: float
    cpu: float
    peak_bytes: int
    status: int
    stdout: str

    def json(self) -> Any:
        return json.loads(self.stdout)


@functools.cache
def build(target: str, preset: str = "test") -> Path:
    """Builds the program made from tests/bench/TARGET.cpp, natively or for Node.js ("web")."""
    made = subprocess.run([ROOT / "dev", "make", preset, target], capture_output=True, text=True)
    if made.returncode != 0:
        sys.exit(made.stdout + made.stderr)
    return ROOT / "build" / preset / "tests" / (f"{target}.cjs" if preset == "web" else target)


def run(command: Sequence[object], cwd: Path | None = None, statuses: Container[int] = (0,)) -> Run:
    """Measures one whole process. Another exit status than those given ends the benchmark."""
    words = [str(word) for word in command]
    with tempfile.NamedTemporaryFile("r") as report, tempfile.TemporaryFile() as output:
        # Into a file, so that the program never waits for a reader.
        done = subprocess.run(
            [build("stopwatch"), report.name, *words],
            cwd=cwd,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.PIPE,
        )
        if done.returncode not in statuses:
            errors = done.stderr.decode(errors="replace")
            sys.exit(f"{' '.join(words[:12])}: exit status {done.returncode}\n{errors}")
        wall, cpu, peak = report.read().split()
        output.seek(0)
        text = output.read().decode(errors="replace")
    return Run(float(wall), float(cpu), int(peak), done.returncode, text)


def median_run(measure: Callable[[], Run], repeats: int = 5) -> Run:
    """The run whose wall time is the median of several."""
    return sorted((measure() for _ in range(repeats)), key=lambda one: one.wall)[repeats // 2]
