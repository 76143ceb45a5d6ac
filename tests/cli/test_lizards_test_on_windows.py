"""`lizards test` on Windows, under Wine, with the Python, MinGW and JDK that WINEPATH names."""

import os
import shutil
import signal
import subprocess
import unittest
from pathlib import Path

from nurseries import LizardsTest
from support import EMULATOR, ROOT, WINDOWS

PLAIN = (ROOT / "tests/students/brute_force.py").read_text().replace("= 1.5", "= 999")
SMALL = ("--level", "intro", "--algorithm", "dfs")
ODD_FOLDER = "ő é & 100%"
# Only the first run is at fault, so that a test waits for a limit once. It leaves the file `mark`.
ONCE = """import os, subprocess, sys, threading, time
mark = {mark!r}
if not os.path.exists(mark):
    open(mark, "w").close()
    {fault}
open("output.txt", "w").write("FAIL")
"""
# A child that never ends, and has the path `mark` among its arguments.
CHILD = 'subprocess.Popen([sys.executable, "-c", "while 1: pass", mark])'
# It needs more stack than MinGW gives by default.
SAYS_FAIL = """#include <stdio.h>
int main() {
  volatile char large[5 << 20];
  for (int i = 0; i < 5 << 20; i += 999) large[i] = 0;
  fputs("FAIL", fopen("output.txt", "w"));
  return large[0];
}
"""


@unittest.skipUnless(WINDOWS, "needs the programs for Windows")
class Test(LizardsTest):
    def report_on(self, program, *options, **more):
        return self.run_json("test", program, *SMALL, *options, status=1, **more)

    def first_case(self, program, *options, **more):
        return self.report_on(program, *options, **more)["results"][0]

    def assert_says_fail(self, program, **options):
        self.assertIn("FAIL, but there is a", self.report_on(program, **options)["reason"])

    def write_faulty(self, fault):
        mark = self.make_folder() / "mark"
        self.write("homework.py", ONCE.format(mark=f"Z:{mark}", fault=fault))
        self.addCleanup(self.end_children, mark)
        return mark

    def children(self, mark):
        found = subprocess.run(["pgrep", "-f", str(mark)], capture_output=True, check=False)
        return [int(process) for process in found.stdout.split()]

    def end_children(self, mark):
        for process in self.children(mark):
            os.kill(process, signal.SIGKILL)

    def test_names_stay_text(self):
        name = f"{ODD_FOLDER}/it's ő & %OS%.py"
        self.write(name, PLAIN)
        self.assertEqual(self.run_json("test", name, *SMALL)["score"], 100)

    def test_c_and_cpp_are_built_whatever_a_makefile_says(self):
        for name in ["a & %OS%.cpp", "homework.c"]:
            self.write(f"{ODD_FOLDER}/Makefile", "all:\n\tfalse\n")
            source = self.write(f"{ODD_FOLDER}/{name}", SAYS_FAIL)
            self.assert_says_fail(ODD_FOLDER)
            source.unlink()

    def test_java_is_built(self):
        self.write(
            "homework.java",
            """package course;
            public class Search {
              public static void main(String[] words) throws Exception {
                try (java.io.Writer out = new java.io.FileWriter("output.txt")) { out.write("FAIL"); }
              }
            }""",
        )
        self.assert_says_fail("homework.java")

    def test_a_command_goes_through_cmd_and_finds_the_files_here(self):
        self.write(f"{ODD_FOLDER}/my work.bat", "@type %1 >output.txt")
        self.write(f"{ODD_FOLDER}/answer.txt", "FAIL")
        self.write(f"{ODD_FOLDER}/output.txt", "mine")
        for command in [
            r"type {}\answer.txt >output.txt",
            r'call "my work.bat" answer.txt && dir {}\answer.txt',
        ]:
            self.assert_says_fail(command, cwd=self.folder / ODD_FOLDER)
        self.assertEqual(self.read(f"{ODD_FOLDER}/output.txt"), "mine")

    def test_a_crash_is_put_in_words(self):
        for body, words in [
            ("*(volatile int*)0 = 1;", r"0xC0000005 \(access violation"),
            ("volatile char a[99 << 20]; a[0] = 1; return a[0];", r"0xC00000FD \(stack overflow"),
        ]:
            self.write("homework.cpp", f"int main() {{ {body} }}")
            self.assertRegex(self.first_case("homework.cpp")["reason"], words)

    def test_python_writes_utf8_and_has_no_input(self):
        self.write_faulty('sys.exit("ő" + sys.stdin.read() + "é")')
        self.assertRegex(self.first_case("homework.py", stdin="typed")["reason"], "status 1: őé$")

    def test_each_limit_ends_a_run(self):
        sleep = "time.sleep(99)"
        for fault, option, words in [
            ("while 1: print(1)", "--run-timeout=1", "after 1 s of processor time"),
            (sleep, "--run-timeout=1", "had waited for 5 s"),
            (f"held = b'1' * (200 << 20); {sleep}", "--run-memory=100", "over 100 MB of memory"),
            (f"f = open('x', 'w'); f.write('1' * (3 << 20)); {sleep}", "--run-disk=2", "over 2 MB"),
            (
                f"while 1: threading.Thread(target=lambda: {sleep}).start()",
                "--run-processes=20",
                "over 20 processes and threads",
            ),
        ]:
            self.write_faulty(fault)
            self.assertIn(words, self.first_case("homework.py", option)["reason"])

    def test_a_childs_time_counts_and_it_ends_with_the_run(self):
        mark = self.write_faulty(f"{CHILD}.wait()")
        self.assertIn("processor time", self.first_case("homework.py", "--run-timeout=1")["reason"])
        self.assertEqual(self.children(mark), [])

    def test_a_run_ends_with_lizards(self):
        for ending, status in [(signal.SIGINT, 130), (signal.SIGKILL, -signal.SIGKILL)]:
            mark = self.write_faulty(f"{CHILD}.wait()")
            scratch = os.environ | {"WINETMP": f"Z:{self.make_folder()}"}
            process = self.start("test", "homework.py", *SMALL, "--run-timeout=99", env=scratch)
            self.wait_until(lambda mark=mark: self.children(mark))
            process.send_signal(ending)
            self.assertEqual(process.wait(20), status)
            self.wait_until(lambda mark=mark: not self.children(mark), patience=20)

    def test_the_stores_placeholder_is_no_python_and_py_is_one(self):
        python, mingw, _ = map(Path, os.environ["WINEPATH"].split(";"))
        tools = self.make_folder()

        def build(name, body):
            source = f"#include <stdio.h>\n#include <string.h>\nint main(int n, char** words) {{ {body} }}"
            command = [*EMULATOR, mingw / "gcc.exe", "-xc", "-", "-o", name]
            subprocess.run(
                command, input=source.encode(), cwd=tools, capture_output=True, check=True
            )

        build("python.exe", 'fputs("Python was not found", stderr); return 9009;')
        shutil.copy(tools / "python.exe", tools / "python3.exe")
        self.write("homework.py", 'open("output.txt", "w").write("FAIL")')
        only_these = os.environ | {"WINEPATH": str(tools)}
        self.assert_refused(["test", "homework.py", *SMALL], "not installed", env=only_these)
        # It answers as the launcher's Python would, when that is asked where it is.
        build("py.exe", f'printf("3Z:{python}/python.exe"); return strcmp(words[1], "-3");')
        self.assert_says_fail("homework.py", env=only_these)

    def test_grading_runs_no_program(self):
        self.write("class/ada/homework.py", PLAIN)
        self.run_program("generate", "--suite", "suite", *SMALL)
        for options in [["--programs"], ["--programs", "--no-sandbox"], ["--run", "dir"]]:
            self.assert_refused(["grade", "suite", "class", *options], "no sandbox.*WSL")
        grade_one = ["gradescope", "suite", "--submission", "class/ada", "-o", "results.json"]
        self.assert_refused(grade_one, "^[^\n]*no sandbox.*WSL")
