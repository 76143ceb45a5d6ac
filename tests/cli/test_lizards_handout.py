"""The handout that `lizards generate --suite --level` writes."""

import collections
import csv
import re
import shutil
import unittest

from nurseries import LizardsTest
from support import SANITIZED

DFS_RULE = "turns back when fewer row segments are left than lizards"
TWIN_RULE = "only if your program also solved the twin"


class Handout(LizardsTest):
    def generate(self, *options, level="intro", seed=1):
        """Makes the suite `exam` afresh, and gives its handout's page."""
        shutil.rmtree(self.folder / "exam", ignore_errors=True)
        self.run_program("generate", "--suite", "exam", "--level", level, "--seed", seed, *options)
        return self.read("exam/handout/index.html")

    def texts(self, pattern):
        return [path.read_text("utf-8") for path in sorted((self.folder / "exam").glob(pattern))]

    def rows(self, name):
        return list(csv.DictReader(self.read(f"exam/{name}").lstrip("\ufeff").splitlines()))

    def assert_table_matches_the_suite(self, page):
        tiers = collections.defaultdict(list)
        for index, rubric in zip(self.rows("index.csv"), self.rows("rubric.csv"), strict=True):
            tiers[rubric["tier"]].append(index | rubric)
        table = page[page.index("<th>Tier") :]
        shown = [re.findall(r"<td[^>]*>([^<]*)", row) for row in table.split("<tr>")[1:]]
        self.assertEqual([row[0] for row in shown], list(tiers))
        for tier, searches, sides, cases, points, for_fail in shown:
            rows = tiers[tier]
            self.assertEqual(set(searches.split(", ")), {row["algorithm"] for row in rows})
            self.assertEqual(int(cases), len(rows))
            self.assertEqual(float(points), sum(float(row["points"]) for row in rows))
            fails = [row for row in rows if row["answer"] == "FAIL"]
            self.assertEqual(float(for_fail), sum(float(row["points"]) for row in fails))
            ends = [int(side) for side in sides.split(" to ")]
            self.assertTrue(all(ends[0] <= int(row["size"]) <= ends[-1] for row in rows))
            self.assertEqual(ends[0] <= 7 <= ends[-1], tier == "loose")

    def test_it_is_the_same_for_every_seed(self):
        for options in [], ["--algorithm", "sa", "--impossible-sa"], ["--algorithm", "bfs"]:
            handouts = set()
            for seed in range(4):
                self.generate(*options, seed=seed)
                handouts.add((*self.texts("handout/*.*"), *self.texts("handout/*/*")))
            self.assertEqual(len(handouts), 1)

    def test_no_sample_has_the_side_and_trees_of_a_suites_nursery(self):
        """Only `loose` has the samples' side, as each test of the table of tiers checks."""
        most_trees = 0
        for seed in range(10):
            self.generate("--algorithm", "sa", seed=seed)
            trees = [int(row["trees"]) for row in self.rows("index.csv") if row["size"] == "7"]
            most_trees = max([most_trees, *trees])
        self.assertIn(most_trees, range(1, 18))  # Up to 35% of 49 cells.
        for sample in self.texts("handout/samples/input*"):
            _, side, _, *grid = sample.split()
            self.assertEqual(side, "7")
            self.assertGreater("".join(grid).count("2"), 49 / 2)

    def test_the_samples_are_on_the_page_and_their_answers_are_right(self):
        page = self.generate()
        for text in self.texts("handout/samples/*"):
            self.assertIn(f"<pre>{text}</pre>", page)
        cases, answers = self.texts("handout/samples/input*"), self.texts("handout/samples/output*")
        self.assertEqual([case.split()[0] for case in cases], ["BFS", "BFS", "DFS", "SA"])
        self.assertEqual([answer.split()[0] for answer in answers], ["OK", "FAIL", "OK", "OK"])
        for number in range(1, 5):
            samples = self.folder / "exam/handout/samples"
            self.run_program("verify", f"input{number}.txt", f"output{number}.txt", cwd=samples)

    def test_the_page_fetches_nothing(self):
        self.assertNotRegex(self.generate(), r'<script|<link|src=|href="[^#]|url\([^#]')

    def test_the_marks_are_the_rubrics(self):
        page = self.generate()
        self.assert_table_matches_the_suite(page)
        self.assertIn("30 cases, worth 100 points", page)
        self.assertIn(TWIN_RULE, page)
        self.assertNotIn(DFS_RULE, page)

    @unittest.skipIf(SANITIZED, "too slow under the sanitizers")
    def test_the_higher_levels_are_told_the_rule_for_dfs(self):
        for level in "course", "contest":
            page = self.generate(level=level)
            self.assert_table_matches_the_suite(page)
            self.assertIn(DFS_RULE, page)
            self.assertIn(f"<pre>lizards test homework.py --level {level}</pre>", page)

    def test_it_follows_the_choice_of_algorithm(self):
        page = self.generate("--algorithm", "bfs", level="course")
        self.assert_table_matches_the_suite(page)
        self.assertNotRegex(page, r"\b(DFS|SA)\b")
        self.assertIn("--level course --algorithm bfs</pre>", page)

    def test_annealing_is_told_whether_every_case_has_a_placement(self):
        page = self.generate("--algorithm", "sa")
        self.assertIn("Every SA case has a placement", page)
        self.assertNotIn(TWIN_RULE, page)
        self.assertNotIn("FAIL\n", self.texts("handout/samples/output*"))
        page = self.generate("--algorithm", "sa", "--impossible-sa")
        self.assert_table_matches_the_suite(page)
        self.assertIn("Some SA cases have no placement", page)
        self.assertIn(TWIN_RULE, page)

    def test_the_limits_are_the_graders_unless_given(self):
        self.assertRegex(self.generate(), "<b>300 s</b>.*<b>4096 MB</b>")
        page = self.generate("--run-timeout", 2.5, "--run-memory", 512)
        self.assertRegex(page, r"<b>2\.5 s</b>.*<b>512 MB</b>")
        self.assertIn("--level intro --run-timeout 2.5 --run-memory 512</pre>", page)

    def test_a_suite_without_a_level_has_no_handout(self):
        self.assert_refused(["generate", "--suite", "a", "--run-timeout", 2], "needs --level")
        self.run_program("generate", "--suite", "a", "--count", 1)
        self.assertFalse((self.folder / "a/handout").exists())

    def test_grade_takes_the_folder_as_it_is(self):
        self.generate()
        shutil.copytree(self.folder / "exam/answers", self.folder / "class/ann")
        graded = self.run_json("grade", "exam", "class")
        self.assertEqual([student["score"] for student in graded["submissions"]], [100])


if __name__ == "__main__":
    unittest.main()
