//! The error that the slips of one statement make together, and its fixes.

use super::copied::Copied;
use super::passages::Doubt;
use super::slip::{Mend, Slip};
use crate::ir::{Code, Diagnostic, Fix, Module, Rewrite, Source};
use crate::text::{Edit, Span, apply, printable};

/// So many slips of a statement are named.
const MOST_NAMED: usize = 4;

/// A statement that has been read to its end.
pub struct Reading {
    pub span: Span,
    pub slips: Vec<Slip>,
    pub copied: Option<Copied>,
    /// Where other errors follow from the same slips.
    pub consequences: Vec<Span>,
}

impl Reading {
    /// What replaces the error for which the statement was read. `None` if its slips are not the cause of that.
    pub fn in_place_of(self, error: &Diagnostic, doubt: Doubt) -> Option<Diagnostic> {
        let is_at_slip = self.slips.iter().any(|slip| slip.span.overlaps(error.span));
        match doubt {
            Doubt::Syntax => Some(self.error(error.code)),
            Doubt::Misread => is_at_slip.then(|| self.error(error.code)),
            Doubt::Number => is_at_slip.then(|| error.clone().fixed_by(self.fixer())),
            Doubt::Opcode => Some(error.clone().fixed_by(self.fixer())),
        }
    }

    /// It stands at the first slip, or at the first that stands in the way of a repair.
    pub fn error(self, code: Code) -> Diagnostic {
        let mut in_order: Vec<&Slip> = self.slips.iter().collect();
        in_order.sort_by_key(|slip| (slip.is_mendable, slip.span.start));
        let first = in_order[0];
        let others = in_order.iter().filter(|slip| slip.span != first.span).take(MOST_NAMED - 1);
        let error = Diagnostic::new(code, first.span, first.message.clone());
        others.fold(error, |error, slip| error.related(slip.span, slip.message.clone())).fixed_by(self.fixer())
    }

    fn fixer(self) -> impl Fn(Source<'_>, &dyn Module) -> Vec<Fix> {
        move |source, _| {
            let copied = self.copied.as_ref().zip(source.context_at(self.span.start));
            let substitution = copied.and_then(|(copied, cx)| copied.in_its_uses(cx, self.span));
            substitution.into_iter().chain(self.fixes(source)).collect()
        }
    }

    /// Each fix mends all the slips, since the statement stays broken while one is left.
    fn fixes(&self, source: Source<'_>) -> Vec<Fix> {
        let count = self.slips.iter().map(|slip| slip.mends.len()).max().unwrap_or(0);
        let is_mendable = self.slips.iter().all(|slip| slip.is_mendable);
        let fix = |choice: usize| {
            let mends = self.mends(choice);
            let mut rewrite = Rewrite::default();
            mends.iter().flat_map(|mend| &mend.edits).for_each(|edit| rewrite.replace(edit.span, &edit.text[..]));
            Fix::new(self.title(source, &mends), rewrite)
        };
        (0..count).filter(|_| is_mendable).map(fix).collect()
    }

    fn mends(&self, choice: usize) -> Vec<&Mend> {
        self.slips.iter().map(|slip| slip.mends.get(choice).unwrap_or(&slip.mends[0])).collect()
    }

    /// The statement after its first fix. `None` if there is no such fix.
    pub fn first_repair(&self, source: Source<'_>) -> Option<Vec<u8>> {
        self.mended(source, &self.mends(0))
    }

    /// What the mends add above the statement is left out.
    fn mended(&self, source: Source<'_>, mends: &[&Mend]) -> Option<Vec<u8>> {
        let Span { start, end } = self.span;
        let within = |edit: &Edit| {
            let span = Span::new(edit.span.start.clamp(start, end) - start, edit.span.end.clamp(start, end) - start);
            (edit.span.end >= start).then(|| Edit::new(span, edit.text.clone()))
        };
        let mut edits: Vec<Edit> = mends.iter().flat_map(|mend| &mend.edits).filter_map(within).collect();
        edits.sort_by_key(|edit| edit.span);
        let are_apart = edits.windows(2).all(|pair| pair[0].span.end <= pair[1].span.start);
        (are_apart && !edits.is_empty()).then(|| apply(self.span.of(source.text), &edits))
    }

    /// Different mends are best shown by their outcome, if that is short.
    fn title(&self, source: Source<'_>, mends: &[&Mend]) -> String {
        const LONGEST: usize = 72;
        let differ = mends.iter().any(|mend| mend.title != mends[0].title);
        let is_local = mends.iter().flat_map(|mend| &mend.edits).all(|edit| self.span.contains(edit.span));
        match self
            .mended(source, mends)
            .filter(|text| differ && is_local && text.len() <= LONGEST && !text.contains(&b'\n'))
        {
            Some(text) => format!("Rewrite as `{}`", printable(&text)),
            None => joined_titles(mends),
        }
    }
}

fn joined_titles(mends: &[&Mend]) -> String {
    let mut titles: Vec<&str> = Vec::new();
    for mend in mends {
        if titles.len() < MOST_NAMED && !titles.contains(&mend.title.as_str()) {
            titles.push(&mend.title);
        }
    }
    if titles.len() == MOST_NAMED {
        titles[MOST_NAMED - 1] = "And mend the rest";
    }
    let in_lower_case = |title: &&str| title[..1].to_lowercase() + &title[1..];
    let later = titles[1..].iter().map(in_lower_case);
    std::iter::once(titles[0].to_owned()).chain(later).collect::<Vec<_>>().join(", ")
}
