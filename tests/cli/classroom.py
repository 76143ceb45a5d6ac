"""A class with one student for each kind of mistake."""

import csv
import io

from nurseries import IMPOSSIBLE, LizardsTest, answer, task

CASES = {"input1.txt": task(["0000", "0200", "0000", "0000"], 3), "input2.txt": IMPOSSIBLE}
RIGHT = answer(["0010", "1200", "0001", "0000"])

# Each student's answer to the first case, its verdict, and its reason. All get the second right.
STUDENTS = {
    "right": (RIGHT, "right", "valid"),
    "right another way": (answer(["0100", "0201", "0100", "0000"]), "right", "valid"),
    "saved on windows": (RIGHT.lower().replace("\n", "\r\n").encode("utf-16"), "right", "valid"),
    "clash": (answer(["0101", "0200", "0000", "0010"]), "wrong", "see each other"),
    "tree moved": (answer(["0010", "1000", "0001", "0002"]), "wrong", "moved"),
    "tree added": (answer(["0010", "1200", "0001", "2000"]), "wrong", "added"),
    "tree removed": (answer(["0010", "1000", "0001", "0000"]), "wrong", "removed"),
    "miscount": (answer(["0010", "1200", "0000", "0000"]), "wrong", "is 2, expected 3"),
    "wrong shape": (answer(["0010", "1200", "0001"]), "wrong", "ends after 3 rows"),
    "gives up": ("FAIL\n", "wrong", "there is a placement"),
    "empty": ("", "wrong", "empty"),
    "binary": (bytes(range(256)), "wrong", "binary"),
    "missing": (None, "missing", "no .*output"),
}


class ClassroomTest(LizardsTest):
    def setUp(self):
        super().setUp()
        for name, case in CASES.items():
            self.write(f"cases/{name}", case)

    def grade(self, *options, **settings):
        """Each student's entry in the report, by name."""
        report = self.run_json("grade", "cases", "class", *options, **settings)
        return {student["name"]: student for student in report["submissions"]}

    def read_csv(self, name):
        text = self.read(name)
        self.assertEqual(text[0], "\ufeff")
        return list(csv.reader(io.StringIO(text[1:], newline="")))

    def assert_table(self, report, expected):
        """`expected` has the verdict and reason of the first case; the second must be right."""
        self.assertEqual(
            {name: (s["right"], [c["verdict"] for c in s["cases"]]) for name, s in report.items()},
            {name: (1 + (v == "right"), [v, "right"]) for name, (_, v, _) in expected.items()},
        )
        for name, (_, _, reason) in expected.items():
            self.assertEqual([case["case"] for case in report[name]["cases"]], list(CASES))
            self.assertRegex(report[name]["cases"][0]["reason"], reason)
