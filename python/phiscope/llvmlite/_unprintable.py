"""`unprintable`: llvmlite raises an exception instead of printing a part of the module."""

from __future__ import annotations

from .._diagnostics import Diagnostic
from .._shown import shortened
from ._listing import Listing, Part
from ._names import subject
from ._rendering import rendered
from ._tracing import built_at

CODE = "unprintable"


def unprintable(listing: Listing, part: Part) -> Diagnostic:
    message = f"llvmlite cannot print {subject(part.value)}: {shortened(part.failure or '', 400)}"
    diagnostic = Diagnostic(CODE, "error", message, listing.range_of(part), origin=built_at(part.value))
    return rendered(diagnostic, "   = note: the module has no text until this is mended, so nothing else was checked")
