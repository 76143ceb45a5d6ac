"""Tracebacks that show only the program's own lines."""

import sys
from collections import deque
from traceback import StackSummary, TracebackException
from types import TracebackType

from sightline_supervisor import tell

# As many as Python itself prints.
MOST_FRAMES = 1000
LIBRARY = ("/lib/", "<frozen ", "blob:", "data:")


def keep_own_frames(report: TracebackException) -> None:
    own = [frame for frame in report.stack if not frame.filename.startswith(LIBRARY)]
    report.stack = StackSummary.from_list(own)
    for other in [report.__cause__, report.__context__, *(report.exceptions or [])]:
        if other:
            keep_own_frames(other)


def last_part(trace: TracebackType | None) -> TracebackType | None:
    """Skips the frames that will not be shown, which is much faster than a report's own limit."""
    last: deque[TracebackType] = deque(maxlen=MOST_FRAMES)
    while trace:
        last.append(trace)
        trace = trace.tb_next
    return last[0] if last else None


def show(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if isinstance(error, MemoryError):
        tell("starved")
    # The program may have lowered the limit below what this needs.
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
    report = TracebackException(kind, error, last_part(trace), limit=-MOST_FRAMES, compact=True)
    keep_own_frames(report)
    sys.stderr.write("".join(report.format()))
