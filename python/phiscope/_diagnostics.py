"""What a check returns. It is plain, frozen data, which can be compared, copied and pickled."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import AnyStr, Literal

from ._shown import printable

# As many as the command shows in full.
MOST_SHOWN = 100


@dataclass(frozen=True)
class Point:
    """Lines and columns count from 1. The offset is an index of the `str` or `bytes` that was checked."""

    line: int
    column: int
    offset: int


@dataclass(frozen=True)
class Range:
    """It ends before its `end`."""

    start: Point
    end: Point


@dataclass(frozen=True)
class Frame:
    """A line of Python. Its `source` is empty where Python has not kept it, as for `exec` of a string."""

    filename: str
    line: int
    function: str
    source: str

    def __str__(self) -> str:
        return f"{printable(self.filename)}:{self.line}"


@dataclass(frozen=True)
class Origin(Frame):
    """The line that called llvmlite, and the calls that led to it, innermost first."""

    callers: tuple[Frame, ...] = ()


@dataclass(frozen=True)
class Related:
    """Another place that matters to a diagnostic."""

    message: str
    range: Range
    origin: Origin | None = None


@dataclass(frozen=True)
class Edit:
    """New text for a range. A byte that is not UTF-8 stands in it as `surrogateescape` writes it."""

    range: Range
    text: str


@dataclass(frozen=True)
class Fix:
    """A repair. A `safe` one is the only sensible repair; any other is a guess."""

    title: str
    safe: bool
    edits: tuple[Edit, ...]

    def apply(self, text: AnyStr) -> AnyStr:
        """The text that was checked, with this repair. Check that again before you apply another."""
        pieces: list[AnyStr] = []
        copied = 0
        for edit in sorted(self.edits, key=lambda edit: (edit.range.start.offset, edit.range.end.offset)):
            pieces.append(text[copied : edit.range.start.offset])
            if isinstance(text, str):
                pieces.append(edit.text)
            else:
                pieces.append(edit.text.encode(errors="surrogateescape"))
            copied = edit.range.end.offset
        pieces.append(text[copied:])
        return text[:0].join(pieces)


@dataclass(frozen=True)
class Diagnostic:
    """One mistake. `str()` gives it as the command prints it, with its Python lines if they are known."""

    code: str
    severity: Literal["error", "warning"]
    message: str
    range: Range
    related: tuple[Related, ...] = field(default=(), repr=False)
    #: Alternatives, best first.
    fixes: tuple[Fix, ...] = field(default=(), repr=False)
    #: The banner of the dump, or the name of the `split-file` part, in which it lies.
    section: str | None = field(default=None, repr=False)
    origin: Origin | None = field(default=None, repr=False)
    #: The repair in llvmlite's terms, where there is one.
    advice: str | None = field(default=None, repr=False)
    rendered: str = field(default="", repr=False)

    def __str__(self) -> str:
        return self.rendered


class InvalidIR(Exception):
    """A module has errors, which are its `diagnostics`."""

    # Tracebacks name it as users import it.
    __module__ = "phiscope"

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        count = len(self.diagnostics)
        parts = [f"{count} error{'' if count == 1 else 's'}", *map(str, self.diagnostics[:MOST_SHOWN])]
        if count > MOST_SHOWN:
            parts.append(f"note: the other {count - MOST_SHOWN} are in this exception's `diagnostics`")
        return "\n\n".join(parts)
