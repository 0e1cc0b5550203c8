"""A module's text as it now is, and which object printed each part of it."""

from __future__ import annotations

import bisect
import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from llvmlite import ir

from .._diagnostics import Point, Range
from . import _caches
from ._caches import Cache, Stale

LINE_BREAK = re.compile(r"\r\n?|\n")


@dataclass(eq=False)
class Part:
    """A named type, a global variable, a function's header, a label, an instruction or a metadata node."""

    value: Any
    text: str = ""
    #: Where the text stands in the module's, unless a subclass prints the module in a way of its own.
    start: int | None = None
    #: What is stale among the values and types that it prints.
    stale: list[Stale] = field(default_factory=list)
    #: What llvmlite raised instead of printing it.
    failure: str | None = None


class Listing:
    """Making one changes nothing in the module. If it has `failures`, its text is empty."""

    def __init__(self, module: ir.Module) -> None:
        self.text = ""
        comparer = _caches.Comparer()
        with _caches.bypassed(comparer):
            self.parts = [_printed(value, comparer) for value in printed_values(module)]
            self.failures = [part for part in self.parts if part.failure is not None]
            if not self.failures:
                self._print_whole(module)
        self._placed = _place(self.parts, self.text)
        self._starts = [part.start or 0 for part in self._placed]

    def part_at(self, offset: int) -> Part | None:
        """The part that holds the offset. A function's braces go with the part above them."""
        index = bisect.bisect_right(self._starts, offset) - 1
        if index < 0:
            return None
        part = self._placed[index]
        between = self.text[self._starts[index] + len(part.text) : offset]
        return None if between.strip("\n {}") else part

    def range_of(self, part: Part) -> Range:
        start, end = (0, 0) if part.start is None else (part.start, part.start + len(part.text))
        return Range(self._point(start), self._point(end))

    def _print_whole(self, module: ir.Module) -> None:
        """The module lays itself out, since a subclass may add to the text."""
        is_cached = (ir.Instruction, ir.GlobalVariable, ir.MDValue, ir.DIValue)
        known = {id(part.value): part.text for part in self.parts if isinstance(part.value, is_cached)}

        def read(cache: Cache, value: Any) -> str:
            # A subclass's `__str__` may add to what this gives it.
            is_known = cache is _caches.TEXT and id(value) in known and type(value).__str__ is cache.owner.__str__
            return known[id(value)] if is_known else cache.work_out(value)

        try:
            with _caches.reading_by(read):
                self.text = str(module)
        except Exception as error:  # noqa: BLE001 - llvmlite fails with whatever a wrong value causes.
            self.failures.append(Part(module, failure=_describe(error)))

    def _point(self, offset: int) -> Point:
        line = bisect.bisect_right(self._line_starts, offset)
        return Point(line, offset - self._line_starts[line - 1] + 1, offset)

    @functools.cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in LINE_BREAK.finditer(self.text))]


def printed_values(module: ir.Module) -> Iterator[Any]:
    """The value of each part, in the order of the text."""
    # Modules share their named types, to which another thread may be adding.
    yield from list(module.get_identified_types().values())
    for value in module.globals.values():
        yield value
        for block in value.blocks if isinstance(value, ir.Function) else ():
            yield block
            yield from block.instructions
    yield from module.metadata


def text_of(value: Any) -> str:
    """What the module prints for a part."""
    if isinstance(value, ir.IdentifiedStructType):
        return str(value.get_declaration())
    if isinstance(value, ir.Function):
        header: list[str] = []
        value.descr_prototype(header)
        return "".join(header).rstrip()
    if isinstance(value, ir.Block):
        return f"{value._format_name()}:"
    return str(value)


def _printed(value: Any, comparer: _caches.Comparer) -> Part:
    part = Part(value)
    comparer.found = part.stale
    try:
        part.text = text_of(value)
    except Exception as error:  # noqa: BLE001 - llvmlite fails with whatever a wrong value causes.
        part.failure = _describe(error)
    return part


def _describe(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"


def _place(parts: list[Part], text: str) -> list[Part]:
    """Finds each part at the start of a line below the last, and returns those that it found."""
    placed = []
    end = 0
    for part in parts:
        opening = "\n  " if isinstance(part.value, ir.Instruction) else "\n"
        found = text.find(opening + part.text, end)
        if found >= 0:
            part.start = found + len(opening)
            end = part.start + len(part.text)
            placed.append(part)
    return placed
