"""Runs the command."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Sequence

from ._executable import executable
from ._shown import printable

# The exit status for a wrong flag.
REFUSED = 2


def run(arguments: Sequence[str], text: bytes = b"") -> bytes:
    """What the command prints when it is given `text`."""
    no_window = 0
    if sys.platform == "win32":
        no_window = subprocess.CREATE_NO_WINDOW
    command = [executable(), "--color=never", *arguments]
    done = subprocess.run(command, input=text, capture_output=True, check=False, creationflags=no_window)
    if done.returncode in (0, 1) and done.stdout:
        return done.stdout
    complaint = printable(done.stderr.decode(errors="replace").strip().partition("\n")[0])
    if done.returncode == REFUSED:
        raise ValueError(complaint.removeprefix("error: "))
    raise RuntimeError(f"{printable(command[0])} ended with status {done.returncode}: {complaint or 'no message'}")


def version() -> str:
    return run(["--version"]).decode().split()[-1]
