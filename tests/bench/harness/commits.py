"""Copies of the project as it was at a commit, to build and compare with."""

import os
import shutil
from pathlib import Path

from .process import ROOT, run

BASELINE = os.environ.get("SIGHTLINE_BASELINE", "f7d232c")


def folder_of(commit: str) -> Path:
    name = run(["git", "rev-parse", "--short", commit], cwd=ROOT).stdout.strip()
    return ROOT / "build" / "baseline" / name


def export(commit: str) -> Path:
    """Makes a copy with nothing built, in place of any earlier one, and returns its folder."""
    folder = folder_of(commit)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    run(["git", "archive", commit, "-o", folder / "source.tar"], cwd=ROOT)
    run(["tar", "xf", "source.tar"], cwd=folder)
    return folder


def programs_of(commit: str) -> Path:
    """The folder of that commit's programs, which are built if they are not there yet."""
    programs = folder_of(commit) / "build" / "bin"
    if not (programs / "puzzle").exists():
        run(["./dev", "cli"], cwd=export(commit))
    return programs
