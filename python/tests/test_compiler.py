"""A whole front end, with the LLVM in llvmlite as the referee."""

from __future__ import annotations

import pytest

from compiler import Compiler
from phiscope.llvmlite import check, refresh, tracing
from samples import llvm_accepts

PROGRAM = """
def größter_teiler(a, b):
    while b != 0:
        rest = a % b
        a = b
        b = rest
    return a

def steps(n):
    count = 0
    while n > 1 and count < 1000:
        if n % 2 == 0:
            n = n // 2
        else:
            if größter_teiler(n, 91) > 1:
                return 0
            n = 3 * n + 1
        count = count + 1
    return count
"""
BLOCKS = [block for function in Compiler().compile(PROGRAM).functions for block in function.blocks]
ENTRIES = sum(len(getattr(instruction, "incomings", ())) for block in BLOCKS for instruction in block.instructions)


class Forgetful(Compiler):
    def __init__(self, forgotten: int) -> None:
        super().__init__()
        self.countdown = forgotten

    def connect(self, phi, value, block) -> None:
        if self.countdown == 0:
            self.lacking = (phi, block)
        else:
            super().connect(phi, value, block)
        self.countdown -= 1


def test_right_code_draws_nothing():
    with tracing():
        module = Compiler().compile(PROGRAM)
    assert check(module) == []
    assert llvm_accepts(str(module))


def test_checking_after_each_statement_changes_nothing():
    codes = set()
    module = Compiler(lambda half: codes.update(found.code for found in check(half))).compile(PROGRAM)
    assert "missing-terminator" in codes
    assert str(module) == str(Compiler().compile(PROGRAM))


def test_logging_after_each_statement_makes_each_loop_stale():
    with tracing():
        module = Compiler(str).compile(PROGRAM)
    found = check(module)
    assert [(each.code, each.related[0].origin.source) for each in found] == [
        ("stale-text", "self.watch(self.module)")
    ] * 4
    refresh(module)
    assert str(module) == str(Compiler().compile(PROGRAM))


@pytest.mark.parametrize("forgotten", range(ENTRIES))
def test_each_forgotten_entry_is_traced_through_the_helpers(forgotten: int):
    compiler = Forgetful(forgotten)
    with tracing():
        module = compiler.compile(PROGRAM)
    phi, block = compiler.lacking
    (found,) = check(module)
    assert (found.code, found.origin.function) == ("phi-missing-incoming", "merge")
    assert any(caller.function.startswith("visit_") for caller in found.origin.callers[:2])
    assert f"on `%{phi.name}` with the value " in found.advice
    assert f" and the block `%{block.name}`" in found.advice
    assert llvm_accepts(found.fixes[0].apply(str(module)))
