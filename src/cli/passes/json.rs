//! The table as JSON.

use serde::Serialize;

use super::hunks::hunks;
use super::log::Log;
use super::selection::Selection;
use crate::api::logs::{Fault, Pass, Tally};
use crate::cli::terminal::Look;
use crate::report::{Range, encode};

#[derive(Serialize)]
struct Table<'a> {
    passes: Vec<Row<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Row<'a> {
    line: u32,
    pass: &'a str,
    function: Option<&'a str>,
    changed: Option<bool>,
    on: &'a str,
    suspects: Vec<Suspect<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<Tally>,
    errors: Vec<Problem<'a>>,
    warnings: Vec<Problem<'a>>,
    cut_off: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    diff: Option<String>,
}

#[derive(Serialize)]
struct Suspect<'a> {
    line: u32,
    pass: &'a str,
}

#[derive(Serialize)]
struct Problem<'a> {
    code: &'static str,
    message: &'a str,
    range: Range,
}

pub fn json<'a>(log: &'a Log<'a>, selection: &Selection<'a>, with_diffs: bool) -> String {
    let problems = |faults: &'a [Fault]| {
        let problem =
            |it: &'a Fault| Problem { code: it.code.name(), message: &it.message, range: log.places.range(it.span) };
        faults.iter().map(problem).collect()
    };
    let row = |&pass: &&'a Pass| {
        let suspects = pass.suspects.iter().map(|&suspect| &log.passes[suspect]);
        let diff = || selection.changes(pass).map(|change| hunks(change, log.text, Look::PLAIN)).collect();
        Row {
            line: log.line_of(pass.banner),
            pass: &pass.name,
            function: pass.function(),
            changed: pass.changed,
            on: &pass.unit,
            suspects: suspects.map(|it| Suspect { line: log.line_of(it.banner), pass: &it.name }).collect(),
            summary: selection.changes(pass).next().map(|_| selection.changes(pass).map(|change| change.tally).sum()),
            errors: problems(&pass.errors),
            warnings: problems(&pass.warnings),
            cut_off: pass.is_cut_off,
            diff: with_diffs.then(diff),
        }
    };
    encode(&Table { passes: selection.rows.iter().map(row).collect() }) + "\n"
}
