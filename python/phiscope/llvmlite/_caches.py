"""Gets round the texts that llvmlite caches.

Each value and type keeps the result of its first `str()` and of its first `get_reference()`. Printing a module that
is still being built would fill those caches, and so cause the very mistake that `stale-text` reports. Here both
methods are replaced, for one thread, by ones that write no cache.
"""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from llvmlite.ir import _utils

from ._patches import Method, Patches


@dataclass(frozen=True)
class Cache:
    owner: type
    method: str
    #: The method that works the text out, and the attribute that keeps it.
    source: str
    attribute: str

    def kept(self, value: object) -> str | None:
        return getattr(value, self.attribute, None)

    def work_out(self, value: object) -> str:
        text: str = getattr(value, self.source)()
        return text


TEXT = Cache(_utils._StrCaching, "__str__", "_to_string", "_StrCaching__cached_str")
REFERENCE = Cache(
    _utils._StringReferenceCaching, "get_reference", "_get_reference", "_StringReferenceCaching__cached_refstr"
)

Reader = Callable[[Cache, Any], str]

_lock = threading.RLock()
_thread = threading.local()


@dataclass(frozen=True, eq=False)
class Stale:
    """A value or a type that has changed since llvmlite cached it."""

    value: Any
    cache: Cache
    kept: str
    current: str


class Comparer:
    """Reads values as they now are, and collects those whose caches say otherwise."""

    def __init__(self) -> None:
        self.found: list[Stale] = []

    def __call__(self, cache: Cache, value: Any) -> str:
        current = cache.work_out(value)
        kept = cache.kept(value)
        if kept is not None and kept != current and _has_itself_changed(cache, value):
            self.found.append(Stale(value, cache, kept, current))
        return current


def forget(cache: Cache, value: Any) -> str:
    """Reads a value as it now is, and empties its caches."""
    for emptied in (TEXT, REFERENCE):
        vars(value).pop(emptied.attribute, None)
    return cache.work_out(value)


@contextlib.contextmanager
def bypassed(reader: Reader) -> Iterator[None]:
    """Within it, this thread gets the text of every value and type from `reader`."""
    patches = Patches()
    with _lock:
        try:
            for cache in (TEXT, REFERENCE):
                patches.wrap(cache.owner, cache.method, _redirection(cache))
            with reading_by(reader):
                yield
        finally:
            patches.undo()


@contextlib.contextmanager
def reading_by(reader: Reader) -> Iterator[None]:
    """Changes the reader for a part of `bypassed`."""
    outer = getattr(_thread, "reader", None)
    _thread.reader = reader
    try:
        yield
    finally:
        _thread.reader = outer


def is_bypassed() -> bool:
    return getattr(_thread, "reader", None) is not None


def _redirection(cache: Cache) -> Callable[[Method], Method]:
    def wrapper_of(original: Method) -> Method:
        def read(value: Any) -> Any:
            reader = getattr(_thread, "reader", None)
            return original(value) if reader is None else reader(cache, value)

        return read

    return wrapper_of


def _has_itself_changed(cache: Cache, value: Any) -> bool:
    """If the caches of its parts give its own cached text back, only one of those has changed."""
    with reading_by(_as_cached):
        return cache.work_out(value) != cache.kept(value)


def _as_cached(cache: Cache, value: Any) -> str:
    kept = cache.kept(value)
    return cache.work_out(value) if kept is None else kept
