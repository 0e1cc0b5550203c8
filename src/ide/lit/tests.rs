//! Lit tests, with their slips and variables.

use crate::fixture::{Fixture, check, check_fix};
use crate::lit::{definitions, references};
use crate::text::Span;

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

#[test]
fn a_command_without_its_colon_is_the_only_warning() {
    for slip in ["RUN", "RUN :", "RUN;", "run:", "RNU:"] {
        let test = |keyword| format!("; RUN: opt %s\n; {keyword} opt -S %s | FileCheck %s\n; CHECK-NEXT: a\n");
        assert_eq!(Fixture::new(&test(slip)).findings().len(), 1);
        check_fix("Replace with", &test(slip), &test("RUN:"));
    }
    check("; RUN opt %s\n; ^^^ warning: ignored-run-line has no colon\n");
    check("; RUN: opt %s \\\n; RUN -S\n; ^^^ warning: ignored-run-line\n");
    check("; RUN: opt %s \\\n; | FileCheck %s\n; ^ warning: ignored-run-line\n; CHECK: a\n");
    check("; RUN: FileCheck %s\n; CHECK-COUNT: a\n; ^^^^^^^^^^^ warning: ignored-check-line needs a number\n");
    check("; RUN: true\n; To reproduce,\n; run: llc %s\n");
    check("; RUN lines name %s\n; Run opt on %s\n; RUN-OFF: opt %s\n; RUN: true\n; END.\n; RUN opt %s\n");
}

#[test]
fn a_comment_prefix_switches_a_line_off() {
    check("; RUN: FileCheck %s --comment-prefixes=CHECK-OFF\n; CHECK: a\n; CHECK-OFF: b\n");
}

#[test]
fn a_variable_means_the_last_definition_that_its_run_reads() {
    let fixture = Fixture::new(
        "; RUN: FileCheck %s -check-prefix A\n; RUN: FileCheck %s -check-prefix B\n\
         ; A: [[V:%.*]]\n; A: [[#%x,V:]]\n; B: [[V:.*]]\n; A: [[[$0V]]] [[#V+1]]\n; A: [[V:V]]\n",
    );
    let snapshot = fixture.snapshot();
    let offset = fixture.selection.unwrap().start;
    let line = |span: Span| snapshot.lines().line_of(span.start) + 1;
    assert_eq!(definitions(snapshot.text(), offset).into_iter().map(line).collect::<Vec<_>>(), [4]);
    assert_eq!(references(snapshot.text(), offset).iter().map(|it| line(it.span)).collect::<Vec<_>>(), [4, 6, 6]);
}
