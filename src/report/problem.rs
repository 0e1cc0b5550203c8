//! A finding with all that a report says of it, which outlives its document.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::db::Snapshot;
use crate::ide::diagnostics::Finding;
use crate::ide::fixes::{Change, fixes};
use crate::ir::{Code, Severity};
use crate::text::{NotText, Span, printable};

/// How many of a file's problems a person is shown in full.
pub const MOST_IN_FULL: usize = 100;

/// One fix may cost as much as its function, so those of all its problems would cost the square.
const MOST_FIXED_IN_A_FUNCTION: usize = 100;

/// Whom a report is for, which decides how many problems have their fixes worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The first hundred of the text, errors before warnings.
    Person,
    /// The first hundred of each function.
    Program,
}

/// An error or a warning with its fixes. It is plain data, and outlives its document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub code: Code,
    /// Never a hint: those are for editors.
    pub severity: Severity,
    pub span: Span,
    pub message: String,
    pub label: Option<String>,
    pub related: Vec<(Span, String)>,
    /// The banner of its dump, or the name of its part.
    pub section: Option<String>,
    /// `None` if there were too many problems to work them out for this one.
    pub fixes: Option<Vec<Change>>,
}

impl Problem {
    /// Stands for a file that is too large to be read.
    pub fn too_large() -> Problem {
        Problem {
            code: Code::Limit,
            severity: Severity::Error,
            span: Span::at(0),
            message: NotText::TooLarge.to_string(),
            label: None,
            related: Vec::new(),
            section: None,
            fixes: Some(Vec::new()),
        }
    }

    /// This problem of a part, as one of the file in which that part begins at `origin`.
    pub(crate) fn shifted(mut self, origin: u32) -> Problem {
        let edits = self.fixes.iter_mut().flatten().flat_map(|fix| &mut fix.edits).map(|edit| &mut edit.span);
        for span in self.related.iter_mut().map(|(span, _)| span).chain(edits).chain([&mut self.span]) {
            *span = span.shifted(origin);
        }
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The word that every format has for its severity.
    pub fn level(&self) -> &'static str {
        if self.is_error() { "error" } else { "warning" }
    }

    /// The message and the section in which it applies, on one line that is safe to show.
    pub fn headline(&self) -> String {
        let section = self.section.as_ref().map(|title| format!(" (in {title})")).unwrap_or_default();
        printable(format!("{}{section}", self.message).as_bytes())
    }

    /// Best first.
    pub fn fixes(&self) -> &[Change] {
        self.fixes.as_deref().unwrap_or_default()
    }

    pub(super) fn spans(&self) -> impl Iterator<Item = Span> {
        let edits = self.fixes().iter().flat_map(|fix| &fix.edits).map(|edit| edit.span);
        std::iter::once(self.span).chain(self.related.iter().map(|(span, _)| *span)).chain(edits)
    }
}

/// The findings other than hints, with as many fixes as `audience` has use for.
pub fn problems(snapshot: &Snapshot, mut findings: Vec<Finding>, audience: Audience) -> Vec<Problem> {
    findings.retain(|finding| finding.severity != Severity::Hint);
    // Errors come first, so that no flood of warnings hides one.
    let errors = findings.iter().filter(|finding| finding.severity == Severity::Error).count();
    let mut room_for_errors = MOST_IN_FULL;
    let mut room_for_warnings = MOST_IN_FULL.saturating_sub(errors);
    let mut room_by_chunk = FxHashMap::default();

    let problem = |finding: Finding| {
        let room = match audience {
            Audience::Program => room_by_chunk.entry(finding.origin).or_insert(MOST_FIXED_IN_A_FUNCTION),
            Audience::Person if finding.severity == Severity::Error => &mut room_for_errors,
            Audience::Person => &mut room_for_warnings,
        };
        let fixes = (*room > 0).then(|| fixes(snapshot, &finding));
        *room = room.saturating_sub(1);
        let Finding { severity, span, related, section, diagnostic, .. } = finding;
        Problem {
            code: diagnostic.code,
            severity,
            span,
            message: diagnostic.message,
            label: diagnostic.label,
            related,
            section: snapshot.region(section).title.clone(),
            fixes,
        }
    };
    findings.into_iter().map(problem).collect()
}

/// Counts in words, as in `2 numbering, 1 syntax`.
pub fn by_code(counts: &BTreeMap<Code, usize>) -> String {
    counts.iter().map(|(code, count)| format!("{count} {code}")).collect::<Vec<_>>().join(", ")
}
