"""Checks the modules that llvmlite builds, and names the line of Python behind each mistake.

    with phiscope.llvmlite.tracing():
        module = build()
    phiscope.llvmlite.verify(module)

Checking leaves a module as it was, with the texts that llvmlite has cached, so it may be done at any time.
"""

import importlib.util

if importlib.util.find_spec("llvmlite") is None:
    raise ModuleNotFoundError("phiscope.llvmlite needs llvmlite: pip install llvmlite", name="llvmlite")

from ._check import check, refresh, verify
from ._tracing import origin, tracing

__all__ = ["check", "origin", "refresh", "tracing", "verify"]
