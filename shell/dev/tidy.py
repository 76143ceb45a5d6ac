"""Runs clang-tidy on C++ files, skipping those that it has passed before.

Usage: tidy.py CLANG_TIDY FILE...

A pass is remembered by a hash of the file, the project headers it includes, its flags and the
linter's version and settings. The checkout's path is no part of it, so clones share their passes.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PASSES = Path(os.environ["SIGHTLINE_CACHE"]) / "tidy"
INCLUDE = re.compile(r'^\s*#\s*include\s+"([^"]+)"', re.MULTILINE)


@functools.cache
def emscripten_flags(compiler: str) -> list[str]:
    """What em++ adds when it calls Clang."""
    command = [compiler, "-fwasm-exceptions", "--cflags"]
    return shlex.split(subprocess.check_output(command, text=True))


def parsing_flags(command: str) -> list[str]:
    """The flags of a compile command that bear on what the source means."""
    compiler, *words = shlex.split(command)
    flags = emscripten_flags(compiler).copy() if compiler.endswith("em++") else []
    if "-mingw32-" in compiler:
        flags.append("--target=x86_64-w64-mingw32")
    for previous, word in zip(["", *words], words, strict=False):
        wanted = word.startswith(("-D", "-I", "-isystem", "-std", "-m", "-fwasm"))
        if wanted or previous == "-isystem":
            flags.append(word)
    return flags


def compile_commands() -> dict[Path, str]:
    """Each source's command in the native build, or else in the WebAssembly or Windows one."""
    commands: dict[Path, str] = {}
    for preset in ("test", "web", "windows"):
        database = ROOT / "build" / preset / "compile_commands.json"
        for entry in json.loads(database.read_text()) if database.exists() else []:
            file = Path(entry["file"]).resolve()
            # A unity build compiles a generated file, which includes the real sources.
            for source in included_by(file) if file.parent.name == "Unity" else [file]:
                commands.setdefault(source, entry["command"])
    return {source: command for source, command in commands.items() if source.exists()}


@functools.cache
def included_by(file: Path) -> list[Path]:
    names = INCLUDE.findall(file.read_text(encoding="utf-8"))
    candidates = (folder / name for name in names for folder in (file.parent, ROOT))
    return [path.resolve() for path in candidates if path.is_file()]


@functools.cache
def with_headers(source: Path) -> list[Path]:
    files = [source]
    for file in files:
        files.extend(header for header in included_by(file) if header not in files)
    return files


def source_for(file: Path, sources: list[Path]) -> Path | None:
    """The source through which a file is checked: itself, its namesake, or any that includes it."""
    namesake = file.with_suffix(".cpp")
    users = (source for source in sources if file in with_headers(source))
    return min(users, key=lambda source: source != namesake, default=None)


def fingerprint(linter: str, source: Path, flags: list[str]) -> str:
    digest = hashlib.sha256(
        shlex.join([linter, str(source), *flags]).replace(str(ROOT), "").encode()
    )
    for file in [ROOT / ".clang-tidy", *with_headers(source)]:
        digest.update(file.read_bytes())
    return digest.hexdigest()


def check(linter: str, source: Path, command: str) -> bool:
    flags = parsing_flags(command)
    record = PASSES / fingerprint(linter, source, flags)
    if record.exists():
        return True
    run = subprocess.run([linter, "--quiet", source, "--", *flags], capture_output=True, text=True)
    if run.returncode != 0:
        print((run.stdout or run.stderr).replace(f"{ROOT}/", ""), end="", flush=True)
        return False
    # A file that was edited meanwhile has not been checked.
    if record.name == fingerprint(linter, source, flags):
        record.touch()
    return True


def main(linter: str, *names: str) -> int:
    PASSES.mkdir(parents=True, exist_ok=True)
    commands = compile_commands()
    chosen = {name: source_for(Path(name).resolve(), list(commands)) for name in names}
    unused = [name for name, source in chosen.items() if source is None]
    for name in unused:
        print(f"{name}: no build compiles or includes this file")
    sources = sorted({source for source in chosen.values() if source is not None})
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda source: check(linter, source, commands[source]), sources))
    return 0 if all(passed) and not unused else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
