"""Checks LLVM IR and Bril, and gives each mistake's place, reason and repair.

`check` takes text. `phiscope.llvmlite` takes the modules that llvmlite builds, and names their Python lines.
Both run the `phiscope` command that came with this package, so no input can harm the interpreter.
"""

from __future__ import annotations

import importlib
from typing import TYPE_CHECKING

from ._check import check
from ._diagnostics import Diagnostic, Edit, Fix, Frame, InvalidIR, Origin, Point, Range, Related
from ._executable import executable

__all__ = [
    "Diagnostic",
    "Edit",
    "Fix",
    "Frame",
    "InvalidIR",
    "Origin",
    "Point",
    "Range",
    "Related",
    "check",
    "executable",
]

if TYPE_CHECKING:
    from . import llvmlite as llvmlite

    __version__: str
else:

    def __getattr__(name: str) -> object:
        """What is optional or slow is loaded when it is first named."""
        if name == "llvmlite":
            return importlib.import_module(".llvmlite", __name__)
        if name == "__version__":
            return importlib.import_module("._command", __name__).version()
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
