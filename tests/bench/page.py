"""The page: what a frame costs on a large nursery or tree against a small one; the first download."""

import gzip
import json

from harness import ROOT, duration, heading, ratio, run, table


def main() -> None:
    heading("The page")
    run(
        [ROOT / "dev", "browser", "--config", "tests/browser/tools.config.ts", "frame_cost"],
        cwd=ROOT,
    )
    figures = json.loads((ROOT / "build" / "page-figures.json").read_text(encoding="utf-8"))

    frames: dict[str, float] = figures["frames"]
    table(
        ["Nursery", "Main thread, a frame", "Against 8×8"],
        [
            [name, duration(cost / 1000), ratio(cost, frames["8×8"])]
            for name, cost in frames.items()
        ],
    )

    trees: dict[str, dict[str, float]] = figures["trees"]
    table(
        ["Nodes in Watch's tree", "Search", "Main thread, a frame", "Against 100"],
        [
            [nodes, state, duration(cost / 1000), ratio(cost, trees["100"][state])]
            for nodes, costs in trees.items()
            for state, cost in costs.items()
        ],
    )

    site = ROOT / "build" / "site"
    sizes = {name: len(gzip.compress((site / name).read_bytes(), 6)) for name in figures["files"]}
    sizes["all of them"] = sum(sizes.values())
    table(["File", "Gzipped"], [[name, f"{size / 1000:,.0f} KB"] for name, size in sizes.items()])


if __name__ == "__main__":
    main()
