//! Every fix and every refactoring on generated programs, judged by phiscope itself and by LLVM.

mod programs;

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Output, Stdio};

use fastrand::Rng;
use programs::Program;

use crate::fixture::Fixture;
use crate::ide::diagnostics::Finding;
use crate::ide::fixes::{Change, fixes};
use crate::ide::refactorings::refactorings;
use crate::ir::{Code, Severity};
use crate::text::{Span, apply};

fn changed(fixture: &Fixture, change: &Change) -> Fixture {
    Fixture::new(&String::from_utf8(apply(fixture.text.as_bytes(), &change.edits)).unwrap())
}

fn errors(fixture: &Fixture) -> Vec<Finding> {
    fixture.findings().into_iter().filter(|finding| finding.severity == Severity::Error).collect()
}

/// Applies each fix of each finding, and asserts that it does its job and that `judge` has no complaint.
fn for_each_fix(seed: u64, programs: usize, judge: impl Fn(&Fixture) -> Option<String>) -> BTreeSet<Code> {
    let mut random = Rng::with_seed(seed);
    let mut fixed_codes = BTreeSet::new();
    let mut failures = Vec::new();
    for _ in 0..programs {
        let before = Fixture::new(&Program::random(&mut random).with_slip(&mut random).text());
        failures.extend(judge(&before).map(|complaint| format!("{complaint}\n{}", before.text)));
        for finding in before.findings() {
            for fix in fixes(&before.snapshot(), &finding) {
                let after = changed(&before, &fix);
                fixed_codes.insert(finding.diagnostic.code);
                if let Some(complaint) = shortfall(&before, &finding, &fix, &after).or_else(|| judge(&after)) {
                    let difference =
                        similar::TextDiff::from_lines(&before.text, &after.text).unified_diff().to_string();
                    failures.push(format!("{}, for {:?}: {complaint}\n{difference}", fix.title, finding.diagnostic));
                }
            }
        }
    }
    assert!(failures.is_empty(), "{} failures:\n{}", failures.len(), failures.join("\n"));
    fixed_codes
}

fn shortfall(before: &Fixture, finding: &Finding, fix: &Change, after: &Fixture) -> Option<String> {
    let old = before.findings();
    let new = after.findings();
    let has_fewer =
        |kind: &dyn Fn(&&Finding) -> bool| new.iter().filter(kind).count() < old.iter().filter(kind).count();
    let is_alike = |it: &&Finding| it.diagnostic.code == finding.diagnostic.code;
    let complaint = if !has_fewer(&is_alike) && !has_fewer(&|it| it.diagnostic.message == finding.diagnostic.message) {
        "the error stays"
    } else if new.iter().any(|it| matches!(it.diagnostic.code, Code::Syntax | Code::InternalError)) {
        "the text is garbled"
    } else if fix.safe && errors(after).len() > errors(before).len() {
        "a safe fix adds errors"
    } else {
        return None;
    };
    Some(format!("{complaint}: {:?}", Vec::from_iter(new.iter().map(|it| &it.diagnostic))))
}

/// Applies refactorings at random places, one on top of another, and hands on each step.
fn for_each_refactoring(seed: u64, programs: usize, mut judge: impl FnMut(&Fixture, &Fixture)) -> BTreeSet<String> {
    let mut random = Rng::with_seed(seed);
    let mut kinds = BTreeSet::new();
    for _ in 0..programs {
        let program = Program::random(&mut random);
        let mut before = Fixture::new(&program.text());
        for step in 0..8 {
            let cursor = if step % 4 == 1 { 0 } else { random.u32(..program.length().min(before.text.len() as u32)) };
            let mut results = Vec::new();
            for change in refactorings(&before.snapshot(), Span::at(cursor)) {
                let after = changed(&before, &change);
                let complaints: Vec<_> =
                    after.findings().into_iter().filter(|it| it.severity != Severity::Hint).collect();
                assert!(
                    complaints.is_empty(),
                    "`{}` gives {complaints:?}\n{}\n{}",
                    change.title,
                    before.text,
                    after.text
                );
                judge(&before, &after);
                kinds.insert(change.title.split('`').next().unwrap_or_default().trim().to_owned());
                results.push(after);
            }
            before = random.choice(results).unwrap_or(before);
        }
    }
    kinds
}

fn run(tool: &str, argument: &str, text: &str) -> Output {
    let mut command = Command::new(tool);
    command.args([argument, "-"]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{tool} must be installed: {error}"));
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

#[test]
fn every_fix_removes_its_error() {
    use Code::*;
    let fixed = for_each_fix(1, 600, |_| None);
    let phis =
        [PhiMissingIncoming, PhiWrongPredecessor, PhiExtraIncoming, PhiConflictingIncoming, PhiNotAtTop, PhiReadsPhi];
    let others = [
        UseNotDominated,
        MissingTerminator,
        CodeAfterTerminator,
        Numbering,
        DuplicateDefinition,
        UndefinedValue,
        UndefinedLabel,
    ];
    assert_eq!(Vec::from_iter(phis.into_iter().chain(others).filter(|code| !fixed.contains(code))), []);
}

#[test]
fn every_refactoring_leaves_nothing_to_report() {
    let kinds = for_each_refactoring(2, 60, |_, _| {});
    let all = [
        "Add",
        "Give numbered values names",
        "Remove trivial phi",
        "Remove unreachable blocks",
        "Split",
        "Split the edge from",
    ];
    assert_eq!(Vec::from_iter(all.into_iter().filter(|&kind| !kinds.contains(kind))), [""; 0]);
}

#[test]
#[ignore = "needs LLVM"]
fn llvm_agrees_before_and_after_every_fix() {
    for_each_fix(3, 150, |fixture| {
        let verdict = run("llvm-as-22", "-disable-output", &fixture.text);
        let errors = errors(fixture);
        let complaint = String::from_utf8_lossy(&verdict.stderr);
        (verdict.status.success() != errors.is_empty()).then(|| format!("LLVM disagrees with {errors:?}: {complaint}"))
    });
}

#[test]
#[ignore = "needs LLVM"]
fn refactorings_keep_what_a_program_prints() {
    for_each_refactoring(4, 15, |before, after| {
        let verdict = run("llvm-as-22", "-disable-output", &after.text);
        assert!(verdict.status.success(), "{}\n{}", String::from_utf8_lossy(&verdict.stderr), after.text);
        let [expected, printed] = [before, after].map(|it| run("lli-22", "-O0", &it.text).stdout);
        assert!(!expected.is_empty() && expected == printed, "{}\n{}", before.text, after.text);
    });
}
