"""A `str` as the bytes that the command reads, and the way back from their offsets."""

from __future__ import annotations

import bisect
import functools
import re

# `surrogateescape` gives each of the others the byte that it stands for.
MEANINGLESS_SURROGATE = re.compile("[\ud800-\udc7f\udd00-\udfff]")
SEVERAL_BYTES = re.compile("[\x80-\ud7ff\ue000-\U0010ffff]")


def encode(text: str) -> bytes:
    """UTF-8, in which a lone surrogate is one byte that is not UTF-8."""
    return MEANINGLESS_SURROGATE.sub("\udcff", text).encode(errors="surrogateescape")


class Offsets:
    """Turns offsets in the encoded text into indices of the text."""

    def __init__(self, text: str | bytes) -> None:
        self._text = text

    def index(self, offset: int) -> int:
        ends, surpluses = self._wide_characters
        return offset - surpluses[bisect.bisect_right(ends, offset) - 1]

    @functools.cached_property
    def _wide_characters(self) -> tuple[list[int], list[int]]:
        """The offset at which each ends, and how many more bytes than characters lie before that."""
        ends, surpluses = [0], [0]
        if isinstance(self._text, str):
            for match in SEVERAL_BYTES.finditer(self._text):
                surpluses.append(surpluses[-1] + len(match[0].encode()) - 1)
                ends.append(match.end() + surpluses[-1])
        return ends, surpluses
