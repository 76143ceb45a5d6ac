"""Given lizards in every command, and `lizards list`."""

import signal

from nurseries import ENDLESS, IMPOSSIBLE, LizardsTest, answer, empty, task
from support import native_only

GIVEN = task(["010000", *empty(6)[1:]], 6)
COMPLETION = answer(["010000", "000100", "000001", "100000", "001000", "000010"])
NO_WAY = task(["100000", *empty(6)[1:]], 6)
CLASHING = task(["100", "000", "001"], 2)
TOO_MANY = task(["100", "001", "000"], 1)
SEARCHES = [
    ["--algorithm", algorithm, *textbook]
    for algorithm in ("bfs", "dfs", "sa")
    for textbook in ([], ["--textbook"])
]


class GivenLizards(LizardsTest):
    def test_every_search_keeps_them(self):
        for options in SEARCHES:
            done = self.run_program("solve", "-", "--strict", *options, stdin=GIVEN)
            self.assertEqual(done.stdout, COMPLETION, options)

    def test_a_search_takes_no_credit_for_them(self):
        self.assertIn("placed 5 more lizards", self.run_json("solve", "-", stdin=GIVEN)["reason"])

    def test_the_task_as_set_keeps_them(self):
        self.write("input.txt", GIVEN)
        self.run_program()
        self.assertEqual(self.read("output.txt"), COMPLETION)

    def test_they_can_make_a_task_impossible(self):
        reasons = {
            NO_WAY: ".",
            CLASHING: r"\(1,1\) and \(3,3\)",
            TOO_MANY: "2 lizards, more than 1",
        }
        for case, reason in reasons.items():
            report = self.run_json("solve", "-", stdin=case)
            self.assertEqual(report["status"], "impossible")
            self.assertRegex(report["reason"], reason)
            self.assertEqual(self.run_program("count", "-", stdin=case).stdout, "0\n")
            self.assertEqual(self.run_json("list", "-", stdin=case)["placements"], [])

    def test_max_and_count_keep_them(self):
        self.assertEqual(self.run_program("max", "-", stdin=GIVEN).stdout, COMPLETION)
        self.assertEqual(self.run_json("max", "-", stdin=NO_WAY)["upper_bound"], 5)
        self.assertEqual(self.run_program("count", "-", stdin=GIVEN).stdout, "1\n")

    def test_max_has_no_board_if_they_clash(self):
        done = self.run_program("max", "-", stdin=CLASHING)
        self.assertEqual(done.stdout, "FAIL\n")
        self.assertRegex(done.stderr, "impossible: .* see each other")

    def test_an_answer_that_drops_one_is_wrong(self):
        self.write("case", GIVEN)
        self.run_program("verify", "case", "-", stdin=COMPLETION)
        mirrored = answer([row[::-1] for row in COMPLETION.split()[1:]])
        report = self.run_json("verify", "case", "-", stdin=mirrored, status=1)
        self.assertEqual([fault["squares"] for fault in report["faults"]], [[[1, 2]]])
        self.write("case", NO_WAY)
        self.run_program("verify", "case", "-", stdin="FAIL")

    @native_only
    def test_a_graded_program_is_handed_them(self):
        self.write("cases/input1.txt", GIVEN)
        self.write("class/ann/notes.txt", "")
        # The sandbox would hide libraries that are not the system's.
        run = ["--run", f"'{self.command([])[0]}'", "--no-sandbox"]
        report = self.run_json("grade", "cases", "class", *run, "--lizards", 5)
        self.assertEqual(report["submissions"][0]["right"], 1)


class List(LizardsTest):
    def test_prints_each_placement_as_an_answer(self):
        case = task(empty(6), 6)
        done = self.run_program("list", "-", stdin=case)
        boards = ["OK" + text for text in done.stdout.split("OK")[1:]]
        self.assertEqual("".join(boards), done.stdout)
        self.assertEqual((len(boards), len(set(boards))), (4, 4))
        for board in boards:
            self.assert_solves(case, board)
        self.assertEqual(done.stderr, "4 placements, and there is no other\n")

    def test_json_counts_from_one_and_includes_given_lizards(self):
        report = self.run_json("list", "-", stdin=GIVEN)
        self.assertEqual(report["placements"], [[[1, 2], [2, 4], [3, 6], [4, 1], [5, 3], [6, 5]]])
        self.assertIs(report["complete"], True)

    def test_is_complete_only_if_the_limit_left_nothing_out(self):
        for options, expected in {
            ("--limit", 91): (91, False),
            ("--limit", 92): (92, True),
            ("--lizards", 7): (100, False),
        }.items():
            report = self.run_json("list", "-", *options, stdin=task(empty(8), 8))
            self.assertEqual((len(report["placements"]), report["complete"]), expected)
        self.assert_refused(["list", "-", "--limit", 0], "--limit")

    def test_tells_none_from_unknown(self):
        done = self.run_program("list", "-", stdin=IMPOSSIBLE)
        self.assertEqual(done.stdout, "FAIL\n")
        self.assertRegex(done.stderr, "^impossible: ")
        self.assertIs(self.run_json("list", "-", stdin=IMPOSSIBLE)["complete"], True)
        weak = ["list", "-", "--textbook", "--time-limit", 0.05]
        self.assertRegex(self.run_program(*weak, stdin=ENDLESS).stderr, "^unknown: ")
        self.assertIs(self.run_json(*weak, stdin=ENDLESS)["complete"], False)

    def test_ctrl_c_prints_what_it_has(self):
        self.write("case", ENDLESS)
        terminal = self.terminal()
        process = self.start("list", "case", "--limit", 10**9, stderr=terminal.device)
        terminal.wait_for("nodes")
        process.send_signal(signal.SIGINT)
        boards = process.communicate()[0].split("OK")[1:]
        self.assertEqual(process.returncode, 130)
        self.assert_solves(ENDLESS, "OK" + boards[-1])
