"""Both main jobs as Windows users meet them: accents in names, CRLF, and a plain console."""

from nurseries import ENDLESS, SMALL, LizardsTest
from support import ProgramTest

PUZZLE = "ships 1\r\n1 0 0\r\n0 0 0\r\n0 0 0\r\n"
ENTRIES = "2\r\nGyőző\r\n1 0 11\r\n0 0 0\r\n0 0 0\r\nBo\r\n1 11 0\r\n0 0 0\r\n0 0 0\r\n"


class Lizards(LizardsTest):
    def test_the_task_as_set_in_a_folder_with_accents(self):
        self.write("Győző 李/input.txt", SMALL.replace("\n", "\r\n"))
        for _ in range(2):  # The second run replaces a file.
            self.run_program(cwd=self.folder / "Győző 李")
        answer = self.read("Győző 李/output.txt")
        self.assertNotIn("\r", answer)
        self.assert_solves(SMALL, answer)

    def test_file_names_with_accents_are_read_written_and_reported(self):
        self.write("első 李.txt", SMALL)
        self.run_program("solve", "első 李.txt", "-o", "válasz Ж.txt")
        self.assertEqual(self.files(), ["első 李.txt", "válasz Ж.txt"])
        self.run_program("verify", "első 李.txt", "válasz Ж.txt")
        self.assert_refused(["solve", "nincs ő.txt"], "^nincs ő.txt: cannot be read")

    def test_a_class_with_accents_is_graded(self):
        self.write("esetek/ő1.txt", SMALL)
        self.write("osztály/Győző 李/ő1.txt", self.run_program("solve", "-", stdin=SMALL).stdout)
        (student,) = self.run_json("grade", "esetek", "osztály")["submissions"]
        self.assertEqual((student["name"], student["right"]), ("Győző 李", 1))

    def test_progress_needs_no_ansi_codes(self):
        self.write("case", ENDLESS)
        terminal = self.terminal()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), terminal.device)
        self.start("solve", "case", "--textbook", "--time-limit", 2, **streams)
        terminal.wait_for("unknown:")
        self.assertIn("nodes", terminal.screen)
        self.assertNotIn("[", terminal.screen)


class Puzzle(ProgramTest):
    program = "puzzle"

    def test_the_task_as_set_in_each_encoding_that_notepad_saves(self):
        self.write("puzzle.txt", PUZZLE)
        marked = [("\ufeff" + ENTRIES).encode(name) for name in ("utf-8", "utf-16le", "utf-16be")]
        for saved in [ENTRIES.encode(), ENTRIES.encode("cp1250"), *marked]:
            self.write("solution.txt", saved)
            report = self.run_program(stdin="2\r\n3\r\n4\r\n").stdout
            self.assertTrue(report.endswith("Correct solutions: 1\nGyőző\n"), report)
