//! Writes diagnostics as comments below the lines that draw them.

use similar::{DiffTag, TextDiff};

use crate::cases::{Dialect, Program};
use crate::checker::{Diagnostic, Fix, Range, Related};

/// A mark is a comment in the first column that begins with `^`, or goes on with `|`.
pub fn is_mark(line: &str, dialect: Dialect) -> bool {
    line.strip_prefix(dialect.comment()).is_some_and(|rest| rest.trim_start().starts_with(['^', '|']))
}

/// Whether a mark starts so, as in `error[`.
pub fn has(body: &str, dialect: Dialect, heading: &str) -> bool {
    let mut marks = body.lines().filter(|line| is_mark(line, dialect));
    marks.any(|mark| mark[1..].trim_start_matches([' ', '^']).starts_with(heading))
}

/// The program's text with a mark for each diagnostic. One at the very end goes below the last line.
pub fn insert(program: &Program, diagnostics: &[Diagnostic]) -> String {
    let last = program.text.lines().count();
    let mut marked = String::new();
    for (number, line) in (1..).zip(program.text.lines()) {
        marked += line;
        marked += "\n";
        for diagnostic in diagnostics.iter().filter(|it| it.range.start.line.min(last) == number) {
            marked += &mark(program, diagnostic, carets(&diagnostic.range, number, line));
        }
    }
    marked
}

fn mark(program: &Program, diagnostic: &Diagnostic, carets: String) -> String {
    let Diagnostic { severity, code, message, related, fixes, .. } = diagnostic;
    let comment = program.dialect.comment();
    let notes = related.iter().map(|related| note(related, &program.text));
    let details = notes.chain(fixes.iter().flat_map(|it| fix(it, &program.text)));
    let details: String = details.map(|detail| format!("{comment} | {}\n", detail.trim_end())).collect();
    format!("{comment}{carets} {severity}[{code}]: {message}\n{details}")
}

/// What follows the comment's sign, which takes the first column. There is always a caret.
fn carets(range: &Range, number: usize, line: &str) -> String {
    let line_end = line.chars().count() + 1;
    let start = if range.start.line == number { range.start.column.max(2) } else { line_end.max(2) };
    let end = if range.end.line == number { range.end.column } else { line_end };
    " ".repeat(start - 2) + &"^".repeat(end.saturating_sub(start).max(1))
}

fn note(Related { message, range }: &Related, text: &str) -> String {
    let quoted = text[range.start.offset..range.end.offset].lines().next().unwrap_or_default();
    format!("line {}, `{quoted}`: {message}", range.start.line)
}

/// Its title, and then its change as a diff.
fn fix(fix: &Fix, text: &str) -> Vec<String> {
    let fixed = fix.applied_to(text);
    let diff = TextDiff::from_lines(text, fixed.as_str());
    let mut lines = vec![format!("{}: {}", if fix.safe { "safe fix" } else { "fix" }, fix.title)];
    for (at, run) in diff.ops().iter().enumerate() {
        let all = diff.iter_changes(run).map(|change| format!("  {} {}", change.tag(), change.value())).collect();
        let next = diff.ops().get(at + 1).map(|next| next.tag());
        lines.extend(if run.tag() == DiffTag::Equal { context(all, at == 0, next) } else { all });
    }
    lines
}

/// Of a run of unchanged lines, those that a reader needs in order to place the `next` change.
fn context(mut unchanged: Vec<String>, is_first: bool, next: Option<DiffTag>) -> Vec<String> {
    let Some(next) = next else { return Vec::new() };
    if !is_first && unchanged.len() <= 2 {
        return unchanged;
    }
    let ellipsis = (!is_first).then(|| "  ...".to_owned());
    let line_above = unchanged.pop().filter(|_| next == DiffTag::Insert);
    ellipsis.into_iter().chain(line_above).collect()
}
