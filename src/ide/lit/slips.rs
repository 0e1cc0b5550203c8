//! Warns of the lines that are meant for lit or for FileCheck, and that the tool takes for comments.

use crate::db::Snapshot;
use crate::ide::finding::Finding;
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::lit::{Slip, Slips};
use crate::text::Span;

pub fn ignored_lines(snapshot: &Snapshot) -> Vec<Finding> {
    let Slips { of_lit, of_filecheck } = Slips::of(snapshot.text());
    let of_lit = of_lit.into_iter().map(|slip| finding(snapshot, slip, Code::IgnoredRunLine, "lit"));
    let of_filecheck =
        of_filecheck.into_iter().map(|slip| finding(snapshot, slip, Code::IgnoredCheckLine, "FileCheck"));
    of_lit.chain(of_filecheck).collect()
}

fn finding(snapshot: &Snapshot, slip: Slip, code: Code, tool: &str) -> Finding {
    let Slip { span, why, meant } = slip;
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
