"""What messages call llvmlite's objects, and the way back from a name in the text. Nothing here fills a cache."""

from __future__ import annotations

import re
from typing import Any

from llvmlite import ir

from .._encoding import encode
from .._shown import shortened

NEEDS_NO_QUOTES = re.compile(r"[-a-zA-Z$._][-a-zA-Z$._0-9]*")
ESCAPE = re.compile(rb"\\([0-9a-fA-F]{2}|\\)")


def subject(value: Any) -> str:
    """As in "`%total`" or "this `store`"."""
    if isinstance(value, ir.Instruction) and isinstance(value.type, ir.VoidType):
        return f"this `{shortened(value.opname)}`"
    if isinstance(value, (ir.MDValue, ir.DIValue)):
        return f"`!{shortened(value.name)}`"
    if isinstance(value, (ir.Instruction, ir.Argument, ir.Block, ir.GlobalValue, ir.IdentifiedStructType)):
        name = str(value.name)
        sigil = "@" if isinstance(value, ir.GlobalValue) else "%"
        return f"`{sigil}{shortened(name)}`" if NEEDS_NO_QUOTES.fullmatch(name) else f'`{sigil}"{shortened(name)}"`'
    if isinstance(value, ir.Module):
        return "the module"
    return "a type" if isinstance(value, ir.Type) else "a constant" if isinstance(value, ir.Constant) else "an operand"


class Scope:
    """The named values that a function can use."""

    def __init__(self, function: ir.Function) -> None:
        instructions = [instruction for block in function.blocks for instruction in block.instructions]
        values = [*function.module.globals.values(), *function.args, *function.blocks, *instructions]
        self._values = {encode(f"{value.name_prefix}{value.name}"): value for value in values}

    def find(self, written: str) -> Any | None:
        """The value that the text writes as `%a`, `%"a"` or `%"\\61"`."""
        return self._values.get(ESCAPE.sub(_unescape, encode(written.replace('"', ""))))


def _unescape(match: re.Match[bytes]) -> bytes:
    return b"\\" if match[1] == b"\\" else bytes.fromhex(match[1].decode())
