//! A finding with all that a report says of it, which outlives its document.

use rustc_hash::FxHashMap;

use super::Format;
use crate::db::Snapshot;
use crate::ide::diagnostics::Finding;
use crate::ide::fixes::{Change, fixes};
use crate::ir::{Code, Severity};
use crate::text::{NotText, Span};

/// How many of a file's problems a person is shown in full.
pub const MOST_IN_FULL: usize = 100;

/// One fix may cost as much as its function, so those of all its problems would cost the square.
const MOST_FIXED_IN_A_FUNCTION: usize = 100;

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
    pub fn shifted(mut self, origin: u32) -> Problem {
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

    pub fn fixes(&self) -> &[Change] {
        self.fixes.as_deref().unwrap_or_default()
    }

    pub(super) fn spans(&self) -> impl Iterator<Item = Span> {
        let edits = self.fixes().iter().flat_map(|fix| &fix.edits).map(|edit| edit.span);
        std::iter::once(self.span).chain(self.related.iter().map(|(span, _)| *span)).chain(edits)
    }
}

/// The findings other than hints, with as many fixes as `format` has use for.
pub fn problems(snapshot: &Snapshot, mut findings: Vec<Finding>, format: Format) -> Vec<Problem> {
    findings.retain(|finding| finding.severity != Severity::Hint);
    // Errors come first, so that no flood of warnings hides one.
    let errors = findings.iter().filter(|finding| finding.severity == Severity::Error).count();
    let (mut room_for_errors, mut room_for_warnings) = (MOST_IN_FULL, MOST_IN_FULL.saturating_sub(errors));
    let mut room_by_chunk = FxHashMap::default();

    let problem = |finding: Finding| {
        let room = match format {
            Format::Json | Format::Sarif => room_by_chunk.entry(finding.origin).or_insert(MOST_FIXED_IN_A_FUNCTION),
            _ if finding.severity == Severity::Error => &mut room_for_errors,
            _ => &mut room_for_warnings,
        };
        let fixes = (*room > 0).then(|| fixes(snapshot, &finding));
        *room = room.saturating_sub(1);
        let Finding { severity, span, related, section, diagnostic, .. } = finding;
        let (code, message, label) = (diagnostic.code, diagnostic.message, diagnostic.label);
        Problem {
            code,
            severity,
            span,
            message,
            label,
            related,
            section: snapshot.region(section).title.clone(),
            fixes,
        }
    };
    findings.into_iter().map(problem).collect()
}
