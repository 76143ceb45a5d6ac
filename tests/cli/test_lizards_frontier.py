"""The solvers against the maxima that CP-SAT proved for the frontier nurseries."""

import csv

from support import ROOT, SANITIZED, ProgramTest

FRONTIER = ROOT / "tests" / "frontier"


def proved_maxima():
    with (FRONTIER / "INDEX.tsv").open() as index:
        rows = list(csv.DictReader(index, delimiter="\t"))
    # CP-SAT's time stands in for ours, to keep the slow sanitized run short.
    longest = 1 if SANITIZED else 20
    return [
        (FRONTIER / f"{row['name']}.txt", int(row["best_known"]))
        for row in rows
        if row["best_known"] == row["upper_bound"] and float(row["cpsat_seconds"]) < longest
    ]


class FrontierTest(ProgramTest):
    program = "lizards"

    def test_max_proves_what_cp_sat_proved(self):
        self.assertGreater(len(proved_maxima()), 10)
        for path, maximum in proved_maxima():
            with self.subTest(path.name):
                result = self.run_json("max", path, "--time-limit", 100)
                self.assertEqual((result["lizards"], result["upper_bound"]), (maximum, maximum))

    def test_dfs_refutes_one_more(self):
        for path, maximum in proved_maxima():
            with self.subTest(path.name):
                result = self.run_json(
                    "solve", path, "--algorithm", "dfs", "--lizards", maximum + 1
                )
                self.assertEqual(result["status"], "impossible")

    def test_annealing_reaches_the_maximum(self):
        for path, _ in proved_maxima():
            with self.subTest(path.name):
                self.assertEqual(self.run_json("solve", path)["status"], "solved")
