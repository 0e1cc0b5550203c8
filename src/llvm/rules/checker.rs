//! What every rule reads, and where its diagnostics go.

use std::cell::RefCell;

use super::verdict::Checked;
use crate::ir::{Diagnostic, Fix, Rewrite, Severity, Source};
use crate::llvm::model::{Fact, Stated, Tables, Types};
use crate::text::Span;

#[derive(Clone, Copy)]
pub struct Checker<'a> {
    pub source: Source<'a>,
    pub types: &'a Types<'a>,
    pub tables: &'a Tables,
    found: &'a RefCell<Vec<Diagnostic>>,
    /// Where the errors of earlier rounds start, sorted.
    earlier: &'a [u32],
}

impl Checker<'_> {
    /// Runs some rules, and adds what they find to what earlier rounds did.
    pub fn round(source: Source<'_>, types: &Types<'_>, found: &mut Vec<Diagnostic>, run: impl FnOnce(Checker<'_>)) {
        let errors = found.iter().filter(|it| it.severity == Severity::Error);
        let mut earlier: Vec<u32> = errors.map(|it| it.span.start).collect();
        earlier.sort_unstable();
        let shared = RefCell::new(Vec::new());
        run(Checker { source, types, tables: Tables::of(source.unit), found: &shared, earlier: &earlier });
        found.append(&mut shared.borrow_mut());
    }

    /// Adds a diagnostic. The rule goes on.
    pub fn note(self, diagnostic: Diagnostic) {
        self.found.borrow_mut().push(diagnostic);
    }

    /// Adds whatever a check that knows nothing of LLVM puts in a list.
    pub fn note_all(self, check: impl FnOnce(&mut Vec<Diagnostic>)) {
        check(&mut self.found.borrow_mut());
    }

    /// Adds the error at which a check gave up, if it did.
    #[inline]
    pub fn report(self, outcome: Checked) {
        if let Err(error) = outcome {
            self.note(*error);
        }
    }

    /// The same, unless an error of an earlier round lies in `span`, of which this would be a consequence.
    #[inline]
    pub fn report_within(self, span: Span, outcome: Checked) {
        if outcome.is_err() && !self.has_error_within(span) {
            self.report(outcome);
        }
    }

    /// Whether an error of an earlier round starts in `span`.
    pub fn has_error_within(self, span: Span) -> bool {
        let next = self.earlier.get(self.earlier.partition_point(|&start| start < span.start));
        next.is_some_and(|&start| start < span.end)
    }

    /// Whether the rest of the module may lie elsewhere.
    pub fn is_fragment(self) -> bool {
        self.source.options.fragment || self.source.imports.get::<Stated>(&Fact::Fragment.key()).is_some()
    }

    /// The error, with the fix of taking out the words that it points at.
    pub fn removable(self, error: Diagnostic) -> Box<Diagnostic> {
        let Span { start, end } = error.span;
        let text = self.source.text;
        let span = match (text.get(end as usize), text[..start as usize].last()) {
            (Some(b' '), _) => Span::new(start, end + 1),
            (_, Some(b' ')) => Span::new(start - 1, end),
            _ => error.span,
        };
        let title = format!("Remove `{}`", self.source.excerpt(error.span));
        error.with_fix(Fix::new(title, Rewrite::replacing(span, ""))).into()
    }
}
