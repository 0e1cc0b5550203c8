"""Says the best repair of a phi in llvmlite's terms. The command has chosen it; this only reads its edit."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from llvmlite import ir

from .._diagnostics import Diagnostic, Fix, Related
from .._shown import shortened
from ._listing import Listing
from ._names import Scope, subject
from ._tracing import built_at

LABEL = r'%(?:"[^"]*"|[-\w$.]+)'
ENTRY = re.compile(rf'\[\s*((?:"[^"]*"|[^"])+?),\s*({LABEL})\s*\]')
CONSTANTS = {
    "true": "True",
    "false": "False",
    "null": "None",
    "zeroinitializer": "None",
    "undef": "ir.Undefined",
    "poison": "ir.Undefined",
}
NUMBER = re.compile(r"-?\d+(\.\d+(e[-+]\d+)?)?")


@dataclass(frozen=True)
class Advice:
    text: str | None = None
    #: Where the values and blocks that it names were built.
    places: tuple[Related, ...] = ()


class Adviser:
    def __init__(self, listing: Listing) -> None:
        self._listing = listing
        self._parts = {id(part.value): part for part in listing.parts}
        self._scopes: dict[int, Scope] = {}

    def advise(self, diagnostic: Diagnostic) -> Advice:
        part = self._listing.part_at(diagnostic.range.start.offset)
        if part is not None and isinstance(part.value, ir.PhiInstr):
            for fix in diagnostic.fixes:
                if fix.title.startswith("Insert missing incoming"):
                    return self._add_entries(part.value, fix)
                if fix.title.startswith("Retarget incoming"):
                    return self._change_block(part.value, fix)
        return Advice()

    def _add_entries(self, phi: ir.PhiInstr, fix: Fix) -> Advice:
        calls: list[str] = []
        places: list[Related] = []
        for written, label in ENTRY.findall("".join(edit.text for edit in fix.edits)):
            value, block = self._find(phi, written), self._find(phi, label)
            if block is None:
                # It follows a terminator, and is a block only to LLVM.
                return Advice()
            calls.append(f"with the value {_in_python(value, written)} and the block {subject(block)}")
            places += [*self._built("the value", value), *self._built("the block", block)]
        if not calls:
            return Advice()
        text = f"in Python, call `add_incoming(value, block)` on {subject(phi)} {', and '.join(calls)}"
        return Advice(text if fix.safe else f"{text} (the value is a guess)", tuple(dict.fromkeys(places)))

    def _change_block(self, phi: ir.PhiInstr, fix: Fix) -> Advice:
        block = self._find(phi, fix.edits[0].text) if len(fix.edits) == 1 else None
        if block is None:
            return Advice()
        text = (
            f"in Python, give this `add_incoming` the block {subject(block)}; "
            "the block in which an arm ends is `builder.block` just before its branch"
        )
        return Advice(text, tuple(self._built("the block", block)))

    def _find(self, phi: ir.PhiInstr, written: str) -> Any | None:
        if id(phi.function) not in self._scopes:
            self._scopes[id(phi.function)] = Scope(phi.function)
        return self._scopes[id(phi.function)].find(written)

    def _built(self, role: str, value: Any) -> Iterator[Related]:
        part = self._parts.get(id(value))
        origin = built_at(value)
        if part is not None and origin is not None:
            yield Related(f"{role} {subject(value)} was built here", self._listing.range_of(part), origin)


def _in_python(value: Any | None, written: str) -> str:
    if isinstance(value, ir.Argument):
        return f"{subject(value)}, which is `function.args[{value.parent.args.index(value)}]`,"
    if value is not None:
        return subject(value)
    if written in CONSTANTS or NUMBER.fullmatch(written):
        return f"`ir.Constant(phi.type, {CONSTANTS.get(written, written)})`"
    return f"`{shortened(written)}`"
