#!/usr/bin/env python3
"""Measures what `phiscope.llvmlite` costs, for docs/python.md. It needs phiscope, llvmlite and numba installed."""

import contextlib
import gc
import resource
import tracemalloc
from collections.abc import Callable

import numba
from llvmlite import binding, ir

import phiscope.llvmlite

ROUNDS = 5
FUNCTIONS, LENGTH = 100, 1000


def build(depth: int = 10) -> ir.Module:
    """Nothing but calls of llvmlite, from a stack that is deeper than an origin: the worst case."""
    if depth > 0:
        return build(depth - 1)
    module = ir.Module()
    for number in range(FUNCTIONS):
        function = ir.Function(module, ir.FunctionType(ir.IntType(32), [ir.IntType(32)]), f"f{number}")
        builder = ir.IRBuilder(function.append_basic_block())
        value = function.args[0]
        for _ in range(LENGTH - 1):
            value = builder.add(value, value)
        builder.ret(value)
    return module


def compile_with_numba() -> None:
    def total(n: int) -> int:
        return sum([i * i for i in range(n) if i % 3])

    numba.njit("int64(int64)")(total)


def processor_time() -> float:
    """Of this process and the commands that it ran. Other work on the machine moves it less than the clock."""
    usages = map(resource.getrusage, [resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN])
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def seconds(work: Callable[[], object]) -> float:
    gc.collect()
    start = processor_time()
    work()
    return processor_time() - start


def compare(title: str, work: Callable[[], object]) -> None:
    traced = phiscope.llvmlite.tracing()(work)
    without, within = map(min, zip(*((seconds(work), seconds(traced)) for _ in range(ROUNDS))))
    print(f"{title}: {without:.3f} s, and {within:.3f} s under tracing()")


def megabytes(is_traced: bool) -> float:
    tracemalloc.start()
    with phiscope.llvmlite.tracing() if is_traced else contextlib.nullcontext():
        build()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def on_a_new_module(work: Callable[[ir.Module], object]) -> float:
    module = build()
    return seconds(lambda: work(module))


def main() -> None:
    compare(f"Building {FUNCTIONS * LENGTH} instructions", build)
    print(f"Their memory: {megabytes(False):.0f} MB, and {megabytes(True):.0f} MB under tracing()")
    compare("Compiling a function with numba", compile_with_numba)
    ours = min(on_a_new_module(phiscope.llvmlite.check) for _ in range(ROUNDS))
    llvms = min(on_a_new_module(lambda module: binding.parse_assembly(str(module)).verify()) for _ in range(ROUNDS))
    print(f"Checking those instructions: {ours:.3f} s; str(), parse_assembly and verify: {llvms:.3f} s")
    print(f"Checking one line: {min(seconds(lambda: phiscope.check('@g = global i8 0')) for _ in range(ROUNDS)):.4f} s")


if __name__ == "__main__":
    main()
