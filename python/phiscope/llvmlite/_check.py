"""The functions that take a module."""

from __future__ import annotations

import contextlib
import dataclasses
import functools
from collections.abc import Iterable

from llvmlite import ir

from .. import _check as text_check
from .._diagnostics import Diagnostic, InvalidIR
from . import _caches, _stale
from ._advice import Adviser
from ._listing import Listing, printed_values, text_of
from ._origins import with_origins
from ._rendering import rendered
from ._unprintable import unprintable


def check(
    module: ir.Module, llvm_version: int | None = None, *, allow: Iterable[str] = (), deny: Iterable[str] = ()
) -> list[Diagnostic]:
    """The errors and warnings in a module, with the origin of each place that was built under `tracing()`.

    It is judged as it now is, whatever llvmlite has cached, and by the release of LLVM in the installed llvmlite,
    unless `llvm_version` names another. `allow` and `deny` are those of `phiscope.check`.
    """
    _demand_module(module)
    allow, deny = text_check.codes("allow", allow), text_check.codes("deny", deny)
    release = _installed_release() if llvm_version is None else llvm_version
    listing = Listing(module)
    # This also judges the arguments, so it runs even if there is no text.
    in_text = text_check.check(listing.text, release, dialect="llvm", allow=allow, deny=deny, name="<ir>")
    if listing.failures:
        return [unprintable(listing, part) for part in listing.failures]

    found = list(_stale.stale_texts(listing)) if _stale.CODE not in allow or _stale.CODE in deny else []
    adviser = Adviser(listing)
    found += [_in_python(diagnostic, listing, adviser) for diagnostic in in_text]
    return sorted(found, key=lambda diagnostic: diagnostic.range.start.offset)


def verify(
    module: ir.Module, llvm_version: int | None = None, *, allow: Iterable[str] = (), deny: Iterable[str] = ()
) -> None:
    """Raises `phiscope.InvalidIR` if `check` finds an error. `deny=["warnings"]` makes warnings count too."""
    errors = [found for found in check(module, llvm_version, allow=allow, deny=deny) if found.severity == "error"]
    if errors:
        raise InvalidIR(errors)


def refresh(module: ir.Module) -> None:
    """Empties llvmlite's caches of all that the module prints, which cures `stale-text`."""
    _demand_module(module)
    with _caches.bypassed(_caches.forget):
        for value in printed_values(module):
            # Whatever cannot be printed yet is for `check` to report.
            with contextlib.suppress(Exception):
                text_of(value)


def _demand_module(module: object) -> None:
    if not isinstance(module, ir.Module):
        raise TypeError(
            f"module must be an llvmlite.ir.Module, not {type(module).__name__}; `phiscope.check` takes text"
        )


def _in_python(diagnostic: Diagnostic, listing: Listing, adviser: Adviser) -> Diagnostic:
    _heading, _, excerpt = diagnostic.rendered.partition("\n")
    advice = adviser.advise(diagnostic)
    diagnostic = dataclasses.replace(with_origins(diagnostic, listing), advice=advice.text)
    return rendered(diagnostic, excerpt, advice.places)


@functools.cache
def _installed_release() -> int | None:
    """The nearest release that phiscope knows. `llvmlite.ir` also works where LLVM's library cannot be loaded."""
    try:
        from llvmlite.binding import llvm_version_info
    except (ImportError, OSError):
        return None
    return min(text_check.RELEASES, key=lambda release: abs(release - llvm_version_info[0]))
