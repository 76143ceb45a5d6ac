"""`--proof` and `lizards-check`."""

import os
import signal
import subprocess

from nurseries import ENDLESS, IMPOSSIBLE, SMALL, SMALL_ROWS, LizardsTest, empty, task, wooded
from support import PATIENCE, ROOT, capped, command_for, little_room, needs_memory_cap, posix_only

FRONTIER = ROOT / "tests" / "frontier"
FIXTURES = ROOT / "tests" / "fixtures" / "proofs"


class ProofTest(LizardsTest):
    def check(self, *arguments, status=0, stdin=b"", **options):
        done = subprocess.run(
            [*command_for("lizards-check"), *arguments],
            cwd=self.folder,
            input=stdin,
            capture_output=True,
            timeout=PATIENCE,
            check=False,
            **options,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        if status != 0:
            self.assertEqual(done.stdout, b"")
        return done.stdout.decode().replace("\r\n", "\n"), done.stderr.decode()

    def bound(self, nursery="in.txt"):
        printed, _ = self.check(nursery, "proof.txt")
        self.assertRegex(printed, r"\A\d+\n\Z")
        (self.folder / "proof.txt").unlink()
        return int(printed)


class Writing(ProofTest):
    def test_every_search_leaves_a_proof_of_impossible(self):
        cases = [(empty(3), 3, 2), (empty(3), 100, 3), (["2"], 1, 0), (["100", "000", "000"], 3, 2)]
        searches = [["--algorithm", name] for name in ("bfs", "dfs", "sa")]
        for rows, lizards, most in cases:
            self.write("in.txt", task(rows, lizards))
            for search in [*searches, *([*one, "--textbook"] for one in searches[:2])]:
                with self.subTest(rows=rows, lizards=lizards, search=search):
                    done = self.run_program("solve", "in.txt", "--proof", "proof.txt", *search)
                    self.assertEqual((done.stdout, self.bound()), ("FAIL\n", most))

    def test_a_right_fail_has_a_proof(self):
        self.write("in.txt", IMPOSSIBLE)
        self.run_program("verify", "in.txt", "-", "--proof", "proof.txt", stdin="FAIL")
        self.assertEqual(self.bound(), 2)

    def test_max_proves_its_upper_bound_closed_or_not(self):
        for name, seconds in [("n015-t10", 100), ("n050-t10", 0.1), ("n300-t10", 0)]:
            for threads in (1, 3):
                path = FRONTIER / f"{name}.txt"
                limits = ["--time-limit", seconds, "--threads", threads]
                found = self.run_json("max", path, "--proof", "proof.txt", *limits)
                self.assertEqual(self.bound(path), found["upper_bound"])
                self.assertEqual(found["lizards"] == found["upper_bound"], seconds == 100)

    def test_given_lizards_that_clash_leave_room_for_none(self):
        self.write("in.txt", task(["100", "000", "001"], 2))
        for command in ("solve", "max"):
            self.run_program(command, "in.txt", "--proof", "proof.txt")
            self.assertEqual(self.bound(), 0)

    def test_given_lizards_that_outnumber_p_are_counted(self):
        self.write("in.txt", task(["100", "001", "000"], 1))
        self.run_program("solve", "in.txt", "--proof", "proof.txt")
        self.assertIn("at least 2", self.check("in.txt", "proof.txt")[1])
        self.assertEqual(self.bound(), 2)

    def test_there_is_no_file_with_nothing_to_prove(self):
        self.write("in.txt", SMALL)
        self.write("endless.txt", ENDLESS)
        placement = self.run_program("solve", "in.txt").stdout
        for arguments, stdin, status in [
            (["solve", "in.txt"], "", 0),
            (["solve", "endless.txt", "--textbook", "--time-limit", 0.01], "", 0),
            (["verify", "in.txt", "-"], placement, 0),
            (["verify", "in.txt", "-"], "FAIL", 1),
        ]:
            done = self.run_program(*arguments, "--proof", "proof.txt", stdin=stdin, status=status)
            self.assertIn("proof.txt: not written", done.stderr)
            self.assertEqual(self.files(), ["endless.txt", "in.txt"])

    def test_the_result_stands_when_the_proof_is_too_large(self):
        self.write("proof.txt", "before")
        forest = task(wooded(800, 0.3), 600_000)
        arguments = ["solve", "-", "--proof", "proof.txt", "--proof-limit", 1]
        for options, status in [([], 0), (["--strict"], 2)]:
            done = self.run_program(*arguments, *options, stdin=forest, status=status)
            self.assertRegex(done.stderr, "impossible: .*\n.*over the limit of 1 MB")
            self.assertEqual(done.stdout, "FAIL\n")
            self.assertEqual((self.files(), self.read("proof.txt")), (["proof.txt"], "before"))

    @posix_only
    def test_a_full_disk_leaves_no_part_of_a_proof(self):
        arguments = ["solve", "-", "--proof", "proof.txt"]
        done = self.run_program(*arguments, stdin=IMPOSSIBLE, status=2, preexec_fn=little_room)
        self.assertIn("proof.txt: cannot be written", done.stderr)
        self.assertEqual((done.stdout, self.files()), ("FAIL\n", []))

    @posix_only
    def test_ctrl_c_leaves_no_part_of_a_proof(self):
        terminal = self.terminal()
        arguments = ["max", FRONTIER / "n050-t10.txt", "--proof", "proof.txt", "--time-limit", 100]
        process = self.start(*arguments, stderr=terminal.device)
        terminal.wait_for("nodes")
        process.send_signal(signal.SIGINT)
        terminal.wait_for("proof.txt: not written")
        self.assertEqual(process.wait(PATIENCE), 130)
        self.assertEqual(self.files(), [])

    def test_a_proof_goes_down_a_pipe(self):
        self.write("in.txt", IMPOSSIBLE)
        proof = self.run_program("solve", "in.txt", "-o", "out.txt", "--proof", "-").stdout
        self.assertEqual(self.check("in.txt", "-", stdin=proof.encode())[0], "2\n")

    def test_a_place_that_will_not_do_is_refused_before_the_search(self):
        self.write("in.txt", ENDLESS)
        solve = ["solve", "in.txt", "--textbook", "--proof"]
        self.assert_refused([*solve, "-"], "standard output")
        self.assert_refused([*solve, "./in.txt"], "would replace")
        self.assert_refused([*solve, "out.txt", "-o", "out.txt"], "would replace")
        self.assert_refused([*solve, "nowhere/proof.txt"], "cannot be written")


class Checking(ProofTest):
    def test_version_1_is_accepted(self):
        for name, bound in [("every-step", 7), ("clash", 0)]:
            printed, _ = self.check(FIXTURES / f"{name}-input.txt", FIXTURES / f"{name}-v1.txt")
            self.assertEqual(int(printed), bound)

    def test_version_2_is_accepted(self):
        printed, _ = self.check(FIXTURES / "blossom-input.txt", FIXTURES / "blossom-v2.txt")
        self.assertEqual(int(printed), 5)

    def test_a_proof_that_does_not_hold_is_refused_by_its_step(self):
        self.write("in.txt", task(wooded(12, 0.1), 1))
        self.write("other.txt", task(wooded(12, 0.3), 1))
        most = self.run_json("max", "in.txt", "--proof", "proof.txt")["lizards"]
        proof = self.read("proof.txt")
        self.assertRegex(self.check("other.txt", "proof.txt", status=1)[1], r"proof.txt:\d+: step")
        for bad in [proof.replace(f"bound {most}", f"bound {most - 1}"), proof[:-4], proof * 2, ""]:
            self.write("bad.txt", bad)
            self.assertRegex(self.check("in.txt", "bad.txt", status=1)[1], r"bad.txt:\d+: step '")
        for line_end in ("\r\n", "\r"):
            self.write("proof.txt", proof.replace("\n", line_end))
            self.assertEqual(self.bound(), most)

    def test_an_input_is_read_as_people_save_it(self):
        self.write("in.txt", SMALL)
        most = self.run_json("max", "in.txt", "--proof", "proof.txt")["lizards"]
        sheet = "DFS;;;\n4;;;\n4;;;\n" + "".join(";".join(row) + "\n" for row in SMALL_ROWS)
        for saved in [
            SMALL.replace("\n", "\r").strip().encode(),
            ("Case 7\n\n" + SMALL.lower().replace("\n", "\u00a0\r\n ") + "End").encode("utf-8-sig"),
            SMALL.encode("utf-16"),
            ("\ufeff" + SMALL).encode("utf-16-be"),
            sheet.replace("0", '"0.0"').encode(),
            sheet.replace("2", "2.00E+00").replace(";\n0", ";\n# The grid\n0").encode(),
            task([row + "2" for row in SMALL_ROWS], 9).encode(),
        ]:
            self.write("saved.txt", saved)
            self.assertEqual(self.check("saved.txt", "proof.txt")[0], f"{most}\n", saved)
        self.assertEqual(self.check("-", "proof.txt", stdin=SMALL.encode())[0], f"{most}\n")

    def test_it_accepts_no_bound_for_a_file_that_lizards_reads_as_another_grid(self):
        self.write("proof.txt", "proof 1\nside 3\nbound 0\ncover 1\nend\n")
        for saved in [
            b"DFS\n3\n2\n2\xc2\xa02\xc2\xa02\n222\n222\n020\ncaf\xe9\n",
            b"\xef\xbb\xbfDFS\n3\n2\n2\xa02\xa02\n222\n222\n020\n",
        ]:
            self.write("saved.txt", saved)
            self.assertIn("OK", self.run_program("solve", "saved.txt").stdout)
            self.assertEqual(self.check("saved.txt", "proof.txt", status=2)[0], "", saved)

    def test_bad_input_and_usage_are_not_blamed_on_the_proof(self):
        self.write("proof.txt", "")
        self.write("short.txt", SMALL.replace("0020", "002"))
        self.assertIn("short.txt:5: the row", self.check("short.txt", "proof.txt", status=2)[1])
        self.write("damaged.txt", SMALL.replace("0000", "x000\n0000", 1))
        self.assertIn("damaged.txt:4: ", self.check("damaged.txt", "proof.txt", status=2)[1])
        self.assertIn("none.txt: cannot be read", self.check("short.txt", "none.txt", status=2)[1])
        self.assertIn("Usage", self.check("short.txt", status=2)[1])
        self.assertIn("Example", self.check("--help")[0])

    @needs_memory_cap
    def test_an_input_over_the_limit_is_not_held_twice(self):
        self.write("proof.txt", "")
        os.truncate(self.write("in.txt", SMALL), (256 << 20) + 1)
        # A file is not read at all. Room for a pipe grows from 128 MB to 256 MB, and no further.
        for name, megabytes in [("in.txt", 32), ("/dev/zero", 416)]:
            with self.subTest(name):
                _, said = self.check(name, "proof.txt", status=2, preexec_fn=capped(megabytes, 60))
                self.assertEqual(said, f"{name}: the file is over the limit of 256 MB\n")

    @needs_memory_cap
    def test_a_long_proof_is_not_held(self):
        self.write("in.txt", SMALL)
        proof = b"proof 1\n#" + b"x" * (64 << 20)
        _, said = self.check("in.txt", "-", stdin=proof, status=1, preexec_fn=capped(32))
        self.assertIn("-:2: step 'side'", said)

    def test_the_checker_includes_nothing_of_ours_and_uses_whole_numbers(self):
        source = (ROOT / "shell" / "check" / "lizards_check.cpp").read_text()
        self.assertNotRegex(source, r'#include "|\b(float|double)\b')
