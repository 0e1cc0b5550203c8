//! `phiscope.toml`.

use crate::project::{MISNUMBERED, Project, Run, TOO_WIDE};

#[test]
fn the_nearest_file_upward_applies_alone() {
    let project = (Project::new().with("phiscope.toml", "deny = ['warnings']\n"))
        .with("strict/deep/a.ll", TOO_WIDE)
        .with("plain/phiscope.toml", "")
        .with("plain/a.ll", TOO_WIDE);
    let levels = |run: Run| run.headings().iter().map(|it| it.contains("error[")).collect::<Vec<_>>();
    assert_eq!(levels(project.run("check --format short")), [false, true]);
    let mut from_below = project.command("check --format short a.ll ../strict/deep/a.ll");
    assert_eq!(levels(Run::of(from_below.current_dir(project.path("plain")), "")), [false, true]);
    Run::of(&mut project.command("check -"), TOO_WIDE).exits(1);
}

#[test]
fn flags_override_it() {
    let project = Project::new().with("phiscope.toml", "allow = ['numbering']\n").with("a.ll", MISNUMBERED);
    project.run("check").exits(0);
    project.run("check --deny numbering").exits(1);
}

#[test]
fn what_is_excluded_is_checked_only_when_it_is_named() {
    let project = (Project::new().with("phiscope.toml", "exclude = ['old/', '*.bad.ll']\n"))
        .with("old/a.ll", MISNUMBERED)
        .with("src/b.bad.ll", MISNUMBERED)
        .with("src/c.ll", "");
    for (paths, status) in [(".", 0), ("src", 0), ("old", 1), ("old/a.ll", 1), ("src/b.bad.ll", 1)] {
        assert_eq!(project.run(&format!("check {paths}")).status, status, "{paths}");
    }
}

#[test]
fn a_mistake_in_it_is_reported_once_and_its_files_are_left_alone() {
    let project = (Project::new().with("sub/phiscope.toml", "# settings\nfragmnet = true\n"))
        .with("sub/a.ll", MISNUMBERED)
        .with("sub/b.ll", "")
        .with("c.ll", "");
    let run = project.run("check --fix").exits(2).prints("Checked 1 file");
    let run = run.complains("phiscope.toml:2:1: unknown key `fragmnet`; did you mean `fragment`?");
    assert_eq!(run.err.lines().count(), 1);
    assert_eq!(project.read("sub/a.ll"), MISNUMBERED);
}

#[test]
fn isolated_reads_no_settings() {
    for settings in ["allow = ['numbering']", "exclude = ['a.ll']", "no toml"] {
        let project = Project::new().with("phiscope.toml", settings).with("a.ll", MISNUMBERED);
        assert_eq!(project.run("check --isolated --format short").exits(1).headings(), ["a.ll:2:3: error[numbering]"]);
    }
}

#[test]
fn force_exclude_skips_named_files_as_a_walk_would() {
    let unformatted = MISNUMBERED.replace("  ret", "ret");
    let names = ["a.ll", "b.bad.ll", "out/deep/c.ll"];
    let project = Project::new().with("phiscope.toml", "exclude = ['/out', '*.bad.ll']");
    let project = names.iter().fold(project, |project, name| project.with(name, &unformatted));
    let run = project.run("check --force-exclude --format short a.ll b.bad.ll ./out/deep/c.ll out");
    assert_eq!(run.headings(), ["a.ll:2:3: error[numbering]"]);
    assert_eq!(project.run("check --force-exclude b.bad.ll").exits(0).out, "");

    project.run("fmt --force-exclude a.ll b.bad.ll out/deep/c.ll").exits(0);
    assert_eq!(names.map(|name| project.read(name) == unformatted), [false, true, true]);
}
