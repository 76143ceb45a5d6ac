"""Runs a program as `python3 FILE` would, from its first line to its exit.

Nothing is tidied here, because the worker puts back the interpreter's memory after each run.
"""

import atexit
import builtins
import gc
import io
import os
import random
import sys
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from os import _exit
from types import ModuleType
from typing import NoReturn

import sightline_errors
import sightline_modules
import sightline_threads
import sightline_timers
from sightline_supervisor import tell

sightline_modules.import_usual()

# The exception that ended the program. It is never freed, since freeing a long traceback overflows
# the browser's stack.
kept: list[BaseException] = []


def prepare() -> None:
    """Runs once in each worker, before its memory is saved."""
    sightline_timers.install()
    sightline_threads.install()
    sightline_modules.watch_bridges()
    sys.path[:] = ["", *(folder for folder in sys.path if folder.startswith("/lib/python"))]
    atexit._clear()
    vars(sys).update(excepthook=sightline_errors.show, __excepthook__=sightline_errors.show)
    # The collector then looks only at the program's own objects.
    gc.freeze()


def open_streams() -> None:
    """Output goes out line by line, so that little is lost when a program is cut off."""
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        stream = open(  # noqa: SIM115
            number,
            "w" if number else "r",
            buffering=1,
            encoding="utf-8",
            errors="backslashreplace" if name == "stderr" else "strict",
            closefd=False,
        )
        vars(sys).update({name: stream, f"__{name}__": stream})


def execute(path: str) -> int:
    """Returns the exit status."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    loader = SourceFileLoader("__main__", path)
    vars(main).update(__file__=path, __builtins__=builtins, __loader__=loader)
    try:
        with open(path, "rb") as source:
            code = compile(source.read(), path, "exec", dont_inherit=True)
        exec(code, vars(main))
    except SystemExit as stop:
        kept.append(stop)
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 255
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        kept.append(error)
        sys.excepthook(type(error), error, error.__traceback__)
        return 1
    return 0


def flush_files() -> None:
    for kind in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
        for file in gc.get_referrers(kind):
            if isinstance(file, kind):
                with suppress(OSError, ValueError):
                    file.flush()


def shut_down(status: int) -> None:
    """Does what a program can notice of Python's exit, which itself would take too long."""
    sightline_threads.join_all()
    atexit._run_exitfuncs()
    flush_files()
    tell("status", status)
    # Collecting the program's globals calls their __del__ methods, which may write more.
    sys.modules.pop("__main__", None)
    gc.collect()
    flush_files()


def run(path: str) -> NoReturn:
    folder, name = os.path.split(path)
    open_streams()
    random.seed()
    sys.argv = [name]
    sys.path[0] = os.environ["PWD"] = folder
    sightline_modules.make_way_for(folder)
    status = 1
    try:
        status = execute(path)
        shut_down(status)
    finally:
        _exit(status)
