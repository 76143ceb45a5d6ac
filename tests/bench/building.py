"""The processor time of a first build, of the last commit beside the baseline's."""

from harness import ROOT, duration, heading, ratio, run, table
from harness.commits import BASELINE, export

BUILDS = (("The programs", "cli"), ("The page", "site"))


def main() -> None:
    # This installs the tools and compiles Emscripten's own libraries, which neither side pays for.
    run([ROOT / "dev", "build"])
    folders = [export(BASELINE), export("HEAD")]
    if folders[0] == folders[1]:
        raise SystemExit("the baseline is the last commit: name another in SIGHTLINE_BASELINE")
    rows = []
    for name, command in BUILDS:
        before, now = (
            run(["env", "CCACHE_DISABLE=1", "./dev", command], cwd=folder).cpu for folder in folders
        )
        rows.append([name, duration(before), duration(now), ratio(now, before)])
    heading("Building with no compiler cache")
    table(["Processor time", BASELINE, "This commit", "Ratio"], rows)


main()
