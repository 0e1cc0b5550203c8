//! Decides which findings the user sees, how grave each is, and in what order.

use rustc_hash::FxHashSet;

use super::directives;
use super::finding::Finding;
use super::levels::Levels;
use crate::db::Snapshot;
use crate::ir::Diagnostic;

/// Sorts the findings, and drops those that are allowed or that repeat a subject.
pub fn settle(snapshot: &Snapshot, levels: &Levels, findings: &mut Vec<Finding>) {
    directives::apply(snapshot, findings);
    findings.sort_by_key(|finding| (finding.span.start, finding.diagnostic.code));

    let mut subjects = FxHashSet::default();
    findings.retain_mut(|finding| {
        let Diagnostic { code, subject, .. } = &finding.diagnostic;
        let Some(severity) = levels.apply(*code, finding.severity) else { return false };
        finding.severity = severity;
        subject.as_ref().is_none_or(|subject| subjects.insert((finding.section, *code, subject.clone())))
    });
}
