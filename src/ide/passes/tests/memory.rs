//! Faults that only IR in memory can have, and those in dumps that show less than a function.

use super::{check, function, log, rows};
use crate::ir::Code;

fn after(sound: &str, broken: &str) -> String {
    log(&[("After A on f", sound), ("After B on f", broken)])
}

#[test]
fn a_terminator_in_the_middle_is_one_error() {
    let sound = "define i32 @f(i32 %0) {\n  %2 = add i32 %0, 1\n  br label %3\n3:\n  %4 = phi i32 [ %2, %1 ]\n  ret i32 %4\n}\n";
    let log = after(sound, &sound.replace("  %2 = add", "  br label %3\n  %2 = add"));
    check(&log, &["a terminator stands in the middle of `%1` (first seen after B)"]);
    assert_eq!(rows(&log)[1].errors[0].code, Code::CodeAfterTerminator);
}

#[test]
fn the_printer_s_placeholders_are_explained() {
    let sound = function("%n, 1");
    check(&after(&sound, &function("<badref>, 1")), &["is not in this function (first seen after B)"]);
    check(&after(&sound, &function("%n, <null operand!>")), &["this operand is null (first seen after B)"]);
    let branch = "define void @f() {\n  br label <badref>\n}\n";
    check(&after(&sound, branch), &["is not in this function (first seen after B)"]);
}

#[test]
fn a_call_is_held_against_a_callee_of_an_earlier_dump() {
    let calling = |ty: &str| format!("define void @f() {{\n  call void @g({ty} 1)\n  ret void\n}}\n");
    let module = |ty: &str| format!("; ModuleID = 'a'\n{}declare void @g(i32)\n", calling(ty));
    let dumps = [
        ("After A on [module]", &*module("i32")),
        ("After B on f", &calling("i64")),
        ("After C on f", &calling("i64")),
        ("After D on [module]", &module("i64")),
    ];
    check(&log(&dumps), &["that `declare void @g(i32)` takes (first seen after B)"]);
    assert!(rows(&log(&dumps)).iter().all(|row| row.errors.is_empty()));
}

#[test]
fn broken_debug_information_is_an_error_but_a_missing_version_is_not() {
    let module = |node: &str| format!("; ModuleID = 'a'\ndefine void @f() !dbg !0 {{\n  ret void\n}}\n!0 = {node}\n");
    let flags = "!llvm.module.flags = !{!1}\n!1 = !{i32 2, !\"Debug Info Version\", i32 3}\n";
    let broken = rows(&log(&[("After A on [module]", &(module("!{}") + flags))]));
    assert_eq!(broken[0].errors.iter().map(|error| error.code).collect::<Vec<_>>(), [Code::DroppedDebugInfo]);
    let unversioned = "; ModuleID = 'a'\n!llvm.dbg.cu = !{!0}\n!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)\n\
                       !1 = !DIFile(filename: \"a\", directory: \"\")\n";
    let rows = rows(&log(&[("After A on [module]", unversioned)]));
    assert_eq!((rows[0].errors.len(), rows[0].warnings.len()), (0, 1));
}

#[test]
fn a_fault_within_a_loop_s_dump_is_that_pass_s() {
    let blocks = |operand: &str| format!("l:\n  %r = add i32 {operand}, %7\n  br i1 %c, label %l, label %out\n");
    let [sound, broken] = ["%n", "<badref>"].map(|operand| format!("\n; Loop:\n{}", blocks(operand)));
    let whole = |operand: &str| {
        format!("define void @f(i32 %n, i1 %c, i32 %7) {{\n  br label %l\n{}out:\n  ret void\n}}\n", blocks(operand))
    };
    let dumps = [
        ("After A on f", &*whole("%n")),
        ("After K on loop %l in function f", &sound),
        ("After L on loop %l in function f", &broken),
        ("After M on loop %l in function f", &broken),
        ("After B on f", &whole("<badref>")),
    ];
    check(&log(&dumps), &["(first seen after L)"]);
    let ended = sound.replace("  %r", "  unreachable\n  %r");
    check(&log(&[dumps[0], dumps[1], (dumps[2].0, &ended)]), &["in the middle of `%l` (first seen after L)"]);
}

#[test]
fn a_pass_that_printed_nothing_is_named_beside_the_next() {
    let log = format!(
        "*** IR Dump After LCSSAPass on f ***\n{}*** IR Pass LoopDeletionPass invalidated ***\n*** IR Dump After B on f ***\n{}",
        function("%n, 1"),
        function("%gone, 1")
    );
    check(&log, &["after B; it may come from LoopDeletionPass, of whose work the log shows at most a loop)"]);
}

#[test]
fn a_patch_is_checked_as_far_as_its_parameters_are_known() {
    let start = format!("*** IR Dump At Start ***\n; ModuleID = 'a'\n{}", function("%n, 1"));
    let patch = |lines: &str| format!("*** IR Dump After B on f ***\n \n{lines}\n");
    let other_operand =
        |name: &str| patch(&format!("-  %r = add i32 %n, 1\n+  %r = add i32 %n, {name}\n   ret i32 %r\n"));
    check(&(start.clone() + &other_operand("%n")), &[]);
    check(&(start + &other_operand("%gone")), &["`%gone` is not defined in this function (first seen after B)"]);

    let garbled = patch("   br label %2\n \n   br label %2\n");
    check(&garbled, &[]);
    assert!(rows(&garbled)[0].is_garbled);

    let alone = other_operand("%gone");
    check(&alone, &[]);
    assert_eq!(rows(&alone)[0].unverified.iter().map(|name| &alone[name.range()]).collect::<Vec<_>>(), ["%n", "%gone"]);
    check(&patch("-  %r = add i32 %n, 1\n   ret i32 %r\n"), &["after B)"]);
    let lost_entry = "   br i1 %0, label %2, label %3\n \n 2:\n   br label %3\n \n 3:\n\
                      -  %4 = phi i8 [ 0, %1 ], [ 1, %2 ]\n+  %4 = phi i8 [ 0, %1 ]\n   ret i8 %4\n";
    check(&patch(lost_entry), &["for the edge from `%2` (already in the first dump, after B)"]);
}

#[test]
fn a_patch_or_a_loop_that_is_cut_anywhere_draws_no_error() {
    let start = format!("*** IR Dump At Start ***\n; ModuleID = 'a'\n{}", function("%n, 1"));
    let patch = " \n+  switch i32 %n, label %a [\n+    i32 0, label %b\n+  ]\n+\n+a:\n+  br label %b\n+\n+b:\n   ret i32 %n\n\n";
    let blocks = "\n; Loop:\na:\n  switch i32 %n, label %a [\n    i32 0, label %b\n  ]\n";
    for (unit, dump) in [("f", patch), ("loop %a in function f", blocks)] {
        for (length, trace) in
            (0..dump.len()).flat_map(|length| [(length, ""), (length, "PLEASE submit a bug report\n")])
        {
            let log = format!("{start}*** IR Dump After B on {unit} ***\n{}{trace}", &dump[..length]);
            assert!(rows(&log).iter().all(|row| row.errors.is_empty()), "{log}");
        }
    }
}

#[test]
fn a_module_that_ends_before_its_attributes_is_cut_off() {
    let first = "; ModuleID = 'a'\ndefine void @f() #0 {\n  ret void\n}\n";
    let whole = format!("{first}define void @g() {{\n  ret void\n}}\nattributes #0 = {{ nounwind }}\n");
    let rows = rows(&log(&[("After A on [module]", &whole), ("After B on [module]", first)]));
    assert_eq!((rows[1].is_cut_off, rows[1].changed), (true, None));
}

#[test]
fn the_tool_s_result_is_no_part_of_the_last_dump() {
    let sound = function("%n, 1");
    check(&(after(&sound, &sound) + &sound), &[]);
}
