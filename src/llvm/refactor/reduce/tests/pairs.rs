//! Asserts what a reduction makes of a fixture.

use crate::fixture::{Fixture, edited};
use crate::ide::reductions::{reduce, reductions};
use crate::ir::{Code, Severity};
use crate::text::apply;

/// The titles on offer at the fixture's cursor that start with `start`.
pub fn titles(start: &str, text: &str) -> Vec<String> {
    let fixture = Fixture::new(text);
    let offered = reductions(&fixture.snapshot(), fixture.selection.expect("the fixture has a cursor").start);
    offered.into_iter().map(|it| it.title).filter(|title| title.starts_with(start)).collect()
}

pub fn reduced(fixture: &Fixture, offset: u32, title: &str) -> Fixture {
    let change = reduce(&fixture.snapshot(), offset, title).expect("what is offered can be worked out");
    Fixture::new(&String::from_utf8(apply(fixture.text.as_bytes(), &change.edits)).unwrap())
}

/// The findings that a reduction must not add.
pub fn faults(fixture: &Fixture) -> Vec<String> {
    let findings = fixture.findings().into_iter();
    let is_untidy = |code| matches!(code, Code::StalePredsComment | Code::DroppedDebugInfo | Code::CodeAfterTerminator);
    let faults = findings.filter(|it| it.severity == Severity::Error || is_untidy(it.diagnostic.code));
    faults.map(|it| format!("{:?}", it.diagnostic)).collect()
}

/// The first reduction whose title starts with `start` gives `after`, and no fault, with either kind of line end.
#[track_caller]
pub fn check_text(start: &str, before: &str, after: &str) {
    let title = titles(start, before).into_iter().next().unwrap_or_else(|| panic!("only {:?}", titles("", before)));
    let plain = Fixture::new(before);
    let cursor = plain.selection.unwrap().start as usize;
    for line_end in ["\n", "\r\n"] {
        let fixture = Fixture::new(&plain.text.replace('\n', line_end));
        let result = reduced(&fixture, plain.text[..cursor].replace('\n', line_end).len() as u32, &title);
        assert!(result.text == edited(after, &[]).replace('\n', line_end), "`{title}` gives\n{}", result.text);
        assert_eq!(faults(&result), [""; 0]);
    }
}

/// The same, with the result given as replacements.
#[track_caller]
pub fn check(start: &str, text: &str, replacements: &[(&str, &str)]) {
    check_text(start, text, &edited(text, replacements));
}

#[track_caller]
pub fn check_none(start: &str, text: &str) {
    assert_eq!(titles(start, text), [""; 0]);
}

/// A text with the cursor before the only occurrence of `place`.
#[track_caller]
pub fn at(text: &str, place: &str) -> String {
    edited(text, &[(place, &format!("$0{place}"))])
}
