//! What is wrong, and what can be done about it.

use std::cmp::Reverse;

use phiscope::editor::{missing_names, reductions, refactorings};
use phiscope::graph::functions;
use phiscope::{Boldness, Change, Code, Finding, Host, Levels, Severity, Span, Unchecked, explain, fix_all, fixes};
use serde_json::{Value, json};

use crate::open::Open;

/// More than this slow the editor down, and help nobody.
const MOST_PROBLEMS: usize = 1000;
const MOST_NAMES: usize = 8;
const LONGEST_MESSAGE: usize = 4000;
/// Selecting the whole text must not work out the fixes of all its errors.
const MOST_AT_A_SELECTION: usize = 16;

pub fn check(open: &Open) -> Value {
    let snapshot = open.snapshot();
    let count = |severity: Severity| open.findings().iter().filter(|it| it.severity == severity).count();
    let missing = if snapshot.options().fragment { missing_names(snapshot) } else { Vec::new() };
    json!({
        "problems": Value::from_iter(gravest_first(open).take(MOST_PROBLEMS).map(|(id, it)| problem(open, id, it))),
        "errors": count(Severity::Error),
        "warnings": count(Severity::Warning),
        "missing": { "count": missing.len(), "first": missing[..missing.len().min(MOST_NAMES)] },
        "passedOver": Unchecked::of(snapshot.text(), snapshot.regions()).describe(),
        "quotedRule": quoted_rule(open),
        "isLog": snapshot.regions().any(|region| region.host == Host::Log),
    })
}

/// The code that LLVM's words stand for, if the user has pasted those in place of their IR.
fn quoted_rule(open: &Open) -> Option<&'static str> {
    let text = open.snapshot().text();
    let has_syntax_error = open.findings().iter().any(|it| it.code() == Code::Syntax);
    if text.len() > LONGEST_MESSAGE || !has_syntax_error || !functions(open.snapshot()).is_empty() {
        return None;
    }
    Some(explain::matching(&String::from_utf8_lossy(text)).ok()?.first()?.code.name())
}

fn gravest_first(open: &Open) -> impl Iterator<Item = (usize, &Finding)> {
    let mut findings: Vec<(usize, &Finding)> = open.findings().iter().enumerate().collect();
    findings.sort_by_key(|(_, finding)| Reverse(finding.severity));
    findings.into_iter()
}

fn problem(open: &Open, id: usize, finding: &Finding) -> Value {
    let related = |(span, message): &(Span, String)| json!({ "range": open.range(*span), "message": message });
    json!({
        "id": id,
        "code": finding.code().name(),
        "severity": finding.severity.name(),
        "range": open.range(finding.span),
        "message": finding.message(),
        "label": finding.label(),
        "related": Value::from_iter(finding.related.iter().map(related)),
    })
}

pub fn fixes_of(open: &Open, problem: usize) -> Value {
    fixes(open.snapshot(), &open.findings()[problem]).iter().map(|fix| change(open, fix)).collect()
}

pub fn fixed_text(open: &Open) -> Value {
    let fixed = fix_all(open.snapshot(), &Levels::default(), Boldness::Safe);
    json!(fixed.map(|fixed| String::from_utf8_lossy(&fixed.text).into_owned()))
}

pub fn actions(open: &Open, selection: Span) -> Value {
    let snapshot = open.snapshot();
    let findings = gravest_first(open).filter(|(_, it)| it.span.meets(selection)).take(MOST_AT_A_SELECTION);
    json!({
        "fixes": Value::from_iter(findings.flat_map(|(_, it)| fixes(snapshot, it)).map(|it| change(open, &it))),
        "refactorings": Value::from_iter(refactorings(snapshot, selection).iter().map(|it| change(open, it))),
        "reductions": Value::from_iter(reductions(snapshot, selection.start).into_iter().map(|it| it.title)),
    })
}

fn change(open: &Open, change: &Change) -> Value {
    json!({ "title": change.title, "safe": change.safe, "edits": open.replacements(&change.edits) })
}
