//! Lit tests, with their slips, renames and variables.

use super::{definitions, follow_local, references};
use crate::fixture::{Fixture, check, check_fix};
use crate::text::{Span, apply};

const RUN: &str = "; RUN: opt -S %s | FileCheck %s \\\n; RUN:   --check-prefixes=CHECK,AVX\n";

#[test]
fn slips_are_mended() {
    for (slip, meant) in [
        ("AVX-NEXT ret", "AVX-NEXT: ret"),
        ("CHECK ret", "CHECK: ret"),
        ("AVX : ret", "AVX: ret"),
        ("AVX NEXT: ret", "AVX-NEXT: ret"),
        ("AVX_NEXT: ret", "AVX-NEXT: ret"),
        ("AVX-NXET: ret", "AVX-NEXT: ret"),
        ("check-label: ret", "CHECK-LABEL: ret"),
        ("CHEKC-NOT: ret", "CHECK-NOT: ret"),
    ] {
        check_fix("Replace with", &format!("{RUN}; {slip}\n"), &format!("{RUN}; {meant}\n"));
    }
}

#[test]
fn an_unused_prefix_is_one_warning() {
    check(&format!("{RUN}; SSE: a\n; ^^^ warning: ignored-check-line one more line\n; SSE-NEXT: b\n"));
}

#[test]
fn prose_and_lines_that_are_off_on_purpose_are_left_alone() {
    check(&format!(
        "{RUN}; AVX has no such thing\n; Note: a\n; COM: CHECK-NXET: a\n; TODO-NEXT: a\n; CHECK-COUNT-2: a\n\
         ; CHECK{{LITERAL}}: [[a]]\n; XUN: FileCheck -check-prefix OLD\n; OLD-NEXT: a\n"
    ));
    check("; RUN: %{check}\n; ANY-NEXT: a\n");
    check("; CHECK-NEXT a\n");
}

/// The text with the check lines of its last function, which starts with `head`, saying `exit` for `x`.
fn with_x_renamed(text: &str, head: &str) -> String {
    let fixture = Fixture::new(text);
    let function = Span::from(fixture.text.find(head).unwrap()..fixture.text.trim_end().len());
    let edits = follow_local(&fixture.snapshot(), function, &"x".into(), &"exit".into());
    String::from_utf8(apply(fixture.text.as_bytes(), &edits)).unwrap()
}

#[test]
fn a_rename_follows_into_the_lines_of_its_function() {
    let test = |name: &str| {
        format!(
            "{RUN}; CHECK-LABEL: @g(\n; CHECK: %x\n; CHECK-LABEL: @f(\n; CHECK: {name}:\n; AVX: br label %{name}, %x.1\n\
             define void @g(i8 %x) {{\n  ret void\n}}\n\ndefine void @f() {{\n  br label %x\n\
             x: ; CHECK: %{name}\n  ret void\n}}\n"
        )
    };
    assert_eq!(with_x_renamed(&test("x"), "define void @f"), test("exit"));
}

#[test]
fn a_line_after_an_empty_one_belongs_to_the_next_function_whatever_ends_the_lines() {
    let test = |name: &str| {
        let function = |name| format!("define void @{name}(i8 %x) {{\n  ret void\n}}\n");
        format!("{RUN}{}; CHECK: %x\n\n; CHECK: %{name}\n{}", function("g"), function("f")).replace('\n', "\r\n")
    };
    assert_eq!(with_x_renamed(&test("x"), "define void @f"), test("exit"));
}

#[test]
fn a_name_without_a_sigil_is_not_found_in_a_longer_one() {
    let test = |name: &str| format!("# RUN: FileCheck %s\n@main(x: int) {{\n  # CHECK: print max {name};\n}}\n");
    assert_eq!(with_x_renamed(&test("x"), "@main"), test("exit"));
}

#[test]
fn a_variable_means_the_last_definition_that_its_run_reads() {
    let fixture = Fixture::new(
        "; RUN: FileCheck %s -check-prefix A\n; RUN: FileCheck %s -check-prefix B\n\
         ; A: [[V:%.*]]\n; A: [[#%x,V:]]\n; B: [[V:.*]]\n; A: [[[$0V]]] [[#V+1]]\n; A: [[V:V]]\n",
    );
    let (snapshot, offset) = (fixture.snapshot(), fixture.selection.unwrap().start);
    let line = |span: Span| snapshot.lines().line_of(span.start) + 1;
    assert_eq!(definitions(snapshot.text(), offset).into_iter().map(line).collect::<Vec<_>>(), [4]);
    assert_eq!(references(snapshot.text(), offset).iter().map(|it| line(it.span)).collect::<Vec<_>>(), [4, 6, 6]);
}
