//! Renames in tests. In each text, `NAME` stands where the name is to change, and the cursor is on one.

use crate::fixture::Fixture;
use crate::ide::rename::rename;
use crate::text::apply;

const OPT: &str = "; RUN: opt -S -passes=instcombine %s | FileCheck %s\n";
const LLC: &str = "; RUN: llc < %s | FileCheck %s\n";

fn renamed(text: &str, old: &str, new: &str) -> Result<String, String> {
    let fixture = Fixture::new(&text.replace("NAME", old));
    let edits = rename(&fixture.snapshot(), fixture.selection.unwrap().start, new)?;
    Ok(String::from_utf8(apply(fixture.text.as_bytes(), &edits)).unwrap())
}

#[track_caller]
fn check(old: &str, text: &str) {
    for text in [text.to_owned(), text.replace('\n', "\r\n")] {
        assert_eq!(renamed(&text, old, "fresh"), Ok(text.replace("NAME", "fresh").replace("$0", "")));
    }
}

#[track_caller]
fn check_refused(old: &str, new: &str, line: usize, text: &str) {
    let why = renamed(text, old, new).unwrap_err();
    assert!(why.contains(&format!("on line {line} may depend")), "{why}");
}

fn function(head: &str, checks: &str, body: &str) -> String {
    let checks: String = checks.lines().map(|line| format!("; CHECK{line}\n")).collect();
    format!("{head}{checks}define void @f(i8 %n) {{\n{body}\n  ret void\n}}\n")
}

#[test]
fn a_local_is_followed_in_the_lines_of_its_function() {
    let checks = "; CHECK-LABEL: @g(\n; CHECK: %x\n; CHECK-LABEL: @f(\n; CHECK: NAME:\n; CHECK: br label %NAME, %xor\n";
    let functions = "define void @g(i8 %x) {\n  ret void\n}\n\n\
                     define void @f() {\n  br label %$0NAME\nNAME: ; CHECK: %NAME\n  ret void\n}\n";
    check("x", &format!("{OPT}{checks}{functions}"));
}

#[test]
fn a_line_after_an_empty_one_belongs_to_the_next_function() {
    let functions = "define void @g(i8 %x) {\n  ret void\n}\n; CHECK: %x\n\n\
                     ; CHECK: %NAME\ndefine void @f(i8 %$0NAME) {\n  ret void\n}\n";
    check("x", &format!("{OPT}{functions}"));
}

#[test]
fn names_that_a_pass_derives_follow_and_those_of_other_values_stay() {
    let checks = ": NAME.preheader:\n: %NAME1, %loop.end, %loop.end.i, [[loop:%.*]] [[loop]]\n: top.NAME_crit_edge:";
    check("loop", &function(OPT, checks, "top:\n  br label %NAME\n$0NAME:\n  br label %loop.end\nloop.end:"));
}

#[test]
fn assembly_has_symbols_and_blocks_but_no_values() {
    check("eax", &function(LLC, ": movl %edi, %eax", "  %$0NAME = add i8 %n, 1"));
    check("loop", &function(LLC, ": .LBB0_1: # %NAME\n: loop .LBB0_1", "  br label %NAME\n$0NAME:"));
    let checks = "-LABEL: NAME:\n: add r0, r1\n: callq _NAME@PLT\n: .size NAME, .Lend-NAME\n: addl $1, %eax";
    check("add", &(function(LLC, checks, "") + "define void @$0NAME() {\n  ret void\n}\n"));
}

#[test]
fn machine_ir_has_both() {
    let head = "; RUN: llc -stop-after=finalize-isel < %s | FileCheck %s\n";
    check("slot", &function(head, ": STORE %stack.0.NAME :: (store into %ir.NAME)", "  %$0NAME = alloca i8"));
}

#[test]
fn a_type_and_a_value_of_one_name_are_told_apart() {
    let text = |value: &str, type_: &str| {
        let checks =
            format!(": %{type_} = type\n: %{value} = alloca %{type_}\n: store %{type_} zeroinitializer, ptr %{value}");
        function(
            &format!("{OPT}%{type_} = type {{ i8 }}\n"),
            &checks.replace("$0", ""),
            &format!("  %{value} = alloca %{}", type_.replace("$0", "")),
        )
    };
    check("T", &text("$0NAME", "T"));
    check("T", &text("T", "$0NAME"));
}

#[test]
fn a_string_stays() {
    let globals = "@$0NAME = global i8 0\n@s = constant [8 x i8] c\"user@foo\"\n";
    check("foo", &(function(OPT, ": @NAME = \n: c\"user@foo\"\n: @switch.table.NAME, @food", "") + globals));
}

#[test]
fn only_the_lines_that_read_a_part_follow_it() {
    let head = "; RUN: split-file %s %t\n; RUN: opt -S %t/a.ll | FileCheck %s --check-prefix=A\n\
                ; RUN: opt -S %t/b.ll | FileCheck %s --check-prefix=B\n; A: @NAME\n";
    let parts = ";--- a.ll\n; B: @g\n@$0NAME = global i8 0\n;--- b.ll\n; A: @NAME\n; B: @g\n@g = global i8 0\n";
    check("g", &format!("{head}{parts}"));
    check_refused("g", "h", 4, &format!("{}{parts}", head.replace("prefix=B", "prefix=A")));
}

#[test]
fn a_name_without_a_sigil_gets_one_edit() {
    let body = "  # CHECK: NAME: int = const 1;\n  # CHECK: print max NAME;\n  $0NAME: int = const 1;\n";
    check("x", &format!("# RUN: bril2json < %s | bril2txt | FileCheck %s\n@main {{\n{body}}}\n"));
}

#[test]
fn a_pattern_that_fits_only_the_old_name_refuses() {
    let value = "  %$0NAME = add i8 %n, 1";
    check_refused("sum", "sum2", 2, &function(OPT, ": [[S:%[a-z]+]] = add", value));
    check_refused("sum", "mul", 2, &function(OPT, "-NOT: mul", value));
    check_refused("sum", "next", 2, &function(OPT, "-NOT: ret i8 %n", value));
    check_refused("sum.all", "total", 2, &function(OPT, ": %sum{{.*}} = add", value));
    check_refused("1", "first", 2, &function(OPT, ": %2 = add", "  %$0NAME = add i8 %n, 1\n  %2 = add i8 %1, 1"));
    check("sum", &function(OPT, ": [[S:%[a-z]+]] = add\n-NOT: mul", value));
}

#[test]
fn a_command_that_depends_on_the_name_refuses() {
    let defined = "define void @$0NAME() {\n  ret void\n}\n";
    check_refused("foo", "x", 1, &format!("; RUN: llvm-extract -func=foo %s\n{defined}"));
    check_refused("foo", "x", 1, &format!("; RUN: opt -S %s | grep @foo\n{defined}"));
    check_refused("foo", "x", 1, &format!("; RUN: llvm-link %s %S/Inputs/other.ll\n{defined}"));
    check_refused("main", "x", 1, &format!("; RUN: lli %s\n{defined}"));
    check_refused("sqrtf", "x", 1, &format!("{OPT}declare float @$0NAME(float)\n"));
    check("instcombine", &format!("{OPT}{defined}"));
}

#[test]
fn the_column_of_an_error_moves_with_the_name() {
    let test = |place: &str| {
        format!("; RUN: not llvm-as %s 2>&1 | FileCheck %s\n; CHECK: {place}: error: x\n@$0NAME = global i0 0\n")
    };
    for line in ["<stdin>:3", ":[[@LINE+1]]", "[[# @LINE + 1]]"] {
        let expected = test(&format!("{line}:15")).replace("$0NAME", "abc");
        assert_eq!(renamed(&test(&format!("{line}:13")), "g", "abc"), Ok(expected));
    }
    check("g", &test("<stdin>:3:1"));
    check_refused("g", "abc", 2, &test("{{.*}}:13"));
}

#[test]
fn keywords_and_prose_stay() {
    let head = "; RUN: not llvm-as %s 2>&1 | FileCheck %s\n";
    check("ptr", &function(head, ": load i8, ptr %NAME", "  %$0NAME = alloca ptr"));
    check("a", &function(head, ": must be a string\n: %NAME = alloca", "  %$0NAME = alloca i8"));
    check("cast", &function(head, ": error: invalid cast opcode", "  %$0NAME = alloca i8"));
}

#[test]
fn a_heading_may_abbreviate_the_function_that_it_lies_in() {
    let test = |first: &str, second: &str| {
        let function = |name, value| {
            format!("define void @{name}(i8 %{value}) {{\n; CHECK-LABEL: @test\n; CHECK: %{value}\n  ret void\n}}\n")
        };
        format!("{OPT}{}{}", function(first, "x"), function("test2", second)).replacen("CHECK: %$0", "CHECK: %", 1)
    };
    check("x", &test("test", "$0NAME"));
    check_refused("test", "first", 8, &test("$0NAME", "x"));
}

#[test]
fn a_quoted_list_of_predecessors_gets_one_edit() {
    check("entry", &function(OPT, "", "$0NAME:\n  br label %next\n; CHECK: next: ; preds = %NAME\nnext:"));
}

#[test]
fn a_plain_word_is_a_symbol_only_in_the_place_of_one() {
    let defined = "define void @$0NAME() {\n  ret void\n}\n";
    check("test", &(function(LLC, "-LABEL: NAME:\n: test edi, edi", "") + defined));
    check("lsl", &(function(LLC, ": add x0, x1, lsl #2\n: # lsl: def\n: _lsl_index", "") + defined));
    check(
        "func",
        &(function(LLC, ": NAME: # @NAME\n: .Lfunc_end0:\n: # func.c:4", "") + defined + "!0 = !{!\"func\"}"),
    );
    check("add", &(function(LLC, ": [NAME_param_0]\n: $___ehhandler$NAME", "") + defined));
    let other = "define void @g() {\nentry:\n  ret void\n}\n";
    check("entry", &(function(LLC, ": _f:\n: @ %NAME\n: _g:\n: @ %entry", "$0NAME:") + other));
    check("bb", &function(LLC, ": # %bb.0: # %NAME", "$0NAME:"));
    let call = "  call void @NAME()";
    check("g", &(function(LLC, ": callq NAME\n: adrp x0, NAME\n: lui a0, %hi(NAME)\n: :lo12:NAME", call) + defined));
    check_refused("g", "h", 2, &(function(LLC, ": mov r0, g", call) + defined));
    let report = "; RUN: llc -stop-after=finalize-isel < %s | FileCheck %s\n";
    check("add", &(function(report, "-LABEL: name: NAME\n: function 'NAME'\n: %x = add", "  add i8 1, 1") + defined));
}

#[test]
fn a_name_that_a_pass_brings_in_stays() {
    check("n", &function(OPT, ": %n.vec = sub i8 %NAME, %n.mod.vf", "").replace("%n)", "%$0NAME)"));
    let callee = "define void @g(i8 %r) {\n  ret void\n}\n";
    check("r", &(function(OPT, ": %NAME = add i8 %r.i", "  %$0NAME = add i8 1, 1") + callee));
    let head = "; RUN: opt -S %s | FileCheck %s --implicit-check-not=mul\n";
    check_refused("x", "mulled", 1, &function(head, "", "  %$0NAME = add i8 1, 1"));
}
