"""Which modules a program finds already imported."""

import importlib
import os
import sys
from types import ModuleType

from sightline_supervisor import tell

# Pyodide compiles a module each time that it is imported, so the usual ones are imported once,
# before any run.
USUAL = """argparse array bisect collections copy dataclasses datetime decimal fractions heapq math
    pprint queue random statistics timeit typing"""
# The modules that lead to JavaScript.
BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core", "_ctypes")


class BridgeWatcher:
    """Tells the supervisor when a program imports a way to JavaScript."""

    def __init__(self) -> None:
        self.hidden = take_out(*BRIDGES)

    def find_spec(self, name: str, *_: object) -> None:
        if name in BRIDGES:
            tell("javascript")
            sys.modules.update(self.hidden)


def take_out(*packages: str) -> dict[str, ModuleType]:
    names = [name for name in sys.modules if name.partition(".")[0] in packages]
    return {name: sys.modules.pop(name) for name in names}


def import_usual() -> None:
    for name in USUAL.split():
        importlib.import_module(name)


def watch_bridges() -> None:
    sys.meta_path.insert(0, BridgeWatcher())


def make_way_for(folder: str) -> None:
    """Lets the program's own queue.py, say, come before the library's, as it would in Python."""
    own = [name.removesuffix(".py") for name in os.listdir(folder) if is_module(folder, name)]
    if clashes := [name for name in own if name in sys.modules and is_in_library(name)]:
        take_out(*clashes)


def is_module(folder: str, name: str) -> bool:
    return name.endswith(".py") or os.path.exists(f"{folder}/{name}/__init__.py")


def is_in_library(name: str) -> bool:
    spec = sys.modules[name].__spec__
    return spec is not None and spec.has_location
