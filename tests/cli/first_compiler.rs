//! Programs as a first compiler prints them, mistakes and all. Each states what it should print.

use std::fs;
use std::process::Command;

use crate::project::{Run, piped};

/// Each program after one run of `--fix --unsafe-fixes`, which must leave no error.
fn mended() -> Vec<String> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cli/first_compiler");
    let programs = fs::read_dir(folder).unwrap().map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    let mend = |program: String| {
        piped("check -", &program).exits(1);
        piped("check --fix --unsafe-fixes -", &program).exits(0).out
    };
    programs.map(mend).collect()
}

#[test]
fn one_run_mends_each_program() {
    assert_eq!(mended().len(), 20);
}

#[test]
#[ignore = "needs LLVM 22"]
fn llvm_runs_the_mended_programs_as_they_were_meant() {
    for program in mended() {
        let meant = program.lines().find_map(|line| line.strip_prefix("; prints: ")).unwrap();
        let run = Run::of(&mut Command::new("lli-22"), &program).exits(0);
        assert_eq!(run.out.trim_end(), meant, "{program}");
    }
}
