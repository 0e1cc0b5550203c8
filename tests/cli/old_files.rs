//! One run of fixes brings a whole file of an old release up to date. Each says at its top how it then behaves.

use std::process::Command;

use crate::project::{Run, piped};

const FILES: [&str; 5] = [
    include_str!("old/tutorial-2.9.ll"),
    include_str!("old/clang-3.4.ll"),
    include_str!("old/debug-3.5.ll"),
    include_str!("old/exceptions-3.6.ll"),
    include_str!("old/expressions-14.ll"),
];

fn upgraded(text: &str, release: u8) -> String {
    piped(&format!("check --fix --unsafe-fixes --llvm-version {release} -"), text).exits(0).out
}

#[test]
fn no_old_form_is_left_and_none_goes_without_a_guess() {
    for text in FILES {
        let report = piped("check --llvm-version 22 -", upgraded(text, 22)).exits(0);
        assert!(!report.out.contains("wrong-release"), "{}", report.out);
        assert_eq!(piped("check --fix --llvm-version 22 -", text).exits(1).out, text);
    }
}

#[test]
fn line_ends_are_kept() {
    for text in FILES {
        assert_eq!(upgraded(&text.replace('\n', "\r\n"), 22), upgraded(text, 22).replace('\n', "\r\n"));
    }
}

#[test]
#[ignore = "needs lli-14 and lli-22"]
fn llvm_runs_them_as_they_ran() {
    for (text, release) in FILES.into_iter().flat_map(|text| [(text, 14), (text, 22)]) {
        let stated = |start: &'static str| text.lines().filter_map(move |line| line.strip_prefix(start));
        let status = stated("; exits with: ").next().unwrap().parse().unwrap();
        let run = Run::of(&mut Command::new(format!("lli-{release}")), upgraded(text, release)).exits(status);
        assert_eq!(Vec::from_iter(run.out.lines()), Vec::from_iter(stated("; prints: ")));
    }
}
