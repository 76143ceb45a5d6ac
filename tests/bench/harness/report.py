"""Results as Markdown, ready for the page of figures."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from pathlib import Path


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 2**30
    processor = model[1] if model else platform.machine()
    return f"{processor}, {os.cpu_count()} cores, {memory:.0f} GiB, {platform.system()}"


def heading(title: str) -> None:
    print(f"## {title}\n\nOn {hardware()}; load average {os.getloadavg()[0]:.1f} at the start.\n")


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a table with names on the left and every other column aligned to the right."""
    lines = [list(header), *([str(cell) for cell in row] for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
    for name, *figures in lines:
        cells = [name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]
        print(f"| {' | '.join(cells)} |")
    print()


def three_figures(value: float) -> str:
    return f"{value:,.0f}" if value >= 99.95 else f"{value:#.3g}"


def duration(seconds: float) -> str:
    return f"{three_figures(seconds)} s" if seconds >= 1 else f"{three_figures(seconds * 1e3)} ms"


def megabytes(size: int) -> str:
    return f"{three_figures(size / 1e6)} MB"


def ratio(numerator: float, denominator: float) -> str:
    return f"{three_figures(numerator / denominator)}×"
