//! The `phiscope/passes` and `phiscope/passDiff` requests.

use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{self as lsp, Range, TextDocumentIdentifier};

use crate::api::logs::{self, Pass, Row, SideBySide};
use crate::api::{Column, Language, LineIndex, Position, Span};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    pub text_document: TextDocumentIdentifier,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DiffParams {
    pub text_document: TextDocumentIdentifier,
    id: usize,
    function: Option<String>,
}

/// A log, open or not, and what is known of it.
pub struct Log<'a> {
    pub text: &'a [u8],
    pub lines: &'a LineIndex,
    pub passes: &'a [Pass],
    pub columns: Column,
}

#[derive(Serialize)]
pub struct Table {
    passes: Vec<Row<Range>>,
}

pub fn passes(log: &Log<'_>) -> Option<Table> {
    (!log.passes.is_empty()).then(|| Table { passes: logs::rows(log.passes, log.lines, |span| log.range(span)) })
}

pub fn diff(log: &Log<'_>, params: &DiffParams) -> Option<SideBySide> {
    Some(logs::side_by_side(Language::LLVM, log.text, log.passes.get(params.id)?, params.function.as_deref()))
}

impl Log<'_> {
    fn range(&self, span: Span) -> Range {
        let [start, end] = [span.start, span.end].map(|offset| {
            let Position { line, column } = self.lines.position(self.text, offset, self.columns);
            lsp::Position::new(line, column)
        });
        Range::new(start, end)
    }
}
