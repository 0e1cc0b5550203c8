#!/usr/bin/env python3
"""Builds this platform's release: a wheel, an archive and a VS Code extension, all with the same program.

It needs Rust, Node.js and the packages in requirements.txt.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import version

ROOT = version.ROOT
EXTENSION = ROOT / "editors" / "vscode"
PROGRAM = "phiscope.exe" if os.name == "nt" else "phiscope"
DOCUMENTS = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md", "LICENSE-MIT", "LICENSE-APACHE"]


def host() -> str:
    """Rust's name for this platform."""
    return subprocess.run(["rustc", "--print", "host-tuple"], check=True, capture_output=True, text=True).stdout.strip()


def build_wheel(folder: Path) -> Path:
    command = [sys.executable, "-m", "maturin", "build", "--release", "--strip", "--out", str(folder)]
    environment = dict(os.environ)
    if sys.platform == "linux":
        # The program then runs with glibc 2.17 and later.
        command += ["--zig", "--compatibility", "manylinux2014"]
        environment["CARGO_ZIGBUILD_PYTHON_PATH"] = sys.executable
    elif sys.platform == "win32":
        # Windows does not come with the runtime of Visual C++.
        environment["RUSTFLAGS"] = f"{environment.get('RUSTFLAGS', '')} -C target-feature=+crt-static"
    subprocess.run(command, cwd=ROOT, env=environment, check=True)
    (wheel,) = folder.glob("*.whl")
    return wheel


def unpack_program(wheel: Path, folder: Path) -> Path:
    with zipfile.ZipFile(wheel) as contents:
        (name,) = (name for name in contents.namelist() if name.endswith(f".data/scripts/{PROGRAM}"))
        (folder / PROGRAM).write_bytes(contents.read(name))
    (folder / PROGRAM).chmod(0o755)
    return folder / PROGRAM


def pack_archive(folder: Path, out: Path) -> None:
    """The program's folder, with the manual and the licences."""
    for name in DOCUMENTS:
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "docs", folder / "docs")
    shutil.make_archive(str(out / folder.name), "zip" if os.name == "nt" else "gztar", folder.parent, folder.name)


def pack_extension(program: Path, target: Path) -> None:
    # On Windows it is npm.cmd, which only a search finds.
    npm = shutil.which("npm") or sys.exit("The extension needs Node.js, with npm.")
    if not (EXTENSION.parent / "node_modules").exists():
        subprocess.run([npm, "ci", "--ignore-scripts", "--loglevel=error"], cwd=EXTENSION.parent, check=True)
    subprocess.run([npm, "run", "package"], cwd=EXTENSION, env={**os.environ, "PHISCOPE": str(program)}, check=True)
    shutil.move(EXTENSION / "phiscope.vsix", target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path, help="the folder for the three files")
    parser.add_argument("--wheel", type=Path, help="pack the program of this wheel instead of building one")
    arguments = parser.parse_args()
    name = f"phiscope-{version.current()}-{host()}"
    out = arguments.out.resolve()
    out.mkdir(parents=True, exist_ok=True)

    with tempfile.TemporaryDirectory() as scratch:
        wheel = arguments.wheel or build_wheel(Path(scratch, "wheel"))
        if wheel.resolve().parent != out:
            shutil.copy(wheel, out)
        folder = Path(scratch, name)
        folder.mkdir()
        program = unpack_program(wheel, folder)
        pack_archive(folder, out)
        pack_extension(program, out / f"{name}.vsix")


if __name__ == "__main__":
    main()
