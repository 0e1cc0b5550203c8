"""`stale-text`, `unprintable`, and that a check leaves no trace in a module."""

from __future__ import annotations

import pickle
import subprocess
from types import SimpleNamespace

import pytest
from llvmlite import ir

import phiscope
from phiscope.llvmlite import check, refresh, tracing
from samples import Magnitude, begin, i32, llvm_accepts


def test_a_stale_phi_is_one_error_with_its_cause_and_cure():
    with tracing():
        built = Magnitude()
        logged = f"{built.phi}"
        module = built.finish()
    (found,) = check(module)
    assert (found.code, found.severity) == ("stale-text", "error")
    assert found.message.startswith("`%result` was given an entry after it was printed")
    assert found.origin.source == "self.phi = builder.phi(i32, phi)"
    assert [place.origin.source for place in found.related] == ['logged = f"{built.phi}"']
    assert f'prints as: {logged}\n   | is now:    {logged}, [%"flipped", %"flip"]\n' in str(found)
    assert check(module, allow=["stale-text"]) == []

    assert not llvm_accepts(str(module))
    refresh(module)
    assert llvm_accepts(str(module))
    assert str(module)[found.range.start.offset : found.range.end.offset] == str(built.phi)
    assert str(module).splitlines()[found.range.start.line - 1][found.range.start.column - 1 :] == str(built.phi)


def test_a_phi_that_was_printed_while_empty_and_one_whose_value_was_replaced():
    module, builder, n = begin()
    entry, done = builder.block, builder.append_basic_block("done")
    old = builder.add(n, n)
    builder.branch(done)
    builder.position_at_end(done)
    empty, whole = builder.phi(i32, "empty"), builder.phi(i32, "whole")
    whole.add_incoming(old, entry)
    builder.ret(whole)
    str(module)
    empty.add_incoming(n, entry)
    entry.replace(old, ir.Instruction(entry, i32, "mul", [n, n]))
    causes = [found.message.split(" after ")[0] for found in check(module)]
    assert causes == ["`%empty` was given an entry", "`%whole` was changed"]


def everything() -> SimpleNamespace:
    module, builder, n = begin()
    named = module.context.get_identified_type("named")
    named.set_body(i32)
    pair = ir.LiteralStructType([i32, i32])
    variable = ir.GlobalVariable(module, i32, "variable")
    callee = ir.Function(module, ir.FunctionType(i32, []), "callee")
    node = module.add_metadata(["node"])
    done = builder.append_basic_block("done")
    seven = i32(7)
    builder.alloca(pair, name="first")
    builder.alloca(pair, name="second")
    builder.alloca(named)
    total = builder.add(n, seven, "total")
    call = builder.call(callee, [], "call")
    store = builder.store(builder.mul(total, total), variable)
    switch = builder.switch(call, done)
    ir.IRBuilder(done).ret(total)
    return SimpleNamespace(**locals())


CHANGES = {
    "it.total.flags.append('nsw')": "`%total` was changed",
    "it.call.attributes.add('nounwind')": "`%call` was changed",
    "it.call.set_metadata('note', it.node)": "`%call` was changed",
    "setattr(it.store, 'align', 4)": "this `store` was changed",
    "it.switch.add_case(1, it.done)": "this `switch` was changed",
    "setattr(it.variable, 'initializer', i32(1))": "`@variable` was changed",
    "setattr(it.node, 'operands', ())": "`!0` was changed",
    "setattr(it.total, 'name', 'sum')": "`%sum` was renamed",
    "setattr(it.n, 'name', 'n')": "`%n` was renamed",
    "setattr(it.done, 'name', 'end')": "`%end` was renamed",
    "setattr(it.callee, 'name', 'other')": "`@other` was renamed",
    "setattr(it.named, 'name', 'other')": "`%other` was changed",
    "setattr(it.pair, 'packed', True)": "a type in `%first` was changed",
    "setattr(it.seven, 'constant', 8)": "a constant in `%total` was changed",
}


def change(how: str, it: SimpleNamespace) -> ir.Module:
    eval(how, {"it": it, "i32": i32})
    return it.module


@pytest.mark.parametrize("how", CHANGES)
def test_one_lost_change_is_one_error(how: str):
    with tracing():
        it = everything()
    str(it.module)
    (found,) = check(change(how, it))
    assert (found.code, found.origin.function) == ("stale-text", "begin" if "it.n," in how else "everything")
    assert found.message.startswith(CHANGES[how])

    never_printed = str(change(how, everything()))
    assert str(it.module) != never_printed
    refresh(it.module)
    assert (str(it.module), check(it.module)) == (never_printed, [])


@pytest.mark.parametrize("how", CHANGES)
def test_a_module_that_was_checked_prints_as_if_it_was_not(how: str):
    it = everything()
    assert check(it.module) == []
    assert check(change(how, it)) == []
    assert str(it.module) == str(change(how, everything()))


def test_all_lost_changes_are_reported_together():
    it = everything()
    str(it.module)
    for how in ["it.total.flags.append('nsw')", "setattr(it.done, 'name', 'end')", "it.switch.add_case(1, it.done)"]:
        change(how, it)
    assert [found.message.split(" was ")[0] for found in check(it.module)] == ["`%total`", "this `switch`", "`%end`"]


def test_what_llvmlite_prints_afresh_is_not_stale():
    it = everything()
    str(it.module)
    it.callee.attributes.add("nounwind")
    it.n.add_attribute("signext")
    it.named.elements = (i32, i32)
    it.total.flags.append("nsw")
    it.total._clear_string_cache()
    assert check(it.module) == []
    assert all(word in str(it.module) for word in ["nounwind", "signext", "{i32, i32}", "nsw"])


@pytest.mark.parametrize("is_printed", [False, True])
def test_a_check_changes_no_object(is_printed: bool):
    with tracing():
        built = Magnitude()
        if is_printed:
            str(built.phi)
            built.finish()
        before = pickle.dumps(built.module)
        assert len(check(built.module)) == 1
        assert pickle.dumps(built.module) == before


def test_a_long_text_is_shown_where_it_differs():
    module, builder, n = begin()
    done = builder.append_basic_block("done")
    switch = builder.switch(n, done)
    ir.IRBuilder(done).ret(n)
    for number in range(500):
        switch.add_case(number, done)
    str(module)
    switch.add_case(987654, done)
    text = str(check(module)[0])
    assert "987654" in text
    assert max(map(len, text.splitlines())) < 300


def test_all_that_cannot_be_printed_is_named():
    with tracing():
        built = Magnitude()
        variable = ir.GlobalVariable(built.module, i32, "g")
    variable.initializer = ir.DoubleType()(1)
    built.phi.add_incoming(5, built.flip)
    phi, initializer = check(built.module)
    assert (phi.code, phi.origin.source) == ("unprintable", "self.phi = builder.phi(i32, phi)")
    assert initializer.message.startswith("llvmlite cannot print `@g`: TypeError: got initializer of type double")

    refresh(built.module)
    variable.initializer = i32(1)
    built.phi.incomings.pop()
    assert llvm_accepts(str(built.finish()))


def test_a_module_that_cannot_be_printed_as_a_whole():
    module = Magnitude().finish()
    module.add_named_metadata("notes").add("no node")
    assert [found.message.split(":")[0] for found in check(module)] == ["llvmlite cannot print the module"]


@pytest.mark.parametrize("code", ["stale-text", "unprintable"])
def test_the_examples_of_explain_are_true(code: str):
    page = subprocess.run([phiscope.executable(), "explain", "--all"], capture_output=True, check=True).stdout.decode()
    wrong, right = page.split(f"\n### {code}\n")[1].split("```")[1:4:2]
    for example, expected in [(wrong, [code]), (right, [])]:
        module, builder, n = begin()
        exec(example.removeprefix("python"), {"ir": ir, "module": module, "builder": builder, "n": n})  # noqa: S102
        assert [found.code for found in check(module)] == expected
