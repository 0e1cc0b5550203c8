"""Notes on llvmlite's objects which lines of Python built them, added to them and first printed them.

The notes are attributes of the objects, so they outlast `tracing()` and follow a copy or a pickle.
"""

from __future__ import annotations

import contextlib
import functools
import threading
from collections.abc import Iterator
from typing import Any

from llvmlite import ir

from .._diagnostics import Origin
from ._caches import is_bypassed
from ._patches import Method, Patches
from ._stack import Recorder, as_origin

BUILT = "_phiscope_built"
PRINTED = "_phiscope_printed"
ENTRIES = "_phiscope_entries"

_lock = threading.RLock()
_patches = Patches()
_open_blocks = 0


@contextlib.contextmanager
def tracing() -> Iterator[None]:
    """Notes the line of Python that builds each instruction, block, global and metadata node.

    It applies to all threads. Blocks may nest and overlap; when the last one ends, llvmlite is as it was.
    """
    global _open_blocks
    try:
        with _lock:
            _open_blocks += 1
            if _open_blocks == 1:
                _install(Recorder())
        yield
    finally:
        with _lock:
            _open_blocks -= 1
            if _open_blocks == 0:
                _patches.undo()


def origin(value: ir.Value | ir.Type) -> Origin | None:
    """Where an instruction, a block, a global or a named type was built, if that was under `tracing()`."""
    if not isinstance(value, (ir.Value, ir.Type)):
        raise TypeError(f"value must be an llvmlite.ir.Value or Type, not {type(value).__name__}")
    return built_at(value)


def built_at(value: object) -> Origin | None:
    return as_origin(getattr(value, BUILT, None))


def printed_at(value: object, text: str) -> Origin | None:
    """Where llvmlite printed the value as `text`, which it then cached."""
    printed, stack = getattr(value, PRINTED, (None, None))
    return as_origin(stack) if printed == text else None


def entries_of(instruction: object) -> list[tuple[Any, ir.Block]]:
    """The values and blocks of a phi or a switch."""
    return list(_entry_list(instruction))


def entry_added_at(instruction: object, index: int) -> Origin | None:
    block, stack = getattr(instruction, ENTRIES, {}).get(index, (None, None))
    # The list may have been edited by hand since.
    return as_origin(stack) if block is _entry_list(instruction)[index][1] else None


def _entry_list(instruction: Any) -> Any:
    if isinstance(instruction, ir.PhiInstr):
        return instruction.incomings
    return instruction.cases if isinstance(instruction, ir.SwitchInstr) else ()


def _install(recorder: Recorder) -> None:
    def noting_origin(original: Method) -> Method:
        @functools.wraps(original)
        def build(self: Any, *arguments: Any, **keywords: Any) -> None:
            original(self, *arguments, **keywords)
            setattr(self, BUILT, recorder.stack())

        return build

    def noting_entry(original: Method) -> Method:
        @functools.wraps(original)
        def add(self: Any, *arguments: Any, **keywords: Any) -> None:
            original(self, *arguments, **keywords)
            entries = _entry_list(self)
            vars(self).setdefault(ENTRIES, {})[len(entries) - 1] = (entries[-1][1], recorder.stack())

        return add

    def noting_print(original: Method) -> Method:
        @functools.wraps(original)
        def to_string(self: Any) -> Any:
            text = original(self)
            if not is_bypassed():
                setattr(self, PRINTED, (text, recorder.stack()))
            return text

        return to_string

    _patches.wrap(ir.NamedValue, "__init__", noting_origin)
    _patches.wrap(ir.IdentifiedStructType, "__init__", noting_origin)
    _patches.wrap(ir.PhiInstr, "add_incoming", noting_entry)
    _patches.wrap(ir.SwitchInstr, "add_case", noting_entry)
    # llvmlite calls this only to fill its cache.
    _patches.wrap(ir.NamedValue, "_to_string", noting_print)
