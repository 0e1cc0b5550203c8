"""Each place names the Python that built it."""

from __future__ import annotations

import copy
import pickle
import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from llvmlite import binding, ir

import phiscope
from phiscope.llvmlite import check, origin, tracing, verify
from samples import Magnitude, begin, i32, llvm_accepts

PHI = "self.phi = builder.phi(i32, phi)"


def methods() -> dict:
    modules = [ir.values, ir.instructions, ir.types, ir.builder, ir.module, ir._utils]
    classes = [value for module in modules for value in vars(module).values() if isinstance(value, type)]
    return {owner: {name: value for name, value in vars(owner).items() if callable(value)} for owner in classes}


def sources(found: phiscope.Diagnostic) -> dict[str, str]:
    return {place.message: place.origin.source for place in found.related}


def test_an_error_reads_like_a_traceback():
    with tracing():
        module = Magnitude().module
    with pytest.raises(phiscope.InvalidIR) as raised:
        verify(module)
    text = re.sub(r"\S*[/\\](\w+\.py)", r"\1", str(raised.value))
    (found,) = raised.value.diagnostics
    assert text.startswith(
        "1 error\n\n"
        "error[phi-missing-incoming]: `%result` has no value for the edge from `%flip`\n"
        f"  at samples.py:{found.origin.line}, in __init__\n"
        f"    {PHI}\n"
        f"  called from test_origins.py:{found.origin.callers[0].line}, in test_an_error_reads_like_a_traceback\n"
        "    module = Magnitude().module\n"
    )
    assert re.search(
        r"note: `%flip` branches here\n  at samples.py:\d+.*\n    builder.branch\(done\)\n  --> <ir>:", text
    )
    assert "`add_incoming(value, block)` on `%result` with the value `%flipped` and the block `%flip`" in found.advice
    assert sources(found)["the value `%flipped` was built here"] == "self.flipped = builder.neg(self.n, value)"
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


def test_without_tracing_the_errors_are_the_same():
    module = Magnitude().module
    (found,) = check(module)
    (in_text,) = phiscope.check(str(module), name="<ir>")
    assert (found.origin, found.range, found.fixes) == (None, in_text.range, in_text.fixes)
    assert str(found) == f"{in_text}\nhelp: {found.advice}"


@pytest.mark.parametrize(
    "name", ["", "done", "0", 'a "b" \\5c', "é😀", "a\nb", "], [", "\x1b[2J\u202e", "\udce9"], ids=ascii
)
def test_any_name_will_do(name: str):
    with tracing():
        module = Magnitude(name, name, name).module
    (found,) = check(module)
    assert found.origin.source == PHI
    assert [place.origin.source.split("builder.")[1][:6] for place in found.related] == ["branch", "neg(se", "append"]
    assert str(found).replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("kind", "first", "expected"),
    [(ir.IntType(1), True, "`ir.Constant(phi.type, False)`"), (i32, 7, "which is `function.args[0]`")],
)
def test_the_advice_spells_constants_and_arguments(kind, first, expected: str):
    module, builder, n = begin()
    with builder.if_then(builder.icmp_signed("<", n, i32(7))):
        arm = builder.block
    phi = builder.phi(kind)
    phi.add_incoming(kind(first), arm)
    builder.ret(builder.zext(phi, i32))
    assert expected in check(module)[0].advice


def test_an_entry_for_the_block_in_which_an_arm_began():
    with tracing():
        module, builder, n = begin()
        with builder.if_else(builder.icmp_signed("<", n, i32(0))) as (then, otherwise):
            with then:
                began = builder.block
                with builder.if_then(builder.icmp_signed("<", n, i32(-9))):
                    pass
            with otherwise:
                other = builder.block
        phi = builder.phi(i32)
        phi.add_incoming(i32(2), other)
        phi.add_incoming(i32(1), began)
        builder.ret(phi)
    (found,) = check(module)
    assert (found.code, found.origin.source) == ("phi-wrong-predecessor", "phi = builder.phi(i32)")
    assert sources(found)["this entry was added here"] == "phi.add_incoming(i32(1), began)"
    assert "the block `%entry.if.endif`" in found.advice
    assert sources(found)["the block `%entry.if.endif` was built here"].startswith("with builder.if_then(")


def test_each_case_of_a_switch_has_its_line():
    with tracing():
        module, builder, n = begin()
        done = builder.append_basic_block("done")
        switch = builder.switch(n, done)
        switch.add_case(1, done)
        switch.add_case(2, done)
        switch.add_case(i32(1), done)
        ir.IRBuilder(done).ret(n)
    (found,) = check(module)
    assert found.code == "duplicate-case"
    assert list(sources(found).values()) == ["switch.add_case(i32(1), done)", "switch.add_case(1, done)"]


def test_instructions_that_were_inserted_removed_and_replaced():
    with tracing():
        module, builder, n = begin()
        doomed = builder.add(n, n, "x")
        old = builder.add(n, n, "x")
        late = builder.add(n, n, "x")
        later = builder.add(n, n, "x")
        builder.ret(builder.add(doomed, old))
        builder.remove(doomed)
        builder.block.replace(old, ir.Instruction(builder.block, i32, "mul", [later, n]))
        builder.position_at_start(builder.block)
        builder.sub(late, n)
    assert [(found.code, found.origin.source) for found in check(module)] == [
        ("use-not-dominated", "builder.sub(late, n)"),
        ("use-not-dominated", 'builder.block.replace(old, ir.Instruction(builder.block, i32, "mul", [later, n]))'),
        ("undefined-value", "builder.ret(builder.add(doomed, old))"),
    ]


def test_instructions_of_several_lines_and_equal_text():
    with tracing():
        module, builder, n = begin()
        function = builder.function
        function.attributes.add("uwtable")
        function.attributes.personality = function
        fine, caught, empty = map(function.append_basic_block, ["fine", "caught", "empty"])
        slot = builder.alloca(i32)
        builder.invoke(function, [n], fine, caught)
        builder.position_at_end(caught)
        pad = builder.landingpad(ir.LiteralStructType([i32.as_pointer(), i32]))
        pad.add_clause(ir.CatchClause(i32.as_pointer()(None)))
        builder.store_atomic(n, slot, "acquire", 4)  # caught
        builder.ret(n)
        ir.IRBuilder(fine).ret(n)
        with builder.goto_block(fine):
            builder.store_atomic(n, slot, "acquire", 4)  # fine
    assert [found.origin.source.split()[-1] for found in check(module)] == ["fine", "caught", '"empty"])']
    assert origin(empty).function == "test_instructions_of_several_lines_and_equal_text"


def test_globals_headers_types_and_metadata():
    with tracing():
        module, builder, n = begin()
        builder.ret(n)
        module.context.get_identified_type("bad").set_body(ir.VoidType())
        ir.GlobalVariable(module, i32, "g").align = 3
        ir.Function(module, ir.FunctionType(i32, []), "h").linkage = "internal"
        module.add_debug_info("DIFile", {"filename": "a", "directory": "b", "colour": 1})
    expected = ["module.context.get_", "ir.GlobalVariable(m", "ir.Function(module,", "module.add_debug_in"]
    assert [found.origin.source[:19] for found in check(module)] == expected


def test_a_line_of_the_module_itself_has_no_origin():
    with tracing():
        module = Magnitude().finish()
    module.data_layout = "nonsense"
    assert [(found.code, found.origin) for found in check(module)] == [("invalid-data-layout", None)]


def test_subclasses_print_in_their_own_ways():
    class Module(ir.Module):
        def __repr__(self) -> str:
            return f"; Generated\n{super().__repr__()}\n@last = global i8 300"

    class Remarked(ir.PhiInstr):
        def __str__(self) -> str:
            return f"{super().__str__()} ; remark"

    with tracing():
        built = Magnitude()
    built.module.__class__, built.phi.__class__ = Module, Remarked
    error, warning = check(built.module)
    assert (error.origin.source, warning.origin) == (PHI, None)
    assert [error.range, warning.range] == [found.range for found in phiscope.check(str(built.module))]


def test_helpers_do_not_hide_the_caller():
    def nested(depth: int) -> ir.Module:
        return nested(depth - 1) if depth else Magnitude().module

    with tracing():
        shallow, deep = nested(3), nested(50)
    assert "shallow, deep = nested(3), nested(50)" in str(check(shallow)[0])
    assert [caller.function for caller in check(deep)[0].origin.callers] == ["nested"] * 7


def test_code_without_a_file_has_a_line_but_no_source():
    module, builder, _ = begin()
    with tracing():
        eval(compile("\n\nbuilder.ret_void()", "<\x1btyped>", "eval"), {"builder": builder})
    (found,) = check(module)
    assert (str(found.origin), found.origin.source) == ("<\\1Btyped>:3", "")
    assert "  at <\\1Btyped>:3, in <module>\n  called from " in str(found)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda module: pickle.loads(pickle.dumps(module))])
def test_a_copy_keeps_its_origins(duplicate):
    with tracing():
        module = Magnitude().module
        within = duplicate(module)
    assert check(within) == check(duplicate(module)) == check(module)


def test_a_pickle_needs_no_phiscope():
    with tracing():
        module = Magnitude().module
        str(module)
    assert b"phiscope._" not in pickle.dumps(module)


def test_llvmlite_is_put_back_by_the_last_block_to_end():
    before = methods()
    first, second = tracing(), tracing()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    assert origin(Magnitude().phi).source == PHI
    second.__exit__(None, None, None)
    with pytest.raises(ZeroDivisionError), tracing(), tracing():
        check(Magnitude().module)
        raise ZeroDivisionError
    assert methods() == before
    assert origin(Magnitude().phi) is None


def test_tracing_does_not_change_the_text():
    with tracing():
        traced = str(Magnitude().finish())
    assert traced == str(Magnitude().finish())


def test_threads_trace_and_check_at_once():
    before = methods()
    barrier = threading.Barrier(4)

    def work(number: int) -> tuple[str, str, bool]:
        with tracing():
            barrier.wait()
            built = Magnitude(phi=f"p{number}")
            (found,) = check(built.module)
        return found.origin.source, found.message.split()[0], check(built.finish()) == []

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(16))) == [(PHI, f"`%p{number}`", True) for number in range(16)]
    assert methods() == before


def test_the_installed_release_judges():
    module, builder, n = begin()
    builder.ret(builder.add(n, i32(6).udiv(i32(2))))
    is_accepted = llvm_accepts(str(module))
    assert is_accepted == (binding.llvm_version_info[0] < 15)
    assert (check(module) == []) == is_accepted
    assert (check(module, 14), check(module, 22)[0].code) == ([], "wrong-release")


def test_warnings_raise_only_if_they_are_denied():
    module, builder, _ = begin()
    builder.ret(builder.load(builder.alloca(i32)))
    assert verify(module) is None
    assert check(module, allow=["uninitialised-load"]) == []
    with pytest.raises(phiscope.InvalidIR, match="uninitialised-load"):
        verify(module, deny=["warnings"])


@pytest.mark.parametrize("function", [check, verify, phiscope.llvmlite.refresh, origin])
def test_text_is_no_module(function):
    with pytest.raises(TypeError, match="not str"):
        function("define")
