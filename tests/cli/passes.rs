//! `phiscope passes`.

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
    assert_eq!(rows[2..5], ["6 DCEPass f no 1 0 1", "11 GVNPass f yes 1 0 1 1 new error", "16 LatePass f no 1 0 1"]);
    piped("passes --diff -", &text).prints("-  ret i32 %n\n+  ret i32 %gone\n");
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
