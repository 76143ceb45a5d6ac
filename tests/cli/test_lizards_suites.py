"""`lizards generate --suite --level`."""

import csv
import hashlib
import shlex
import subprocess

from nurseries import LizardsTest
from support import command_for, posix_only


class TieredSuites(LizardsTest):
    def generate(self, level, seed=1):
        """The rows of the rubric."""
        self.run_program("generate", "--suite", "exam", "--level", level, "--seed", seed)
        return list(csv.DictReader(self.read("exam/rubric.csv").lstrip("\ufeff").splitlines()))

    def test_every_label_is_proved_and_every_fail_has_a_twin(self):
        self.generate("course", 2)  # Its proofs must not outlive it.
        rubric = self.generate("course")
        self.assertEqual(sum(float(row["points"]) for row in rubric), 100)
        for row in rubric:
            case = self.read(f"exam/cases/{row['case']}")
            answer = self.folder / "exam/answers" / row["case"].replace("input", "output")
            proof = answer.with_suffix(".proof")
            self.assertEqual(proof.exists(), bool(row["twin"]))
            if not row["twin"]:
                self.assert_solves(case, answer.read_text())
                continue
            self.assertEqual(answer.read_text(), "FAIL\n")
            check = [*command_for("lizards-check"), self.folder / "exam/cases" / row["case"], proof]
            most = int(subprocess.run(check, capture_output=True, check=True).stdout)
            algorithm, side, lizards, *rows = case.split()
            self.assertEqual(int(lizards), most + 1)
            twin = self.read(f"exam/cases/{row['twin']}").split()
            self.assertEqual(twin, [algorithm, side, str(most), *rows])
        twin_comes_first = {row["twin"] < row["case"] for row in rubric if row["twin"]}
        self.assertEqual(twin_comes_first, {True, False})

    @posix_only
    def test_giving_up_earns_nothing_and_lizards_everything(self):
        self.generate("course", 3)
        self.write("class/gives up/run.sh", "echo FAIL >output.txt")
        self.write("class/lizards/run.sh", shlex.join(map(str, command_for("lizards"))))
        report = self.run_json("grade", "exam", "class", "--run", "sh {}/run.sh")
        marks = [(student["right"], student["score"]) for student in report["submissions"]]
        self.assertEqual(marks, [(25, 0), (50, 100)])

    def test_a_seeds_cases_and_rubric_stay_the_same(self):
        for level, digest in {
            "intro": "1bf56b460554",
            "course": "ddda0cb5290d",
            "contest": "8871a15b23c6",
        }.items():
            self.folder = self.make_folder()
            text = "".join(self.read(f"exam/cases/{row['case']}") for row in self.generate(level))
            text += self.read("exam/rubric.csv")
            self.assertEqual(hashlib.sha256(text.encode()).hexdigest()[:12], digest)

    def test_what_does_not_go_with_a_level(self):
        self.assert_refused(["generate", "--level", "intro"], "--level needs --suite")
        self.assert_refused(
            ["generate", "--suite", "a", "--level", "intro", "--size", 5], "leave out"
        )
