//! Decides which findings the user sees, how grave each is, and in what order.

use std::cell::LazyCell;

use rustc_hash::FxHashSet;

use super::directives;
use super::finding::Finding;
use super::levels::{Level, Levels};
use crate::db::Snapshot;
use crate::ir::{Host, Stage};
use crate::lit;

/// Sorts the findings, and drops those that are allowed or that repeat a subject.
pub fn settle(snapshot: &Snapshot, levels: &Levels, findings: &mut Vec<Finding>) {
    settle_with_repeats(snapshot, levels, findings);
    findings.retain(|finding| !finding.is_repeat);
}

/// The same, but those that repeat a subject are only marked.
pub fn settle_with_repeats(snapshot: &Snapshot, levels: &Levels, findings: &mut Vec<Finding>) {
    directives::apply(snapshot, findings);
    excuse_behaviour(snapshot, levels, findings);
    findings.sort_by_key(|finding| (finding.span.start, finding.diagnostic.code));

    let mut subjects = FxHashSet::default();
    findings.retain_mut(|finding| {
        let Some(severity) = levels.apply(finding.code(), finding.severity) else { return false };
        finding.severity = severity;
        finding.is_repeat = finding.subject().is_some_and(|subject| !subjects.insert(subject));
        true
    });
}

/// A compiler's tests misbehave on purpose, and its logs show work in progress. There, a warning of what happens at
/// run time is shown only if its code is denied by name.
fn excuse_behaviour(snapshot: &Snapshot, levels: &Levels, findings: &mut Vec<Finding>) {
    let is_test = LazyCell::new(|| snapshot.options().is_test_input || lit::is_test(snapshot.text()));
    findings.retain(|finding| {
        finding.code().stage() != Stage::Behaviour
            || levels.codes.get(&finding.code()) == Some(&Level::Deny)
            || (snapshot.region(finding.section).host == Host::Source && !*is_test)
    });
}
