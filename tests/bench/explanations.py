"""How short the explanation of a FAIL is at one over the maximum, and what it costs."""

import random
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from harness import BIN, duration, heading, ratio, run, table

SIDES = (4, 5, 6, 7, 8, 9, 10, 12)
TREE_PERCENTS = (0, 3, 6, 10, 15, 20, 25, 30, 40, 50, 60)
SEEDS = 15
FEW_CASES = 12
WHOLE = ("lines", "groups", "cases")


@dataclass(frozen=True)
class Measured:
    percent: int
    kind: str
    cases: int
    plain_cpu: float
    explained_cpu: float

    @property
    def short(self) -> bool:
        return self.kind in WHOLE and self.cases <= FEW_CASES


def measure(folder: Path, side: int, percent: int, seed: int) -> Measured:
    chance = random.Random(f"{side} {percent} {seed}")
    trees = set(chance.sample(range(side * side), round(side * side * percent / 100)))
    rows = ["".join("02"[r * side + c in trees] for c in range(side)) for r in range(side)]
    nursery, proof = folder / "input.txt", folder / "proof.txt"
    nursery.write_text("\n".join(["DFS", str(side), "1", *rows, ""]))
    most = run([BIN / "lizards", "max", nursery, "--json", "--threads", 1]).json()["upper_bound"]
    solve = [BIN / "lizards", "solve", nursery, "--json", "--lizards", most + 1]
    explained = run([*solve, "--explain", "--proof", proof])
    found = explained.json()["explanation"]
    if int(run([BIN / "lizards-check", nursery, proof]).stdout) != most:
        sys.exit(f"side {side}, {percent} % trees, seed {seed}: the proof has another bound")
    if proof.read_text().count("end\n") != found["cases"]:
        sys.exit(f"side {side}, {percent} % trees, seed {seed}: the cases are miscounted")
    return Measured(percent, found["kind"], found["cases"], run(solve).cpu, explained.cpu)


def share(some: list[Measured]) -> str:
    return f"{100 * sum(one.short for one in some) / len(some):.0f} %"


def main() -> None:
    """The number of seeds for each side and density may be given on the command line."""
    heading("Explanations")
    seeds = int(sys.argv[1]) if len(sys.argv) > 1 else SEEDS
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for side in SIDES:
            results = [
                measure(Path(folder), side, percent, seed)
                for percent in TREE_PERCENTS
                for seed in range(seeds if percent > 0 else 1)
            ]
            by_percent = [[one for one in results if one.percent == p] for p in TREE_PERCENTS]
            worst = min(by_percent, key=lambda some: sum(one.short for one in some) / len(some))
            kinds = [one.kind for one in results]
            explained = median(one.explained_cpu for one in results)
            rows.append(
                [
                    f"{side}×{side}",
                    share(results),
                    f"{share(worst)} at {worst[0].percent} %",
                    *(kinds.count(kind) for kind in (*WHOLE, "fractions", "long")),
                    ratio(explained, median(one.plain_cpu for one in results)),
                    duration(max(one.explained_cpu for one in results)),
                ]
            )
    titles = ["Nursery", "Short", "Worst density", "Lines", "Groups", "Cases", "Fractions", "Long"]
    table([*titles, "Median time to `solve`'s", "Longest"], rows)
    print(
        f"Short is whole groups in at most {FEW_CASES} cases. Each side has the bare nursery, and "
        f"{seeds} at each of {len(TREE_PERCENTS) - 1} densities from {TREE_PERCENTS[1]} to "
        f"{TREE_PERCENTS[-1]} % trees. `lizards-check` accepted every explanation.\n"
    )


main()
