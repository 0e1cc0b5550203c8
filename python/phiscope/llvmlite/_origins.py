"""Gives the places in a diagnostic of the command their lines of Python."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterator

from llvmlite import ir

from .._diagnostics import Diagnostic, Origin, Range, Related
from ._listing import Listing, Part
from ._tracing import built_at, entries_of, entry_added_at

# The end of an entry: its block, and for a phi the bracket. Quoted text is matched so that it is passed over.
END_OF_INCOMING = re.compile(r'(?P<end>, %"[^"]*"\])|"[^"]*"')
END_OF_CASE = re.compile(r'(?P<end>, label %"[^"]*")|"[^"]*"')


def with_origins(diagnostic: Diagnostic, listing: Listing) -> Diagnostic:
    related = list(_entry(diagnostic.range, listing, "this entry was added here"))
    for place in diagnostic.related:
        # Of two entries of one phi, the calls that added them tell more than the phi's own line.
        entry = next(_entry(place.range, listing, place.message), None)
        related.append(entry or dataclasses.replace(place, origin=_origin(place.range, listing)))
    return dataclasses.replace(diagnostic, origin=_origin(diagnostic.range, listing), related=tuple(related))


def _origin(place: Range, listing: Listing) -> Origin | None:
    part = listing.part_at(place.start.offset)
    return None if part is None else built_at(part.value)


def _entry(place: Range, listing: Listing, message: str) -> Iterator[Related]:
    """The call of `add_incoming` or `add_case`, if the place lies within the entry that it added."""
    part = listing.part_at(place.start.offset)
    if part is None or part.start is None or not entries_of(part.value):
        return
    for index, (start, end) in enumerate(_entry_spans(part)):
        if start <= place.start.offset - part.start and place.end.offset - part.start <= end:
            origin = entry_added_at(part.value, index)
            if origin is not None:
                yield Related(message, place, origin)
            return


def _entry_spans(part: Part) -> list[tuple[int, int]]:
    is_phi = isinstance(part.value, ir.PhiInstr)
    ends = [match.end() for match in (END_OF_INCOMING if is_phi else END_OF_CASE).finditer(part.text) if match["end"]]
    # What stands before the first entry ends at a phi's bracket, and with a switch's default.
    bounds = [part.text.find(" [", part.text.find(" = phi ")), *ends] if is_phi else ends
    spans = list(zip(bounds, bounds[1:]))
    return spans if len(spans) == len(entries_of(part.value)) else []
