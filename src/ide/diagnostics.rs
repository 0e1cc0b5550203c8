//! Everything that is wrong with a document.

use rustc_hash::FxHashSet;

use super::directives;
use super::levels::Levels;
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

    fn in_chunk(chunk: Chunk<'_>, diagnostic: &Diagnostic) -> Finding {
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
    let by_chunk =
        snapshot.map_chunks(|chunk| chunk.diagnostics().map(|it| Finding::in_chunk(chunk, it)).collect::<Vec<_>>());
    let mut findings: Vec<Finding> =
        snapshot.not_text().map(unreadable).into_iter().chain(by_chunk.into_iter().flatten()).collect();
    directives::apply(snapshot, &mut findings);
    findings.sort_by_key(|finding| (finding.span.start, finding.diagnostic.code));

    let mut subjects = FxHashSet::default();
    findings.retain_mut(|finding| {
        let Diagnostic { code, subject, .. } = &finding.diagnostic;
        let Some(severity) = levels.apply(*code, finding.severity) else { return false };
        finding.severity = severity;
        subject.as_ref().is_none_or(|subject| subjects.insert((finding.section, *code, subject.clone())))
    });
    findings
}

fn unreadable(why: NotText) -> Finding {
    let code = if why == NotText::TooLarge { Code::Limit } else { Code::NotText };
    Finding::outside_chunks(0, Diagnostic::new(code, Span::at(0), why.to_string()))
}
