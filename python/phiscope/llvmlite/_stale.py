"""`stale-text`: something has changed since llvmlite cached its text.

One change is one error. An instruction that is stale only through an operand or a type is a related place.
"""

from __future__ import annotations

import os
from collections.abc import Iterator

from llvmlite import ir

from .._diagnostics import Diagnostic, Related
from .._shown import printable
from ._caches import REFERENCE, TEXT, Stale
from ._listing import Listing, Part
from ._names import subject
from ._rendering import rendered
from ._tracing import built_at, printed_at

CODE = "stale-text"
CAUSE = "llvmlite keeps the text from the first time that it prints something, even for a log or a debugger"
CURE = "print it only when it is complete, or call `phiscope.llvmlite.refresh(module)` after the last change"
MOST_USERS = 3
# How much is shown of a long text, before its first difference and from there on.
BEFORE, AFTER = 80, 160


def stale_texts(listing: Listing) -> Iterator[Diagnostic]:
    changes: dict[int, Stale] = {}
    users: dict[int, dict[Part, None]] = {}
    for part in listing.parts:
        for stale in part.stale:
            key = id(stale.value)
            users.setdefault(key, {})[part] = None
            # A whole text shows all that its name would.
            if key not in changes or stale.cache is TEXT:
                changes[key] = stale
    own_parts = {id(part.value): part for part in listing.parts}
    for key, stale in changes.items():
        part = own_parts.get(key) or next(iter(users[key]))
        yield _diagnostic(listing, stale, part, [user for user in users[key] if user is not part])


def _diagnostic(listing: Listing, stale: Stale, part: Part, users: list[Part]) -> Diagnostic:
    place = listing.range_of(part)
    related = [Related("this prints it too", listing.range_of(it), built_at(it.value)) for it in users[:MOST_USERS]]
    first_print = printed_at(stale.value, stale.kept)
    if first_print is not None:
        related.insert(0, Related("it was first printed here", place, first_print))
    diagnostic = Diagnostic(
        code=CODE,
        severity="error",
        message=_message(stale, part),
        range=place,
        related=tuple(related),
        origin=built_at(stale.value) or built_at(part.value),
        advice=CURE,
    )
    kept, current = _contrasted(stale.kept, stale.current)
    return rendered(diagnostic, f"   |\n   | prints as: {kept}\n   | is now:    {current}\n   |\n   = note: {CAUSE}")


def _message(stale: Stale, part: Part) -> str:
    name = subject(stale.value)
    if not isinstance(stale.value, (ir.NamedValue, ir.IdentifiedStructType)):
        name = f"{name} in {subject(part.value)}"
    elif stale.cache is REFERENCE:
        return f"{name} was renamed after it was printed, and the module's text still has its old name"
    # Each entry ends with its block's quoted name and a bracket.
    if isinstance(stale.value, ir.PhiInstr) and stale.current.count('"]') > stale.kept.count('"]'):
        return f"{name} was given an entry after it was printed, and the module's text lacks that entry"
    return f"{name} was changed after it was printed, and the module's text lacks the change"


def _contrasted(kept: str, current: str) -> tuple[str, str]:
    """Each on one line, and cut to the stretch in which they begin to differ."""
    kept, current = (" ".join(line.strip() for line in text.split("\n")) for text in (kept, current))
    difference = len(os.path.commonprefix([kept, current]))
    start = difference - BEFORE if difference > 2 * BEFORE else 0
    end = difference + AFTER

    def cut(text: str) -> str:
        return ("…" if start > 0 else "") + printable(text[start:end]) + ("…" if len(text) > end else "")

    return cut(kept), cut(current)
