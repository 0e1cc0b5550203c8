//! Runs the cases in the `.ll` and `.bril` files below this folder. README.md has their format.

mod cases;
mod checker;
mod marks;
mod referee;
mod wordings;

use std::{env, fs};

use cases::{Case, CaseFile};
use similar::TextDiff;

#[test]
fn each_case_draws_what_its_marks_say() {
    let files = CaseFile::all();
    let programs: Vec<_> = files.iter().flat_map(|file| &file.cases).map(|case| &case.program).collect();
    let mut reports = checker::check(&programs).into_iter();
    let is_update = is_update();

    let mut failures = Vec::new();
    for file in &files {
        let mut updated = file.preamble.clone();
        for case in &file.cases {
            let marked = marks::insert(&case.program, &reports.next().unwrap());
            failures.extend(mismatches(case, &marked));
            updated += &case.head;
            updated += &marked;
            updated += &case.gap;
        }
        if is_update && updated != file.text {
            fs::write(&file.path, updated).unwrap();
        }
    }
    assert!(is_update || failures.is_empty(), "\n{}\n`UPDATE=1` rewrites the marks.", failures.join("\n"));
}

#[test]
#[ignore = "needs LLVM"]
fn llvm_agrees_with_each_case_and_each_clean_fix() {
    let files = CaseFile::all();
    let cases: Vec<&Case> = files.iter().flat_map(|file| &file.cases).collect();
    let disagreements = referee::disagreements(&cases);
    assert!(disagreements.is_empty(), "\n{}", disagreements.join("\n"));
}

#[test]
#[ignore = "needs LLVM"]
fn explain_knows_how_each_release_words_each_case() {
    let files = CaseFile::all();
    let unknown = wordings::unknown(&files.iter().flat_map(|file| &file.cases).collect::<Vec<_>>());
    if is_update() {
        return wordings::add_to_table(&unknown);
    }
    let listed: String = unknown.iter().map(|it| format!("{}: {}\n", it.code, it.printed)).collect();
    assert!(unknown.is_empty(), "\n{listed}`UPDATE=1` adds them to src/explain/messages.tsv.");
}

fn is_update() -> bool {
    env::var_os("UPDATE").is_some_and(|value| value == "1")
}

/// One entry for each run of lines in which the case's marks differ from those of `marked`.
fn mismatches(case: &Case, marked: &str) -> Vec<String> {
    let diff = TextDiff::from_lines(case.body.as_str(), marked);
    let mut unified = diff.unified_diff();
    let hunks = unified.context_radius(1).iter_hunks().map(|hunk| {
        let line = case.line + case.head.lines().count() + hunk.ops()[0].old_range().start;
        let changes: String = hunk.iter_changes().map(|change| format!("{}{}", change.tag(), change.value())).collect();
        format!("{}:{line}: {} (- marked, + drawn)\n{changes}", case.file, case.name)
    });
    hunks.collect()
}
