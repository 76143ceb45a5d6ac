"""The page with two workers beside one, in Chromium, from the click to the verdict."""

import json
from statistics import median

from harness import ROOT, duration, heading, ratio, run, table


def main() -> None:
    heading("Workers on the page")
    tool = ["--config", "tests/browser/tools.config.ts", "tools/workers"]
    run([ROOT / "dev", "browser", *tool], cwd=ROOT)
    text = (ROOT / "build" / "worker-figures.json").read_text(encoding="utf-8")
    figures: dict[str, list[list[float]]] = json.loads(text)
    rows = []
    for name, turns in figures.items():
        one, two = (median(times) for times in zip(*turns, strict=True))
        rows.append([name, duration(one), duration(two), ratio(one, two)])
    table(["Job", "One worker", "Two", "Faster"], rows)


if __name__ == "__main__":
    main()
