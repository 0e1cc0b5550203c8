//! A log's passes as an editor lists them.

use serde::Serialize;

use super::names::demangled;
use super::{Fault, Pass, doubt};
use crate::text::{LineIndex, Span};

/// One pass, in the shape that `docs/server.md` gives for `phiscope/passes`.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Row<R> {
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
    errors: Vec<Problem<R>>,
    warnings: Vec<Problem<R>>,
    cut_off: bool,
    is_input: bool,
}

#[derive(Debug, Serialize)]
struct Problem<R> {
    code: &'static str,
    message: String,
    range: R,
}

/// `lines` are those of the log, and `locate` writes a span of it.
pub fn rows<R>(passes: &[Pass], lines: &LineIndex, locate: impl Fn(Span) -> R) -> Vec<Row<R>> {
    let problems = |faults: &[Fault]| {
        let problem =
            |it: &Fault| Problem { code: it.code.name(), message: it.message.clone(), range: locate(it.span) };
        faults.iter().map(problem).collect()
    };
    let row = |(id, pass): (usize, &Pass)| Row {
        id,
        line: lines.line_of(pass.banner.start),
        pass: pass.name.clone(),
        on: pass.unit.clone(),
        function: pass.function().map(str::to_owned),
        demangled: pass.function().and_then(demangled),
        changed: pass.changed,
        suspects: pass.suspects.clone(),
        doubt: doubt(passes, pass),
        changed_functions: pass.changes.iter().filter_map(|change| change.function.clone()).collect(),
        summary: pass.tally().to_string(),
        errors: problems(&pass.errors),
        warnings: problems(&pass.warnings),
        cut_off: pass.is_cut_off,
        is_input: pass.is_input,
    };
    passes.iter().enumerate().map(row).collect()
}
