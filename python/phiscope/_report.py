"""Reads the command's JSON report."""

from __future__ import annotations

import json
from typing import Any

from ._diagnostics import Diagnostic, Edit, Fix, Point, Range, Related
from ._encoding import Offsets


def read(report: bytes, text: str | bytes) -> list[Diagnostic]:
    """The diagnostics in the report on `text`."""
    offsets = Offsets(text)
    return [_diagnostic(found, offsets) for found in json.loads(report)["diagnostics"]]


def _diagnostic(found: dict[str, Any], offsets: Offsets) -> Diagnostic:
    return Diagnostic(
        code=found["code"],
        severity=found["severity"],
        message=found["message"],
        range=_range(found, offsets),
        related=tuple(Related(place["message"], _range(place, offsets)) for place in found["related"]),
        fixes=tuple(_fix(fix, offsets) for fix in found["fixes"]),
        section=found["section"],
        rendered=found["rendered"],
    )


def _fix(fix: dict[str, Any], offsets: Offsets) -> Fix:
    return Fix(fix["title"], fix["safe"], tuple(_edit(edit, offsets) for edit in fix["edits"]))


def _edit(edit: dict[str, Any], offsets: Offsets) -> Edit:
    text = bytes(edit["bytes"]).decode(errors="surrogateescape") if "bytes" in edit else edit["text"]
    return Edit(_range(edit, offsets), text)


def _range(owner: dict[str, Any], offsets: Offsets) -> Range:
    ends = (owner["range"]["start"], owner["range"]["end"])
    return Range(*(Point(end["line"], end["column"], offsets.index(end["offset"])) for end in ends))
