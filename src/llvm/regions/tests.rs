//! Texts, and the regions that they fall into.

use super::regions;
use crate::db::{Document, Snapshot};
use crate::ide::diagnostics::diagnostics;
use crate::ide::levels::Levels;
use crate::ir::{Options, RegionKind};
use crate::llvm::LLVM;
use crate::text::Span;

const F: &str = "define i32 @f() {\n  ret i32 %x\n}\n";

/// Asserts that the parts, joined, divide into themselves.
#[track_caller]
fn check(parts: &[(RegionKind, Option<&str>, &str)]) {
    let text: String = parts.iter().map(|part| part.2).collect();
    let found = regions(text.as_bytes());
    let found: Vec<_> = found.iter().map(|it| (it.kind, it.title.as_deref(), &text[it.span.range()])).collect();
    assert_eq!(found, parts);
}

#[test]
fn comments_that_only_resemble_headings_divide_nothing() {
    check(&[(RegionKind::Module, None, "; CHECK: *** IR Dump After A ***\n;--- helpers\n@p = global i8*** null\n")]);
}

#[test]
fn a_module_may_quote_a_banner_anywhere() {
    let banner = "; *** IR Dump After A on f ***\n";
    let wrapped = "@t = global [2 x i8] [\n  i8 1,\n  i8 2\n]\ndeclare void @g(i8,\n  i8)\n";
    for text in [
        format!("define void @f() {{\n{banner}  ret void\n}}\n"),
        format!("{wrapped}{F}{banner}"),
        format!("\u{FEFF}{wrapped}{banner}{F}{banner}"),
        format!("; kept\n{banner}{wrapped}{F}"),
        format!("delcare void @g()\n{banner}{F}"),
        format!("; RUN: opt %s\n{banner}{F}"),
        format!("{banner}{F}not IR\n{wrapped}"),
        format!("{banner}{wrapped}{banner}{F}"),
    ] {
        check(&[(RegionKind::Module, None, &text)]);
    }
}

#[test]
fn a_dump_that_was_edited_by_hand_is_read_to_its_end() {
    for edit in [
        "declare void @g(i8,\n  i8)\n",
        "delcare void @g()\n",
        "@t global i8 0\n",
        "@t = global [1 x i8] [\n i8 1\n]\n",
    ] {
        let dump = format!("; *** IR Dump After A ***\n{F}{edit}{}", F.replace("@f", "@h"));
        check(&[(RegionKind::Fragment, Some("IR Dump After A"), dump.as_str()); 2]);
    }
}

#[test]
fn a_log_may_have_lost_its_first_line() {
    let [g, h] = ["@g", "@h"].map(|name| format!("; *** IR Dump After A ***\n{}", F.replace("@f", name)));
    let title = Some("IR Dump After A");
    check(&[(RegionKind::Fragment, None, F), (RegionKind::Fragment, title, &g), (RegionKind::Fragment, title, &h)]);
}

#[test]
fn a_function_after_other_output_is_read_too() {
    use RegionKind::*;
    check(&[
        (Foreign, None, "before:\n"),
        (Fragment, None, F),
        (Fragment, Some("IR Dump After A"), &format!("; *** IR Dump After A ***\n{F}")),
        (Foreign, None, "after:\n"),
        (Fragment, None, F),
    ]);
}

#[test]
fn only_the_module_in_machine_ir_is_read() {
    use RegionKind::*;
    let machine = "---\nname: f\nbody: |\n  bb.0:\n    RET 0\n...\n";
    check(&[(Foreign, None, &format!("# RUN: llc\n{machine}"))]);
    check(&[(Foreign, None, &machine[4..])]);
    let module = "  define void @f() {\n\n    ret void\n  }\n";
    check(&[(Foreign, None, "\u{FEFF}# a\n--- |\n"), (Module, None, module), (Foreign, None, machine)]);
    check(&[
        (Foreign, None, "# RUN: split-file %s %t\n"),
        (Foreign, None, "#--- a.mir\n--- |\n"),
        (Module, Some("a.mir"), module),
        (Foreign, None, machine),
    ]);
    check(&[(Module, None, &format!("{F}---\nbody: |\n"))]);
}

#[test]
fn a_heading_in_a_string_or_a_block_comment_divides_nothing() {
    for heading in ["*** IR Dump After A ***", "; *** IR Dump After A ***", "; RUN: split-file %s %t\n;--- a.ll"] {
        for (open, close) in [("!0 = !{!\"", "\"}"), ("/*", "*/"), ("; \"\nmodule asm \"/*", "\"")] {
            check(&[(RegionKind::Module, None, &format!("{open}\n{heading}\n{close}\n{F}"))]);
        }
    }
    let dump = format!("; *** IR Dump After A ***\n/*\n; *** IR Dump After B ***\n*/\n{F}");
    check(&[(RegionKind::Fragment, Some("IR Dump After A"), &dump)]);
}

#[test]
fn a_stray_quote_or_comment_hides_no_banner() {
    let dump = "; *** IR Dump After A ***\n@s = constant [1 x i8] c\"a\"\n";
    for noise in ["warning: missing terminating '\"' character\n", "opt dir/*.ll\n"] {
        check(&[(RegionKind::Foreign, None, noise), (RegionKind::Fragment, Some("IR Dump After A"), dump)]);
    }
}

#[test]
fn only_a_test_that_runs_the_tool_is_split_and_then_even_within_a_comment() {
    use RegionKind::*;
    check(&[(Module, None, "; No need for split-file.\n!0 = !{!\"RUN: split-file\"}\n;--- helpers\n")]);
    check(&[
        (Fragment, None, "; RUN: split-file %s %t\n"),
        (Module, Some("a.ll"), ";--- a.ll\n/*\n"),
        (Module, Some("b.ll"), ";--- b.ll\n*/\n"),
    ]);
}

#[test]
fn an_edit_far_from_a_hidden_banner_may_uncover_it() {
    for (open, close) in [("module asm \"", "\""), ("/*", "*/")] {
        let text = format!("{open}\n\n*** IR Dump After A ***\n{F}\n{close}\n");
        for at in [0, text.len() - close.len() - 1] {
            let mut document = Document::new(&LLVM, text.clone().into_bytes(), Options::default());
            document.edit(Span::from(at..at + text[at..].find('\n').unwrap()), b"");
            assert!(document.snapshot().regions().any(|region| region.title.is_some()), "{open} at {at}");
        }
    }
}

#[test]
fn the_new_pass_manager() {
    use RegionKind::*;
    check(&[
        (Foreign, None, "Running pass: A on f\n"),
        (Fragment, Some("IR Dump After A on f"), &format!("; *** IR Dump After A on f ***\n{F}")),
        (Foreign, None, "Instruction does not dominate all uses!\n  %x = add i32 1, 2\n"),
        (Fragment, Some("IR Dump After L on loop %l"), "; *** IR Dump After L on loop %l ***\n\n; Loop:\nl:\n"),
        (Foreign, None, "; *** IR Dump After L on loop %l ***\n (loop: %l)\n"),
        (Fragment, Some("IR Dump After L on loop %l"), F),
        (Module, Some("IR Dump After M on [module]"), "; *** IR Dump After M on [module] ***\n; ModuleID = 'a'\n"),
        (Module, None, &format!("; ModuleID = 'a'\n{F}")),
    ]);
}

#[test]
fn the_legacy_pass_manager_and_machine_code() {
    use RegionKind::*;
    check(&[
        (Foreign, None, "*** IR Dump After Inlining (inline) ***"),
        (Fragment, Some("IR Dump After Inlining (inline)"), F),
        (Foreign, None, "*** IR Dump After A (a) *** (function: f)\r\n"),
        (Module, Some("IR Dump After A (a) (function: f)"), "; ModuleID = 'a'\r\n"),
        (Foreign, Some("IR Dump After B (b)"), "# *** IR Dump After B (b) ***:\n# Machine code for function f:\n"),
        (Foreign, None, "*** IR Pass PassManager<Function> on f ignored ***\n"),
        (Foreign, None, "*** Final LLVM Code input to ISel ***\n"),
        (Fragment, Some("Final LLVM Code input to ISel"), F),
    ]);
}

#[test]
fn a_stack_trace_ends_a_function() {
    check(&[(
        RegionKind::Fragment,
        Some("IR Dump After A"),
        "; *** IR Dump After A ***\ndefine void @f() {\nb:\n  %x = ",
    )]);
    check(&[
        (RegionKind::Fragment, Some("IR Dump After A"), "; *** IR Dump After A ***\ndefine void @f() {\nb:\n"),
        (RegionKind::Foreign, None, "Stack dump:\n #0 0x7f PrintStackTrace\n"),
    ]);
}

#[test]
fn parts_are_ir_by_their_name_or_else_their_content() {
    use RegionKind::*;
    check(&[
        (Fragment, None, "; RUN: split-file %s %t\n; RUN: cat %t/top.ll %t/x | opt\n"),
        (Module, Some("a.ll"), &format!(";--- a.ll\n{F}")),
        (Foreign, Some("a.c"), "//--- a.c\nint x;\n"),
        (Foreign, Some("script"), "#--- script\nclang a.c\n"),
        (Foreign, None, "#--- bare\n"),
        (Module, Some("bare"), F),
        (Fragment, Some("top.ll"), &format!(";--- top.ll\n{F}")),
    ]);
    check(&[
        (
            Foreign,
            None,
            "# RUN: split-file %s %t\n# RUN: cat %t/data.ll %t/x; cat %t/b.ll | diff - %t/want\n# RUN: sed s/T/i8/ %t/any.ll\n",
        ),
        (Fragment, None, &format!("declare void @g(i8,\n  i8)\n{F}")),
        (Module, Some("a.ll"), &format!(";--- a.ll\n{F}")),
        (Module, Some("b.ll"), &format!(";--- b.ll\n{F}")),
        (Module, Some("c.ir"), &format!(";--- c.ir\ndefin void @g()\n{F}")),
        (Foreign, Some("any.ll"), ";--- any.ll\n@g = global T 0\n"),
        (Foreign, Some("want"), ";--- want\ndefine void @f() {\n"),
        (Foreign, Some("notes"), ";--- notes\ndefine what is meant\n"),
    ]);
}

#[test]
fn an_edited_document_equals_a_fresh_one() {
    let pieces = [
        F,
        "; *** IR Dump After A on f ***\n",
        "*** IR Dump Before B on [module] ***\n; ModuleID = 'a'\n",
        "# *** IR Dump After C (c) ***:\n",
        "; RUN: split-file %s %t | FileCheck %s\n",
        ";--- a.ll\n",
        "#--- b.txt\n",
        "; CHECK-NXET: @g\n",
        "@g = global ptr @h\n",
        "Stack dump:\n",
        "--- |\n",
        "body: |\n",
        "name: f\n",
        "}\n",
        "\"",
        "\"\n",
        "/*\n",
        "*/\n",
        "\r",
    ];
    let answers = |snapshot: Snapshot| {
        let findings = diagnostics(&snapshot, &Levels::default());
        let findings: Vec<_> = findings.into_iter().map(|it| (it.span, it.section, it.diagnostic.message)).collect();
        (snapshot.regions().cloned().collect::<Vec<_>>(), findings)
    };
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut text = F.as_bytes().to_vec();
        let mut document = Document::new(&LLVM, text.clone(), Options::default());
        for _ in 0..40 {
            let mut start = random.u32(..=text.len() as u32);
            if random.u8(..4) > 0 {
                start = crate::text::line_start(&text, start);
            }
            let length = if random.u8(..3) == 0 { random.u32(..30) } else { 0 };
            let removed = Span::new(start, (start + length).min(text.len() as u32));
            let new = if length > 0 && random.bool() { "" } else { pieces[random.usize(..pieces.len())] };
            text.splice(removed.range(), new.bytes());
            document.edit(removed, new.as_bytes());

            let fresh = answers(Document::new(&LLVM, text.clone(), Options::default()).snapshot());
            let covered = fresh.0.iter().try_fold(0, |end, it| (it.span.start == end).then_some(it.span.end));
            assert_eq!(covered, Some(text.len() as u32));
            assert_eq!(answers(document.snapshot()), fresh, "seed {seed}:\n{}", String::from_utf8_lossy(&text));
        }
    }
}
