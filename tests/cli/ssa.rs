//! `phiscope ssa`. That conversion keeps a program's meaning is tested with Bril itself.

use crate::project::{Project, VALID, piped};

const FIBONACCI: &str = include_str!("../../examples/fibonacci.bril");

#[test]
fn both_forms_pass_the_strict_check_and_convert_back() {
    piped("check --ssa -", FIBONACCI).exits(1);
    for (arguments, merge) in [("ssa to -", " = get;"), ("ssa to --form phi -", " = phi ")] {
        let ssa = piped(arguments, FIBONACCI).exits(0).prints(merge).prints("# ARGS: 10").out;
        piped("check --ssa --deny warnings -", &ssa).exits(0);
        assert!(!piped("ssa from -", &ssa).exits(0).prints("# ARGS: 10").out.contains(merge));
    }
}

#[test]
fn a_project_that_demands_ssa_can_still_convert() {
    Project::new().with("phiscope.toml", "ssa = true").with("a.bril", FIBONACCI).run("ssa to a.bril").exits(0);
}

#[test]
fn a_program_with_errors_is_refused_whole() {
    for arguments in ["ssa to -", "ssa from -"] {
        let run = piped(arguments, format!("{FIBONACCI}@other {{\n  print x;\n}}\n")).exits(1);
        assert_eq!(run.complains("error[undefined-value]").complains("was not converted").out, "");
    }
    let guarded = "@main(c: bool) {\n  speculate;\n  guard c .failed;\n  commit;\n.failed:\n}\n";
    assert_eq!(piped("ssa to -", guarded).exits(1).complains("guard").out, "");
}

#[test]
fn other_languages_are_named() {
    piped("ssa to -", r#"{"functions": []}"#).exits(1).complains("bril2txt");
    Project::new().with("a.ll", VALID).run("ssa to a.ll").exits(2).complains("`a.ll` is LLVM IR");
}
