//! The format for people: the source with labelled spans, and the best fix as a patch.

use std::collections::BTreeMap;

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Origin, Patch, Renderer, Snippet};

use super::excerpt::Excerpt;
use super::problem::MOST_IN_FULL;
use super::{Problem, Report, by_code, printable_path, shortened};
use crate::ide::fixes::Change;
use crate::text::{Edit, Span, printable, sniff};

/// A longer span is marked on its first line only.
const MOST_LINES_MARKED: u32 = 4;
const MOST_RELATED: usize = 12;
/// Places further apart than this get a snippet each.
const MOST_LINES_FOLDED: u32 = 2000;
const MOST_HUNKS: usize = 6;
const MOST_LINES_IN_A_HUNK: usize = 20;

impl Report<'_> {
    /// What `phiscope check` prints of the text: up to a hundred problems in full, and a count of the rest.
    pub fn human(&self, color: bool) -> String {
        let mut text = String::new();
        let mut shown = 0;
        let mut left_out = BTreeMap::new();
        for problem in &self.problems {
            if problem.fixes.is_some() && shown < MOST_IN_FULL {
                text += &(self.in_full(problem, color) + "\n\n");
                shown += 1;
            } else {
                *left_out.entry(problem.code).or_default() += 1;
            }
        }
        if !left_out.is_empty() {
            let path = printable_path(self.path);
            let count = self.problems.len() - shown;
            let title = format!("{path} has {count} more, which `--format short` lists: {}", by_code(&left_out));
            text += &(renderer(color).render(&[Group::with_title(Level::NOTE.primary_title(title))]) + "\n\n");
        }
        text
    }

    /// One of its problems, with its source and its best fix. No line break ends it.
    pub fn in_full(&self, problem: &Problem, color: bool) -> String {
        let groups: Vec<_> = std::iter::once(mistake(self, problem)).chain(help(self, problem)).collect();
        with_true_column(renderer(color).render(&groups), self, problem)
    }
}

fn renderer(color: bool) -> Renderer {
    if color { Renderer::styled() } else { Renderer::plain() }
}

/// The renderer counts columns in the excerpt, where escapes and omissions have moved them.
fn with_true_column(mut rendered: String, report: &Report<'_>, problem: &Problem) -> String {
    let start = report.places.as_shown(problem.span).start;
    let place = format!("{}:{}:", printable_path(report.path), start.line);
    let below_title = rendered.find('\n');
    if let Some(at) = below_title.and_then(|from| Some(from + rendered[from..].find(&place)? + place.len())) {
        let digits = rendered[at..].bytes().take_while(u8::is_ascii_digit).count();
        rendered.replace_range(at..at + digits, &start.column.to_string());
    }
    rendered
}

fn mistake<'a>(report: &Report<'_>, problem: &Problem) -> Group<'a> {
    let level = if problem.is_error() { Level::ERROR } else { Level::WARNING };
    let mut group =
        Group::with_title(level.primary_title(printable(problem.message.as_bytes())).id(problem.code.name()));
    if report.text.is_empty() || sniff(report.text).is_some() {
        group = group.element(Origin::path(printable_path(report.path)));
    } else {
        let mut marks = marks(report, problem);
        marks.sort_by_key(|mark| mark.span);
        let line = |mark: &Mark<'_>| report.places.lines.line_of(mark.span.start);
        let mut runs: Vec<_> = marks.chunk_by(|one, next| line(next) - line(one) <= MOST_LINES_FOLDED).collect();
        runs.sort_by_key(|run| !run.iter().any(|mark| mark.kind == AnnotationKind::Primary));
        group = group.elements(runs.into_iter().map(|run| snippet(report, run)));
    }
    let unmarked = problem.related.len().saturating_sub(MOST_RELATED);
    let notes = [
        (unmarked > 0).then(|| format!("{unmarked} more related places are in `--format json`")),
        problem.section.as_ref().map(|title| format!("in {}", shortened(title.as_bytes()))),
    ];
    group.elements(notes.into_iter().flatten().map(|note| Level::NOTE.message(note)))
}

struct Mark<'a> {
    kind: AnnotationKind,
    span: Span,
    label: Option<&'a str>,
}

fn marks<'a>(report: &Report<'_>, problem: &'a Problem) -> Vec<Mark<'a>> {
    let lines = &report.places.lines;
    let mark = |kind, span: Span, label| {
        let first = lines.line_of(span.start);
        let is_long = lines.line_of(span.end) - first >= MOST_LINES_MARKED;
        let end = if is_long { lines.line(report.text, first).end.max(span.start) } else { span.end };
        Mark { kind, span: Span::new(span.start, end), label }
    };
    let related = problem.related.iter().take(MOST_RELATED);
    let related = related.map(|(span, message)| mark(AnnotationKind::Context, *span, Some(message.as_str())));
    std::iter::once(mark(AnnotationKind::Primary, problem.span, problem.label.as_deref())).chain(related).collect()
}

fn snippet<'a>(report: &Report<'_>, marks: &[Mark<'_>]) -> Snippet<'a, Annotation<'a>> {
    let excerpt = Excerpt::new(report, &marks.iter().map(|mark| mark.span).collect::<Vec<_>>());
    let annotations: Vec<_> = (marks.iter())
        .map(|mark| mark.kind.span(excerpt.range(mark.span)).label(mark.label.map(|it| printable(it.as_bytes()))))
        .collect();
    Snippet::source(excerpt.text)
        .path(printable_path(report.path))
        .line_start(excerpt.first_line)
        .annotations(annotations)
}

/// The best fix as a patch, and the others by their titles.
fn help<'a>(report: &Report<'_>, problem: &Problem) -> Option<Group<'a>> {
    let (best, others) = problem.fixes().split_first()?;
    let line = |offset| report.places.lines.line_of(offset);
    // Lines that are added or removed whole leave the next line to a hunk of its own.
    let ends_its_line = |edit: &Edit| edit.text.ends_with(b"\n") || edit.span.of(report.text).ends_with(b"\n");
    let share_a_line = |one: &Edit, next: &Edit| line(next.span.start) == line(one.span.end) && !ends_its_line(one);
    let hunks: Vec<&[Edit]> = best.edits.chunk_by(share_a_line).collect();
    let shown: Vec<_> = hunks.iter().filter_map(|edits| patch(report, edits)).take(MOST_HUNKS).collect();
    let omitted = (shown.len() < hunks.len()).then(|| "the fix changes more than is shown".to_owned());
    let group = Level::HELP.secondary_title(title(best)).elements(shown);
    let group = group.elements(omitted.map(|note| Level::NOTE.message(note)));
    Some(group.elements(others.iter().map(|fix| Level::HELP.with_name("or").message(title(fix)))))
}

fn title(fix: &Change) -> String {
    let mut title = printable(fix.title.as_bytes());
    if let Some(initial) = title.get_mut(..1) {
        initial.make_ascii_lowercase();
    }
    title + if fix.safe { " (safe)" } else { "" }
}

/// `None` for edits that are too long to show.
fn patch<'a>(report: &Report<'_>, edits: &[Edit]) -> Option<Snippet<'a, Patch<'a>>> {
    let lines_in = |text: &[u8]| memchr::memchr2_iter(b'\n', b'\r', text).count();
    let length: usize = edits.iter().map(|edit| 1 + lines_in(edit.span.of(report.text)) + lines_in(&edit.text)).sum();
    if length > 2 * MOST_LINES_IN_A_HUNK {
        return None;
    }
    let excerpt = Excerpt::new(report, &edits.iter().map(|edit| edit.span).collect::<Vec<_>>());
    let shown = |text: &[u8]| text.split_inclusive(|&byte| byte == b'\n').map(shortened).collect::<String>();
    let patches: Vec<_> = edits.iter().map(|edit| Patch::new(excerpt.range(edit.span), shown(&edit.text))).collect();
    Some(Snippet::source(excerpt.text).line_start(excerpt.first_line).patches(patches))
}
