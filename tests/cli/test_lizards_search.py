"""`lizards` alone, and its commands solve, max and count."""

import csv
import signal

from nurseries import (
    ENDLESS,
    IMPOSSIBLE,
    SMALL,
    LizardsTest,
    answer,
    empty,
    find_flaw,
    task,
    wooded,
)
from support import REAL, needs_real_files, posix_only

ALGORITHMS = ["BFS", "DFS", "SA"]


class TaskAsSet(LizardsTest):
    def test_the_checker_of_these_tests_finds_flaws(self):
        case = task(["000", "020", "000"], 2)
        self.assertIsNone(find_flaw(case, answer(["100", "020", "001"])))
        for rows in (["101", "020", "000"], ["010", "120", "000"], ["100", "001", "000"]):
            self.assertIsNotNone(find_flaw(case, answer(rows)))

    def test_each_algorithm_places_more_lizards_than_rows(self):
        for algorithm in ALGORITHMS:
            case = task(["020", "222", "020"], 4, algorithm)
            self.write("input.txt", case)
            done = self.run_program()
            self.assert_solves(case, self.read("output.txt"))
            self.assertEqual(done.stdout + done.stderr, "")
            self.assertEqual(self.files(), ["input.txt", "output.txt"])

    def test_fail_explains_itself(self):
        self.write("input.txt", IMPOSSIBLE)
        self.assertRegex(self.run_program().stderr, r"^impossible: \w.*\n$")
        self.assertEqual(self.read("output.txt"), "FAIL\n")

    def test_options_need_no_command(self):
        self.write("input.txt", IMPOSSIBLE)
        self.assertEqual(self.run_json("--lizards", 2)["status"], "solved")
        self.assert_solves(task(empty(3), 2), self.read("output.txt"))

    def test_bad_input_leaves_the_old_answer(self):
        self.write("output.txt", "old")
        self.assert_refused([], "^input.txt: cannot be read: No such file")
        self.write("input.txt", "DFS\n2\n1\n00\n0x\n")
        self.assert_refused([], '^input.txt:5: unknown cell "x"')
        self.assertEqual(self.read("output.txt"), "old")

    @needs_real_files
    def test_real_files(self):
        with open(REAL / "lizards" / "EXPECTED.tsv", encoding="utf-8") as listing:
            files = list(csv.DictReader(listing, delimiter="\t"))
        self.assertEqual(len(files), 62)
        for real in files:
            with self.subTest(real["file"]):
                case = (REAL / "lizards" / real["file"]).read_bytes()
                self.write("input.txt", case)
                (self.folder / "output.txt").unlink(missing_ok=True)
                done = self.run_program()
                if real["verdict"] == "OK":
                    self.assert_solves(case.decode(), self.read("output.txt"))
                else:
                    self.assertEqual(self.read("output.txt"), "FAIL\n")
                    self.assertIn("impossible: ", done.stderr)


class Solve(LizardsTest):
    def test_standard_input_to_standard_output(self):
        self.assert_solves(SMALL, self.run_program("solve", "-", stdin=SMALL).stdout)

    def test_json_keeps_the_board_for_the_output_file(self):
        for algorithm in ALGORITHMS:
            options = ["--algorithm", algorithm, "--lizards", 3, "-o", "out"]
            report = self.run_json("solve", "-", *options, stdin=SMALL)
            self.assertEqual(report["status"], "solved")
            self.assertEqual((report["algorithm"], report["lizards"]), (algorithm, 3))
            self.assertLessEqual({"reason", "nodes", "seconds"}, report.keys())
            self.assertEqual({"levels", "dropped"} <= report.keys(), algorithm == "BFS")
            self.assertEqual(self.read("out").count("1"), 3)

    def test_options_may_come_before_the_command(self):
        self.assertEqual(self.run_json("--lizards", 2, "solve", "-", stdin=SMALL)["lizards"], 2)

    def test_a_seed_repeats_a_run(self):
        case = task(empty(20), 20, "SA")
        boards = [self.run_program("solve", "-", "--seed", s, stdin=case).stdout for s in (5, 5, 6)]
        self.assertEqual(boards[0], boards[1])
        self.assertNotEqual(boards[0], boards[2])

    def test_a_limit_gives_unknown_and_says_so(self):
        limits = {
            "time": ["--time-limit", 0.05],
            "memory": ["--algorithm", "bfs", "--memory-limit", 1],
        }
        for name, limit in limits.items():
            done = self.run_program("solve", "-", "--textbook", *limit, stdin=ENDLESS)
            self.assertEqual(done.stdout, "FAIL\n")
            self.assertRegex(done.stderr, f"^unknown: .*{name} limit")
            report = self.run_json("solve", "-", "--textbook", *limit, stdin=ENDLESS)
            self.assertEqual(report["status"], "unknown")

    def test_progress_is_for_terminals_only(self):
        done = self.run_program("solve", "-", "--textbook", "--time-limit", 0.5, stdin=ENDLESS)
        self.assertNotIn("nodes", done.stderr)

    @posix_only
    def test_ctrl_c_leaves_the_old_answer(self):
        self.write("input.txt", ENDLESS)
        self.write("output.txt", "old")
        terminal = self.terminal()
        process = self.start("--textbook", stderr=terminal.device)
        terminal.wait_for("nodes")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 130)
        terminal.wait_for("  \rinterrupted")
        self.assertEqual(self.read("output.txt"), "old")


class Max(LizardsTest):
    def test_proves_the_maximum(self):
        done = self.run_program("max", "-", stdin=IMPOSSIBLE)
        self.assert_solves(task(empty(3), 2), done.stdout)
        self.assertIn("lizards: 2, upper bound: 2", done.stderr)
        report = self.run_json("max", "-", stdin=IMPOSSIBLE)
        self.assertEqual((report["lizards"], report["upper_bound"]), (2, 2))

    def test_all_trees_hold_none(self):
        self.assertEqual(self.run_program("max", "-", stdin=task(["2"], 1)).stdout, "OK\n2\n")

    def test_the_time_limit_keeps_the_best_board(self):
        rows = wooded(100, 0.1)
        report = self.run_json("max", "-", "--time-limit", 0.2, "-o", "best", stdin=task(rows, 1))
        self.assertLess(report["lizards"], report["upper_bound"])
        self.assert_solves(task(rows, report["lizards"]), self.read("best"))

    @posix_only
    def test_ctrl_c_keeps_the_best_board(self):
        rows = wooded(100, 0.1)
        self.write("case", task(rows, 1))
        terminal = self.terminal()
        process = self.start(
            "max", "case", "--time-limit", 999, "-o", "best", stderr=terminal.device
        )
        terminal.wait_for("lizards placed")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 130)
        placed = self.read("best").count("1")
        self.assertGreater(placed, 100)
        self.assert_solves(task(rows, placed), self.read("best"))


class Count(LizardsTest):
    def test_prints_a_bare_number(self):
        self.assertEqual(self.run_program("count", "-", stdin=task(empty(8), 8)).stdout, "92\n")
        self.assertEqual(self.run_program("count", "-", stdin=IMPOSSIBLE).stdout, "0\n")
        self.assertEqual(self.run_json("count", "-", stdin=task(empty(6), 6))["count"], "4")

    def test_a_count_may_outgrow_64_bits(self):
        apart = ["02" * 10 if row % 2 == 0 else "2" * 20 for row in range(20)]
        done = self.run_program("count", "-", stdin=task(apart, 50))
        self.assertEqual(done.stdout, "100891344545564193334812497256\n")  # 100 choose 50

    def test_unfinished_gives_no_number(self):
        done = self.run_program("count", "-", "--time-limit", 0.05, stdin=ENDLESS, status=3)
        self.assertEqual(done.stdout, "")
        self.assertIn("unknown", done.stderr)


class Usage(LizardsTest):
    def test_help_has_examples(self):
        for command in [[], ["solve"], ["max"], ["count"], ["verify"], ["grade"], ["generate"]]:
            text = self.run_program(*command, "--help").stdout
            self.assertRegex(text, "Examples:\n *" + " ".join(["lizards", *command]))

    def test_version(self):
        self.assertRegex(self.run_program("--version").stdout, r"^lizards \d+\.\d+\.\d+\n$")

    def test_bad_usage_says_what_was_expected(self):
        mistakes = {
            "solve": "FILE is required",
            "slove x": "not expected: .*slove",
            "--algorithm ucs": "--algorithm is 'ucs', expected one of bfs, dfs, sa",
            "--lizards 0": "expected a whole number from 1 to 4294967295",
            "--lizards 4294967296": "expected a whole number",
            "--seed=-1": "expected a whole number",
            "--threads 2x": "expected a whole number",
            "--time-limit nan": "expected a number",
            "--encoding klingon": "expected one of utf-8",
            "solve input.txt --json -o -": "--json takes all of standard output",
        }
        self.write("input.txt", SMALL)
        for words, message in mistakes.items():
            with self.subTest(words):
                self.assert_refused(words.split(), message)
        self.assertEqual(self.files(), ["input.txt"])
