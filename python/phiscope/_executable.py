"""Finds the command that was installed with this package, wherever the installer put it."""

from __future__ import annotations

import atexit
import functools
import os
import shutil
import sysconfig
import tempfile
import threading
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

NAME = "phiscope.exe" if os.name == "nt" else "phiscope"
# The folder, or the zip file, from which the package was imported.
HOME = Path(__file__).resolve().parent.parent
# Where `pip install --target` puts a command, and where a wheel holds it.
BESIDE_THE_PACKAGE = (f"bin/{NAME}", f"Scripts/{NAME}", f"phiscope-*.data/scripts/{NAME}")

# A copy cannot be run while a process that another thread is starting still has it open.
_lock = threading.Lock()


class Found(NamedTuple):
    path: str
    is_temporary: bool


def executable() -> str:
    """The path of the `phiscope` command. Raises `FileNotFoundError` if the installation lacks it."""
    with _lock:
        return _find().path


def is_temporary() -> bool:
    """Whether the command is a copy that goes when this process ends."""
    with _lock:
        return _find().is_temporary


@functools.cache
def _find() -> Found:
    program = _in_zip_file()
    if program is not None:
        return _temporary_copy(program)
    for path in _candidates():
        if path.is_file():
            # Unpacking a zip file may have lost the right to run it.
            return (
                Found(os.path.abspath(path), False) if os.access(path, os.X_OK) else _temporary_copy(path.read_bytes())
            )
    raise FileNotFoundError(f"the `{NAME}` command is neither installed with {HOME / 'phiscope'} nor on PATH")


def _candidates() -> Iterator[Path]:
    """The package's own command comes first: any other may be of another version."""
    for pattern in BESIDE_THE_PACKAGE:
        yield from HOME.glob(pattern)
    yield from _recorded()
    yield Path(sysconfig.get_path("scripts"), NAME)
    on_path = shutil.which(NAME)
    if on_path is not None:
        yield Path(on_path)


def _recorded() -> Iterator[Path]:
    """Where the installer noted that it put the command."""
    for record in HOME.glob("phiscope-*.dist-info/RECORD"):
        for line in record.read_text(encoding="utf-8").splitlines():
            # A row is a path, a hash and a size.
            path = HOME / line.rsplit(",", 2)[0].strip('"')
            if path.name == NAME:
                yield path


def _in_zip_file() -> bytes | None:
    archive = next((path for path in (HOME, *HOME.parents) if path.is_file()), None)
    if archive is None or not zipfile.is_zipfile(archive):
        return None
    with zipfile.ZipFile(archive) as contents:
        for name in contents.namelist():
            if any(map(PurePosixPath(name).match, BESIDE_THE_PACKAGE)):
                return contents.read(name)
    return None


def _temporary_copy(program: bytes) -> Found:
    path = Path(tempfile.mkdtemp(prefix="phiscope-"), NAME)
    owner = os.getpid()

    @atexit.register
    def remove() -> None:
        # A forked child must leave it to its parent.
        if os.getpid() == owner:
            shutil.rmtree(path.parent, ignore_errors=True)

    path.write_bytes(program)
    path.chmod(0o700)
    return Found(str(path), True)
