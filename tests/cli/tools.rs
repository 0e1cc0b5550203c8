//! Files as the system's own tools see them: git, `patch` and `getfacl`.

use std::process::Command;

use crate::project::{MISNUMBERED, Project, Run};

/// Runs a script in the project, where git reads no settings but the project's.
fn shell(project: &Project, script: &str) {
    let mut command = Command::new("sh");
    let git = "git() { command git -c user.name=a -c user.email=a@example.com -c protocol.file.allow=always \"$@\"; }";
    command.args(["-ec", &format!("{git}\n{script}")]).current_dir(project.path(""));
    Run::of(command.env("HOME", project.path("home")).env("GIT_CONFIG_NOSYSTEM", "1"), "").exits(0);
}

fn with_files(names: &[&str]) -> Project {
    names.iter().fold(Project::new(), |project, name| project.with(name, MISNUMBERED))
}

fn checked(project: &Project, folder: &str) -> Vec<String> {
    let mut command = project.command(&format!("check --format short {folder}"));
    let run = Run::of(command.env("HOME", project.path("home")).env_remove("XDG_CONFIG_HOME"), "").exits(1);
    run.out.lines().map(|line| line.split(':').next().unwrap().to_owned()).collect()
}

#[test]
#[ignore = "needs git"]
fn a_tracked_file_is_checked_unless_it_is_excluded() {
    for format in ["sha1", "sha256"] {
        let tracked = ["r/.hidden/a.ll", "r/a.ll", "r/out/a.ll", "r/t/global.ll"];
        let project = with_files(&[&tracked[..], &["r/gone.ll", "r/new.ll", "r/out/new.ll", "r/skip/a.ll"]].concat())
            .with(".gitignore", "*\n")
            .with("home/.config/git/ignore", "global.ll\n")
            .with("r/.gitignore", "/a.ll\nout/\n[z-a]\n")
            .with("r/.ignore", "*.ll\n")
            .with("r/phiscope.toml", "exclude = ['skip']\n");
        let add = "git add -f .hidden a.ll out/a.ll t skip gone.ll";
        shell(&project, &format!("cd r; git init -q --object-format={format}; {add}; rm gone.ll"));
        assert_eq!(checked(&project, "r"), ["r/.hidden/a.ll", "r/a.ll", "r/new.ll", "r/out/a.ll", "r/t/global.ll"]);
        assert_eq!(checked(&project, "r/t"), ["r/t/global.ll"]);
    }
}

#[test]
#[ignore = "needs git"]
fn so_is_one_of_a_submodule_a_work_tree_or_a_repository_below_the_folder() {
    let project = with_files(&["lib/a.ll"]).with("lib/.gitignore", "*.ll\n").with("top/.gitignore", "sub\n");
    let script = "cd lib; git init -q; git add -f .; git commit -qm a; git worktree add -q ../tree; git update-index --split-index
                  cd ../top; git init -q; git submodule -q add -f ../lib sub";
    shell(&project, script);
    assert_eq!(checked(&project, "."), ["lib/a.ll", "top/sub/a.ll", "tree/a.ll"]);
}

#[test]
fn an_index_that_cannot_be_read_is_no_clean_run() {
    let project = with_files(&["a.ll"]).with(".git/index", "cut short");
    project.run("check").exits(2).prints("a.ll").complains("which files git tracks");
}

#[test]
#[cfg(unix)]
#[ignore = "needs git and patch"]
fn a_diff_applies_however_a_file_is_named() {
    let names = ["a.ll", "d/b c.ll", "d/é\"\\\t.ll", " lead.ll", "d/line\nbreak.ll", "d/target.txt"];
    for tool in ["patch -p0 <", "git apply -p0"] {
        let project = with_files(&names);
        shell(&project, "git init -q; ln -s d/target.txt link.ll");
        let diff = Run::of(project.command("check --diff d/../a.ll").arg(project.path("")), "").exits(1).out;
        let project = project.with("fix.diff", diff);
        shell(&project, &format!("{tool} fix.diff; test -L link.ll"));
        names.iter().for_each(|name| assert_eq!(project.read(name), crate::project::RENUMBERED, "{tool} {name}"));
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs setfacl and setfattr"]
fn a_fixed_file_keeps_its_acl_and_attributes_and_gains_none() {
    let project = with_files(&["d/shared.ll", "d/plain.ll"]);
    let list = "(getfacl -n d/*.ll; getfattr -d d/*.ll)";
    let prepare = "chmod 600 d/shared.ll; setfacl -m u:12345:rw d/shared.ll; setfattr -n user.origin -v a d/shared.ll";
    shell(&project, &format!("{prepare}; setfacl -d -m u:54321:rw d; {list} > before"));
    project.run("check --fix").exits(0).prints("to 2 files");
    shell(&project, &format!("{list} > after"));
    assert!(project.read("before").contains("user:12345:rw-") && project.read("before").contains("user.origin"));
    assert_eq!(project.read("after"), project.read("before"));
}
