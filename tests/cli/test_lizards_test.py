"""`lizards test`, on a plain program with one mistake at a time."""

import shlex
import sys

from nurseries import LizardsTest
from support import ROOT, command_for, posix_only

PYTHON = f"{shlex.quote(sys.executable)} -SE"
PLAIN = (ROOT / "tests/students/brute_force.py").read_text().replace("= 1.5", "= 999")


@posix_only
class Test(LizardsTest):
    def shrink(self, old, new, *options):
        self.assertIn(old, PLAIN)
        self.write("homework.py", PLAIN.replace(old, new))
        command = f"{PYTHON} {{}}/homework.py"
        done = self.run_program("test", command, "-o", "small.txt", *options, status=1)
        return done.stdout, self.read("small.txt").split()[1:]

    def test_a_right_program_passes(self):
        done = self.run_program(
            "test", shlex.join(map(str, command_for("lizards"))), "-o", "small.txt"
        )
        self.assertRegex(done.stdout, r"All \d\d cases are right")
        self.assertEqual(self.files(), [])

    def test_a_program_that_ignores_one_diagonal(self):
        for diagonal in [", (-1, 1)", " (-1, -1),"]:
            text, smallest = self.shrink(diagonal, "")
            self.assertEqual(smallest, ["2", "2", "00", "00"])
            self.assertRegex(text, r"(?s)along a diagonal.*\[L\].*\[L\]")

    def test_a_program_that_allows_one_lizard_a_row(self):
        text, smallest = self.shrink("place(cell + 1,", "place((row + 1) * n,")
        self.assertEqual(smallest[0], "3")
        self.assertRegex(text, "(?s)FAIL, but there is a placement.* L .* L")

    def test_a_failure_that_needs_a_size_shrinks_to_that_size_and_no_trees(self):
        crash = 'assert n < 4 or n == 4 and int(wanted) > 99, "too big"\nwith open("output.txt"'
        text, smallest = self.shrink('with open("output.txt"', crash)
        self.assertEqual(smallest, ["4", "1", *["0000"] * 4])
        self.assertRegex(text, "(?s)crash: .*Traceback.*too big")

    def test_a_command_may_name_files_here_and_changes_none(self):
        self.write("homework.sh", "echo FAIL >output.txt")
        self.write("output.txt", "mine")
        report = self.run_json("test", "sh homework.sh", status=1)
        self.assertEqual(
            (report["verdict"], report["input"].split()[1:]), ("wrong", ["1", "1", "0"])
        )
        self.assertEqual(self.read("output.txt"), "mine")
        self.assert_refused(["test", "sh 'homework.sh"], "COMMAND is not a valid command")
