"""The autograder zip, run in the folders that Gradescope documents."""

import json
import os
import subprocess
import unittest
import zipfile

from handing_in import HAS_SANDBOX, PYTHON, SUITS_GRADESCOPE, OneCaseTest
from support import PATIENCE, ROOT


@unittest.skipUnless(SUITS_GRADESCOPE, "Gradescope could not run this build")
class Autograder(OneCaseTest):
    def setUp(self):
        super().setUp()
        self.require_archives()
        self.root = self.folder / "autograder"
        self.folder.chmod(0o755)

    def install(self, suite):
        self.run_program("gradescope", suite, "-o", "autograder.zip", "--run-timeout", 60)
        with zipfile.ZipFile(self.folder / "autograder.zip") as archive:
            archive.extractall(self.root / "source")
        subprocess.run(["bash", "-n", self.root / "source/setup.sh"], check=True)

    def submit(self, program, status=0, name="homework.py", **variables):
        self.write(f"autograder/submission/{name}", program)
        done = subprocess.run(
            ["bash", self.root / "source/run_autograder"],
            env=os.environ | {"AUTOGRADER": str(self.root)} | variables,
            capture_output=True,
            timeout=PATIENCE,
            check=False,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return json.loads(self.read("autograder/results/results.json"))

    @unittest.skipUnless(HAS_SANDBOX or os.geteuid() == 0, "a program cannot be confined here")
    def test_a_suite_is_scored_by_its_rubric(self):
        self.write("exam/cases/input1.txt", "DFS\n1\n1\n0\n")
        self.write("exam/cases/input2.txt", "DFS\n1\n2\n0\n")
        rubric = (ROOT / "tests/fixtures/rubric-1.csv").read_text(encoding="utf-8")
        self.write("exam/rubric.csv", rubric.replace("txt,edge", "txt,small"))
        self.install("exam")
        first, second = self.submit(PYTHON)["tests"]
        self.assertEqual(
            first,
            {"name": "input1.txt", "number": "1", "score": 1, "max_score": 1}
            | {"output": "right: a valid placement\n", "visibility": "visible"},
        )
        self.assertEqual(
            (second["score"], second["max_score"], second["visibility"]),
            (0, 2.5, "after_published"),
        )
        self.assertIn("lizards is 1, expected 2", second["output"])

        (self.root / "submission/homework.py").unlink()
        self.assertRegex(
            self.submit("int main() { lost; }", name="a.c")["output"], "(?s)not build.*lost"
        )
        (self.root / "source/program/lizards").write_text("damaged")
        self.assertIn("not your fault", self.submit(PYTHON, status=1)["output"])

    @unittest.skipUnless(os.geteuid() == 0, "only root can run a program as nobody")
    def test_the_key_is_out_of_reach_even_where_bubblewrap_cannot_start(self):
        self.write("exam/one/input.txt", "DFS\n1\n1\n0\n")
        self.write("exam/one/output.txt", "OK\n1\n")
        self.install("exam")
        key = self.root / "source/suite/cases/one/output.txt"
        self.assertEqual(key.read_text(), "OK\n1\n")
        self.write("bin/bwrap", "#!/bin/sh\nexit 1").chmod(0o755)
        path = f"{self.folder}/bin:{os.environ['PATH']}"
        for program, outcome in {
            PYTHON: "^right",
            f"import shutil; shutil.copy({str(key)!r}, 'output.txt')": "PermissionError",
            f"import os; os.symlink({str(key)!r}, 'output.txt')": "^missing",
        }.items():
            self.assertRegex(self.submit(program, PATH=path)["tests"][0]["output"], outcome)
