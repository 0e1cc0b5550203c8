//! The `phiscope/passes` and `phiscope/passDiff` requests.

use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{self as lsp, Range, TextDocumentIdentifier};

use crate::api::logs::{self, Fault, Pass, SideBySide, demangled, doubt};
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
    passes: Vec<Row>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row {
    id: usize,
    line: u32,
    pass: String,
    on: String,
    function: Option<String>,
    demangled: Option<String>,
    changed: Option<bool>,
    suspects: Vec<usize>,
    doubt: Option<String>,
    changed_functions: Vec<String>,
    summary: String,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    cut_off: bool,
}

#[derive(Serialize)]
struct Problem {
    code: &'static str,
    message: String,
    range: Range,
}

pub fn passes(log: &Log<'_>) -> Option<Table> {
    let problems = |faults: &[Fault]| {
        let problem =
            |it: &Fault| Problem { code: it.code.name(), message: it.message.clone(), range: log.range(it.span) };
        faults.iter().map(problem).collect()
    };
    let row = |(id, pass): (usize, &Pass)| Row {
        id,
        line: log.lines.line_of(pass.banner.start),
        pass: pass.name.clone(),
        on: pass.unit.clone(),
        function: pass.function().map(str::to_owned),
        demangled: pass.function().and_then(demangled),
        changed: pass.changed,
        suspects: pass.suspects.clone(),
        doubt: doubt(log.passes, pass),
        changed_functions: pass.changes.iter().filter_map(|change| change.function.clone()).collect(),
        summary: pass.tally().to_string(),
        errors: problems(&pass.errors),
        warnings: problems(&pass.warnings),
        cut_off: pass.is_cut_off,
    };
    (!log.passes.is_empty()).then(|| Table { passes: log.passes.iter().enumerate().map(row).collect() })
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
