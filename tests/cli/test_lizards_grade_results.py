"""`lizards grade --out`: results are kept, and only what has changed is run again."""

import csv
import json
import os
import shutil
import signal
import zipfile
from pathlib import Path

from classroom import RIGHT, ClassroomTest
from handing_in import needs_sandbox, zipped
from nurseries import ENDLESS, answer, task
from support import ROOT, native_only

RUN = ["--run", "sh {}/run.sh", "--no-sandbox"]
AS_BEFORE = ["--no-sandbox"]
GIVES_UP = "echo FAIL >output.txt"
SOLVES = f"if grep -q '^0200' input.txt; then printf '{RIGHT}'; else echo FAIL; fi >output.txt"


@native_only
class Results(ClassroomTest):
    def setUp(self):
        super().setUp()
        self.write("class/ann/run.sh", SOLVES)
        self.write("class/bo/run.sh", GIVES_UP)

    def again(self, *options, submissions="class", run=RUN, cases="cases"):
        """The number of runs, and each student's score."""
        where = [submissions] if submissions else []
        done = self.run_program("grade", cases, *where, *run, "--out", "kept", "--json", *options)
        report, self.said = json.loads(done.stdout), done.stderr
        self.report = {student["name"]: student for student in report["submissions"]}
        return report["runs"], {name: student["score"] for name, student in self.report.items()}

    def rows(self, name):
        return list(csv.DictReader(self.read(name).lstrip("\ufeff").splitlines()))

    def test_what_is_kept(self):
        self.write("cases/input2.txt", task(["0"], 2, "BFS"))
        self.assertEqual(self.again(), (4, {"ann": 2, "bo": 1}))
        self.assertEqual(self.read("kept/runs/ann/input1.txt/output.txt"), RIGHT)
        self.assertEqual(
            [
                [row[key] for key in ("name", "score", "BFS", "DFS", "held")]
                for row in self.rows("kept/marks.csv")
            ],
            [["ann", "2", "1", "1", ""], ["bo", "1", "1", "0", ""]],
        )
        self.assertEqual(
            self.report["bo"]["by_algorithm"],
            {
                "BFS": {"score": 1, "max_score": 1},
                "DFS": {"score": 0, "max_score": 1},
                "SA": {"score": 0, "max_score": 0},
            },
        )
        self.assertEqual(len(self.rows("kept/details.csv")), 4)
        self.assertIn('href="feedback/bo.html"', self.read("kept/index.html"))
        self.assertIn("Here is one:", self.read("kept/feedback/bo.html"))

    def test_a_mark_stands_until_something_changes(self):
        self.write("class/bo/run.sh", f'[ -e "$0.ran" ] || {{ {SOLVES}; }}; touch "$0.ran"')
        first = self.again("--jobs", 1)
        marks = self.read("kept/marks.csv")
        self.assertEqual(first, (4, {"ann": 2, "bo": 1}))
        self.assertEqual(self.again(), (0, first[1]))
        self.assertEqual(self.read("kept/marks.csv"), marks)
        self.assertEqual(self.again("--rerun", "bo"), (2, {"ann": 2, "bo": 0}))

    def test_each_change_runs_only_what_it_touches(self):
        self.again()
        self.write("rubric.csv", "case,points\ninput1.txt,5\ninput2.txt,0.5\n")
        self.assertEqual(self.again("--rubric", "rubric.csv"), (0, {"ann": 5.5, "bo": 0.5}))
        self.write("class/bo/run.sh", SOLVES)
        self.assertEqual(self.again(), (2, {"ann": 5.5, "bo": 5.5}))
        self.write("cases/input2.txt", task(["0"], 1))
        self.assertEqual(self.again(), (2, {"ann": 5, "bo": 5}))
        self.assertEqual(self.again("--run-timeout", 9)[0], 4)
        self.write("kept/runs/ann/input1.txt/output.txt", "FAIL")
        self.assertEqual(self.again(), (1, {"ann": 5, "bo": 5}))

    def test_a_late_student_joins_the_class(self):
        self.again()
        shutil.rmtree(self.folder / "class")
        self.write("late/cy/run.sh", SOLVES)
        scores = {"ann": 2, "bo": 1, "cy": 2}
        self.assertEqual(self.again("--run-timeout", 9, submissions="late"), (2, scores))
        self.assertEqual([row["name"] for row in self.rows("kept/marks.csv")], list(scores))
        self.assertEqual(self.again(submissions=None, run=[]), (0, scores))

        self.write("cases/input2.txt", task(["0"], 1))
        self.assertEqual(self.again(submissions=None), (3, {"ann": 1, "bo": 0, "cy": 1}))

    def limits(self):
        records = sorted(self.folder.glob("kept/runs/*/student.json"))
        return [json.loads(record.read_text())["limits"]["seconds"] for record in records]

    def test_a_limit_holds_until_another_is_given(self):
        self.again("--run-timeout", 5)
        self.write("late/cy/run.sh", SOLVES)
        self.assertEqual((self.again(submissions="late")[0], self.limits()), (2, [5, 5, 5]))
        extension = self.again("--rerun", "bo", "--run-timeout", 7, submissions=None)
        self.assertEqual((extension[0], self.limits()), (2, [5, 7, 5]))
        self.assertEqual(self.again()[0], 0)
        self.assertIn("but not bo (7 s", self.read("kept/index.html"))
        self.assertEqual(
            (self.again("--run-timeout", 7, submissions=None)[0], self.limits()), (4, [7, 7, 7])
        )

    def test_an_option_that_is_left_out_holds_as_before(self):
        self.write("rubric.csv", "case,points\ninput1.txt,5\ninput2.txt,1\n")
        self.write(
            "class/bo/run.sh", f"exec 3>output.txt; echo Mine >&3; {SOLVES.replace('>', '>>')}"
        )
        self.write("class/bo/output1.txt", RIGHT)
        first = self.again("--rubric", "rubric.csv", "--strict")
        self.assertEqual(first, (4, {"ann": 6, "bo": 0}))
        self.assertEqual(self.again(run=["--no-sandbox"]), (0, first[1]))
        done = self.run_program("grade", "../cases", "--out", ".", cwd=self.folder / "kept")
        self.assertIn(
            "as before, --run 'sh {}/run.sh' --rubric '../rubric.csv' --strict", done.stderr
        )
        self.write("kept/options.json", "{}")
        self.assertEqual(self.again(submissions=None, run=[]), (0, {"ann": 2, "bo": 2}))

    def regrade(self, *options, submissions=None, **settings):
        return self.again(*options, submissions=submissions, run=AS_BEFORE, **settings)

    def kept_files(self):
        files = filter(Path.is_file, self.folder.glob("kept/**/*"))
        return {file: file.read_bytes() for file in files}

    def test_one_students_command_is_theirs_alone_and_stays_theirs(self):
        self.write("class/bo/mended.sh", SOLVES)
        self.again()
        scores = {"ann": 2, "bo": 2}
        self.assertEqual(self.regrade("--rerun", "bo", "--run", "sh {}/mended.sh"), (2, scores))
        self.assertIn("but not bo (--run 'sh {}/mended.sh')", self.said)
        self.assertRegex(self.read("kept/index.html"), "but not bo .--run.*mended.sh")

        self.write("late/cy/run.sh", SOLVES)
        scores["cy"] = 2
        self.assertEqual(self.regrade(submissions="late"), (2, scores))
        self.assertEqual(self.regrade(submissions="class"), (0, scores))
        self.write("cases/input1.txt", self.read("cases/input1.txt") + "\n")
        self.assertEqual(self.regrade(), (3, scores))
        self.assertEqual(self.again("--rerun", "bo", submissions=None), (2, scores | {"bo": 1}))
        self.assertNotIn("but not", self.said)

    def test_no_option_for_one_student_reaches_one_who_is_absent_and_held(self):
        self.write("class/ann/run.sh", f"grep -q '^0200' input.txt || exec no-such-tool; {SOLVES}")
        self.write("shell.csv", "language,endings,run\nShell,sh,sh {main}\n")
        self.write("other.csv", "language,endings,run\nShell,sh,false\n")
        self.again(run=["--programs", "--no-sandbox", "--languages", "shell.csv"])
        ann, options = self.report["ann"], self.read("kept/options.json")
        self.assertEqual((ann["score"], "held" in ann), (1, True))
        for own in (["--languages", "other.csv"], ["--build-timeout", 3], ["--run", "false"]):
            with self.subTest(own):
                self.assertEqual(self.regrade("--rerun", "bo", *own)[0], 2)
                self.assertEqual(self.report["ann"], ann)
                self.assertEqual(self.read("kept/options.json"), options)
        (self.folder / "other.csv").unlink()
        self.assertEqual(self.regrade()[0], 0)

    @needs_sandbox
    def test_the_sandbox_opens_only_for_the_student_who_is_named(self):
        for name in ("ann", "bo"):
            self.write(f"class/{name}/run.sh", f"sh {self.write('lent/solve.sh', SOLVES)}")
        self.assertEqual(self.again(run=RUN[:2]), (4, {"ann": 0, "bo": 0}))
        for own in (["--no-sandbox"], ["--sandbox-show", "lent"]):
            with self.subTest(own):
                again = self.again("--rerun", "bo", submissions=None, run=own)
                self.assertEqual(again, (2, {"ann": 0, "bo": 2}))
        self.write("cases/input1.txt", self.read("cases/input1.txt") + "\n")
        self.assertEqual(self.again(submissions=None, run=[]), (2, {"ann": 0, "bo": 2}))

    def test_a_hold_for_a_forgotten_no_sandbox_names_it(self):
        self.again()
        self.write("cases/input1.txt", self.read("cases/input1.txt") + "\n")
        self.assertEqual(self.again(submissions=None, run=[])[0], 0)
        self.assertIn("--no-sandbox", self.report["ann"]["held"])
        self.assertEqual(self.regrade(), (2, {"ann": 2, "bo": 1}))

    def test_repeating_the_first_command_leaves_an_appeal_standing(self):
        self.again("--run-timeout", 5)
        self.regrade("--rerun", "bo", "--run-timeout", 7)
        self.assertEqual((self.again("--run-timeout", 5)[0], self.limits()), (0, [5, 7]))
        self.regrade("--rerun", "bo", "--run-timeout", 5)
        self.assertEqual(self.limits(), [5, 5])

    def test_the_first_download_speaks_for_the_class_after_a_late_student(self):
        self.again("--run-timeout", 5)
        self.write("late/cy/run.sh", SOLVES)
        right = self.regrade(submissions="late")[1]
        self.regrade("--run", "true", submissions="class")
        self.assertEqual(self.again("--run-timeout", 6), (6, right))
        self.write("later/di/run.sh", SOLVES)
        self.regrade(submissions="later")
        self.assertEqual(self.limits(), [6, 6, 6, 6])

    def test_an_appeal_added_to_the_first_command_is_for_that_student_alone(self):
        self.again("--run-timeout", 5)
        self.assertEqual(self.again("--run-timeout", 7, "--rerun", "bo")[0], 2)
        self.assertEqual(self.limits(), [5, 7])

    def test_a_change_for_the_class_takes_no_appeal_away(self):
        self.write("class/bo/mended.sh", SOLVES)
        self.again("--run-timeout", 5)
        self.regrade("--rerun", "bo", "--run-timeout", 7, "--run", "sh {}/mended.sh")
        for limit, limits in ((1, [1, 7]), (6, [6, 7]), (8, [8, 8]), (2, [2, 7])):
            self.regrade("--run-timeout", limit)
            self.assertEqual(self.limits(), limits)
        self.assertEqual(self.regrade("--run", "bash {}/run.sh"), (2, {"ann": 2, "bo": 2}))

    def test_a_limit_that_was_ended_while_the_classs_was_higher_stays_ended(self):
        self.again("--run-timeout", 5)
        self.regrade("--rerun", "bo", "--run-timeout", 7)
        self.regrade("--run-timeout", 8)
        self.regrade("--rerun", "bo", "--run-timeout", 8)
        self.regrade("--run-timeout", 5)
        self.assertEqual(self.limits(), [5, 5])

    def test_repeating_the_command_for_a_large_late_batch_leaves_the_rest_alone(self):
        self.again("--run-timeout", 5)
        for name in ("cy", "di", "ed"):
            self.write(f"late/{name}/run.sh", SOLVES)
        for runs in (6, 0):
            self.assertEqual(self.regrade("--run-timeout", 7, submissions="late")[0], runs)
            self.assertEqual(self.limits(), [5, 5, 7, 7, 7])

    def test_a_late_batch_is_known_again_however_its_paths_are_spelt(self):
        self.again("--run-timeout", 5)
        self.write("tools/notes.txt", "")
        for name in ("cy", "di", "ed"):
            self.write(f"late/{name}/run.sh", SOLVES)
        for _ in range(2):
            self.regrade("--run-timeout", 7, "--sandbox-show", "./tools", submissions="late")
            self.assertEqual(self.limits(), [5, 5, 7, 7, 7])

    def test_an_overtaken_limit_returns_when_the_classs_is_deleted(self):
        self.again()
        self.regrade("--rerun", "bo", "--run-timeout", 400)
        self.regrade("--run-timeout", 600)
        path = self.folder / "kept/options.json"
        options = json.loads(path.read_text())
        del options["--run-timeout"]
        path.write_text(json.dumps(options))
        self.again()
        self.assertEqual(self.limits(), [300, 400])

    def test_only_the_teacher_chooses_between_a_resubmission_and_earlier_work(self):
        self.again()
        self.write("late/bo/run.sh", SOLVES)
        self.regrade(submissions="late")
        before = self.kept_files()
        self.assert_refused(["grade", "cases", "class", "--out", "kept", *RUN], "work of bo that")
        self.assertEqual(self.kept_files(), before)
        self.assertEqual(self.again("--earlier-work", "take"), (2, {"ann": 2, "bo": 1}))
        self.assert_refused(["grade", "cases", "late", "--out", "kept", *RUN], "--earlier-work")

    def test_work_is_known_again_as_handed_in_after_it_wrote_into_its_folder(self):
        writes = f'{GIVES_UP}; touch "$0.ran"'
        self.write("class/bo/run.sh", writes)
        self.again()
        self.write("late/bo/run.sh", SOLVES)
        self.regrade(submissions="late")
        self.write("afresh/bo/run.sh", writes)
        self.assert_refused(["grade", "cases", "afresh", "--out", "kept", *RUN], "work of bo that")

    def test_the_old_download_replaces_no_resubmission(self):
        self.again()
        self.write("late/bo/run.sh", SOLVES)
        self.regrade(submissions="late")
        self.assertEqual(self.again("--earlier-work", "skip"), (0, {"ann": 2, "bo": 2}))
        self.assertIn("bo's files here were replaced by later work", self.said)
        self.assertEqual(self.read("kept/submissions/bo/run.sh"), SOLVES)
        self.write("late/bo/run.sh", GIVES_UP)
        self.assertEqual(self.regrade(submissions="late"), (2, {"ann": 2, "bo": 1}))

    def test_a_refusal_of_one_late_archive_stores_nobody(self):
        self.again()
        before = self.kept_files()
        self.write("late/ann/run.sh", GIVES_UP)
        self.write("late/cy/run.sh", SOLVES)
        self.write("late/zed.zip", zipped({"../run.sh": SOLVES}))
        self.assert_refused(
            ["grade", "cases", "late", "--out", "kept", *RUN, "--strict"], "escapes"
        )
        self.assertEqual(self.kept_files(), before)

    def test_damaged_searches_are_refused_before_anything_is_stored(self):
        self.again()
        self.write("kept/searches.json", "{")
        before = self.kept_files()
        grade = ["grade", "cases", "--out", "kept", "--no-sandbox", "--run", "false"]
        self.assert_refused(grade, "searches.json")
        self.assertEqual(self.kept_files(), before)

    def test_late_work_under_another_name_takes_the_row_of_one_who_had_none(self):
        rows = "Points Possible,,,20\nann,1,a,\nbo,2,b,\nCy Young,3,cyo,\n"
        self.write("grades.csv", "Student,ID,SIS Login ID,Lizards (5)\n" + rows)
        self.write("kept/overrides.csv", "student,score,note\n3,1,Shown in class\n")
        self.again("--gradebook", "grades.csv")
        self.write("kept/overrides.csv", "student,score,note\n")
        self.write("late/cyo/run.sh", SOLVES)
        scores = self.regrade("--gradebook", "grades.csv", submissions="late")[1]
        self.assertEqual(scores, {"ann": 2, "bo": 1, "cyo": 2})

    def test_an_answer_with_its_ending_doubled_is_found(self):
        self.write("answers/ann/input1.txt.txt", RIGHT)
        self.assertEqual(self.again(submissions="answers", run=[])[1], {"ann": 1})

    def test_a_grading_lists_the_marks_that_it_changed(self):
        self.again()
        self.assertNotIn("changed", self.said)
        self.write("class/ann/run.sh", GIVES_UP)
        self.write("class/bo/run.sh", f"{SOLVES}; exit 1")
        self.again()
        self.assertIn("2 marks changed: ann 2 -> 1; bo 1 -> held", self.said)
        self.again()
        self.assertNotIn("changed", self.said)

    def test_the_classs_limit_is_not_that_of_the_majority(self):
        self.again("--run-timeout", 5)
        self.regrade("--rerun", "ann", "--rerun", "bo", "--run-timeout", 7)
        self.write("late/cy/run.sh", SOLVES)
        self.regrade(submissions="late")
        self.assertEqual(self.limits(), [7, 7, 5])

    def test_a_refused_command_stores_nothing(self):
        grade = ["grade", "cases", "class", "--out", "kept", "--run-timeout", 7]
        no_tools = os.environ | {"PATH": str(self.make_folder())}
        for is_first in (True, False):
            before = self.kept_files()
            with self.subTest(is_first=is_first):
                self.assert_refused([*grade, "--no-sandbox", "--run", "'"], "not a valid")
                self.assert_refused([*grade, *RUN[:2]], "needs bubblewrap", env=no_tools)
                self.assertEqual(self.kept_files(), before)
            self.again("--run-timeout", 5)
            self.write("class/cy/run.sh", SOLVES)

    def test_options_that_do_not_go_together_are_refused_in_any_grading(self):
        self.again()
        for options, message in {
            "--languages x.csv": "--languages needs --programs",
            "--programs --build make": "takes the place of --build",
            "--programs --run true": "takes the place of --build",
        }.items():
            for target in ("no-cases no-class", "cases --out kept", "cases --out kept --rerun bo"):
                with self.subTest(f"{target} {options}"):
                    self.assert_refused(["grade", *target.split(), *options.split()], message)

    def test_a_damaged_limit_among_the_options_is_refused(self):
        self.again()
        for limit in ("", "2 s", "-1", "nan", "1.5"):
            self.write("kept/options.json", json.dumps({"--run-memory": limit}))
            self.assert_refused(["grade", "cases", "--out", "kept"], "options.json: is damaged")

    def test_a_refusal_of_one_students_archive_keeps_no_new_limit(self):
        self.again("--run-timeout", 5)
        shutil.rmtree(self.folder / "class/bo")
        self.write("class/bo.zip", zipped({"../run.sh": SOLVES}))
        grade = ["grade", "cases", "class", "--out", "kept", *RUN, "--run-timeout", 7, "--strict"]
        self.assert_refused(grade, "escapes")
        self.assertEqual(self.limits(), [5, 5])

    def test_an_absolute_path_holds_when_the_results_move(self):
        rubric = self.write("lent/rubric.csv", "case,points\ninput1.txt,5\ninput2.txt,1\n")
        self.again("--rubric", rubric, "--sandbox-show", f"{rubric.parent}:class")
        options = json.loads(self.read("kept/options.json"))
        self.assertEqual(options["--rubric"], str(rubric))
        self.assertEqual(options["--sandbox-show"], f"{rubric.parent}:../class")
        moved = shutil.move(self.folder / "kept", self.make_folder())
        report = self.run_json("grade", "cases", "--out", moved)
        self.assertEqual([student["score"] for student in report["submissions"]], [6, 1])

    def test_a_suites_rubric_is_never_dropped_unsaid(self):
        shutil.copytree(self.folder / "cases", self.folder / "exam/cases")
        self.write("exam/rubric.csv", "case,points\ninput1.txt,5\ninput2.txt,1\n")
        self.again(cases="exam")
        for _ in range(2):
            self.assertEqual(self.regrade(cases="exam/cases"), (0, {"ann": 6, "bo": 1}))
        self.assertEqual(self.regrade(cases="cases"), (0, {"ann": 2, "bo": 1}))
        self.assertRegex(self.said, "warning: .*exam/rubric.csv")

    def test_a_first_grading_that_forgot_its_command_keeps_its_limit(self):
        self.again("--run-timeout", 5, run=[])
        self.assert_refused(["grade", "cases", "--out", "kept", *RUN], "give SUBMISSIONS again")
        self.assertEqual((self.again(), self.limits()), ((4, {"ann": 2, "bo": 1}), [5, 5]))

    def test_a_moodle_student_is_known_unpacked_and_with_their_name_run_together(self):
        self.write("moodle/Ann Roe_1_assignsubmission_file/run.sh", SOLVES)
        with self.subTest("unpacked"):
            self.assertEqual(self.again(submissions="moodle"), (2, {"Ann Roe": 2}))
        self.write("late/AnnRoe/run.sh", SOLVES)
        self.assert_refused(["grade", "cases", "late", *RUN, "--out", "kept"], "or of a namesake")

    def test_an_override_reaches_one_who_handed_in_nothing(self):
        rows = 'Student,ID,Lizards (5)\nPoints Possible,,20\nann,1,\nbo,2,\n"Away, Al",3,\nDi,4,\n'
        self.write("grades.csv", rows)
        self.write("kept/overrides.csv", "student,score,note\nAl Away,1.5,Shown in class\n")
        scores = {"ann": 2, "Away, Al": 1.5, "bo": 1}
        self.assertEqual(self.again("--gradebook", "grades.csv"), (4, scores))
        self.assertEqual(self.regrade(), (0, scores))
        self.assertIn('"Away, Al",3,15\r\nDi,4,\r\n', self.read("kept/upload.csv"))

        self.write("kept/overrides.csv", "student,score,note\n4,1,Shown in class\n")
        self.assertEqual(self.regrade("--gradebook", "grades.csv")[1], {"ann": 2, "bo": 1, "Di": 1})
        self.assertIn('"Away, Al",3,\r\nDi,4,10\r\n', self.read("kept/upload.csv"))
        self.write("late/4/run.sh", SOLVES)
        self.assertEqual(self.regrade(submissions="late"), (2, {"ann": 2, "bo": 1, "Di": 1}))
        self.assertIn("override of Di was given for earlier work", self.said)

    def test_results_that_have_only_each_students_limits_still_open(self):
        shutil.copytree(ROOT / "tests/fixtures/results-1-appeal", self.folder / "kept")
        self.assertEqual(self.regrade(), (0, {"ann": 2, "bo": 1, "cy": 2}))
        self.write("late/di/run.sh", SOLVES)
        self.assertEqual((self.regrade(submissions="late")[0], self.limits()), (2, [7, 5, 5, 5]))

    def test_a_refused_command_leaves_the_options_as_they_were(self):
        self.again("--strict")
        options = self.read("kept/options.json")
        self.assert_refused(
            ["grade", "cases", "class", "--out", "kept", "--no-sandbox", "--run", "'"],
            "not a valid",
        )
        self.assertEqual(self.read("kept/options.json"), options)
        self.assertEqual(self.again(submissions=None, run=["--no-sandbox"])[0], 0)
        self.again("--strict=false")
        self.assertNotIn("strict", self.read("kept/options.json"))

    def test_a_kept_copy_that_was_changed_is_never_graded(self):
        self.again()
        self.write("kept/submissions/bo/run.sh", SOLVES)
        self.assertEqual(self.again("--rerun", "bo", submissions=None)[0], 0)
        self.assertIn("kept copy", self.report["bo"]["held"])
        self.assertEqual(self.again(), (0, {"ann": 2, "bo": 1}))
        self.assertEqual(self.read("kept/submissions/bo/run.sh"), GIVES_UP)

    def test_a_new_language_reaches_a_held_student_who_is_absent(self):
        programs = ["--programs", "--no-sandbox"]
        self.again(run=programs)
        self.write("languages.csv", "language,endings,run\nShell,sh,sh {main}\n")
        again = self.again("--languages", "languages.csv", submissions=None, run=programs)
        self.assertEqual(again, (4, {"ann": 2, "bo": 1}))
        self.write("cy/homework.sh", SOLVES)
        self.assert_refused(["grade", "cases", "cy", "--out", "kept"], "one student's work")

    def test_the_gradebooks_doubts_are_kept_and_what_it_loses_is_said(self):
        worksheet = "Identifier,Full name,Status,Grade,Grade can be changed\n"
        worksheet += "Participant 1,Ann,Submitted,1.5,Yes\nParticipant 2,Bo,{}\n"
        self.write("grades.csv", worksheet.format("Draft (not submitted),,Yes"))
        grade = ["grade", "cases", "class", *RUN, "--out", "kept", "--gradebook", "grades.csv"]
        self.assertIn("Ann (1.5 becomes 2)", self.run_program(*grade).stderr)
        self.again()
        self.assertIn("draft", self.report["bo"]["held"])
        self.write("grades.csv", worksheet.format("Submitted,,No"))
        self.assertRegex(self.run_program(*grade).stderr, "locked on the site.*: Bo")
        self.assertEqual([row["held"] for row in self.rows("kept/marks.csv")], ["", ""])

    def test_an_override_that_is_out_of_date_is_named_until_it_is_edited(self):
        self.write("kept/overrides.csv", "student,score,note\nbo,2,Full marks\n")
        self.again()
        self.write("rubric.csv", "case,points\ninput1.txt,50\ninput2.txt,50\n")
        self.again("--rubric", "rubric.csv")
        self.assertIn("out of 2, and the cases now come to 100", self.read("kept/index.html"))
        self.write("kept/overrides.csv", "student,score,note\nbo,100,Full marks\n")
        self.again()
        self.assertNotIn("Note that", self.read("kept/index.html"))
        self.write("class/bo/run.sh", SOLVES)
        self.again()
        self.assertIn("was given for earlier work", self.read("kept/index.html"))

    def test_feedback_goes_back_under_the_latest_name_whatever_its_bytes(self):
        for name, returned in {
            b"bo_1_7_run.sh": "bo_1_7_run.sh",
            b"b\xf6_1_9_run.sh": "b\ufffd_1_9_run.sh",
        }.items():
            shutil.rmtree(self.folder / "class")
            self.write(f"class/{os.fsdecode(name)}", SOLVES)
            self.again()
            with zipfile.ZipFile(self.folder / "kept/feedback.zip") as archive:
                self.assertEqual(archive.namelist(), [returned])

    def test_an_override_wins_ends_a_hold_and_is_never_overwritten(self):
        self.write("class/1/run.sh", f"{SOLVES}; exit 1")
        self.write("grades.csv", "Student,ID,Section,Lizards (5)\nPoints Possible,,,20\nA,1,X,\n")
        self.again("--gradebook", "grades.csv")
        self.assertIn("A,1,X,\r\n", self.read("kept/upload.csv"))
        overrides = self.read("kept/overrides.csv") + "1,1.5,Forgiven <this> time\n"
        self.write("kept/overrides.csv", overrides)
        self.assertEqual(
            self.again("--gradebook", "grades.csv"), (0, {"1": 1.5, "ann": 2, "bo": 1})
        )
        self.assertNotIn("held", self.report["1"])
        self.assertIn("A,1,X,15\r\n", self.read("kept/upload.csv"))
        self.assertRegex(self.read("kept/feedback/1.html"), "(?s)1.5 of 2.*Forgiven &lt;this")
        self.assertEqual(self.read("kept/overrides.csv"), overrides)

        self.write("kept/overrides.csv", "student,score,note\n1,2,On appeal\n")
        self.again()
        self.assertFalse((self.folder / "kept/upload.csv").exists(), "it had the earlier mark")
        self.write("kept/overrides.csv", "student,score,note\nanne,2,A slip\n")
        self.assert_refused(["grade", "cases", "--out", "kept"], "overrides.csv:2: no student")

    def test_it_resumes_after_ctrl_c_and_after_a_kill(self):
        for sent in (signal.SIGINT, signal.SIGKILL):
            with self.subTest(sent):
                shutil.rmtree(self.folder / "kept", ignore_errors=True)
                pause = self.write("pause", "")
                self.write(
                    "class/bo/run.sh",
                    f"[ ! -e '{pause}' ] || {{ rm '{pause}'; sleep 999; }}; {GIVES_UP}",
                )
                grade = ["grade", "cases", "class", *RUN, "--out", "kept", "--jobs", 1]
                process = self.start(*grade, env=self.with_scratch())
                self.wait_until(lambda pause=pause: not pause.exists())
                self.assert_refused(grade, "another grading is using it")
                process.send_signal(sent)
                process.wait()
                with open(self.folder / "kept/runs/bo/runs.jsonl", "a") as log:
                    log.write('{"case": "input1.txt", "wo')
                self.assertEqual(self.again(), (2, {"ann": 2, "bo": 1}))
                self.assertEqual(self.again()[0], 0)

    def test_a_search_is_not_made_twice(self):
        self.write("cases/input1.txt", ENDLESS)
        weak = ["--algorithm", "dfs", "--textbook", "--time-limit", 0.05]
        self.again(*weak)
        self.assertRegex(self.report["bo"]["held"], "input1.txt, the answer is undecided")
        self.again()
        self.again(*weak)
        self.assertEqual(self.report["bo"]["cases"][0]["verdict"], "wrong")

    def test_feedback_goes_back_as_each_site_takes_it_and_sources_as_checkers_read_them(self):
        sites = {
            "roeann_LATE_1_7_run-1.sh": "roeann_LATE_1_7_run-1.sh",
            "Ann Roe_1_assignsubmission_file/run.sh": "Ann Roe_1_assignsubmission_file_feedback.html",
        }
        self.write("languages.csv", "language,endings,run\nShell,sh,sh {main}\n")
        programs = ["--programs", "--no-sandbox", "--languages", "languages.csv"]
        for file, returned in sites.items():
            shutil.rmtree(self.folder / "kept", ignore_errors=True)
            held = file.replace("_1_", "_2_").replace("ann", "bo").replace("Ann", "Bo")
            self.write("all.zip", zipped({file: SOLVES, held: f"{SOLVES}; exit 1"}))
            self.again(submissions="all.zip", run=programs)
            with zipfile.ZipFile(self.folder / "kept/feedback.zip") as archive:
                self.assertEqual(archive.namelist(), [returned])
                self.assertIn(b"2 of 2 points", archive.read(returned))
        self.assertEqual(
            self.read("kept/sources/sh/info.csv"),
            "filename,full_name\r\nAnn Roe_1/run.sh,Ann Roe\r\nBo Roe_2/run.sh,Bo Roe\r\n",
        )
        self.assertEqual(self.read("kept/sources/sh/Ann Roe_1/run.sh"), SOLVES)

        self.write("kept/overrides.csv", "student,score,note\nBo Roe,2,Forgiven\n")
        self.again(submissions=None, run=["--no-sandbox"])
        with zipfile.ZipFile(self.folder / "kept/feedback.zip") as archive:
            self.assertEqual(len(archive.namelist()), 2)

    def test_a_students_page_says_what_their_misses_share(self):
        for number in (1, 2):
            self.write(f"cases/input{number}.txt", task(["00", "00"], 2))
        self.write("class/bo/run.sh", f"printf '{answer(['01', '10'])}' >output.txt")
        self.again()
        self.assertIn("In both misses, lizards see each other", self.read("kept/feedback/bo.html"))

    def test_the_first_versions_results_still_open(self):
        shutil.copytree(ROOT / "tests/fixtures/results-1", self.folder / "kept")
        self.assertEqual(self.again(), (0, {"ann": 2, "bo": 1, "cy": 1.5}))
        self.assertEqual(self.report["cy"]["override"], {"earned": 0, "note": "Forgiven"})
        self.write("kept/results.json", self.read("kept/results.json").replace("1", "2"))
        self.assert_refused(["grade", "cases", "--out", "kept"], "version is 2, expected 1")
