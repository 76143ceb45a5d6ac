"""`lizards test`, on a plain program with one mistake at a time."""

import shlex
import sys

from nurseries import LizardsTest
from support import BIN, ROOT, WINDOWS, command_for, posix_only

PYTHON = "python -SE" if WINDOWS else f"{shlex.quote(sys.executable)} -SE"
# Wine shows this machine's files as the drive Z.
LIZARDS = f'"Z:{BIN}/lizards.exe"' if WINDOWS else shlex.join(map(str, command_for("lizards")))
PLAIN = (ROOT / "tests/students/brute_force.py").read_text().replace("= 1.5", "= 999")
THREE_SEARCHES = (ROOT / "tests/students/three_searches.cpp").read_text()
# The smallest suite: the warm-ups and a few nurseries of side 4 and 5.
SMALL = ("--level", "intro", "--algorithm", "dfs")


class Test(LizardsTest):
    def write_changed(self, old, new):
        self.assertIn(old, PLAIN)
        self.write("homework.py", PLAIN.replace(old, new))

    def shrink(self, old, new):
        self.write_changed(old, new)
        command = f"{PYTHON} {{}}/homework.py"
        done = self.run_program("test", command, "-o", "small.txt", *SMALL, status=1)
        return done.stdout, self.read("small.txt").split()[1:]

    def test_a_right_program_passes(self):
        done = self.run_program("test", LIZARDS, "--level", "intro", "-o", "small.txt")
        self.assertRegex(done.stdout, r"All \d\d cases are right.\nScore 100 of 100: BFS")
        self.assertEqual(self.files(), [])

    def test_a_program_that_ignores_one_diagonal(self):
        for diagonal, way in [(", (-1, 1)", "left"), (" (-1, -1),", "right")]:
            text, smallest = self.shrink(diagonal, "")
            self.assertEqual(smallest, ["2", "2", "00", "00"])
            self.assertIn(f"always along a diagonal that runs down to the {way}", text)
            self.assertRegex(text, r"(?s)along a diagonal.*\[L\].*\[L\]")

    def test_a_program_that_allows_one_lizard_a_row(self):
        text, smallest = self.shrink("place(cell + 1,", "place((row + 1) * n,")
        self.assertEqual(smallest[0], "3")
        self.assertRegex(text, "(?s)FAIL, but there is a placement.* L .* L")
        self.assertNotIn("give up", text)

    def test_a_failure_that_needs_a_size_shrinks_to_that_size_and_no_trees(self):
        crash = 'assert n < 4 or n == 4 and int(wanted) > 99, "too big"\nwith open("output.txt"'
        text, smallest = self.shrink('with open("output.txt"', crash)
        self.assertEqual(smallest, ["4", "1", *["0000"] * 4])
        self.assertRegex(text, '(?s)crash: .*Traceback.*homework.py", line .*assert n < 4.*too big')

    @posix_only
    def test_a_program_that_gives_up_is_told_so_and_gets_the_graders_score(self):
        # Without --level, since a program like this must not pass the default suite.
        script = f'if [ "$(sed -n 2p input.txt)" -gt 12 ]; then echo FAIL >output.txt; else {LIZARDS}; fi'
        report = self.run_json("test", script, "--algorithm", "dfs", status=1)
        self.assertEqual(len(report["results"]), report["cases"])
        self.assertFalse(report["shrunk"])
        self.assertRegex(" ".join(report["findings"]), "DFS seems to give up early.*side 25 up")
        self.assertEqual([row["side"] for row in report["growth"]][-2:], [12, 25])
        self.assertGreater(report["growth"][-1]["textbook_nodes"], 25)
        self.assertEqual(report["score"], sum(case["score"] for case in report["results"]))
        self.assertTrue(50 < report["score"] < 80, report["score"])

    @posix_only
    def test_the_score_is_the_graders(self):
        self.write_changed("place(cell + 1,", "place((row + 1) * n,")
        self.write("class/ada/homework.py", self.read("homework.py"))
        suite = (*SMALL, "--seed", "5")
        self.run_program("generate", "--suite", "suite", *suite)
        graded = self.run_json("grade", "suite", "class", "--programs", "--no-sandbox")
        report = self.run_json("test", "homework.py", *suite, status=1)
        self.assertLess(report["score"], 100)
        self.assertEqual(report["score"], graded["submissions"][0]["score"])

    @posix_only
    def test_a_slow_program_is_not_shrunk(self):
        script = f'while [ "$(sed -n 2p input.txt)" -gt 9 ]; do :; done; {LIZARDS}'
        options = ("--level", "intro", "--algorithm", "sa", "--run-timeout", "0.2")
        text = self.run_program("test", script, *options, status=1).stdout
        self.assertRegex(text, r"(?s)SA is too slow.*from side 10 up.*\nSA +10 +0 of \d +over")
        self.assertNotIn("smallest", text)

    @posix_only
    def test_a_source_file_is_built_and_its_neighbours_are_left_alone(self):
        self.write("my work/solver.cpp", THREE_SEARCHES)
        self.write("my work/homework.cpp", "int main() { return 1; }")
        self.write("my work/output.txt", "mine")
        self.assertEqual(self.run_json("test", "my work/solver.cpp", *SMALL)["score"], 100)
        self.assertEqual(self.run_json("test", "my work", *SMALL, status=1)["verdict"], "crash")
        self.assertEqual(len(list((self.folder / "my work").iterdir())), 3)
        self.assertEqual(self.read("my work/output.txt"), "mine")

    def test_a_build_that_fails_shows_the_students_line(self):
        self.write("homework.c", "int main() {\n  return oops;\n}")
        text = self.run_program("test", "homework.c", *SMALL, status=1).stdout
        self.assertRegex(text, "(?s)^\n0 of .*does not build.*homework.c:2.*oops")
        self.assert_refused(["test", "homework.py"], "homework.py: no such file")
        self.assert_refused(["test", "homework.c", "-o", "homework.c"], "homework.c")

    @posix_only
    def test_a_command_overwrites_no_file_here(self):
        self.write("tools/answer", "FAIL")
        self.write("homework.sh", "cat tools/answer >Output.txt")
        self.write("Output.txt", "mine")
        report = self.run_json("test", "sh homework.sh", *SMALL, status=1)
        self.assertIn("gave its answer in Output.txt", report["findings"][0])
        self.assertEqual(self.read("Output.txt"), "mine")
        self.assert_refused(["test", f"sh ../{self.folder.name}/homework.sh"], "so write {}/../")

    def test_modules_come_along_and_a_near_miss_is_named(self):
        self.write("search.py", PLAIN.replace('"output.txt"', '"Output.txt"'))
        self.write("homework.py", "import search")
        report = self.run_json("test", "homework.py", *SMALL, status=1)
        self.assertIn("gave its answer in Output.txt", report["findings"][0])

    @posix_only
    def test_a_command_may_name_files_here_and_changes_none(self):
        self.write("homework.sh", "echo FAIL >output.txt")
        self.write("output.txt", "mine")
        report = self.run_json("test", "sh homework.sh", *SMALL, status=1)
        self.assertEqual(
            (report["verdict"], report["input"].split()[1:]), ("wrong", ["1", "1", "0"])
        )
        self.assertEqual(report["score"], 0)
        self.assertEqual(self.read("output.txt"), "mine")
        self.assert_refused(["test", "sh 'homework.sh"], "COMMAND is not a valid command")
