//! A diagnostic as JSON. Its fields are a promise to users: add to them, and never change one.

use std::borrow::Cow;

use serde::Serialize;

use super::places::Range;
use super::{Problem, Report};
use crate::ide::fixes::Change;

#[derive(Serialize)]
struct Diagnostic<'a> {
    path: Cow<'a, str>,
    code: &'a str,
    severity: &'a str,
    message: &'a str,
    range: Range,
    section: Option<&'a str>,
    related: Vec<Related<'a>>,
    fixes: Vec<Fix<'a>>,
}

#[derive(Serialize)]
struct Related<'a> {
    message: &'a str,
    range: Range,
}

#[derive(Serialize)]
struct Fix<'a> {
    title: &'a str,
    safe: bool,
    edits: Vec<Edit<'a>>,
}

#[derive(Serialize)]
struct Edit<'a> {
    range: Range,
    text: Cow<'a, str>,
    /// The exact text, where it is not UTF-8 and so cannot be a JSON string.
    #[serde(skip_serializing_if = "Option::is_none")]
    bytes: Option<&'a [u8]>,
}

impl Report<'_> {
    /// One of its problems, in the shape that `--format json` gives each of its `diagnostics`.
    pub fn json<'a>(&'a self, problem: &'a Problem) -> impl Serialize + 'a {
        let related =
            problem.related.iter().map(|(span, message)| Related { message, range: self.places.range(*span) });
        Diagnostic {
            path: self.path.to_string_lossy(),
            code: problem.code.name(),
            severity: problem.level(),
            message: &problem.message,
            range: self.places.range(problem.span),
            section: problem.section.as_deref(),
            related: related.collect(),
            fixes: problem.fixes().iter().map(|change| fix(self, change)).collect(),
        }
    }
}

fn fix<'a>(report: &Report<'_>, change: &'a Change) -> Fix<'a> {
    let edits = change.edits.iter().map(|edit| Edit {
        range: report.places.range(edit.span),
        text: String::from_utf8_lossy(&edit.text),
        bytes: str::from_utf8(&edit.text).is_err().then_some(&edit.text),
    });
    Fix { title: &change.title, safe: change.safe, edits: edits.collect() }
}
