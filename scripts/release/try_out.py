#!/usr/bin/env python3
"""Runs the program in each file that build.py made, as a user would get it. Fails unless each finds a known error."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

import version
from build import PROGRAM

EXAMPLE = version.ROOT / "examples" / "broken" / "sum.ll"
CODE = "phi-missing-incoming"
THROUGH_THE_PACKAGE = "import sys, phiscope; print(*phiscope.check(open(sys.argv[1], 'rb').read()))"


def expect(words: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
    if words not in done.stdout:
        sys.exit(f"{command[0]} did not print `{words}`:\n{done.stdout}{done.stderr}")


def try_program(program: Path) -> None:
    expect(f"phiscope {version.current()}", program, "--version")
    expect(CODE, program, "check", EXAMPLE)


def try_wheel(wheel: Path, folder: Path) -> None:
    venv.create(folder, with_pip=True)
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    subprocess.run([scripts / "python", "-m", "pip", "install", "--quiet", "--no-index", wheel], check=True)
    try_program(scripts / PROGRAM)
    expect(CODE, scripts / "python", "-I", "-c", THROUGH_THE_PACKAGE, EXAMPLE)


def try_archive(archive: Path, folder: Path) -> None:
    shutil.unpack_archive(archive, folder)
    (program,) = folder.glob(f"*/{PROGRAM}")
    try_program(program)


def try_extension(extension: Path, folder: Path) -> None:
    shutil.unpack_archive(extension, folder, "zip")
    program = folder / "extension" / "server" / PROGRAM
    # VS Code restores a file's mode, and Python does not.
    program.chmod(0o755)
    try_program(program)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="what build.py was given")
    folder = parser.parse_args().folder.resolve()
    archives = "*.zip" if os.name == "nt" else "*.tar.gz"
    for pattern, attempt in [("*.whl", try_wheel), (archives, try_archive), ("*.vsix", try_extension)]:
        files = list(folder.glob(f"phiscope-{version.current()}-{pattern}"))
        if len(files) != 1:
            sys.exit(f"Expected one {pattern} of this version in {folder}, and found {len(files)}.")
        with tempfile.TemporaryDirectory() as scratch:
            attempt(files[0], Path(scratch))
        print(f"{files[0].name} works.")


if __name__ == "__main__":
    main()
