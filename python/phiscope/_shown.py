"""The user's text, made safe to print in the way that the command does it."""

import re

# What would steer a terminal or reorder what it shows, and lone surrogates, which cannot be printed at all.
UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    r"""The text on one line, with `\1B`-style escapes."""
    return UNSAFE.sub(lambda match: "".join(f"\\{byte:02X}" for byte in _bytes_of(match[0])), text)


def shortened(text: str, longest: int = 200) -> str:
    """The same, without its middle if it is long."""
    return printable(text if len(text) <= longest else f"{text[: longest // 2]}…{text[-(longest // 2) :]}")


def _bytes_of(character: str) -> bytes:
    return character.encode(errors="surrogateescape" if "\udc80" <= character <= "\udcff" else "surrogatepass")
