"""Writes a diagnostic like a traceback: its lines of Python, those of each related place, and then the IR."""

from __future__ import annotations

import dataclasses
import os
from collections.abc import Iterable, Iterator

from .._diagnostics import Diagnostic, Frame, Origin, Related
from .._shown import printable, shortened

# As many as the command marks.
MOST_RELATED = 12


def rendered(diagnostic: Diagnostic, excerpt: str, advised: Iterable[Related] = ()) -> Diagnostic:
    """The diagnostic with its text. `excerpt` shows the IR, and `advised` are the places that its advice names."""
    advised = tuple(advised)
    lines = [f"{diagnostic.severity}[{diagnostic.code}]: {printable(diagnostic.message)}"]
    if diagnostic.origin is not None:
        lines += _traceback(diagnostic.origin, diagnostic.origin.callers)
    lines += _notes(diagnostic.related, diagnostic.origin)
    if excerpt:
        lines.append(excerpt)
    if diagnostic.advice is not None:
        lines.append(f"help: {diagnostic.advice}")
    lines += _notes(advised, diagnostic.origin)
    return dataclasses.replace(diagnostic, related=diagnostic.related + advised, rendered="\n".join(lines))


def _notes(places: tuple[Related, ...], primary: Origin | None) -> Iterator[str]:
    for place in places[:MOST_RELATED]:
        if place.origin is not None:
            yield f"note: {printable(place.message)}"
            yield from _traceback(place.origin, _own_callers(place.origin, primary))


def _own_callers(origin: Origin, primary: Origin | None) -> tuple[Frame, ...]:
    """Its callers, up to those that it shares with the place that is shown in full."""
    shown = primary.callers if primary is not None else ()
    for count in range(len(origin.callers)):
        rest = origin.callers[count:]
        # Either stack may have been cut short.
        if any(rest[: len(shown) - at] == shown[at : at + len(rest)] for at in range(len(shown))):
            return origin.callers[:count]
    return origin.callers


def _traceback(origin: Origin, callers: tuple[Frame, ...]) -> Iterator[str]:
    for opening, frame in [("at", origin), *(("called from", caller) for caller in callers)]:
        yield f"  {opening} {printable(_near(frame.filename))}:{frame.line}, in {printable(frame.function)}"
        if frame.source:
            yield f"    {shortened(frame.source.expandtabs(1))}"


def _near(filename: str) -> str:
    """From the current folder, if the file lies under it."""
    try:
        return filename.removeprefix(os.getcwd() + os.sep)
    except OSError:
        return filename
