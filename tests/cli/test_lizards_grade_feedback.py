"""Rubrics, and the pages that explain marks."""

import html
import os
import re
import shutil

from classroom import CASES, RIGHT, STUDENTS, ClassroomTest
from nurseries import answer, empty, task
from support import ROOT, posix_only

RUBRIC = ROOT / "tests" / "fixtures" / "rubric-1.csv"


class Marks(ClassroomTest):
    def setUp(self):
        super().setUp()
        for name in ["right", "clash", "gives up", "tree moved"]:
            self.hand_in(name, STUDENTS[name][0])

    def hand_in(self, name, first):
        self.write(f"class/{name}/output1.txt", first)
        self.write(f"class/{name}/output2.txt", "FAIL\n")

    def page(self, name):
        return self.read(f"pages/{name}.html")

    def test_a_fail_earns_its_points_only_beside_its_solved_twin(self):
        report = self.grade("--rubric", RUBRIC, "--csv", "marks.csv")
        self.assertEqual([report["right"][key] for key in ("score", "max_score")], [3.5, 3.5])
        self.assertEqual([report["gives up"][key] for key in ("score", "right")], [0, 1])
        self.assertIn("twin input1.txt", report["gives up"]["cases"][1]["reason"])
        self.assertEqual(
            self.read_csv("marks.csv")[0], ["name", "right", "score", "max_score", *CASES]
        )

    def test_a_rubric_as_a_teacher_types_it(self):
        self.write("rubric.csv", "Homework 1\n\nPoints;Case\n0,1; input2.txt\n0,2;input1.txt\n;\n")
        scores = {name: s["score"] for name, s in self.grade("--rubric", "rubric.csv").items()}
        self.assertEqual((scores["right"], scores["gives up"]), (0.3, 0.1))

    def test_a_rubric_that_does_not_fit_is_refused(self):
        for old, new, message in [
            ("edge,1", "edge,2", ":2: the rubric's version"),
            ("2.5", "lots", ":3: the points are"),
            ("input2", "input9", ":3: .* is not one of the cases"),
            ("input2", "input1", ":3: .* twice"),
            (",input1.txt", ",input7.txt", ":3: the twin"),
            ("input2.txt,2.5,input1.txt,edge,1", "", ": has no row for"),
        ]:
            self.write("r.csv", RUBRIC.read_text(encoding="utf-8").replace(old, new))
            self.assert_refused(
                ["grade", "cases", "class", "--rubric", "r.csv"], f"^r.csv{message}"
            )

    def test_each_fault_is_drawn(self):
        self.grade("--feedback", "pages")
        # From the middle of (1,2) to the middle of (1,4).
        self.assertIn('<line class="fault" x1="150" y1="50" x2="350" y2="50"/>', self.page("clash"))
        self.assertEqual(self.page("tree moved").count('<circle class="fault"'), 2)
        self.assertEqual(self.page("gives up").count('href="#lizard"'), 3)
        self.assertNotIn("<svg", self.page("right"))
        self.assertNotIn("clash", self.page("gives up"))

    def test_only_our_own_pages_are_replaced_or_removed(self):
        self.write("pages/notes.html", "mine")
        self.grade("--feedback", "pages")
        shutil.rmtree(self.folder / "class/clash")
        shutil.copytree(self.folder / "pages", self.folder / "class/pages")
        self.assertNotIn("pages", self.grade("--feedback", "pages"))
        self.assertCountEqual(
            [page.stem for page in (self.folder / "pages").iterdir()],
            ["notes", "index", "right", "gives up", "tree moved"],
        )
        self.write("pages/index.html", "mine")
        grade = ["grade", "cases", "class", "--feedback", "pages"]
        self.assert_refused(grade, "index.html: is not a page of feedback")
        self.assertEqual(self.page("index"), "mine")

    def test_a_large_board_is_drawn_around_its_fault(self):
        self.write("cases/input1.txt", task(empty(200), 2))
        self.hand_in("clash", answer([*empty(200)[1:], "0" * 198 + "11"]))
        self.grade("--feedback", "pages")
        self.assertIn('x1="3850" y1="3950" x2="3950" y2="3950"', self.page("clash"))

    @posix_only
    def test_the_class_page_leads_to_everyone_and_ranks_the_cases(self):
        for name in ["index", "<b>&#1?", "RIGHT"]:
            self.hand_in(name, RIGHT)
        self.grade("--feedback", "pages")
        index = self.page("index")
        links = [html.unescape(link) for link in re.findall('href="(.*?)"', index)]
        self.assertCountEqual([*links, "index.html"], os.listdir(self.folder / "pages"))
        self.assertEqual(len(links), len(os.listdir(self.folder / "class")))
        self.assertRegex(index, r"(?s)separated the class.*input1.txt.*1\.00.*input2.txt.*0\.00")
        for page in (self.folder / "pages").iterdir():
            self.assertNotRegex(
                page.read_text(encoding="utf-8"), "<b>|<script|<link|src=|http:|https:"
            )
