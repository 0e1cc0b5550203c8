//! Everything that is wrong with a document.

pub use super::finding::Finding;
use super::finding::in_chunks;
use super::levels::Levels;
use super::lit;
use super::passes::Log;
use super::settle::{settle, settle_with_repeats};
use crate::db::Snapshot;
use crate::ir::{Code, Diagnostic};
use crate::text::{NotText, Span};

/// The findings that `levels` lets through, hints included, in the order of the text.
pub fn diagnostics(snapshot: &Snapshot, levels: &Levels) -> Vec<Finding> {
    let mut findings = with_repeats(snapshot, levels);
    findings.retain(|finding| !finding.is_repeat);
    findings
}

/// Also those that repeat a subject, except in a log.
pub(super) fn with_repeats(snapshot: &Snapshot, levels: &Levels) -> Vec<Finding> {
    let mut findings = in_chunks(snapshot);
    findings.extend(snapshot.not_text().map(unreadable));
    if let Some(log) = Log::of(snapshot) {
        log.excuse_cut_offs(&mut findings);
        settle(snapshot, levels, &mut findings);
        log.keep_first_appearances(levels, &mut findings);
    } else {
        findings.extend(lit::ignored_lines(snapshot));
        settle_with_repeats(snapshot, levels, &mut findings);
    }
    findings
}

fn unreadable(why: NotText) -> Finding {
    let code = if why == NotText::TooLarge { Code::Limit } else { Code::NotText };
    Finding::outside_chunks(0, Diagnostic::new(code, Span::at(0), why.to_string()))
}
