//! A mistake for which a tool passes over a line.

use crate::db::Snapshot;
use crate::ide::diagnostics::Finding;
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::text::Span;

pub struct Slip {
    pub span: Span,
    pub why: String,
    /// What to put in place of `span`.
    pub meant: Option<String>,
}

impl Slip {
    pub fn finding(self, snapshot: &Snapshot, code: Code, tool: &str) -> Finding {
        let Slip { span, why, meant } = self;
        let warning = |span| Diagnostic::new(code, span, format!("{tool} ignores this line: {why}"));
        let Some(chunk) = snapshot.chunk_at(span.start) else {
            let section = snapshot.regions().take_while(|region| region.span.end <= span.start).count();
            return Finding::outside_chunks(section, warning(span));
        };
        let span = Span::new(span.start - chunk.span().start, span.end - chunk.span().start);
        let mut diagnostic = warning(span);
        if let Some(meant) = meant {
            let title = format!("Replace with `{meant}`");
            diagnostic = diagnostic.with_fix(Fix::new(title, Rewrite::replacing(span, meant)));
        }
        Finding::in_chunk(chunk, &diagnostic)
    }
}
