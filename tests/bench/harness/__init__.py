"""What the benchmarks share: building and timing programs, and printing tables of ratios."""

from .process import BIN, ROOT, SHARED, Run, build, median_run, run
from .report import duration, hardware, heading, megabytes, ratio, table

__all__ = [
    "BIN",
    "ROOT",
    "SHARED",
    "Run",
    "build",
    "duration",
    "hardware",
    "heading",
    "median_run",
    "megabytes",
    "ratio",
    "run",
    "table",
]
