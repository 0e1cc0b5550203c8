//! `phiscope passes`.

mod referee;

use serde_json::json;

use crate::project::{VALID, piped};

fn log(dumps: &[(&str, &str)]) -> String {
    dumps.iter().map(|(pass, text)| format!("; *** IR Dump After {pass} on f ***\n{text}")).collect()
}

#[test]
fn the_first_pass_that_broke_the_function_is_named() {
    let broken = VALID.replace("ret i32 %n", "ret i32 %gone");
    let text = log(&[("SROAPass", VALID), ("DCEPass", VALID), ("GVNPass", &broken), ("LatePass", &broken)]);
    let run = piped("passes -", &text).exits(1).prints("first invalid after GVNPass on f, at line 11:\n<stdin>:14:11:");
    let rows: Vec<String> = run.out.lines().map(|row| row.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
    assert_eq!(
        rows[2..5],
        ["6 DCEPass f no 1 0 1", "11 GVNPass f yes 1 0 1 1 new error; ~1 instruction", "16 LatePass f no 1 0 1"]
    );
    piped("passes --diff -", &text).prints("-  ret i32 %n\n+  ret i32 %gone\n           ^^^^^\n");
}

#[test]
fn filters_keep_the_rows_of_a_function_or_a_pass() {
    let area = |value: &str| format!("define i32 @_ZN3geo4areaEi(i32 %n) {{\nentry:\n  ret i32 {value}\n}}\n");
    let module = |value: &str| format!("; ModuleID = 'a'\n{VALID}{}", area(value));
    let dumps = [
        ("GlobalOptPass on [module]", module("%n")),
        ("InstCombinePass on f", VALID.to_owned()),
        ("InstCombinePass on _ZN3geo4areaEi", area("0")),
        ("IPSCCPPass on [module]", module("1")),
    ];
    let text: String = dumps.iter().map(|(banner, dump)| format!("; *** IR Dump After {banner} ***\n{dump}")).collect();
    let rows = |flags: &str| {
        let rows = piped(&format!("passes --format json {flags} -"), &text).exits(0).json()["passes"].take();
        rows.as_array()
            .unwrap()
            .iter()
            .map(|row| json!([row["pass"], row["function"], row["changed"]]))
            .collect::<Vec<_>>()
    };
    let own = json!(["InstCombinePass", "_ZN3geo4areaEi", true]);
    let of_module = json!(["IPSCCPPass", null, true]);
    assert_eq!(rows("--changed"), [json!(["GlobalOptPass", null, null]), own.clone(), of_module.clone()]);
    assert_eq!(rows("--function geo::area"), [own.clone(), of_module]);
    assert_eq!(rows("--pass instcombine"), [json!(["InstCombinePass", "f", false]), own]);
    piped("passes --diff --pass ipsccp -", &text).prints("@@ geo::area(int), block %entry @@").prints("1 of 4 passes");
    piped("passes --pass InstCombinPass -", &text).exits(2).complains("did you mean `InstCombinePass`?");
    piped("passes --function g -", &text).exits(2).complains("shows no function `g`");
}

#[test]
fn names_that_may_be_parameters_are_not_passed_over_in_silence() {
    let run = piped("passes -", "*** IR Dump After A on f ***\n \n-  ret i8 0\n+  ret i8 %gone\n").exits(0);
    assert!(!run.prints("No line defines `%gone`").out.contains("No dump has an error"));
}

#[test]
fn no_pass_is_blamed_for_what_it_was_given() {
    let broken = VALID.replace("ret i32 %n", "ret i32 %gone");
    piped("passes -", format!("*** Final LLVM Code input to ISel ***\n\n{broken}"))
        .exits(1)
        .prints("invalid before ISel on f");
    piped("passes -", format!("*** IR Dump At Start ***\n; ModuleID = 'a'\n{broken}"))
        .exits(1)
        .prints("invalid in the input");
}

#[test]
fn a_diff_lets_no_control_character_through() {
    let text = log(&[("A", VALID), ("B", &VALID.replace("ret i32 %n", "ret i32 0 ; \x1B[2J"))]);
    assert!(!piped("passes --diff -", text).prints("ret i32 0").out.contains('\x1B'));
}

#[test]
fn a_log_that_is_cut_off_says_so() {
    let text = log(&[("SROAPass", VALID), ("GVNPass", &VALID[..34])]);
    piped("passes -", text).exits(0).prints("No dump has an error.\nThe log is cut off in the dump of GVNPass");
}

#[test]
fn a_file_without_a_banner_is_refused() {
    piped("passes -", VALID).exits(2).complains("is not a pass log").complains("-print-after-all");
}

#[test]
fn a_large_log_has_its_places_and_fixes_where_they_are() {
    let padded = format!("{VALID}; {}\n", "x".repeat(1 << 20));
    let broken = VALID.replace("ret i32 %n", "ret i32 %m");
    let text = log(&[("SROAPass", &*padded); 20]) + &log(&[("GVNPass", &broken)]);
    let found = &piped("check --format json -", &text).exits(1).json()["diagnostics"][0];
    assert_eq!(found["range"]["start"]["line"], 124);
    assert_eq!(found["fixes"][0]["edits"][0]["range"]["end"]["offset"], text.rfind("%m").unwrap() + 2);
    assert!(found["section"].as_str().unwrap().contains("GVNPass"));
}

#[test]
fn a_directive_speaks_for_the_whole_of_a_large_log() {
    let padded = format!("{VALID};phiscope: allow-file(undefined-value)\n; {}\n", "x".repeat(1 << 20));
    piped("check -", log(&[("SROAPass", &padded), ("GVNPass", &VALID.replace("ret i32 %n", "ret i32 %m"))])).exits(0);
}
