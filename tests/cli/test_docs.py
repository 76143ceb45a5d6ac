"""The manual's commands work, and its sample files are read without a warning."""

import csv
import os
import re
import shutil
import subprocess
import unittest

from handing_in import SUITS_GRADESCOPE, needs_sandbox
from support import BIN, PATIENCE, ROOT, ProgramTest, native_only


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def commands_of(page):
    """The `sh` blocks, less those that build or publish the project, which have their own tests."""
    setting_up = re.compile(r"\./dev\b|\b(cmake|cpack|git|apt) ")
    return [block for block in blocks(page, "sh") if not setting_up.search(block)]


def prose_of(path):
    return re.sub(r"```.*?```", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors_of(path):
    headings = re.findall(r"^#+ (.*)", prose_of(path), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Signposts(unittest.TestCase):
    def test_every_link_leads_somewhere(self):
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*/*.md")]:
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose_of(page)):
                with self.subTest(f"{page.name}: {path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors_of(target))

    def test_the_architecture_maps_every_folder_and_no_other(self):
        page = prose_of(ROOT / "docs/internals/architecture.md")
        named = set(re.findall(r"`((?:core|web|shell)/[\w/.]+)`", page))
        self.assertEqual({path for path in named if not (ROOT / path).exists()}, set())
        folders = {
            source.parent.relative_to(ROOT).as_posix()
            for layer in ("core", "web", "shell")
            for source in (ROOT / layer).rglob("*.cpp")
        }
        # The views' folders are named as the model's are, and shell/cli holds only the two mains.
        mirrored = ("web/ui/lizards/", "web/ui/lighthouses/")
        unnamed = {folder for folder in folders - named if not folder.startswith(mirrored)}
        self.assertEqual(unnamed, {"shell/cli"})


@native_only
class Manual(ProgramTest):
    def follow(self, page):
        """Runs a page's `sh` blocks in order, in one folder, and gives what they printed."""
        self.folder = self.make_folder()
        shutil.copytree(ROOT / "assets", self.folder / "assets")
        return self.shell("\n".join(commands_of(page)))

    def shell(self, script):
        done = subprocess.run(
            ["bash", "-e", "-x", "-c", script],
            cwd=self.folder,
            env=os.environ | {"PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE,
            check=False,
        )
        self.assertEqual(done.returncode, 0, done.stderr[-2000:])
        return done.stdout

    def marks(self, name):
        rows = csv.DictReader(self.read(name).lstrip("\ufeff").splitlines())
        return {row["name"]: int(row["right"]) for row in rows}

    @needs_sandbox
    @unittest.skipUnless(SUITS_GRADESCOPE, "Gradescope could not run this build")
    def test_the_teachers_guide_ends_in_a_gradebook(self):
        self.assertRegex(
            self.follow("guides/teacher.md"), "(?s)ekbo is held.*Ada's answer stays wrong"
        )
        self.assertRegex(
            self.read("results/upload.csv"), r"(?s)1001,A,\d.*1002,A,0\.6\r.*1003,A,\r"
        )
        self.assertEqual(
            self.marks("by-hand/marks.csv"), {"Ada": len(os.listdir(self.folder / "exam/cases"))}
        )

    def test_the_lizards_reference(self):
        self.follow("reference/lizards.md")
        self.assertEqual(self.marks("marks.csv"), {"Ada": 20})

    def test_every_other_page(self):
        pages = {f"{page.parent.name}/{page.name}" for page in (ROOT / "docs").glob("*/*.md")} - {
            "guides/teacher.md",
            "reference/lizards.md",
        }
        for page in sorted(filter(commands_of, pages)):
            with self.subTest(page):
                self.follow(page)

    def test_the_lizards_reference_has_every_option(self):
        page = (ROOT / "docs" / "reference/lizards.md").read_text(encoding="utf-8")
        helps = self.shell(
            "for c in solve max count list verify generate grade gradescope test; "
            "do lizards $c -h; done"
        )
        options = set(re.findall(r"^ +(--[a-z-]+)", helps, re.MULTILINE))
        self.assertGreater(len(options), 20)
        self.assertEqual({option for option in options if f"`{option}" not in page}, set())

    def test_the_organisers_guide_ends_in_a_winner(self):
        self.assertIn("1 correct of 2 entries", self.follow("guides/organiser.md"))

    def test_the_puzzle_reference(self):
        self.assertIn("Correct solutions: 1", self.follow("reference/puzzle.md"))

    def test_the_samples_of_each_format(self):
        names = ["input.txt", "output.txt", "puzzle.txt", "solution.txt"]
        for name, sample in zip(names, blocks("reference/formats.md", "text"), strict=True):
            self.write(name, sample)
        self.shell("lizards verify --strict input.txt output.txt")
        report = self.shell("puzzle check --strict --json puzzle.txt solution.txt")
        self.assertIn('"verdict":"correct"', report)
