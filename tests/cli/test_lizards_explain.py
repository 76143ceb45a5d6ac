"""The reason for a FAIL in words, and `--explain`."""

import subprocess

from nurseries import SMALL, LizardsTest, empty, task, wooded
from support import PATIENCE, ROOT, command_for

EXAMPLE = (ROOT / "assets" / "nurseries" / "example.txt").read_text()
ROWS = "8 rows cover every free cell, and each holds only one lizard: room for 8 at most, not 9"


class Explaining(LizardsTest):
    def checked_bound(self):
        command = [*command_for("lizards-check"), "in.txt", "proof.txt"]
        done = subprocess.run(
            command, cwd=self.folder, capture_output=True, timeout=PATIENCE, check=True
        )
        return int(done.stdout)

    def test_the_reason_is_the_same_whoever_searched(self):
        self.write("input.txt", task(empty(8), 9))
        for search in (["--algorithm", "sa"], ["--algorithm", "bfs"], ["--textbook"]):
            self.assertEqual(self.run_program(*search).stderr, f"impossible: {ROWS}\n")
        done = self.run_program("verify", "input.txt", "output.txt")
        self.assertEqual(done.stdout, f"right: no placement exists: {ROWS}\n")

    def test_the_steps_go_to_standard_error(self):
        self.write("input.txt", task(empty(3), 3))
        done = self.run_program("solve", "input.txt", "--explain")
        self.assertEqual(done.stdout, "FAIL\n")
        self.assertRegex(done.stderr, "\n    1 2 1\n    2 [12] 2\n    1 2 1\n")
        self.assertRegex(done.stderr, r"Group 2 is \(1,2\), .* and \(3,2\)\. Total: 2\.")
        self.assertEqual(self.run_program("--explain").stderr, done.stderr)
        verified = self.run_program("verify", "input.txt", "output.txt", "--explain")
        self.assertEqual(verified.stderr, done.stderr.partition("\n")[2])

    def test_a_dear_reason_is_sought_only_on_request(self):
        solve = ["solve", "-", "--lizards", "10"]
        self.assertIn("(--explain looks for", self.run_program(*solve, stdin=EXAMPLE).stderr)
        plain = self.run_json(*solve, stdin=EXAMPLE)
        report = self.run_json(*solve, "--explain", stdin=EXAMPLE)
        self.assertNotIn("explanation", plain)
        self.assertEqual(report["reason"], plain["reason"])
        explanation = report["explanation"]
        self.assertEqual(explanation["kind"], "cases")
        told = [step for step in explanation["steps"] if step.startswith("Case ")]
        self.assertEqual(len(told), explanation["cases"])

    def test_a_placement_needs_no_explaining(self):
        self.assertNotIn("explanation", self.run_json("solve", "-", "--explain", stdin=SMALL))

    def test_the_time_limit_holds(self):
        done = self.run_program(
            "solve", "-", "--explain", "--time-limit", "0", stdin=task(empty(8), 9)
        )
        self.assertEqual(done.stdout, "FAIL\n")
        self.assertIn("the time limit was reached", done.stderr)

    def test_the_checker_accepts_what_was_explained(self):
        nurseries = [empty(8), EXAMPLE.split()[3:], ["1000", "0000", "0200", "0000"]]
        nurseries += [wooded(8, share) for share in (0.05, 0.1, 0.2, 0.3, 0.5)]
        for rows in nurseries:
            with self.subTest(rows=rows):
                self.write("in.txt", task(rows, len(rows)))
                most = self.run_json("max", "in.txt")["lizards"]
                report = self.run_json(
                    "solve", "in.txt", f"--lizards={most + 1}", "--explain", "--proof=proof.txt"
                )
                self.assertEqual(self.checked_bound(), most)
                ends = self.read("proof.txt").count("end\n")
                self.assertEqual(ends, report["explanation"]["cases"])
