"""Two threads beside one, and WebAssembly beside a native build with 128-bit vectors."""

import sys
from functools import partial

from harness import BIN, Run, build, duration, heading, median_run, ratio, run, table
from harness.nurseries import FRONTIER

LONG_PROOFS = ("n025-t10", "n030-t20")
TURNS = 3


def prove(name: str, threads: int) -> Run:
    options = ["--threads", threads, "--time-limit", 60]
    done = run([BIN / "lizards", "max", FRONTIER / f"{name}.txt", "--json", *options])
    if done.json()["lizards"] != done.json()["upper_bound"]:
        sys.exit(f"{name} was not closed")
    return done


def threads() -> None:
    rows = []
    for name in LONG_PROOFS:
        one, two = (median_run(partial(prove, name, count), 3).wall for count in (1, 2))
        rows.append([name, duration(one), duration(two), ratio(one, two)])
    table(["`max`", "One thread", "Two", "Faster"], rows)


def web_assembly() -> None:
    commands: list[list[object]] = [
        [build("wasm_workload_128")],
        ["node", build("wasm_workload", "web")],
    ]
    # They take turns, so that a busy spell of the machine does not fall on one alone.
    turns = [[run(command).json() for command in commands] for _ in range(TURNS)]
    rows = []
    for name in turns[0][0]:
        native, web = (min(turn[side][name] for turn in turns) for side in (0, 1))
        rows.append([name, duration(native), duration(web), ratio(web, native)])
    table(["The same work", "Native, 128-bit", "WebAssembly", "Longer"], rows)


heading("Threads and WebAssembly")
threads()
web_assembly()
