//! The harness of the unit tests: source text in, source text out.
//!
//! A fixture marks each diagnostic on a line of its own, with carets under the exact span, then the
//! severity, the code and, if it matters, a part of the message:
//!
//! ```text
//!   ret i32 %x
//!   ;       ^^ error: undefined-value is not defined
//! exit:
//! ^^^^^ hint: unreachable-block
//! ```
//!
//! The comment sign is optional, since those lines are taken out before the text is read. An empty
//! span has one caret, and a span of several lines is marked to the end of its first. Hints are
//! ignored unless one is marked. `$0` is the cursor, and two of them are a selection. The dialect
//! goes by the content; a line break that opens a fixture and the common indentation are dropped.

use crate::db::{Document, Snapshot, dialect_for};
use crate::ide::diagnostics::{Finding, diagnostics};
use crate::ide::fix_all::{Boldness, fix_all};
use crate::ide::fixes::{Change, fixes};
use crate::ide::levels::Levels;
use crate::ide::refactorings::refactorings;
use crate::ir::{Code, Options, Severity};
use crate::text::{Span, apply, line_end, line_start};

/// Asserts that the diagnostics are exactly the marked ones.
#[track_caller]
pub fn check(text: &str) {
    check_with(Options::default(), text);
}

#[track_caller]
pub fn check_with(options: Options, text: &str) {
    let fixture = Fixture::with(options, text);
    let wants_hints = fixture.marks.iter().any(|mark| mark.severity == Severity::Hint);
    let mut findings = fixture.findings();
    findings.retain(|finding| wants_hints || finding.severity != Severity::Hint);

    let mut problems = Vec::new();
    for mark in &fixture.marks {
        match findings.iter().position(|finding| mark.matches(&fixture.text, finding)) {
            Some(index) => _ = findings.remove(index),
            None => problems.push(format!("missing {}: {}\n{}", mark.code, mark.message, fixture.quote(mark.span))),
        }
    }
    problems.extend(findings.iter().map(|finding| format!("unexpected {}", fixture.describe(finding))));
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}

/// Asserts that the first fix whose title starts with `title` guesses, and turns `before` into `after`.
///
/// With a cursor, only the diagnostics at the cursor are asked.
#[track_caller]
pub fn check_fix(title: &str, before: &str, after: &str) {
    let fixture = Fixture::new(before);
    let fix = fixture.assert_change(fixture.fixes(), title, after);
    assert!(!fix.safe, "`{}` is marked safe", fix.title);
}

/// [`check_fix`] for a fix that is safe.
#[track_caller]
pub fn check_safe_fix(title: &str, before: &str, after: &str) {
    let fixture = Fixture::new(before);
    let fix = fixture.assert_change(fixture.fixes(), title, after);
    assert!(fix.safe, "`{}` is not marked safe", fix.title);
}

/// Asserts that fixes are offered, and that none is safe.
#[track_caller]
pub fn check_only_guesses(text: &str) {
    let offered = Fixture::new(text).fixes();
    assert!(!offered.is_empty(), "no fix is offered");
    assert_none(offered.into_iter().filter(|fix| fix.safe).collect(), "");
}

/// Asserts that the text has a diagnostic, but no fix whose title starts with `title`, which may be empty.
#[track_caller]
pub fn check_no_fix(title: &str, text: &str) {
    let fixture = Fixture::new(text);
    assert!(fixture.findings().iter().any(|finding| finding.severity != Severity::Hint), "nothing is wrong");
    assert_none(fixture.fixes(), title);
}

/// Asserts the titles of all fixes, in order.
#[track_caller]
pub fn check_fix_titles(text: &str, titles: &[&str]) {
    assert_eq!(Fixture::new(text).fixes().iter().map(|fix| fix.title.as_str()).collect::<Vec<_>>(), titles);
}

/// Asserts what `check --fix` makes of `before`, with or without `--unsafe-fixes`.
#[track_caller]
pub fn check_fix_all(boldness: Boldness, before: &str, after: &str) {
    let fixture = Fixture::new(before);
    let fixed = fix_all(&fixture.snapshot(), &Levels::default(), boldness);
    assert_text(fixed.as_ref().map_or(fixture.text.as_bytes(), |fixed| &fixed.text), after);
}

/// Asserts that the refactoring at the cursor whose title starts with `title` turns `before` into `after`.
#[track_caller]
pub fn check_refactoring(title: &str, before: &str, after: &str) {
    let fixture = Fixture::new(before);
    fixture.assert_change(fixture.refactorings(), title, after);
}

#[track_caller]
pub fn check_no_refactoring(title: &str, text: &str) {
    assert_none(Fixture::new(text).refactorings(), title);
}

/// A fixture's plain text with some parts replaced in turn, each of which occurs once.
#[track_caller]
pub fn edited(text: &str, replacements: &[(&str, &str)]) -> String {
    let mut text = take_marks(text).0;
    for (old, new) in replacements {
        assert_eq!(text.matches(old).count(), 1, "{old:?} must occur once in\n{text}");
        text = text.replace(old, new);
    }
    text
}

/// A fixture without its marks, for tests that ask other questions of it.
pub struct Fixture {
    pub text: String,
    pub selection: Option<Span>,
    marks: Vec<Mark>,
    document: Document,
}

impl Fixture {
    pub fn new(text: &str) -> Fixture {
        Fixture::with(Options::default(), text)
    }

    pub fn with(options: Options, marked: &str) -> Fixture {
        let (text, marks, cursors) = take_marks(marked);
        let selection = cursors.first().zip(cursors.last()).map(|(&start, &end)| Span::new(start, end));
        let document = Document::new(dialect_for(None, text.as_bytes()), text.clone().into_bytes(), options);
        Fixture { text, selection, marks, document }
    }

    pub fn snapshot(&self) -> Snapshot {
        self.document.snapshot()
    }

    pub fn findings(&self) -> Vec<Finding> {
        diagnostics(&self.snapshot(), &Levels::default())
    }

    /// The fixes of the diagnostics at the cursor, or else of all but the hints.
    pub fn fixes(&self) -> Vec<Change> {
        let is_asked = |finding: &&Finding| match self.selection {
            Some(cursor) => finding.span.touches(cursor.start),
            None => finding.severity != Severity::Hint,
        };
        self.findings().iter().filter(is_asked).flat_map(|finding| fixes(&self.snapshot(), finding)).collect()
    }

    #[track_caller]
    fn refactorings(&self) -> Vec<Change> {
        refactorings(&self.snapshot(), self.selection.expect("the fixture has a cursor, `$0`"))
    }

    #[track_caller]
    fn assert_change(&self, offered: Vec<Change>, title: &str, after: &str) -> Change {
        let Some(change) = offered.iter().find(|change| change.title.starts_with(title)) else {
            let titles: Vec<_> = offered.iter().map(|change| &change.title).collect();
            let findings: Vec<_> = self.findings().iter().map(|finding| self.describe(finding)).collect();
            panic!("`{title}` is not among {titles:#?}\n{}", findings.join("\n"));
        };
        assert_text(&apply(self.text.as_bytes(), &change.edits), after);
        change.clone()
    }

    fn describe(&self, finding: &Finding) -> String {
        let diagnostic = &finding.diagnostic;
        format!("{:?} {}: {}\n{}", finding.severity, diagnostic.code, diagnostic.message, self.quote(finding.span))
    }

    /// The line of a span, with the carets that would mark it.
    fn quote(&self, span: Span) -> String {
        let text = self.text.as_bytes();
        let line = Span::new(line_start(text, span.start), line_end(text, span.start));
        let column = span.start - line.start;
        let width = as_marked(&self.text, span).len();
        format!("{}\n{}{}", &self.text[line.range()], " ".repeat(column as usize), "^".repeat(width as usize))
    }
}

struct Mark {
    span: Span,
    severity: Severity,
    code: Code,
    message: String,
}

impl Mark {
    /// Reads a line of carets, which stands under the line that starts at `above`.
    fn parse(line: &str, above: usize) -> Option<Mark> {
        let carets = line.trim_start_matches([' ', '\t', ';', '#']);
        let words = carets.strip_prefix('^')?.trim_start_matches('^');
        let (severity, rest) = words.trim().split_once(": ")?;
        let severity = match severity {
            "error" => Severity::Error,
            "warning" => Severity::Warning,
            "hint" => Severity::Hint,
            _ => return None,
        };
        let (code, message) = rest.split_once(' ').unwrap_or((rest, ""));
        let code = Code::from_name(code.trim_end_matches(':')).unwrap_or_else(|| panic!("`{code}` is no code"));
        let span = Span::from(above + line.len() - carets.len()..above + line.len() - words.len());
        Some(Mark { span, severity, code, message: message.trim().to_owned() })
    }

    fn matches(&self, text: &str, finding: &Finding) -> bool {
        (self.span, self.severity, self.code)
            == (as_marked(text, finding.span), finding.severity, finding.diagnostic.code)
            && finding.diagnostic.message.contains(&self.message)
    }
}

/// What carets can show of a span.
fn as_marked(text: &str, span: Span) -> Span {
    Span::new(span.start, span.end.min(line_end(text.as_bytes(), span.start)).max(span.start + 1))
}

/// A fixture's plain text, its marks, and the offsets of its cursors.
fn take_marks(marked: &str) -> (String, Vec<Mark>, Vec<u32>) {
    let mut text = String::new();
    let mut marks = Vec::new();
    let mut cursors = Vec::new();
    let mut above = 0;
    for line in dedented(marked) {
        if let Some(mark) = Mark::parse(line, above) {
            marks.push(mark);
            continue;
        }
        above = text.len();
        for (index, part) in line.split("$0").enumerate() {
            cursors.extend((index > 0).then_some(text.len() as u32));
            text.push_str(part);
        }
    }
    (text, marks, cursors)
}

/// The lines of a fixture with their line breaks, without the indentation that they share.
fn dedented(marked: &str) -> impl Iterator<Item = &str> {
    let spaces = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let marked = marked.strip_prefix('\n').unwrap_or(marked).trim_end_matches(' ');
    let shared = marked.lines().filter(|line| !line.trim().is_empty()).map(spaces).min().unwrap_or(0);
    marked.split_inclusive('\n').map(move |line| &line[shared.min(spaces(line))..])
}

#[track_caller]
fn assert_text(actual: &[u8], expected: &str) {
    let actual = String::from_utf8_lossy(actual);
    let (expected, ..) = take_marks(expected);
    let difference = similar::TextDiff::from_lines(expected.as_str(), &*actual).unified_diff().to_string();
    assert!(actual == expected, "the text is not the expected one:\n{difference}");
}

#[track_caller]
fn assert_none(offered: Vec<Change>, title: &str) {
    let unwanted: Vec<_> = offered.into_iter().map(|change| change.title).filter(|it| it.starts_with(title)).collect();
    assert!(unwanted.is_empty(), "offered: {unwanted:#?}");
}

#[test]
fn marks_and_cursors_leave_the_text() {
    let (text, marks, cursors) =
        take_marks("\n  a:\n  ^^ hint: unreachable-block\n    b$0 %c\n    ; ^^ error: syntax oh\n  ");
    assert_eq!((text.as_str(), cursors), ("a:\n  b %c\n", vec![6]));
    let marked: Vec<_> =
        marks.iter().map(|mark| (&text[mark.span.range()], mark.code, mark.message.as_str())).collect();
    assert_eq!(marked, [("a:", Code::UnreachableBlock, ""), ("%c", Code::Syntax, "oh")]);
}
