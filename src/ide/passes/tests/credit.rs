//! Which pass is credited with a change.

use super::super::{Pass, doubt, side_by_side};
use super::{function, log, rows};
use crate::db::DIALECTS;

const WHOLE: &str = "\
define i32 @f(ptr %0, i32 %1) {
  br label %3

3:  ; preds = %3, %2
  %4 = phi i32 [ 0, %2 ], [ %6, %3 ]
  %5 = mul i32 %1, 3
  store volatile i32 %5, ptr %0
  %6 = add i32 %4, 1
  %7 = icmp slt i32 %6, %1
  br i1 %7, label %3, label %8

8:  ; preds = %3
  br label %9

9:  ; preds = %8
  %10 = add i32 %1, 0
  ret i32 %10
}
";

const HOISTED: &str = "\
define i32 @f(ptr %0, i32 %1) {
  %3 = mul i32 %1, 3
  br label %4

4:  ; preds = %4, %2
  %5 = phi i32 [ 0, %2 ], [ %6, %4 ]
  store volatile i32 %3, ptr %0
  %6 = add i32 %5, 1
  %7 = icmp slt i32 %6, %1
  br i1 %7, label %4, label %8

8:  ; preds = %4
  br label %9

9:  ; preds = %8
  %10 = add i32 %1, 0
  ret i32 %10
}
";

/// Its first three blocks, as a loop pass prints them.
fn loop_of(function: &str) -> String {
    let blocks: Vec<&str> = function.split_once('\n').unwrap().1.split("\n\n").collect();
    format!("\n; Preheader:\n{}\n\n; Loop:\n{}\n\n; Exit blocks\n{}\n", blocks[0], blocks[1], blocks[2])
}

const ON_LOOP: &str = "After L on loop %<unnamed loop> in function f";

/// Each row as `name verdict summary (doubt)`, but for the first.
fn told(log: &str) -> Vec<String> {
    let rows = rows(log);
    let tell = |row: &Pass| {
        let verdict = row.changed.map_or("?", |changed| if changed { "yes" } else { "no" });
        let doubt = doubt(&rows, row).map(|doubt| format!("({doubt})")).unwrap_or_default();
        format!("{} {verdict} {} {doubt}", row.name, row.tally()).trim_end().to_owned()
    };
    rows[1..].iter().map(tell).collect()
}

#[test]
fn a_loop_pass_has_its_own_change() {
    let dumps = [("After A on f", WHOLE), (ON_LOOP, &loop_of(HOISTED)), ("After B on f", HOISTED)];
    assert_eq!(told(&log(&dumps)), ["L yes 1 instruction moved", "B no"]);
    let with_other_output = log(&dumps).replace("; *** IR", " Running pass 7 X on f\n; *** IR").replace('\n', "\r\n");
    assert_eq!(told(&with_other_output), told(&log(&dumps)));
}

#[test]
fn a_change_outside_the_loop_may_be_either_pass() {
    let outside = HOISTED.replace("add i32 %1, 0", "add i32 %1, 1");
    let dumps = [("After A on f", WHOLE), (ON_LOOP, &loop_of(HOISTED)), ("After B on f", &outside)];
    assert_eq!(told(&log(&dumps))[1], "B ? ~1 instruction (it may be the work of L)");
    let dumps = [("After A on f", HOISTED), (ON_LOOP, &loop_of(HOISTED)), ("After B on f", &outside)];
    assert_eq!(told(&log(&dumps)), ["L no", "B yes ~1 instruction"]);
}

#[test]
fn a_change_in_what_was_just_printed_is_certain() {
    let inside = HOISTED.replace("slt", "ult");
    let dumps = [("After A on f", WHOLE), (ON_LOOP, &loop_of(HOISTED)), ("After B on f", &inside)];
    assert_eq!(told(&log(&dumps))[1], "B yes ~1 instruction (some of it may be the work of L)");
    let again = ON_LOOP.replace("After L", "After M");
    let dumps = [("After A on f", WHOLE), (ON_LOOP, &loop_of(HOISTED)), (&again, &loop_of(&inside))];
    assert_eq!(told(&log(&dumps))[1], "M yes ~1 instruction");
}

#[test]
fn a_loop_whose_labels_are_all_new_has_changed() {
    let shifted = "\n; Preheader:\n5:\n  br label %6\n\n; Loop:\n6:\n  %7 = phi i32 [ 0, %5 ], [ %9, %6 ]\n  \
                   store volatile i32 %3, ptr %0\n  %9 = add i32 %7, 1\n  br label %6\n";
    let again = ON_LOOP.replace("After L", "After M");
    let rows = rows(&log(&[("After A on f", WHOLE), (ON_LOOP, &loop_of(HOISTED)), (&again, shifted)]));
    assert_eq!(rows[2].changed, Some(true));
}

#[test]
fn an_exit_that_is_printed_for_each_edge_is_one_block() {
    let twice = loop_of(WHOLE) + "\n8:  ; preds = %3\n  br label %9\n";
    let dumps = [("After A on f", WHOLE), (ON_LOOP, &twice.replace("slt", "ult"))];
    assert_eq!(told(&log(&dumps)), ["L yes ~1 instruction"]);
}

#[test]
fn a_dump_before_a_loop_pass_shows_the_work_of_the_one_before() {
    let [l, m] = ["Before L", "Before M"].map(|moment| ON_LOOP.replace("After L", moment));
    let dumps = [("Before A on f", WHOLE), (&l, &loop_of(WHOLE)), (&m, &loop_of(HOISTED)), ("Before B on f", HOISTED)];
    assert_eq!(told(&log(&dumps)), ["L yes 1 instruction moved", "M no", "B ?"]);
}

#[test]
fn a_pass_that_deletes_its_loop_has_changed_something() {
    let module = format!("; ModuleID = 'a'\n{WHOLE}");
    let log = format!(
        "*** IR Dump At Start ***\n{module}*** IR Dump After LCSSAPass on f omitted because no change ***\n\
         *** IR Pass LoopDeletionPass invalidated ***\n*** IR Pass PassManager<Loop> invalidated ***\n\
         *** IR Dump After B on f ***\n{HOISTED}"
    );
    let expected = [
        "LCSSAPass no",
        "LoopDeletionPass yes 1 instruction moved (some of it may be the work of B)",
        "B yes 1 instruction moved (some of it may be the work of LoopDeletionPass)",
    ];
    assert_eq!(told(&log), expected);
}

#[test]
fn passes_that_are_left_out_may_have_done_it() {
    let dumps = [("After A on f", WHOLE), ("After A on f", HOISTED)];
    let expected = "? 1 instruction moved (it may be the work of passes that the log leaves out)";
    assert_eq!(told(&log(&dumps)), [format!("A {expected}")]);
    let dumps = [("After A on f", WHOLE), ("After X on f filtered out", ""), ("After B on f", HOISTED)];
    assert_eq!(told(&log(&dumps)), [format!("B {expected}")]);
}

fn module(items: &str) -> String {
    format!("; ModuleID = 'a'\n{items}")
}

#[test]
fn what_a_function_pass_declares_is_not_the_next_module_pass_s_work() {
    let calling = "define i32 @f(i32 %n) {\n  %r = call i32 @g(i32 %n)\n  ret i32 %r\n}\n";
    let first = module(&function("%n, 1"));
    let told_with = |items: &str| {
        let last = module(&format!("{calling}{items}"));
        told(&log(&[("After A on [module]", &first), ("After B on f", calling), ("After C on [module]", &last)]))
    };
    assert_eq!(told_with("declare i32 @g(i32)\n")[1], "C no");
    let unused = told_with("declare i32 @g(i32)\ndeclare void @h()\n");
    assert_eq!(unused[1], "C ? +1 top-level line (it may be the work of B)");
}

#[test]
fn a_module_shows_what_its_numbers_stand_for() {
    let with = |weights: &str| module(&format!("{}!0 = !{{!\"w\", i32 {weights}}}\n", function("%n, 1, !k !0")));
    let dumps = [("After A on [module]", &*with("1")), ("After B on f", &with("2"))];
    assert_eq!(told(&log(&dumps)), ["B yes ~1 top-level line"]);
    let nodes = "!0 = !{i8 0}\n!1 = !{i8 1}\n";
    let [one, other] = ["!0", "!1"].map(|node| module(&(function(&format!("%n, 1, !k {node}")) + nodes)));
    assert_eq!(told(&log(&[("After A on [module]", &one), ("After B on f", &other)])), ["B yes ~1 instruction"]);
}

#[test]
fn the_removal_of_a_numbered_global_renumbers_the_others() {
    let user = |own: u32, global: u32| format!("define ptr @{own}() {{\n  ret ptr @{global}\n}}\n");
    let before = module(&format!("@0 = global i8 0\n@1 = global i8 1\n{}", user(2, 1)));
    let after = module(&format!("@0 = global i8 1\n{}", user(1, 0)));
    let dumps = [("After A on [module]", &*before), ("After B on [module]", &after)];
    assert_eq!(told(&log(&dumps)), ["B yes -1 top-level line"]);
    assert_eq!(told(&log(&[("After A on f", &user(2, 1)), ("After B on f", &user(2, 0))])), ["B yes ~1 instruction"]);
}

#[test]
fn another_module_is_compared_with_nothing() {
    let other = format!("; ModuleID = 'b'\n{WHOLE}");
    assert_eq!(told(&log(&[("After A on [module]", &module(HOISTED)), ("After B on [module]", &other)])), ["B ?"]);
}

#[test]
fn who_changes_a_function_s_parameters_changes_its_callers() {
    let callee = |ty: &str| format!("define internal void @g({ty} %x) {{\n  ret void\n}}\n");
    let caller = |argument: &str| format!("define void @f() {{\n  call void @g({argument})\n  ret void\n}}\n");
    let first = module(&(callee("ptr") + &caller("ptr null")));
    let dumps =
        [("After A on [module]", &*first), ("After P on (g)", &callee("i8")), ("After B on (f)", &caller("i8 0"))];
    assert_eq!(told(&log(&dumps)), ["P yes ~1 header", "B ? ~1 instruction (it may be the work of P)"]);
}

#[test]
fn a_patch_is_compared_like_two_dumps() {
    let patch =
        " \n-  %3 = add i32 %0, 1\n+  %3 = freeze i32 %1\n+  %4 = add i32 %0, 1\n-  ret i32 %3\n+  ret i32 %4\n\n";
    let coloured = patch.replace("\n-", "\n\x1B[31m-").replace("\n+", "\n\x1B[32m+").replace("1\n", "1\x1B[0m\n");
    let start = module("define i32 @f(i32 %0, i32 %1) {\n  %3 = add i32 %0, 1\n  ret i32 %3\n}\n");
    for patch in [patch, &coloured] {
        let log = format!(
            "*** IR Dump At Start ***\n{start}*** IR Dump After B on [module] ***\n\n*** IR for function [module] ***\n{patch}"
        );
        assert_eq!(told(&log), ["B yes +1 instruction"]);
        for line_end in ["\r\n", "\r"] {
            assert_eq!(told(&log.replace('\n', line_end)), told(&log));
        }
        let row = &rows(&log)[1];
        assert_eq!((row.changes[0].function.as_deref(), row.errors.len()), (Some("f"), 0));
    }
}

#[test]
fn the_positions_of_machine_code_are_no_change() {
    let dump = |pass: &str, body: &str| {
        format!(
            "# *** IR Dump After {pass} ***:\n# Machine code for function f: IsSSA\n\n{body}\n# End machine code for function f.\n\n"
        )
    };
    let log = dump("A", "bb.0:\n  RET 0\n") + &dump("B", "0B\tbb.0:\n16B\t  RET 0\n") + &dump("C", "bb.0:\n  RET 1\n");
    assert_eq!(told(&log), ["B no", "C yes ~1 instruction"]);
    let property = dump("A", "bb.0:\n") + &dump("B", "bb.0:\n").replace("IsSSA", "IsSSA, TracksDebugUserValues");
    assert_eq!(rows(&property)[1].changed, None);
}

#[test]
fn side_by_side_the_texts_differ_only_in_the_change() {
    let log = log(&[("After A on f", WHOLE), ("After B on f", HOISTED)]);
    let texts = side_by_side(DIALECTS[0], log.as_bytes(), &rows(&log)[1], None);
    assert_eq!(texts.after, format!("; *** IR Dump After B on f ***\n{HOISTED}"));
    let product = "  %3 = mul i32 %1, 3\n";
    assert_eq!(texts.before, texts.after.replace(product, "").replace("  store", &format!("{product}  store")));
    assert_eq!(texts.changes.iter().map(|it| (it.before, it.after)).collect::<Vec<_>>(), [(2, 2), (6, 7)]);
    assert_eq!(texts.functions[0].changed_blocks, ["%2", "%4"]);
}

#[test]
fn no_damage_to_a_log_makes_the_comparison_fail() {
    let patch = "*** IR Dump After P on f ***\n \n-  %3 = add i32 %0, 1\n+3:\n+  ret i32 %x\n\n";
    let dumps =
        [("After A on f", WHOLE), (ON_LOOP, &loop_of(HOISTED)), (ON_LOOP, &loop_of(WHOLE)), ("After B on f", HOISTED)];
    let log = log(&dumps) + patch + &log(&[("After C on [module]", &module(WHOLE))]);
    let lines: Vec<&str> = log.split_inclusive('\n').collect();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..100 {
        let mut damaged = lines.clone();
        for _ in 0..random.usize(1..6) {
            let line = lines[random.usize(..lines.len())];
            damaged[random.usize(..lines.len())] =
                &line[..if random.bool() { line.len() } else { random.usize(..line.len()) }];
        }
        let log = damaged.concat();
        for row in rows(&log) {
            let texts = side_by_side(DIALECTS[0], log.as_bytes(), &row, None);
            assert_eq!(texts.changes.is_empty(), texts.before == texts.after, "{log}");
            assert!(row.errors.iter().all(|error| error.code != crate::ir::Code::InternalError), "{log}");
        }
    }
}
