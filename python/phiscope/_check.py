"""`phiscope.check`: from Python's arguments to the command's flags."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import Literal

from . import _command, _report
from ._diagnostics import Diagnostic
from ._encoding import encode
from ._shown import printable

RELEASES = range(14, 24)
DIALECTS = ("llvm", "bril")


def check(
    text: str | bytes,
    llvm_version: int | None = None,
    fragment: bool = False,
    *,
    dialect: Literal["llvm", "bril"] | None = None,
    ssa: bool = False,
    allow: Iterable[str] = (),
    deny: Iterable[str] = (),
    name: str | os.PathLike[str] = "<stdin>",
) -> list[Diagnostic]:
    """The errors and warnings in `text`, in its order. No `phiscope.toml` is read.

    `llvm_version` is the release that must read the text. In a `fragment`, names that the text does not define
    are no error. The `dialect` is by default told from the text, and `ssa` demands SSA form of Bril. Codes in
    `allow` are not reported, and those in `deny`, or all "warnings", are errors. `name` is what the printed
    diagnostics call the text.
    """
    if not isinstance(text, (str, bytes, bytearray, memoryview)):
        hint = "; `phiscope.llvmlite.check` takes a module" if hasattr(text, "triple") else ""
        raise TypeError(f"text must be str or bytes, not {type(text).__name__}{hint}")
    flags = [
        *_release(llvm_version),
        *_dialect(dialect),
        *_switch("fragment", fragment),
        *_switch("ssa", ssa),
        *(f"--allow={code}" for code in codes("allow", allow)),
        *(f"--deny={code}" for code in codes("deny", deny)),
        f"--stdin-name={printable(os.fsdecode(name))}",
    ]
    encoded = encode(text) if isinstance(text, str) else bytes(text)
    report = _command.run(["check", "--isolated", "--format=json-rendered", *flags, "-"], encoded)
    return _report.read(report, text)


def codes(parameter: str, given: Iterable[str]) -> list[str]:
    """The command knows which codes there are, and suggests the near one."""
    listed = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else None
    if listed is None or not all(isinstance(code, str) for code in listed):
        raise TypeError(f"{parameter} must be a list of codes, as in {parameter}=['numbering']")
    return [printable(code) for code in listed]


def _release(release: object) -> list[str]:
    if release is None:
        return []
    if not isinstance(release, int) or isinstance(release, bool):
        raise TypeError(f"llvm_version must be int or None, not {type(release).__name__}")
    if release not in RELEASES:
        raise ValueError(f"llvm_version must be from {RELEASES[0]} to {RELEASES[-1]}, not {release}")
    return [f"--llvm-version={int(release)}"]


def _dialect(dialect: object) -> list[str]:
    if dialect is None:
        return []
    if not isinstance(dialect, str):
        raise TypeError(f"dialect must be str or None, not {type(dialect).__name__}")
    if dialect not in DIALECTS:
        raise ValueError(f"dialect must be one of {DIALECTS}, not {dialect!r}")
    return [f"--dialect={dialect}"]


def _switch(parameter: str, is_on: object) -> list[str]:
    if not isinstance(is_on, bool):
        raise TypeError(f"{parameter} must be bool, not {type(is_on).__name__}")
    return [f"--{parameter}"] if is_on else []
