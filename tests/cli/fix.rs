//! `check --fix` and `check --diff`.

use std::fs;

use crate::project::{MISNUMBERED, Project, RENUMBERED, SUM, VALID, piped};

#[test]
fn safe_fixes_are_applied_and_guesses_wait_to_be_asked_for() {
    let project = Project::new().with("a.ll", MISNUMBERED).with("b.ll", SUM);
    project.run("check").prints("`--fix` repairs 1 safely.\n`--fix --unsafe-fixes` repairs 1 more by guessing");
    let run = project.run("check --fix").exits(1);
    run.prints("Applied 1 fix to 1 file: 1 numbering.\nChecked 2 files: 1 error left.\n`--fix --unsafe-fixes`");
    assert_eq!([project.read("a.ll"), project.read("b.ll")], [RENUMBERED, SUM]);

    let preview = project.run("check --diff --unsafe-fixes").complains("Would apply 1 fix");
    assert!(!preview.err.contains("by guessing"), "{}", preview.err);
    project.run("check --fix --unsafe-fixes").exits(0);
    assert_eq!(project.read("b.ll"), SUM.replace("[ 0, %entry ]", "[ 0, %entry ], [ %next, %latch ]"));
}

#[test]
fn standard_input_is_printed_whether_or_not_it_changed() {
    assert_eq!(piped("check --fix -", MISNUMBERED).exits(0).complains("Applied 1 fix").out, RENUMBERED);
    assert_eq!(piped("check --fix -", SUM).exits(1).complains("phi-missing-incoming").out, SUM);
}

#[test]
fn a_diff_changes_nothing() {
    let project = Project::new().with("a.ll", MISNUMBERED.trim_end());
    let expected = "--- a.ll\n+++ a.ll\n@@ -1,4 +1,4 @@\n define i32 @f(i32 %0) {\n-  %1 = add i32 %0, 1\n\
                    -  ret i32 %1\n+  %2 = add i32 %0, 1\n+  ret i32 %2\n }\n\\ No newline at end of file\n";
    assert_eq!(project.run("check --diff").exits(1).complains("Would apply 1 fix").out, expected);
    assert_eq!(project.read("a.ll"), MISNUMBERED.trim_end());
    assert_eq!(piped("check --diff -", VALID).exits(0).out, "");
}

#[test]
fn every_other_byte_is_kept() {
    let saved = |text: &str| [b"; caf\xE9\r\n", text.replace("\n  ", "\n\t").replace('\n', "\r\n").as_bytes()].concat();
    let project = Project::new().with("a.ll", saved(MISNUMBERED));
    project.run("check --fix").exits(0);
    assert_eq!(fs::read(project.path("a.ll")).unwrap(), saved(RENUMBERED));
}

#[test]
fn a_file_with_nothing_to_fix_is_not_touched() {
    let project = Project::new().with("a.ll", SUM);
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30);
    fs::File::options().write(true).open(project.path("a.ll")).unwrap().set_modified(long_ago).unwrap();
    project.run("check --fix").exits(1);
    assert_eq!(fs::metadata(project.path("a.ll")).unwrap().modified().unwrap(), long_ago);
}

#[test]
#[cfg(unix)]
fn the_mode_and_a_symbolic_link_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let project = Project::new().with("real/a.ll", MISNUMBERED);
    fs::set_permissions(project.path("real/a.ll"), fs::Permissions::from_mode(0o751)).unwrap();
    symlink("real/a.ll", project.path("link.ll")).unwrap();
    project.run("check --fix").exits(0).prints("Applied 1 fix to 1 file");
    assert!(project.path("link.ll").is_symlink());
    assert_eq!(project.read("real/a.ll"), RENUMBERED);
    assert_eq!(fs::metadata(project.path("real/a.ll")).unwrap().permissions().mode() & 0o777, 0o751);
    assert_eq!(fs::read_dir(project.path("real")).unwrap().count(), 1);
}

#[test]
#[cfg(unix)]
fn a_pipe_that_is_named_as_a_file_is_checked_but_not_replaced() {
    piped("check --fix /dev/stdin", MISNUMBERED).exits(2).complains("not a regular file").prints("error[numbering]");
}

#[test]
fn what_tests_read_is_fixed_only_on_request() {
    let project = Project::new().with("test/Inputs/bad.ll", MISNUMBERED);
    project.run("check --fix").exits(1);
    assert_eq!(project.read("test/Inputs/bad.ll"), MISNUMBERED);
    project.run("check --fix --unsafe-fixes").exits(0);
}

#[test]
fn both_slips_of_the_example_are_mended_safely() {
    let project = Project::new().with("clamp.ll", include_str!("../../examples/broken/clamp.ll"));
    project.run("check --fix").exits(0).prints("1 phi-wrong-predecessor, 1 phi-not-at-top");
}
