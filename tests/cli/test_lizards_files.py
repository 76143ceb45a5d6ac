"""Files as people save them, the limits on them, and writing when things go wrong."""

import ctypes
import os
import stat
import sys
import unittest

from nurseries import SMALL, LizardsTest, empty, task
from support import WINDOWS, capped, little_room, posix_only

on_linux = unittest.skipUnless(sys.platform == "linux", "needs Linux")


def as_an_ordinary_user():
    """Root may write anywhere, unless its programs lose the power to override permissions."""
    drop_from_bounding_set, override_permissions, read_anything = 24, 1, 2
    for capability in (override_permissions, read_anything):
        if os.geteuid() == 0 and ctypes.CDLL(None).prctl(drop_from_bounding_set, capability, 0):
            raise OSError("cannot drop a capability")


class Reading(LizardsTest):
    def test_encodings_give_the_same_answer(self):
        clean = self.run_program("solve", "-", stdin=SMALL).stdout
        for encoding in ["utf-8-sig", "utf-16", "utf-32"]:
            saved = SMALL.replace("\n", "\u00a0\r\n").encode(encoding)
            self.assertEqual(self.run_program("solve", "-", "--strict", stdin=saved).stdout, clean)

    def test_utf16_with_no_mark_has_to_be_named(self):
        for encoding in ["utf-16le", "utf-16be"]:
            saved = SMALL.encode(encoding)
            self.assert_refused(["solve", "-"], "no byte order mark.*--encoding", stdin=saved)
            done = self.run_program("solve", "-", "--encoding", encoding, stdin=saved)
            self.assert_solves(SMALL, done.stdout)

    def test_a_warning_has_file_and_line_and_strict_makes_it_an_error(self):
        self.write("case.txt", SMALL + "The end\n")
        done = self.run_program("solve", "case.txt")
        self.assert_solves(SMALL, done.stdout)
        self.assertRegex(done.stderr, "^case.txt:8: warning: text after the grid")
        self.assert_refused(["solve", "case.txt", "--strict"], "^case.txt:8: text after the grid")

    def test_text_that_is_not_unicode(self):
        saved = b"Els\xf5\n" + SMALL.encode()
        guessed = self.run_program("solve", "-", stdin=saved).stderr
        self.assertRegex(guessed, '(?s)Windows-1250.*"Első"')
        told = self.run_program("solve", "-", "--encoding", "latin1", stdin=saved).stderr
        self.assertRegex(told, '^<stdin>:1: warning: "Elsõ"')

    def test_control_codes_never_reach_the_terminal(self):
        self.write("\x1b[2J", "\x1b[31m\n1\n1\n0\n")
        self.assertNotIn("\x1b", self.run_program("solve", "\x1b[2J", status=2).stderr)

    def test_a_folder_or_a_binary_file_is_refused(self):
        self.assert_refused(
            ["solve", "."], "cannot be read: " + ("Permission" if WINDOWS else "Is a directory")
        )
        self.assert_refused(["solve", "-"], "expected plain text", stdin=b"PK\3\4\0\0")


class Limits(LizardsTest):
    def test_a_huge_header_allocates_nothing(self):
        headers = {
            10_000: ":4: row 1 has 1 cell",
            10_001: ":2: .*limit of 10000",
            4_294_967_295: ":2: .*limit of 10000",
        }
        for side, message in headers.items():
            self.write("case", f"DFS\n{side}\n1\n0\n")
            self.assert_refused(["solve", "case"], message, preexec_fn=capped(32))

    def test_a_file_over_the_limit_is_not_read(self):
        os.truncate(self.write("case", SMALL), (256 << 20) + 1)
        self.assert_refused(["solve", "case"], "^case: .*limit of 256 MB", preexec_fn=capped(32))

    @posix_only
    def test_endless_input_stops_at_the_limit(self):
        self.assert_refused(["solve", "/dev/zero"], "limit of 256 MB", preexec_fn=capped(600))

    def test_the_largest_p_allocates_nothing(self):
        for algorithm in ["BFS", "DFS", "SA"]:
            case = task(empty(4), 4_294_967_295, algorithm)
            report = self.run_json("solve", "-", stdin=case, preexec_fn=capped(32))
            self.assertEqual(report["status"], "impossible")

    def test_the_largest_nursery_is_read(self):
        self.write("case", task(empty(10_000), 1))
        arguments = ["verify", "case", "-"]
        done = self.run_program(*arguments, stdin="OK\n1\n", status=1, preexec_fn=capped(240, 60))
        self.assertIn("expected 10000", done.stdout)


class Writing(LizardsTest):
    def setUp(self):
        super().setUp()
        self.write("input.txt", SMALL)
        self.output = self.write("output.txt", "old")

    def assert_nothing_changed(self):
        self.assertEqual(self.read("output.txt"), "old")
        self.assertEqual(self.files(), ["input.txt", "output.txt"])

    @posix_only
    def test_a_file_keeps_its_permissions(self):
        self.output.chmod(0o640)
        self.run_program()
        self.assertEqual(stat.S_IMODE(self.output.stat().st_mode), 0o640)

    @posix_only
    def test_a_link_stays_a_link(self):
        for name, target in {"to_old": "output.txt", "to_new": "new.txt"}.items():
            (self.folder / name).symlink_to(target)
            self.run_program("solve", "input.txt", "-o", name)
            self.assertTrue((self.folder / name).is_symlink())
            self.assert_solves(SMALL, self.read(target))

    @posix_only
    def test_devices_are_written_to_and_not_replaced(self):
        self.assert_solves(
            SMALL, self.run_program("solve", "input.txt", "-o", "/dev/stdout").stdout
        )
        with open(self.output, "ab") as log:
            self.run_program("solve", "input.txt", "-o", "/dev/stdout", stdout=log)
        self.assertTrue(self.read("output.txt").startswith("oldOK\n"))

    def test_a_path_that_cannot_be_written_is_refused(self):
        (self.folder / "loop").symlink_to("loop")
        for path in ["absent/out", ".", "input.txt/out", *([] if WINDOWS else ["loop"])]:
            self.assert_refused(["solve", "input.txt", "-o", path], f"^{path}: cannot be written")

    @posix_only
    def test_a_disk_that_fills_halfway_leaves_the_old_file(self):
        self.assert_refused([], "^output.txt: cannot be written", preexec_fn=little_room)
        self.assert_nothing_changed()

    @on_linux
    def test_a_full_standard_output_is_an_error(self):
        with open("/dev/full", "wb") as full:
            self.assert_refused(["solve", "input.txt"], "No space left", stdout=full)

    @on_linux
    def test_a_read_only_folder_or_file_is_left_alone(self):
        for path in (self.folder, self.output):
            path.chmod(0o555)
            self.assert_refused([], "Permission denied", preexec_fn=as_an_ordinary_user)
            path.chmod(0o755)
            self.assert_nothing_changed()

    def test_a_kill_while_writing_leaves_a_whole_file(self):
        side = 3000
        whole = len(task(empty(side), 1))
        process = self.start("generate", "--size", side, "--trees", 0, "-o", "output.txt")
        while process.poll() is None and len(self.files()) == 2 and self.output.stat().st_size == 3:
            pass
        process.kill()
        process.wait()
        self.assertTrue(self.read("output.txt") == "old" or self.output.stat().st_size >= whole)
        self.run_program()
        self.assert_solves(SMALL, self.read("output.txt"))
