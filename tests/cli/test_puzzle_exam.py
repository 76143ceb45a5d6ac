"""`puzzle generate --exam`, tried with pupils' programs."""

import collections
import unittest

import pupils
from support import EMULATOR, SANITIZED, ProgramTest, little_room, native_only, posix_only

SEEDS = range(5 if SANITIZED or EMULATOR else 100)
FILES = ["key.txt", "puzzle.txt", "solution.txt"]


def wrong_parts(given, right):
    """The line of the key that describes these answers."""
    sentences = []
    for part, answer, expected in zip(range(3, 7), given, right, strict=True):
        if answer != expected and isinstance(answer, int):
            sentences.append(f"Part {part} gives {answer}.")
        elif answer != expected:
            sentences.append(f"Part {part} names {', '.join(answer) or 'nobody'}.")
    return " ".join(sentences)


def as_printed(strays, part4, part5, winners):
    lines = ["Exercise 3", *strays]
    lines += ["Exercise 4", f"Solutions with a wrong number of ships: {part4}"]
    lines += ["Exercise 5", f"Solutions that break the adjacency rules: {part5}"]
    lines += ["Exercise 6", f"Correct solutions: {len(winners)}", *winners]
    return "\n".join(lines) + "\n"


class PracticeExam(ProgramTest):
    program = "puzzle"

    def exam(self, folder, *options):
        self.run_program("generate", "--exam", folder, *options)
        return [self.read(f"{folder}/{name}") for name in FILES]

    def test_every_faulty_program_goes_wrong_and_the_key_says_why(self):
        right_program = pupils.program()
        faulty = {words: pupils.program(*edit) for words, edit in pupils.MISTAKES.items()}
        for seed in SEEDS:
            key, puzzle, solution = self.exam(seed, "--seed", seed)
            self.assert_in_the_tasks_format(puzzle, solution)
            right = right_program(puzzle, solution)
            self.assertIn(f"\n\n{as_printed(*right)}\n", key)
            causes = dict(block.partition("\n")[::2] for block in key.split("\n\n"))
            for words, program in faulty.items():
                given = program(puzzle, solution)
                self.assertNotEqual(given, right, (seed, words))
                self.assertIn(words, causes.get(wrong_parts(given, right), ""), (seed, given))

    def assert_in_the_tasks_format(self, puzzle, solution):
        self.assertRegex(puzzle, r"\A((\d ){9}\d\n){10}\Z")
        grid = r"(((\d|11) ){9}(\d|11)\n){10}"
        self.assertRegex(solution, rf"\A20\n([A-Za-z]+ [A-Za-z]+\n{grid}){{20}}\Z")

    def test_no_place_in_the_file_gives_a_verdict_away(self):
        verdicts = collections.defaultdict(set)
        for seed in range(20):
            self.exam(seed, "--seed", seed)
            checked = self.run_json("check", f"{seed}/puzzle.txt", f"{seed}/solution.txt")
            for place, entry in enumerate(checked["entries"]):
                verdicts[place].add(entry["verdict"])
        self.assertGreater(min(map(len, verdicts.values())), 1)

    def test_the_key_has_what_puzzle_prints(self):
        key, _, _ = self.exam("exam")
        done = self.run_program(stdin="2 3 4\n", cwd=self.folder / "exam")
        self.assertIn(done.stdout[done.stdout.index("Exercise 3") :], key)

    def test_the_seed_is_1_unless_given_and_is_printed(self):
        self.assertIn("\nseed 1\n", self.run_program("generate", "--exam", "a").stdout)
        self.assertEqual(sorted(path.name for path in (self.folder / "a").iterdir()), FILES)
        first = [self.read(f"a/{name}") for name in FILES]
        self.assertEqual(self.exam("b", "--seed", 1), first)
        self.assertNotEqual(self.exam("c", "--seed", 2), first)
        described = self.run_json("generate", "--exam", "d", "--seed", 7)
        self.assertEqual(described, {"seed": 7, "entries": 20})

    def test_options_that_conflict_are_refused(self):
        options = ["--rows=9", "--columns=9", "--ships=9", "--lit", "--difficulty=easy"]
        for option in [*options, "--output=x"]:
            name = option.partition("=")[0]
            self.assert_refused(["generate", "--exam", "exam", option], f"leave out {name}")
        self.assertEqual(self.files(), [])

    def test_a_folder_that_holds_files_is_refused(self):
        self.write("exam/solution.txt", "mine")
        self.assert_refused(["generate", "--exam", "exam"], "exam")
        self.assertEqual(self.read("exam/solution.txt"), "mine")

    @posix_only
    @native_only
    def test_a_full_disk_leaves_nothing(self):
        self.assert_refused(["generate", "--exam", "exam"], "exam", preexec_fn=little_room)
        self.assertEqual(self.files(), [])


if __name__ == "__main__":
    unittest.main()
