"""Installs and packages the programs from a git URL, deletes the checkout, and uses them."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# A tree in the middle of the top row lets both of its corners hold a lizard.
NURSERY = "DFS\n3\n3\n020\n222\n202\n"
ANSWER = "OK\n121\n222\n212\n"
PUZZLE = "ships 1\n1 0 0\n0 0 0\n0 0 0\n"
ENTRIES = "2\nAda\n1 0 11\n0 0 0\n0 0 0\nBo\n1 11 0\n0 0 0\n0 0 0\n"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    if done.returncode != 0:
        raise AssertionError(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def publish_working_tree(repository):
    """Commits the files as they are now, edits included, to a new repository."""
    names = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in names.split("\0"):
        if (ROOT / name).is_file():
            (repository / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, repository / name)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for command in (["init"], ["add", "."], ["commit", "-m", "Snapshot"]):
        run("git", *identity, *command, cwd=repository)


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name).resolve()
        origin, clone = cls.scratch / "origin", cls.scratch / "clone"
        publish_working_tree(origin)
        run("git", "clone", origin.as_uri(), clone)

        # With the folder and flags of `./dev cli`, ccache has every object already.
        environment = {**os.environ, "CCACHE_BASEDIR": str(clone), "CCACHE_NOHASHDIR": "1"}
        if shutil.which("ccache"):
            environment["CMAKE_CXX_COMPILER_LAUNCHER"] = "ccache"
        for command in (
            ["cmake", "-B", "build/cli", "-G", "Ninja"],
            ["cmake", "--build", "build/cli"],
            ["cmake", "--install", "build/cli", "--prefix", cls.scratch / "installed"],
            ["cpack", "--config", "build/cli/CPackConfig.cmake", "-B", cls.scratch / "package"],
        ):
            run(*command, cwd=clone, env=environment)
        (archive,) = (cls.scratch / "package").glob("*.tar.gz")
        run("tar", "-xzf", archive, cwd=cls.scratch)
        cls.unpacked = cls.scratch / archive.name.removesuffix(".tar.gz")
        for folder in (origin, clone, archive.parent):
            shutil.rmtree(folder)

    def check_both_jobs(self, prefix):
        self.assertCountEqual(
            [file.name for file in (prefix / "bin").iterdir()],
            ["lizards", "lizards-check", "puzzle"],
        )
        work = Path(tempfile.mkdtemp(dir=self.scratch))
        (work / "input.txt").write_text(NURSERY)
        run(prefix / "bin" / "lizards", cwd=work, env={})
        self.assertEqual((work / "output.txt").read_text(), ANSWER)

        (work / "puzzle.txt").write_text(PUZZLE)
        (work / "solution.txt").write_text(ENTRIES)
        report = run(prefix / "bin" / "puzzle", cwd=work, env={}, input="2 3 4\n")
        self.assertIn("Solutions that break the adjacency rules: 1\n", report)
        self.assertTrue(report.endswith("Correct solutions: 1\nAda\n"), report)

    def test_the_install_does_both_jobs(self):
        self.check_both_jobs(self.scratch / "installed")

    def test_the_package_does_both_jobs(self):
        self.check_both_jobs(self.unpacked)

    def test_the_package_carries_the_licences_of_what_it_bundles(self):
        notices = (self.unpacked / "share/doc/sightline/licences.txt").read_text()
        for holder in (
            "Sightline contributors",
            "University of Cincinnati",
            "Zverovich",
            "Lohmann",
            "Boost",
            "utf8proc",
            "Free Software",
        ):
            self.assertIn(holder, notices)


class MissingLibrary(unittest.TestCase):
    def test_cmake_names_the_package_to_install(self):
        packages = {
            "fmt": "libfmt-dev",
            "CLI11": "libcli11-dev",
            "nlohmann_json": "nlohmann-json3-dev",
        }
        with tempfile.TemporaryDirectory() as build:
            for hidden, package in packages.items():
                with self.subTest(hidden):
                    flags = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{n}={n == hidden}" for n in packages]
                    done = subprocess.run(
                        ["cmake", "-S", ROOT, "-B", build, *flags], capture_output=True, text=True
                    )
                    self.assertNotEqual(done.returncode, 0)
                    self.assertIn(f"apt install {package}", done.stderr)
