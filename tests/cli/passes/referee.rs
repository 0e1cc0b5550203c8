//! Logs that `opt` makes, with its own `-print-changed` as the referee.

use std::process::Command;

use serde_json::Value;

use crate::project::{Run, piped};

fn compiled(flags: &[&str]) -> String {
    let mut clang = Command::new("clang-22");
    clang.args(["-O2", "-Xclang", "-disable-llvm-passes", "-S", "-emit-llvm", "-xc", "-o-", "-"]).args(flags);
    Run::of(&mut clang, include_str!("loops.c")).exits(0).out
}

fn log(module: &str, flags: &str) -> String {
    Run::of(Command::new("opt-22").args(["-O2", "-disable-output"]).args(flags.split(' ')), module).exits(0).err
}

fn rows(log: &str) -> Vec<Value> {
    let mut rows = piped("passes --format json -", log).exits(0).json()["passes"].as_array().unwrap().clone();
    rows.retain(|row| row["pass"] != "(input)");
    rows
}

#[test]
#[ignore = "needs LLVM 22"]
fn no_verdict_contradicts_print_changed() {
    for flags in [["-g", "-fdiscard-value-names"], ["-g0", "-fno-discard-value-names"]] {
        let module = compiled(&flags);
        let banners = log(&module, "-print-changed");
        let is_of_pass = |line: &&str| {
            line.starts_with("*** IR Dump After") || line.ends_with("invalidated ***") && !line.contains("PassManager")
        };
        let truth: Vec<bool> = banners.lines().filter(is_of_pass).map(|line| !line.contains("no change")).collect();
        let changed = truth.iter().filter(|changed| **changed).count();
        for printing in [
            "-print-changed",
            "-print-after-all",
            "-print-before-all",
            "-print-before-all -print-after-all -debug-pass-manager",
            "-print-after-all -print-loop-func-scope",
        ] {
            let rows = rows(&log(&module, printing));
            assert_eq!(rows.len(), truth.len(), "{printing}");
            for (row, &truth) in rows.iter().zip(&truth) {
                assert!(row["changed"] != !truth, "{printing}: {row}");
            }
            let credited = rows.iter().filter(|row| row["changed"] == true).count();
            assert!(credited * 10 >= changed * 9, "{printing}: {credited} of {changed}");
        }
    }
}

#[test]
#[ignore = "needs LLVM 22"]
fn a_patch_sums_a_pass_up_as_two_dumps_do() {
    let module = compiled(&["-fno-discard-value-names"]);
    let summaries = |printing: &str| {
        let rows = rows(&log(&module, printing)).into_iter().filter(|row| row["on"] == "walk");
        rows.filter(|row| row["pass"] == "InstCombinePass").map(|row| row["summary"].clone()).collect::<Vec<_>>()
    };
    let expected = summaries("-print-before-all -print-after-all");
    assert!(expected.iter().any(Value::is_object));
    assert_eq!(summaries("-print-changed=diff"), expected);
    assert_eq!(summaries("-print-changed=cdiff"), expected);
}

/// Each is a real change of a line that has the first text.
const SLIPS: [(&str, &str); 9] = [
    (" nsw", ""),
    ("align 4", "align 2"),
    ("icmp slt", "icmp sle"),
    ("i32 %0", "i32 %2"),
    (", %2", ", %0"),
    (", 1", ", 2"),
    ("@scale", "@report"),
    ("[ 0, ", "[ 1, "),
    ("tail call", "call"),
];

#[test]
#[ignore = "needs LLVM 22"]
fn a_change_that_is_slipped_into_real_work_is_shown() {
    let log = log(&compiled(&["-g"]), "-print-changed=quiet -print-before-changed -filter-print-funcs=walk");
    let dumps: Vec<&str> = log
        .split("*** IR Dump ")
        .filter(|dump| dump.lines().next().is_some_and(|it| it.ends_with("on walk ***")))
        .collect();
    let mut random = fastrand::Rng::with_seed(1);
    let mut slipped = String::new();
    let mut expected = Vec::new();
    for [before, after] in dumps.as_chunks::<2>().0 {
        for (old, new) in SLIPS {
            let is_fit = |line: &&str| line.starts_with("  ") && line.contains(old) && !line.contains("#dbg");
            let Some(line) = random.choice(after.lines().filter(is_fit).collect::<Vec<_>>()) else { continue };
            let changed = line.replacen(old, new, 1);
            // It must not happen to undo what the pass did.
            if !before.contains(changed.split(" = ").last().unwrap().split(", !dbg").next().unwrap()) {
                slipped += &format!("*** IR Dump {before}*** IR Dump {}", after.replacen(line, &changed, 1));
                expected.push(format!("\n+{changed}\n"));
            }
        }
    }
    let rows = piped("passes --diff --format json -", slipped).json()["passes"].as_array().unwrap().clone();
    assert!(expected.len() > 100 && rows.len() == expected.len(), "{} rows for {}", rows.len(), expected.len());
    for (row, line) in rows.iter().zip(expected) {
        assert!(row["diff"].as_str().unwrap().contains(&line), "{line}{}", row["diff"].as_str().unwrap());
    }
}
