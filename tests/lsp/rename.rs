//! Renaming.

use crate::client::Server;
use crate::{MODULE, SUM};

#[test]
fn a_name_is_quoted_where_it_has_to_be() {
    let server = Server::start();
    let document = server.open(SUM);
    let quoted = SUM.replace("%head", "%\"a \\22b\"").replace("head:", "\"a \\22b\":");
    assert_eq!(document.rename("\nhe|ad:", "a \"b"), Ok(quoted));
    assert_eq!(document.rename("[ %\"grö|ßer", "%next"), Ok(SUM.replace("\"größer 😀\"", "next")));
    assert_eq!(document.rename("ptr @li|mit", "1st"), Ok(SUM.replace("@limit", "@\"1st\"")));
}

#[test]
fn the_numbers_after_one_that_gets_a_name_close_ranks() {
    let server = Server::start();
    let text = |first: &str, [a, b]: [u32; 2]| {
        format!(
            "define i32 @f(i32 %0) {{\n  %{first} = add i32 %0, 1\n  br label %{a}\n\
             {a}: ; preds = %1\n  %{b} = add i32 %{first}, 1\n  ret i32 %{b}\n}}\n"
        )
    };
    assert_eq!(server.open(&text("2", [3, 4])).rename("%|2 =", "sum"), Ok(text("sum", [2, 3])));
    let globals = server.open("@0 = global ptr @1\n@1 = global ptr @0\n");
    assert_eq!(globals.rename("@|0", "a").unwrap(), "@a = global ptr @0\n@0 = global ptr @a\n");
}

#[test]
fn a_block_without_a_label_gets_one() {
    let server = Server::start();
    let document = server.open("define i32 @f() {\n  br label %1\n1:\n  %2 = phi i32 [ 7, %0 ]\n  ret i32 %2\n}\n");
    let renamed = "define i32 @f() {\nentry:\n  br label %0\n0:\n  %1 = phi i32 [ 7, %entry ]\n  ret i32 %1\n}\n";
    assert_eq!(document.rename("7, %|0", "entry").unwrap(), renamed);
}

#[test]
fn every_name_space_can_be_renamed_in() {
    let server = Server::start();
    let document = server.open(MODULE);
    assert_eq!(document.rename("%pa|ir", "two"), Ok(MODULE.replace("%pair", "%two")));
    assert_eq!(document.rename("\ndo|ne:", "end"), Ok(MODULE.replace("done", "end")));
    assert_eq!(document.rename("#|0", "#7"), Ok(MODULE.replace("#0", "#7")));
    assert_eq!(document.rename("!|4", "40"), Ok(MODULE.replace("!4", "!40")));
}

#[test]
fn a_function_and_its_comdat_stay_together() {
    let server = Server::start();
    let document = server.open(MODULE);
    let function = MODULE.replace("@_ZN3geo4areaEii", "@area").replace("#0 comdat", "#0 comdat($_ZN3geo4areaEii)");
    assert_eq!(document.rename("@_Z|N", "area"), Ok(function));
    let comdat = MODULE.replace("$_ZN3geo4areaEii", "$c").replace("#0 comdat", "#0 comdat($c)");
    assert_eq!(document.rename("$_Z|N", "c"), Ok(comdat));
}

#[test]
fn a_refusal_names_its_cause() {
    let server = Server::start();
    let document = server.open(MODULE);
    for (needle, name, why) in [
        ("%bi|g", "\"\\73lot\"", "`%slot` is already defined, on line 8"),
        ("%bi|g", "done", "`%done` is already defined, on line 11"),
        ("@tab|le", "_ZN3geo4areaEii", "`@_ZN3geo4areaEii` is already defined, on line 6"),
        ("%bi|g", "7", "`%7` is a number"),
        ("%bi|g", " ", "a name cannot be empty"),
        ("@tab|le", "llvm.table", "names that start with `llvm.`"),
        ("@llvm.sm|ax", "max", "names that start with `llvm.`"),
        ("!|4", "scope", "`!4` can have another number"),
        ("all|oca", "x", "there is nothing to rename here"),
    ] {
        let refusal = document.rename(needle, name).unwrap_err();
        assert!(refusal.starts_with(why), "{refusal}");
    }
}

#[test]
fn the_editor_is_given_the_name_without_its_sigil() {
    let server = Server::start();
    let document = server.open(SUM);
    let prepared = document.ask_at("prepareRename", "ptr |@limit");
    assert_eq!((document.text_of(&prepared["range"]), prepared["placeholder"].as_str()), ("@limit", Some("limit")));
    assert!(document.ask_at("prepareRename", "lo|ad").is_null());
}

const LIT_TEST: &str = "\
; RUN: opt -S -passes=loop-simplify,lcssa < %s | FileCheck %s --check-prefix=IR
; RUN: llc -mtriple=x86_64 < %s | FileCheck %s --check-prefix=ASM
@step = global i32 1
@note = constant [9 x i8] c\"user@step\"
; IR: c\"user@step\"
; IR-LABEL: define i32 @add(
; IR: loop.preheader:
; IR: %eax.lcssa = phi i32 [ %eax, %loop ]
; ASM-LABEL: add:
; ASM: step@GOTPCREL(%rip)
; ASM: # %loop
; ASM: addl {{.*}}, %eax
define i32 @add(i1 %c, i32 %n) {
entry:
  br i1 %c, label %loop, label %none
loop:
  %sum = phi i32 [ 0, %entry ], [ %eax, %loop ]
  %by = load volatile i32, ptr @step
  %eax = add i32 %sum, %by
  %more = icmp slt i32 %eax, %n
  br i1 %more, label %loop, label %done
done:
  ret i32 %eax
none:
  ret i32 0
}
";

fn passes(test: &str) -> bool {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.ll"), test).unwrap();
    test.lines().filter_map(|line| line.strip_prefix("; RUN: ")).all(|line| {
        let script = line.replace("%s", "a.ll").replace("FileCheck", "FileCheck-22").replacen(' ', "-22 ", 1);
        std::process::Command::new("sh").args(["-c", &script]).current_dir(&folder).status().unwrap().success()
    })
}

#[test]
#[ignore = "needs LLVM"]
fn a_lit_test_that_passed_passes_after_each_rename() {
    assert!(passes(LIT_TEST) && !passes(&LIT_TEST.replace("# %loop", "# %other")));
    let server = Server::start();
    let document = server.open(LIT_TEST);
    for name in ["@s|tep =", "@a|dd(i1", "\nl|oop:", "%e|ax = add", "%s|um =", "\nd|one:"] {
        let renamed = document.rename(name, "other").unwrap();
        assert!(passes(&renamed), "{renamed}");
    }
}
