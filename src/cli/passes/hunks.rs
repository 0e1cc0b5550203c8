//! The changed lines of a function with those around them, under the name of their block.

use std::ops::Range;

use annotate_snippets::renderer::{DEFAULT_ADDITION_STYLE, DEFAULT_HELP_STYLE, DEFAULT_REMOVAL_STYLE, Style};

use crate::api::Span;
use crate::api::logs::{Change, Diff, DiffLine, Presence, demangled};
use crate::cli::terminal::Look;
use crate::report::{printable_lines, shortened};

const CONTEXT_LINES: usize = 3;

pub fn hunks(change: &Change, log: &[u8], look: Look) -> String {
    let diff = change.diff(log);
    let function = change.function.as_ref().map(|name| demangled(name).unwrap_or_else(|| format!("@{name}")));
    let function = function.map(|name| shortened(name.as_bytes()));
    let mut printed = String::new();
    for hunk in runs(&diff) {
        let lines = &diff.lines[hunk];
        let block = lines.iter().find(|line| line.is_change()).and_then(|line| line.block);
        let block = block.map(|block| format!("block {}", diff.blocks[block].shown("%")));
        let place: Vec<String> = function.clone().into_iter().chain(block).collect();
        let place = if place.is_empty() { "module".to_owned() } else { place.join(", ") };
        printed += &(look.paint(DEFAULT_HELP_STYLE, format!("@@ {place} @@")) + "\n");
        let shown = lines.iter().filter(|line| line.is_change() || line.presence != Presence::Before);
        shown.for_each(|line| write(line, look, &mut printed));
    }
    printed
}

fn runs(diff: &Diff) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in (0..diff.lines.len()).filter(|&at| diff.lines[at].is_change()) {
        let around = at.saturating_sub(CONTEXT_LINES)..diff.lines.len().min(at + 1 + CONTEXT_LINES);
        match runs.last_mut() {
            Some(last) if last.end >= around.start => last.end = around.end,
            _ => runs.push(around),
        }
    }
    runs
}

/// What differs within a line is shown in reverse, or else by carets under the new line.
fn write(line: &DiffLine, look: Look, printed: &mut String) {
    let (sign, style) = match line.presence {
        _ if !line.is_change() => (' ', Style::new()),
        Presence::Before => ('-', DEFAULT_REMOVAL_STYLE),
        _ => ('+', DEFAULT_ADDITION_STYLE),
    };
    *printed += &look.paint(style, sign);
    let mut carets = String::from(" ");
    let mut column = 1;
    let mut done = 0;
    let end = Span::at(line.text.len() as u32);
    for (index, mark) in line.marks.iter().chain([&end]).enumerate() {
        let [plain, marked] = [Span::new(done, mark.start), *mark].map(|span| printable_lines(span.of(&line.text)));
        *printed += &look.paint(style, &plain);
        *printed += &look.paint(style.invert(), &marked);
        let [plain, marked] = [plain, marked].map(|text| text.chars().count());
        column += plain;
        if index < line.marks.len() {
            carets += &" ".repeat(column.saturating_sub(carets.len()));
            carets += &"^".repeat(marked.max(1));
        }
        column += marked;
        done = mark.end;
    }
    printed.push('\n');
    if !look.color && line.presence == Presence::After && !line.marks.is_empty() {
        *printed += &(carets + "\n");
    }
}
