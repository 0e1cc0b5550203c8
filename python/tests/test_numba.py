"""What numba builds is valid, so it must draw no error."""

from __future__ import annotations

import numba
import numpy
import pytest
from numba.core.codegen import CPUCodeLibrary

import phiscope


def spread(values):
    total = 0.0
    for value in values:
        if value < 0:
            raise ValueError("negative")
        total += (value - values.mean()) ** 2
    return total


@pytest.mark.parametrize("options", [{}, {"debug": True, "fastmath": True}], ids=str)
def test_no_error_in_any_module(options: dict, monkeypatch: pytest.MonkeyPatch):
    add_ir_module = CPUCodeLibrary.add_ir_module
    errors, origins = [], []

    def checking(library, module):
        errors.extend(str(found) for found in phiscope.llvmlite.check(module) if found.severity == "error")
        origins.extend(map(phiscope.llvmlite.origin, module.functions))
        add_ir_module(library, module)

    monkeypatch.setattr(CPUCodeLibrary, "add_ir_module", checking)
    with phiscope.llvmlite.tracing():
        assert numba.njit(**options)(spread)(numpy.array([1.0, 3.0])) == 2.0
    assert errors == []
    assert origins
    assert all("numba" in origin.filename for origin in origins)
