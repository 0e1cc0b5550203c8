//! Diagnostics.

use std::cmp::Reverse;

use tower_lsp::lsp_types::*;

use crate::api::{Finding, Severity};
use crate::server::view::View;

/// More than this slow an editor down, and help nobody.
const MOST: usize = 1000;

/// In the order of the text. Of too many, the gravest, and a last one that counts the rest.
pub fn diagnostics(view: &View) -> Vec<Diagnostic> {
    let room = MOST - view.state.second_opinion.len();
    let mut shown: Vec<&Finding> = view.findings().iter().collect();
    let mut rest = Vec::new();
    if shown.len() > room {
        shown.sort_by_key(|finding| Reverse(finding.severity));
        rest = shown.split_off(room - 1);
        shown.sort_by_key(|finding| finding.span.start);
    }
    let summary = rest.first().map(|first| Diagnostic {
        range: view.range(first.span),
        severity: Some(DiagnosticSeverity::INFORMATION),
        source: Some("phiscope".to_owned()),
        message: format!("{} more diagnostics are not shown", rest.len()),
        ..Diagnostic::default()
    });
    let own = shown.into_iter().map(|finding| diagnostic(view, finding));
    own.chain(view.state.second_opinion.iter().cloned()).chain(summary).collect()
}

pub fn diagnostic(view: &View, finding: &Finding) -> Diagnostic {
    let related: Vec<_> = (finding.related.iter().filter(|_| view.client.related_information))
        .map(|(span, message)| DiagnosticRelatedInformation {
            location: view.location(*span),
            message: message.clone(),
        })
        .collect();
    let message = finding.message();
    Diagnostic {
        range: view.range(finding.span),
        severity: Some(match finding.severity {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Hint => DiagnosticSeverity::HINT,
        }),
        code: Some(NumberOrString::String(finding.code().name().to_owned())),
        source: Some("phiscope".to_owned()),
        message: finding.label().map_or_else(|| message.to_owned(), |label| format!("{message}\n{label}")),
        related_information: Some(related).filter(|related| !related.is_empty()),
        tags: (finding.severity == Severity::Hint && view.client.fades_text).then(|| vec![DiagnosticTag::UNNECESSARY]),
        ..Diagnostic::default()
    }
}
