//! Everything that is wrong with a document.

use rustc_hash::FxHashSet;

use super::directives;
use super::levels::Levels;
use super::lit;
use super::passes::Log;
use crate::db::{Chunk, Snapshot};
use crate::ir::{Code, Diagnostic, Place, Severity};
use crate::text::{NotText, Span};

/// A diagnostic at its place in the document.
#[derive(Clone, Debug)]
pub struct Finding {
    pub severity: Severity,
    pub span: Span,
    /// The other places that matter, each with its message.
    pub related: Vec<(Span, String)>,
    /// The position of its section in the document.
    pub section: usize,
    /// The start of the chunk that the spans of `diagnostic` are relative to, if it came from one.
    pub origin: Option<u32>,
    pub diagnostic: Diagnostic,
}

impl Finding {
    /// A finding about the document itself, whose diagnostic has the document's spans.
    pub fn outside_chunks(section: usize, diagnostic: Diagnostic) -> Finding {
        let (severity, span) = (diagnostic.severity, diagnostic.span);
        Finding { severity, span, related: Vec::new(), section, origin: None, diagnostic }
    }

    pub(super) fn in_chunk(chunk: Chunk<'_>, diagnostic: &Diagnostic) -> Finding {
        let locate = |place: &Place| match place {
            Place::Here(span) => Some(chunk.absolute(*span)),
            Place::Symbol(key) => chunk.definition(key).map(|(home, symbol)| home.absolute(symbol.name_span)),
        };
        Finding {
            severity: diagnostic.severity,
            span: chunk.absolute(diagnostic.span),
            related: diagnostic
                .related
                .iter()
                .filter_map(|it| Some((locate(&it.place)?, it.message.clone())))
                .collect(),
            section: chunk.section,
            origin: Some(chunk.span().start),
            diagnostic: diagnostic.clone(),
        }
    }
}

/// The findings that `levels` lets through, hints included, in the order of the text.
pub fn diagnostics(snapshot: &Snapshot, levels: &Levels) -> Vec<Finding> {
    let mut findings = in_chunks(snapshot);
    findings.extend(snapshot.not_text().map(unreadable));
    if let Some(log) = Log::of(snapshot) {
        log.excuse_cut_offs(&mut findings);
        settle(snapshot, levels, &mut findings);
        log.keep_first_appearances(&mut findings);
    } else {
        findings.extend(lit::ignored_lines(snapshot));
        settle(snapshot, levels, &mut findings);
    }
    findings
}

/// What the dialect finds.
pub(super) fn in_chunks(snapshot: &Snapshot) -> Vec<Finding> {
    let of_chunk = |chunk: Chunk<'_>| chunk.diagnostics().map(|it| Finding::in_chunk(chunk, it)).collect::<Vec<_>>();
    snapshot.map_chunks(of_chunk).into_iter().flatten().collect()
}

/// Sorts the findings, and drops those that are allowed or that repeat a subject.
pub(super) fn settle(snapshot: &Snapshot, levels: &Levels, findings: &mut Vec<Finding>) {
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

fn unreadable(why: NotText) -> Finding {
    let code = if why == NotText::TooLarge { Code::Limit } else { Code::NotText };
    Finding::outside_chunks(0, Diagnostic::new(code, Span::at(0), why.to_string()))
}
