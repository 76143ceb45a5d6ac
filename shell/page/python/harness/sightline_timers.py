"""Alarms, timers and sleep, for an interpreter that has one thread and gets no real signals."""

import os
import signal
import sys
import time
from collections.abc import Callable
from time import monotonic
from types import FrameType

from sightline_supervisor import tell

ALARM = object()

# When each timer is due, and what it does then, by its owner.
pending: dict[object, tuple[float, Callable[[], None]]] = {}


def remaining(owner: object) -> float:
    return max(pending[owner][0] - monotonic(), 0) if owner in pending else 0


def ask_to_be_woken() -> None:
    if pending:
        tell("wake", min(map(remaining, pending)))


def schedule(owner: object, seconds: float, action: Callable[[], None]) -> None:
    pending[owner] = (monotonic() + seconds, action)
    ask_to_be_woken()


def run_due(_signal: int = 0, _frame: FrameType | None = None) -> None:
    try:
        for owner in sorted(pending, key=lambda owner: pending[owner][0]):
            if remaining(owner) == 0 and (timer := pending.pop(owner, None)):
                timer[1]()
    finally:
        ask_to_be_woken()


def sleep(seconds: float, /) -> None:
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    end = monotonic() + seconds
    while (left := end - monotonic()) > 0:
        tell("sleep", min([left, 60, *map(remaining, pending)]))
        run_due()


def setitimer(which: int, seconds: float, interval: float = 0, /) -> tuple[float, float]:
    if which != signal.ITIMER_REAL:
        raise NotImplementedError("only ITIMER_REAL works in a browser")

    def ring() -> None:
        if interval:
            schedule(ALARM, interval, ring)
        handler = signal.getsignal(signal.SIGALRM)
        if callable(handler):
            handler(signal.SIGALRM, sys._getframe())
        elif handler != signal.SIG_IGN:
            print("Alarm clock", file=sys.stderr)
            os._exit(128 + signal.SIGALRM)

    before = remaining(ALARM)
    pending.pop(ALARM, None)
    if seconds:
        schedule(ALARM, seconds, ring)
    return before, 0


def alarm(seconds: int, /) -> int:
    before, _ = setitimer(signal.ITIMER_REAL, seconds)
    return max(round(before), 1) if before else 0


def install() -> None:
    vars(time).update(sleep=sleep)
    vars(signal).update(alarm=alarm, setitimer=setitimer, ITIMER_REAL=0)
    signal.signal(signal.SIGURG, run_due)
