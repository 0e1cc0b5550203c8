"""The texts and modules that several tests share."""

from __future__ import annotations

from pathlib import Path

from llvmlite import binding, ir

ROOT = Path(__file__).resolve().parents[2]
SUM = (ROOT / "examples/broken/sum.ll").read_text()
VALID = "define i32 @f(i32 %n) {\nentry:\n  ret i32 %n\n}\n"

i32 = ir.IntType(32)


def begin(name: str = "f") -> tuple[ir.Module, ir.IRBuilder, ir.Argument]:
    """A module with one empty function of an `i32`."""
    module = ir.Module(context=ir.Context())
    function = ir.Function(module, ir.FunctionType(i32, [i32]), name)
    return module, ir.IRBuilder(function.append_basic_block("entry")), function.args[0]


class Magnitude:
    """`abs(n)`, but for the phi's second entry."""

    def __init__(self, value: str = "flipped", block: str = "flip", phi: str = "result") -> None:
        self.module, builder, self.n = begin()
        self.entry = builder.block
        self.flip = builder.append_basic_block(block)
        done = builder.append_basic_block("done")
        builder.cbranch(builder.icmp_signed("<", self.n, i32(0)), self.flip, done)
        builder.position_at_end(self.flip)
        self.flipped = builder.neg(self.n, value)
        builder.branch(done)
        builder.position_at_end(done)
        self.phi = builder.phi(i32, phi)
        self.phi.add_incoming(self.n, self.entry)
        builder.ret(self.phi)

    def finish(self) -> ir.Module:
        self.phi.add_incoming(self.flipped, self.flip)
        return self.module


def llvm_accepts(text: str) -> bool:
    try:
        binding.parse_assembly(text, binding.create_context()).verify()
    except RuntimeError:
        return False
    return True
