"""Replaces methods of llvmlite's classes, which have no hooks, and puts them back."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

Method = Callable[..., Any]


class Patches:
    def __init__(self) -> None:
        self._originals: list[tuple[type, str, Method]] = []

    def wrap(self, owner: type, name: str, wrapper_of: Callable[[Method], Method]) -> None:
        original = vars(owner)[name]
        self._originals.append((owner, name, original))
        setattr(owner, name, wrapper_of(original))

    def undo(self) -> None:
        while self._originals:
            setattr(*self._originals.pop())
