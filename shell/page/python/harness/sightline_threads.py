"""Threads, as far as one thread can stand in for them.

A thread runs to its end when it is started, which suits one that is there for its large stack. A
Timer interrupts the program when it is due. Whatever needs two threads at once ends the run.
"""

import os
import queue
import sys
import threading
import time
from typing import NoReturn

import sightline_timers as timers

started: set[threading.Thread] = set()
running: list[threading.Thread] = []
real_wait = threading.Condition.wait


def refuse() -> NoReturn:
    print(
        "This program needs threads that run side by side, which Python in a browser lacks.",
        file=sys.stderr,
    )
    os._exit(1)


def run_to_end(thread: threading.Thread) -> None:
    running.append(thread)
    try:
        thread.run()
    except SystemExit:
        pass
    except BaseException as error:
        print(f"Exception in thread {thread.name}:", file=sys.stderr)
        sys.excepthook(type(error), error, error.__traceback__)
    finally:
        running.pop()


def start(thread: threading.Thread) -> None:
    if thread in started:
        raise RuntimeError("threads can only be started once")
    started.add(thread)
    if isinstance(thread, threading.Timer):
        seconds, thread.interval = thread.interval, 0
        timers.schedule(thread, seconds, lambda: run_to_end(thread))
    elif thread.daemon:
        refuse()
    else:
        run_to_end(thread)


def is_alive(thread: threading.Thread) -> bool:
    return thread in running or thread in timers.pending or thread is threading.main_thread()


def join(thread: threading.Thread, timeout: float | None = None) -> None:
    left = timers.remaining(thread)
    timers.sleep(left if timeout is None else min(left, max(timeout, 0)))
    timers.run_due()


def cancel(timer: threading.Timer) -> None:
    timer.finished.set()
    timers.pending.pop(timer, None)


def sleep(seconds: float, /) -> None:
    # A thread that sleeps expects the rest of the program to go on meanwhile.
    if running and seconds > 0:
        refuse()
    timers.sleep(seconds)


def wait(condition: threading.Condition, timeout: float | None = None) -> bool:
    if timeout is None or (timeout > 0 and (running or timers.pending)):
        refuse()
    return real_wait(condition, timeout)


def join_all() -> None:
    """Waits for the timers that would keep Python from exiting."""
    while awaited := [
        thread for thread in started if thread in timers.pending and not thread.daemon
    ]:
        join(awaited[0])


def install() -> None:
    for owner, stand_in in [
        (threading.Thread, start),
        (threading.Thread, is_alive),
        (threading.Thread, join),
        (threading.Timer, cancel),
        (threading.Condition, wait),
        (time, sleep),
    ]:
        setattr(owner, stand_in.__name__, stand_in)
    vars(threading).update(stack_size=lambda size=0: 0)
    # The version in C would wait for ever, where this one waits on a Condition and is refused.
    vars(queue).update(SimpleQueue=vars(queue)["_PySimpleQueue"])
