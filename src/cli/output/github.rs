//! GitHub's workflow commands.

use std::path::Path;

use crate::cli::paths;
use crate::report::{Problem, Range, Report};
use crate::text::printable;

pub fn annotation(report: &Report<'_>, plain_path: &Path, problem: &Problem) -> String {
    let Range { start, end } = report.places().as_shown(problem.span);
    let path = printable(&paths::with_slashes(plain_path));
    let mut properties = format!("file={},line={},endLine={}", property(&path), start.line, end.line);
    // GitHub takes columns only within one line.
    if start.line == end.line {
        properties += &format!(",col={},endColumn={}", start.column, end.column);
    }
    // The log of a run shows only the message, so the place is repeated there.
    let mut text = format!("{path}:{}:{}: {}", start.line, start.column, problem.headline());
    for (span, note) in &problem.related {
        text += &format!("\nline {}: {}", report.places().range(*span).start.line, printable(note.as_bytes()));
    }
    if let Some(fix) = problem.fixes().first() {
        text += &format!("\nhelp: {}", printable(fix.title.as_bytes()));
    }
    format!("::{} {properties},title=phiscope ({})::{}\n", problem.level(), problem.code, data(&text))
}

pub fn failure(why: &str) -> String {
    format!("::error title=phiscope::{}", data(why))
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
