"""`lizards generate --kind puzzle`."""

import hashlib

from nurseries import LizardsTest

# Links and the daily puzzle name a puzzle by its seed. Each is the SHA-256 of the puzzles of every
# size, cut to 16 digits.
PINNED = {
    ("easy", 1): "c1106b91df9d8f0e",
    ("medium", 2): "66b16ef5bb384aff",
    ("hard", 2**64 - 1): "e7e495ecfca2bdfc",
}
PUZZLE = ("generate", "--kind", "puzzle")


class Puzzles(LizardsTest):
    def digest(self, difficulty: str, seed: int) -> str:
        digest = hashlib.sha256()
        for size in range(6 if difficulty == "hard" else 5, 13):
            options = ("--size", size, "--difficulty", difficulty, "--seed", seed)
            puzzle = self.run_program(*PUZZLE, *options).stdout
            self.assertEqual(self.run_program("count", "-", stdin=puzzle).stdout, "1\n", puzzle)
            digest.update(puzzle.encode())
        return digest.hexdigest()[:16]

    def test_a_seed_keeps_its_puzzle_which_has_one_placement(self) -> None:
        self.assertEqual({key: self.digest(*key) for key in PINNED}, PINNED)

    def test_the_answer_is_the_one_placement(self) -> None:
        options = ("--difficulty", "hard", "--algorithm", "sa", "-o", "in", "--answer", "out")
        said = self.run_json(*PUZZLE, *options)
        self.assertEqual((said["kind"], said["difficulty"], said["size"]), ("puzzle", "hard", 8))
        self.assertEqual(self.read("in").split()[:3], ["SA", "8", str(said["lizards"])])
        self.assertEqual(self.run_program("count", "in").stdout, "1\n")
        self.assertEqual(self.run_program("list", "in").stdout, self.read("out"))

    def test_says_what_it_cannot_make(self) -> None:
        for options, message in (
            ("--size 5 --difficulty hard", "5x5 is too small for hard puzzles.* from 6 to 12"),
            ("--size 4", "4x4 is too small for easy puzzles.* from 5 to 12"),
            ("--size 13", "13x13 is too large"),
            ("--trees 10", "leave out --trees"),
            ("--suite exam", "leave out --suite"),
        ):
            with self.subTest(options):
                self.assert_refused([*PUZZLE, *options.split()], message)
        self.assert_refused(["generate", "--difficulty", "hard"], "needs --kind puzzle")
        self.assertEqual(self.files(), [])
