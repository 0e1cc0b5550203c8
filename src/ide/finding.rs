//! Diagnostics at their places in a document.

use crate::db::{Chunk, Snapshot};
use crate::ir::{Code, Diagnostic, Key, Place, Severity};
use crate::text::Span;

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
    pub(crate) origin: Option<u32>,
    pub(crate) diagnostic: Diagnostic,
    /// An earlier finding has the same subject, so this one is not shown.
    pub(crate) is_repeat: bool,
}

/// What the findings share of which only the first is shown: a section, a code, and what the rule names.
pub(super) type Subject = (usize, Code, Key);

impl Finding {
    pub fn code(&self) -> Code {
        self.diagnostic.code
    }

    pub fn message(&self) -> &str {
        &self.diagnostic.message
    }

    /// A few words to show under the span.
    pub fn label(&self) -> Option<&str> {
        self.diagnostic.label.as_deref()
    }

    pub(super) fn subject(&self) -> Option<Subject> {
        Some((self.section, self.code(), self.diagnostic.subject.clone()?))
    }

    /// A finding about the document itself, whose diagnostic has the document's spans.
    pub(crate) fn outside_chunks(section: usize, diagnostic: Diagnostic) -> Finding {
        let Diagnostic { severity, span, .. } = diagnostic;
        Finding { severity, span, related: Vec::new(), section, origin: None, diagnostic, is_repeat: false }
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
            is_repeat: false,
        }
    }
}

/// What the dialect finds.
pub fn in_chunks(snapshot: &Snapshot) -> Vec<Finding> {
    let of_chunk = |chunk: Chunk<'_>| chunk.diagnostics().map(|it| Finding::in_chunk(chunk, it)).collect::<Vec<_>>();
    snapshot.map_chunks(of_chunk).into_iter().flatten().collect()
}
