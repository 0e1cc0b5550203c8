//! Which files `check` reads, its flags, and its exit status.

use std::process::Command;

use crate::project::{MISNUMBERED, Project, Run, TOO_WIDE, VALID, piped};

#[test]
fn the_examples_pass_and_the_broken_ones_fail_when_named() {
    let check = |path: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_phiscope"));
        Run::of(command.args(["check", "--format", "short", path]).current_dir(env!("CARGO_MANIFEST_DIR")), "")
    };
    check("examples/").exits(0).complains("Checked 3 files: no errors, 1 warning.");
    let broken = check("examples/broken").exits(1);
    let codes: Vec<_> = broken.headings().iter().map(|it| it.rsplit_once(": ").unwrap().1).collect();
    let expected = "error[phi-not-at-top] error[phi-wrong-predecessor] error[duplicate-definition] \
                    warning[maybe-undefined] error[use-not-dominated] error[phi-missing-incoming]";
    assert_eq!(codes.join(" "), expected);
}

#[test]
fn a_folder_is_checked_in_order_without_what_git_ignores() {
    let project = (0..40).fold(Project::new(), |project, n| project.with(&format!("{n:02}.ll"), MISNUMBERED));
    let project = project.with(".gitignore", "out/\n").with("out/a.ll", "?").with(".hidden/a.ll", "?").with("a.c", "?");
    let expected: Vec<_> = (0..40).map(|n| format!("{n:02}.ll:2:3: error[numbering]")).collect();
    assert_eq!(project.run("check --format short").exits(1).headings(), expected);
    project.run("check out/a.ll").exits(1).prints("error[syntax]");
}

#[test]
fn a_file_that_is_reached_twice_is_checked_once() {
    Project::new().with("a.ll", VALID).run("check a.ll . ./a.ll").exits(0).prints("Checked 1 file: no errors.");
}

#[test]
fn a_folder_without_ir_draws_a_warning() {
    Project::new().run("check").exits(0).complains("no .ll or .bril file in `.`");
}

#[test]
fn the_dialect_comes_from_the_flag_the_extension_or_the_content() {
    let bril = "@main {\n  x: int = const 1;\n  print x;\n}\n";
    piped("check -", bril).exits(0);
    piped("check -", VALID).exits(0);
    piped("check --dialect llvm -", bril).exits(1);
    let project = Project::new().with("a.ll", bril);
    project.run("check a.ll").exits(1);
    project.run("check --dialect bril a.ll").exits(0);
}

#[test]
fn each_setting_has_a_flag() {
    let twice = "@main {\n  x: int = const 1;\n  x: int = const 2;\n}\n";
    for (flag, text, without) in [
        ("--fragment", "@p = global ptr @elsewhere\n", 1),
        ("--llvm-version 20", "declare void @f(ptr dead_on_return)\n", 0),
        ("--ssa", twice, 0),
        ("--allow numbering", MISNUMBERED, 1),
        ("--deny syntax,literal-too-wide", TOO_WIDE, 0),
        ("--deny warnings", TOO_WIDE, 0),
    ] {
        assert_eq!(piped("check -", text).status, without, "without {flag}");
        assert_eq!(piped(&format!("check {flag} -"), text).status, 1 - without, "with {flag}");
    }
}

#[test]
fn hints_are_left_to_editors() {
    assert_eq!(piped("check --format short -", "define void @f() {\n  ret void\nx:\n  ret void\n}\n").exits(0).out, "");
}

#[test]
fn a_wrong_flag_is_named() {
    for (arguments, complaint) in [
        ("check --allow numbring", "unknown code `numbring`; did you mean `numbering`?"),
        ("check --deny warning", "did you mean `warnings`?"),
        ("check --llvm-version 13", "from 14 to 23"),
        ("check --dialect mlir", "llvm, bril"),
        ("check --unsafe-fixes", "--fix"),
        ("check --fix - a.ll", "`-` must be the only path"),
    ] {
        Project::new().run(arguments).exits(2).complains(complaint);
    }
}

#[test]
fn help_version_and_completions() {
    let project = Project::new();
    project.run("--help").exits(0).prints("phiscope check --fix");
    project.run("--version").exits(0).prints(env!("CARGO_PKG_VERSION"));
    for shell in ["bash", "zsh", "fish"] {
        project.run(&format!("completions {shell}")).exits(0).prints("unsafe-fixes").prints("use-not-dominated");
    }
}
