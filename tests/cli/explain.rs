//! `phiscope explain`, and the truth of its examples.

use std::process::Command;

use crate::project::{Project, Run, piped};

fn page() -> String {
    Project::new().run("explain --all").exits(0).out
}

struct Rule<'a> {
    code: &'a str,
    is_error: bool,
    /// The first of LLVM's wordings.
    wording: Option<&'a str>,
    flags: &'a str,
    language: &'a str,
    wrong: &'a str,
    right: &'a str,
}

/// The rules whose examples are text to check, and not commands. The Python package's tests run those in Python.
fn rules(page: &str) -> Vec<Rule<'_>> {
    let rules = page.split("\n### ").skip(1).filter_map(|section| {
        let code = section.lines().next()?;
        let [prose, wrong, _, right, _] = section.split("```").collect::<Vec<_>>()[..] else { return None };
        let (language, wrong) = wrong.split_once('\n')?;
        let (_, right) = right.split_once('\n')?;
        let flags = prose.split_once("Wrong, with `").map_or("", |(_, rest)| rest.split('`').next().unwrap());
        let wording = prose.lines().find_map(|line| line.strip_prefix("- `")?.strip_suffix('`'));
        let is_error = page.contains(&format!("(#{code}) | error |"));
        Some(Rule { code, is_error, wording, flags, language, wrong, right })
    });
    let rules: Vec<_> = rules.filter(|rule| !matches!(rule.language, "sh" | "python")).collect();
    let others = ["stale-text", "unprintable", "not-text", "limit", "internal-error"];
    assert_eq!(page.matches("\n### ").count() - rules.len(), others.len());
    rules
}

#[test]
fn the_page_of_rules_is_current() {
    assert!(page() == include_str!("../../docs/rules.md"), "run `cargo run -- explain --all > docs/rules.md`");
}

#[test]
fn each_wrong_example_draws_its_code_alone_and_each_right_one_nothing() {
    let mut untrue = String::new();
    for Rule { code, flags, wrong, right, .. } in rules(&page()) {
        let [wrong, right] = [wrong, right].map(|text| piped(&format!("check --format short {flags} -"), text));
        if !matches!(wrong.headings()[..], [only] if only.ends_with(&format!("[{code}]"))) || !right.out.is_empty() {
            untrue += &format!("{code}\n  wrong: {}\n  right: {}\n", wrong.out.trim(), right.out.trim());
        }
    }
    assert!(untrue.is_empty(), "{untrue}");
}

#[test]
#[ignore = "needs LLVM"]
fn llvm_agrees_with_each_example_and_words_it_so() {
    let page = page();
    for rule in rules(&page).iter().filter(|rule| rule.language == "llvm") {
        // Only the releases that have typed pointers compare pointees.
        let referee = if rule.code == "pointee-mismatch" { "llvm-as-14" } else { "llvm-as-22" };
        let assemble = |text| Run::of(Command::new(referee).arg("--disable-output"), text);
        let wrong = assemble(rule.wrong);
        let right = assemble(rule.right);
        assert_eq!((right.status, &*right.err), (0, ""), "{}", rule.code);
        // These are warnings because a later release accepts them.
        let depends_on_release = matches!(rule.code, "inexact-float" | "pointee-mismatch");
        assert_eq!(wrong.status != 0, rule.is_error || depends_on_release, "{}", rule.code);
        assert!(rule.wording.map_or(wrong.err.is_empty(), |it| wrong.err.contains(it)), "{}: {wrong:?}", rule.code);
    }
}

#[test]
fn a_rule_is_found_by_its_code_or_by_llvms_words() {
    let project = Project::new();
    project.run("explain numbering").exits(0).prints("numbering (error)").prints("\n      %1 = add");
    project.run("explain").exits(0).prints("maybe-undefined");
    let pasted = "a.ll:3:3: error: multiple definition of local value named 'x'";
    Run::of(project.command("explain").arg(pasted), "").exits(0).prints("duplicate-definition (error)");
    let both = project.run("explain PHINode should have one entry for each predecessor").exits(0);
    both.prints("phi-missing-incoming (error)").prints("the same of:\n\nphi-");
    Run::of(project.command("explain").arg("out of memory"), "").exits(2).complains("no rule lists these words");
    project.run("explain not-dominated").exits(2).complains("did you mean `use-not-dominated`?");
}
