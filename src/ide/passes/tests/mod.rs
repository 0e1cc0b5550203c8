//! Logs, and what is found in them.

mod credit;
mod memory;

use super::by_dump::dumps_in;
use super::{Pass, check_by_dump, passes};
use crate::db::DIALECTS;
use crate::fixture::Fixture;
use crate::ide::levels::Levels;
use crate::ir::{Options, Severity};

fn function(operands: &str) -> String {
    format!("define i32 @f(i32 %n) {{\n  %r = add i32 {operands}\n  ret i32 %r\n}}\n")
}

fn log(dumps: &[(&str, &str)]) -> String {
    dumps.iter().map(|(banner, body)| format!("; *** IR Dump {banner} ***\n{body}")).collect()
}

/// Asserts how each message ends, and that the same is found dump by dump.
#[track_caller]
fn check(log: &str, endings: &[&str]) {
    let findings = Fixture::new(log).findings().into_iter().filter(|it| it.severity != Severity::Hint);
    let whole: Vec<_> = findings.map(|it| (it.span, it.diagnostic.message)).collect();
    let agrees = whole.len() == endings.len() && whole.iter().zip(endings).all(|(it, end)| it.1.ends_with(end));
    assert!(agrees, "{whole:#?}\n{log}");

    let mut by_dump = Vec::new();
    let dialect = DIALECTS[0];
    let text = log.as_bytes();
    let dumps = dumps_in(dialect, text);
    check_by_dump(dialect, text, &dumps, Options::default(), &Levels::default(), drop, |_, start, found| {
        by_dump.extend(found.into_iter().map(|it| (it.span.shifted(start), it.diagnostic.message)));
    });
    assert_eq!(by_dump, whole, "{log}");
}

fn rows(log: &str) -> Vec<Pass> {
    passes(DIALECTS[0], log.as_bytes(), Options::default(), &Levels::default(), drop)
}

#[test]
fn a_lasting_fault_is_reported_once_however_it_is_worded() {
    let sound = function("%n, 1");
    let broken = function("%lost, 1");
    let renamed = function("%gone, 1");
    let dumps =
        [("After A on f", &*sound), ("After B on f", &broken), ("After C on f", &broken), ("After D on f", &renamed)];
    check(&log(&dumps), &["(first seen after B)"]);
}

#[test]
fn a_second_fault_and_one_that_returns_are_new() {
    let sound = function("%n, 1");
    let one = function("%n, %lost");
    let two = function("%gone, %lost");
    let dumps = [("After A on f", &*one), ("After B on f", &two), ("After C on f", &sound), ("After D on f", &one)];
    check(&log(&dumps), &["(already in the first dump, after A)", "(first seen after B)", "(first seen after D)"]);
    assert!(rows(&log(&dumps))[1].errors[0].message.contains("%gone"));
}

#[test]
fn a_dump_before_a_pass_blames_the_previous_one() {
    let log = log(&[("Before A on f", &function("%n, 1")), ("Before B on f", &function("%lost, 1"))]);
    check(&log, &["(first seen after A)"]);
    let verdicts: Vec<_> = rows(&log).iter().map(|row| (row.changed, row.errors.len())).collect();
    assert_eq!(verdicts, [(Some(true), 1), (None, 0)]);
}

#[test]
fn a_loop_pass_may_be_to_blame() {
    let sound = function("%n, 1");
    let broken = function("%lost, 1");
    let dumps = [
        ("After A on f", &*sound),
        ("After L on loop %l", "\n; Loop:\nl:\n  br label %l\n"),
        ("After B on f", &broken),
    ];
    check(&log(&dumps), &["after B; it may come from L, of whose work the log shows at most a loop)"]);
}

#[test]
fn a_module_cut_anywhere_draws_at_most_one_warning() {
    let module = "; ModuleID = 'a'\n@s = constant [2 x i8] c\"a\\00\"\n\
        define void @f(i1 %c) #0 {\n  br i1 %c, label %a, label %b, !k !0\n\
        a:\n  call void @g({ i8 } { i8 1 })\n  br label %b\nb:\n  ret void\n}\n\
        declare void @g({ i8 })\nattributes #0 = { nounwind }\n!0 = !{!1}\n!1 = !{}\n";
    let must_warn = module.find("define").unwrap() + "define".len()..module.len() - 1;
    for length in 0..=module.len() {
        for trace in ["", "PLEASE submit a bug report.\nStack dump:\n0.\tProgram arguments: opt\n #0 0x7f main\n"] {
            let log = log(&[("After A on [module]", module), ("After B on [module]", &module[..length])]) + trace;
            let findings = Fixture::new(&log).findings();
            if must_warn.contains(&length) || findings.iter().any(|it| it.severity != Severity::Hint) {
                check(&log, &["cut off in the middle of this dump"]);
            }
        }
    }
    check(&log(&[("After A on [module]", module)]), &[]);
    check(&log(&[("After A on [module]", &module.replace("declare void @g", "declare void @other"))]), &["after A)"]);
}

#[test]
fn a_module_that_kept_its_banner_is_not_taken_for_cut_off() {
    let dump = |rest| log(&[("After A on f", &format!("; ModuleID = 'a'\n{rest}\n"))]);
    let calls = dump("define void @f() {\n  call void @nope()\n  ret void\n}");
    for text in [&calls, calls.trim_end(), &calls.replace('\n', "\r")] {
        check(text, &["after A)"]);
    }
    check(&dump("@g = global i8"), &["after A)"]);
}

#[test]
fn machine_code_may_be_cut_off_too() {
    let start = "# *** IR Dump After A (a) ***:\n# Machine code for function f: IsSSA\nbb.0:\n";
    check(start, &["cut off in the middle of this dump"]);
    check(&format!("{start}# End machine code for function f.\n"), &[]);
    assert_eq!(rows(start)[0].unit, "f");
}

#[test]
fn rows_tell_what_changed() {
    let one = function("%n, 1, !k !1");
    let renumbered = function("%n, 1, !k !22");
    let two = function("%n, 2");
    let with_global = format!("; ModuleID = 'a'\n@g = global i8 0\n{two}");
    let log = log(&[
        ("After A on f", &one),
        ("Before B on f", &one),
        ("After B on f", &renumbered),
        ("After C on f omitted because no change", ""),
        ("After Work on Loops (work)", &two),
        ("After E on [module]", &with_global),
        ("After F on [module]", &format!("; ModuleID = 'a'\n{two}")),
    ]);
    let rows = rows(&log);
    let seen: Vec<_> = rows.iter().map(|row| (&*row.name, &*row.unit, row.changed)).collect();
    let expected = [
        ("A", "f", None),
        ("B", "f", Some(false)),
        ("C", "f", Some(false)),
        ("Work on Loops (work)", "f", Some(true)),
        ("E", "[module]", None),
        ("F", "[module]", Some(true)),
    ];
    assert_eq!(seen, expected);
    let summaries = [3, 5].map(|row| rows[row].tally().to_string());
    assert_eq!(summaries, ["~1 instruction", "-1 top-level line"]);
    assert_eq!(rows[0].counts.map(|it| (it.blocks, it.phis, it.instructions)), Some((1, 0, 2)));
}

#[test]
fn a_plain_module_has_no_passes() {
    assert!(rows(&function("%n, 1")).is_empty());
}
