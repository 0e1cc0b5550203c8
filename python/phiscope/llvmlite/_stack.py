"""The frames of the user's own code that are running now."""

from __future__ import annotations

import os
import sys
import sysconfig
import traceback
from types import CodeType, FrameType

import llvmlite

from .._diagnostics import Frame, Origin

# Enough to see through a front end's helpers to the code that decided.
MOST_FRAMES = 8

# Built-in types alone, so that a traced module can be unpickled where phiscope is not installed.
Line = tuple[str, int, str, str]
Stack = tuple[Line, ...]

LIBRARIES = tuple(os.path.dirname(path) + os.sep for path in (llvmlite.__file__, os.path.dirname(__file__)))
STANDARD_LIBRARY = sysconfig.get_path("stdlib") + os.sep


class Recorder:
    """Takes stacks. It describes each place of a call once, which is most of the cost."""

    def __init__(self) -> None:
        # The key has the code's id, since code is slow to hash. The value keeps that id from being reused.
        self._lines: dict[tuple[int, int], tuple[CodeType, Line | None]] = {}
        # Instructions with equal stacks share one.
        self._stacks: dict[Stack, Stack] = {}

    def stack(self) -> Stack:
        """Innermost first, without the frames of llvmlite, phiscope and Python's own library."""
        lines: list[Line] = []
        frame: FrameType | None = sys._getframe(2)
        while frame is not None and len(lines) < MOST_FRAMES:
            key = (id(frame.f_code), frame.f_lasti)
            known = self._lines.get(key)
            if known is None:
                known = self._lines[key] = (frame.f_code, _line(frame))
            if known[1] is not None:
                lines.append(known[1])
            frame = frame.f_back
        stack = tuple(lines)
        return self._stacks.setdefault(stack, stack)


def as_origin(stack: Stack | None) -> Origin | None:
    if not stack:
        return None
    return Origin(*stack[0], callers=tuple(Frame(*line) for line in stack[1:]))


def _line(frame: FrameType) -> Line | None:
    if _is_plumbing(frame.f_code.co_filename):
        return None
    (summary,) = traceback.extract_stack(frame, limit=1)
    return (summary.filename, summary.lineno or 0, summary.name, summary.line or "")


def _is_plumbing(filename: str) -> bool:
    is_standard = filename.startswith(STANDARD_LIBRARY) and "site-packages" not in filename
    return is_standard or filename.startswith((*LIBRARIES, "<frozen "))
