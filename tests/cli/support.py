"""What the command-line tests share: the programs, a scratch folder, and the real files."""

import bisect
import functools
import json
import os
import pty
import re
import resource
import select
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
import tty
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("SIGHTLINE_BIN", ROOT / "build" / "bin")).resolve()
REAL = ROOT.parent / "shared" / "real"
SANITIZED = bool(os.environ.get("SIGHTLINE_SANITIZED"))
PATIENCE = 120  # Seconds. Only a hang takes this long.

# Wine or qemu, where the programs were built for another system.
EMULATOR = shlex.split(os.environ.get("SIGHTLINE_EMULATOR", ""))
if EMULATOR:
    EMULATOR[0] = shutil.which(EMULATOR[0])  # Some tests empty the PATH.
WINDOWS = (BIN / "lizards.exe").exists()

posix_only = unittest.skipIf(WINDOWS, "needs POSIX")
native_only = unittest.skipIf(EMULATOR, "an emulator is in the way")
needs_memory_cap = unittest.skipIf(
    SANITIZED or EMULATOR or sys.platform != "linux", "`capped` does not cap memory here"
)
needs_real_files = unittest.skipUnless(REAL.is_dir(), "../shared/real is absent")


def command_for(program):
    return [*EMULATOR, BIN / (program + ".exe" if WINDOWS else program)]


@functools.cache
def megabytes_of_extra_libraries():
    """The address space that loading `lizards` takes, beyond that of the usual build.

    A shared libarchive may bring tens of megabytes of other libraries with it.
    """
    usual = 10

    def starts(megabytes):
        script = f'ulimit -v {megabytes << 10} && exec "$0" --version'
        command = ["sh", "-c", script, BIN / "lizards"]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0

    return bisect.bisect_left(range(usual, 256), True, key=starts)


def capped(megabytes=128, cpu_seconds=10):
    """A `preexec_fn` that caps memory and processor time. Sanitizers and emulators need more."""
    if not (EMULATOR or SANITIZED):
        megabytes += megabytes_of_extra_libraries()

    def apply():
        if EMULATOR:
            return
        resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds))
        if not SANITIZED:
            resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))

    return apply


def little_room():
    """A `preexec_fn` under which every file fails after ten bytes, as on a disk that fills."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, 10))


class Terminal:
    """A pseudo-terminal. Give `device` to a program as any of its streams."""

    def __init__(self):
        self.keyboard, self.device = pty.openpty()
        self.screen = ""
        if WINDOWS:
            tty.setraw(self.device)  # Wine does so too late for keys that are typed at once.

    def type(self, text):
        os.write(self.keyboard, text.encode())

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE
        while text not in self.screen:
            left = max(0, deadline - time.monotonic())
            if not select.select([self.keyboard], [], [], left)[0]:
                raise AssertionError(f"{text!r} never came; the terminal has {self.screen!r}")
            self.screen += os.read(self.keyboard, 4096).decode(errors="replace")
            if WINDOWS:
                # Wine's console draws with ANSI codes of its own, and shows a program's as text.
                self.screen = re.sub(
                    r"\x1b\[\??\d*[A-Za-z]", "", self.screen.replace("\x1b[1C", " ")
                )

    def close(self):
        os.close(self.keyboard)
        os.close(self.device)


class ProgramTest(unittest.TestCase):
    """Runs `program` in a folder of its own for each test."""

    program = ""
    maxDiff = None

    def setUp(self):
        self.folder = self.make_folder()

    def make_folder(self):
        return Path(self.enterContext(tempfile.TemporaryDirectory())).resolve()

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())

    def command(self, arguments):
        return [*command_for(self.program), *map(str, arguments)]

    def run_program(self, *arguments, stdin="", status=0, **options):
        """Checks the exit status, and gives `stdout` and `stderr` with their line ends as sent."""
        options = {"stdout": subprocess.PIPE, "cwd": self.folder, **options}
        done = subprocess.run(
            self.command(arguments),
            input=stdin if isinstance(stdin, bytes) else stdin.encode(),
            stderr=subprocess.PIPE,
            timeout=PATIENCE,
            check=False,
            **options,
        )
        done.stdout = (done.stdout or b"").decode()
        done.stderr = done.stderr.decode()
        self.assertEqual(done.returncode, status, done.stdout[:2000] + done.stderr[:2000])
        return done

    def run_json(self, *arguments, **options):
        return json.loads(self.run_program(*arguments, "--json", **options).stdout)

    def assert_refused(self, arguments, message, **options):
        """Exit status 2, no result, and `message` (a regular expression) on standard error."""
        done = self.run_program(*arguments, status=2, **options)
        self.assertEqual(done.stdout, "")
        self.assertRegex(done.stderr, message)

    def start(self, *arguments, **options):
        """Starts the program without waiting for it. It is killed when the test ends."""
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        options = {"stdin": subprocess.DEVNULL, "cwd": self.folder, **pipes, **options}
        process = self.enterContext(subprocess.Popen(self.command(arguments), text=True, **options))
        self.addCleanup(process.kill)
        return process

    def terminal(self):
        terminal = Terminal()
        self.addCleanup(terminal.close)
        return terminal

    def with_scratch(self):
        """An environment for a program that will be killed before it can tidy up."""
        return os.environ | {"TMPDIR": str(self.make_folder())}

    def wait_until(self, condition, patience=PATIENCE):
        deadline = time.monotonic() + patience
        while not condition():
            self.assertLess(time.monotonic(), deadline, "waited in vain")
            time.sleep(0.005)
