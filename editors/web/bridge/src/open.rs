//! A document that the page has open, and its places in the page's terms.

use std::cell::OnceCell;

use phiscope::logs::{Pass, passes};
use phiscope::{Document, Edit, Finding, Language, Levels, Options, Snapshot, Span, diagnostics};
use serde::Serialize;

use crate::offsets::Offsets;
use crate::request::Replacement;

pub struct Open {
    document: Document,
    known: Known,
}

/// What holds until the next change. Whoever needs it first works it out.
#[derive(Default)]
struct Known {
    offsets: OnceCell<Offsets>,
    findings: OnceCell<Vec<Finding>>,
    passes: OnceCell<Vec<Pass>>,
}

#[derive(Serialize)]
pub struct Range {
    from: u32,
    to: u32,
}

impl Open {
    pub fn new(language: Language, text: impl Into<Vec<u8>>, options: Options) -> Open {
        Open { document: Document::open(language, text, options), known: Known::default() }
    }

    pub fn edit(&mut self, replacements: Vec<Replacement>) {
        let edit = |it: Replacement| Edit::new(self.span(it.from, it.to), it.insert);
        let edits: Vec<Edit> = replacements.into_iter().map(edit).collect();
        self.document.apply(&edits);
        self.known = Known::default();
    }

    pub fn configure(&mut self, language: Language, options: Options) {
        if language != self.snapshot().language() {
            *self = Open::new(language, self.snapshot().text(), options);
        } else if options != self.snapshot().options() {
            self.document.set_options(options);
            self.known = Known::default();
        }
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.document.current()
    }

    pub fn findings(&self) -> &[Finding] {
        self.known.findings.get_or_init(|| diagnostics(self.snapshot(), &Levels::default()))
    }

    pub fn passes(&self) -> &[Pass] {
        let snapshot = self.snapshot();
        let list = || passes(snapshot.language(), snapshot.text(), snapshot.options(), &Levels::default(), drop);
        self.known.passes.get_or_init(list)
    }

    pub fn offset(&self, unit: u32) -> u32 {
        self.offsets().byte(unit)
    }

    pub fn span(&self, from: u32, to: u32) -> Span {
        Span::new(self.offset(from), self.offset(to))
    }

    pub fn range(&self, span: Span) -> Range {
        Range { from: self.offsets().unit(span.start), to: self.offsets().unit(span.end) }
    }

    pub fn replacements(&self, edits: &[Edit]) -> Vec<Replacement> {
        let replacement = |edit: &Edit| {
            let Range { from, to } = self.range(edit.span);
            Replacement { from, to, insert: String::from_utf8_lossy(&edit.text).into_owned() }
        };
        edits.iter().map(replacement).collect()
    }

    fn offsets(&self) -> &Offsets {
        self.known.offsets.get_or_init(|| Offsets::of(self.snapshot().text()))
    }
}
