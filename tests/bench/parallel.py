"""Two threads beside one, and WebAssembly beside a native build with 128-bit vectors."""

import sys
from concurrent.futures import ThreadPoolExecutor
from statistics import mean, median

from harness import BIN, build, duration, heading, ratio, run, table
from harness.nurseries import FRONTIER

LONG_PROOFS = ("n025-t10", "n030-t20")
# The two sides take turns, so that a busy spell of the machine does not fall on one alone.
TURNS = 5


def seconds_to_prove(name: str, threads: int) -> float:
    options = ["--threads", threads, "--time-limit", 60]
    done = run([BIN / "lizards", "max", FRONTIER / f"{name}.txt", "--json", *options])
    if done.json()["lizards"] != done.json()["upper_bound"]:
        sys.exit(f"{name} was not closed")
    return done.wall


def seconds_to_prove_twice_at_once(name: str) -> float:
    """Two cores that share a host are often less than two: this shows what they can give."""
    with ThreadPoolExecutor(2) as pool:
        return mean(pool.map(seconds_to_prove, [name, name], [1, 1]))


def threads() -> None:
    rows = []
    for name in LONG_PROOFS:
        turns = [
            (
                seconds_to_prove(name, 1),
                seconds_to_prove(name, 2),
                seconds_to_prove_twice_at_once(name),
            )
            for _ in range(TURNS)
        ]
        one, two, twice = (median(times) for times in zip(*turns, strict=True))
        rows.append([name, duration(one), duration(two), ratio(one, two), ratio(2 * one, twice)])
    table(["`max`", "One thread", "Two", "Faster", "Two separate runs"], rows)


def web_assembly() -> None:
    commands: list[list[object]] = [
        [build("wasm_workload_128")],
        ["node", build("wasm_workload", "web")],
    ]
    turns = [[run(command).json() for command in commands] for _ in range(TURNS)]
    rows = []
    for name in turns[0][0]:
        native, web = (median(turn[side][name] for turn in turns) for side in (0, 1))
        rows.append([name, duration(native), duration(web), ratio(web, native)])
    table(["The same work", "Native, 128-bit", "WebAssembly", "Longer"], rows)


heading("Threads and WebAssembly")
threads()
web_assembly()
