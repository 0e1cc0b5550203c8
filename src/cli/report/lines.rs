//! The formats with one line for each problem: `short`, and GitHub's workflow commands.

use annotate_snippets::renderer::{DEFAULT_ERROR_STYLE, DEFAULT_WARNING_STYLE};

use super::places::{Point, Range};
use super::{Problem, Report};
use crate::cli::paths;
use crate::cli::terminal::{Look, printable_path};
use crate::text::printable;

pub fn short(report: &Report<'_>, problem: &Problem, look: Look) -> String {
    let Point { line, column, .. } = report.places.as_shown(problem.span).start;
    let style = if problem.is_error() { DEFAULT_ERROR_STYLE } else { DEFAULT_WARNING_STYLE };
    let heading = look.paint(style, format!("{}[{}]", problem.level(), problem.code));
    format!("{}:{line}:{column}: {heading}: {}\n", printable_path(report.path), message(problem))
}

pub fn github(report: &Report<'_>, problem: &Problem) -> String {
    let Range { start, end } = report.places.as_shown(problem.span);
    let path = printable(&paths::with_slashes(&report.plain_path));
    let mut properties = format!("file={},line={},endLine={}", property(&path), start.line, end.line);
    // GitHub takes columns only within one line.
    if start.line == end.line {
        properties += &format!(",col={},endColumn={}", start.column, end.column);
    }
    // The log of a run shows only the message, so the place is repeated there.
    let mut text = format!("{path}:{}:{}: {}", start.line, start.column, message(problem));
    for (span, note) in &problem.related {
        text += &format!("\nline {}: {}", report.places.range(*span).start.line, printable(note.as_bytes()));
    }
    if let Some(fix) = problem.fixes().first() {
        text += &format!("\nhelp: {}", printable(fix.title.as_bytes()));
    }
    format!("::{} {properties},title=phiscope ({})::{}\n", problem.level(), problem.code, data(&text))
}

pub fn github_failure(why: &str) -> String {
    format!("::error title=phiscope::{}", data(why))
}

/// The message, and the section in which it applies.
pub fn message(problem: &Problem) -> String {
    let section = problem.section.as_ref().map(|title| format!(" (in {title})")).unwrap_or_default();
    printable(format!("{}{section}", problem.message).as_bytes())
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
