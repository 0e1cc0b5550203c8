//! A text that is being edited.

use std::collections::BTreeSet;
use std::sync::Arc;

use salsa::{Database as _, Setter};

use super::database::Database;
use super::inputs::{Inputs, Spare, options_in};
use super::layout::Layout;
use super::{Language, Snapshot};
use crate::ir::{Dialect, Linked, Options, Region, RegionKind};
use crate::text::{Edit, Span, apply, line_end, line_start, sniff};

/// A smaller text saves too little memory to pay for reading each header twice.
const WORTH_SKIMMING: usize = 1 << 20;

/// A text that can be edited, and that keeps what is known of the parts which an edit leaves alone.
pub struct Document {
    current: Snapshot,
    spare: Spare,
}

impl Document {
    /// Any bytes will do: what is not IR gets diagnostics. Nothing is analysed until it is asked for.
    pub fn open(language: Language, text: impl Into<Vec<u8>>, options: Options) -> Document {
        Document::new(language.0, text.into(), options)
    }

    pub(crate) fn new(dialect: &'static dyn Dialect, text: Vec<u8>, options: Options) -> Document {
        Document::in_database(Database::default(), dialect, text, options)
    }

    pub(super) fn in_database(
        db: Database,
        dialect: &'static dyn Dialect,
        text: Vec<u8>,
        options: Options,
    ) -> Document {
        let layout = Layout::new(dialect, text, options);
        let regions = regions(&layout);
        Document::divided(db, layout, regions)
    }

    /// A part of a larger text, divided as it is there. Alone, it might be read otherwise.
    pub(crate) fn excerpt(
        dialect: &'static dyn Dialect,
        text: Vec<u8>,
        regions: Vec<Region>,
        options: Options,
    ) -> Snapshot {
        Document::divided(Database::default(), Layout::new(dialect, text, options), regions).current
    }

    fn divided(mut db: Database, mut layout: Layout, regions: Vec<Region>) -> Document {
        let mut spare = Spare::default();
        let mut inputs = Inputs { db: &mut db, spare: &mut spare, edited: false, has_placed: false };
        layout.sections = regions.into_iter().map(|region| inputs.open(&layout, region)).collect();
        Document { current: Snapshot { layout: Arc::new(layout), db }, spare }
    }

    /// The document as it is now, for use on this thread.
    pub fn current(&self) -> &Snapshot {
        &self.current
    }

    /// The document as it is now, to send to another thread. An edit cancels the work on every such
    /// snapshot and then waits for all of them to be dropped, so never keep one across an edit or an `await`.
    pub fn snapshot(&self) -> Snapshot {
        self.current.clone()
    }

    /// Gives up editing, so that a large text can be checked in far less memory. Every answer stays the same.
    pub fn finish(mut self) -> Snapshot {
        if self.current.text().len() >= WORTH_SKIMMING {
            self.skim();
        }
        self.current
    }

    /// Checks the functions without keeping them, and tells whether that worked. No edit may follow.
    pub(super) fn skim(&mut self) -> bool {
        self.set_skimmed(true);
        let Some(skimmed) = self.current.skim() else {
            self.set_skimmed(false);
            return false;
        };
        Arc::make_mut(&mut self.current.layout).skimmed = skimmed.into_iter().collect();
        true
    }

    fn set_skimmed(&mut self, is_skimmed: bool) {
        let Snapshot { layout, db } = &mut self.current;
        for section in &layout.sections {
            section.input.set_is_skimmed(db).to(is_skimmed);
        }
        Arc::make_mut(layout).all_lowered.take();
    }

    /// Keeps what the options have no bearing on.
    pub fn set_options(&mut self, options: Options) {
        let Snapshot { layout, db } = &mut self.current;
        if options != layout.options {
            db.trigger_cancellation();
            let layout = Arc::make_mut(layout);
            layout.options = options;
            for section in &layout.sections {
                section.input.set_options(db).to(options_in(&section.region, options));
            }
        }
    }

    /// Takes in the files from which the text imports. `read` gives the text for a path as it is written, and what
    /// comes from a file that it cannot find is unknown. Tells whether any differs from the last time.
    pub fn link(&mut self, read: impl Fn(&str) -> Option<Vec<u8>>) -> bool {
        let Layout { dialect, text, linked, .. } = &*self.current.layout;
        let paths = BTreeSet::from_iter(dialect.imported_files(text));
        let texts = paths.into_iter().filter_map(|path| read(&path).map(|text| (path, text))).collect();
        let Some(linked) = linked.updated(*dialect, texts) else { return false };
        self.set_linked(linked);
        true
    }

    /// Another text, with the same options and imported files.
    pub(crate) fn like(model: &Snapshot, text: Vec<u8>) -> Document {
        let mut document = Document::new(model.dialect(), text, model.options());
        document.set_linked(model.layout.linked.clone());
        document
    }

    fn set_linked(&mut self, linked: Linked) {
        let Snapshot { layout, db } = &mut self.current;
        db.trigger_cancellation();
        let layout = Arc::make_mut(layout);
        for section in &layout.sections {
            section.input.set_linked(db).to(linked.clone());
        }
        layout.linked = linked;
    }

    /// Makes edits that were all worked out for the current text, such as those of a fix.
    ///
    /// # Panics
    ///
    /// If two of them overlap, or one does not lie within the text. The document is then unchanged.
    pub fn apply(&mut self, edits: &[Edit]) {
        let Some(whole) = edits.iter().map(|edit| edit.span).reduce(Span::cover) else { return };
        let within = |edit: &Edit| {
            Edit::new(Span::new(edit.span.start - whole.start, edit.span.end - whole.start), edit.text.as_slice())
        };
        let edits: Vec<Edit> = edits.iter().map(within).collect();
        let new = apply(whole.of(self.current.text()), &edits);
        self.edit(whole, &new);
    }

    /// Puts `new` in place of `removed`.
    ///
    /// # Panics
    ///
    /// If `removed` does not lie within the text. The document is then unchanged.
    pub fn edit(&mut self, removed: Span, new: &[u8]) {
        let Snapshot { layout, db } = &mut self.current;
        assert!(layout.text.get(removed.range()).is_some(), "{removed:?} does not lie within the text");
        db.trigger_cancellation();
        let layout = Arc::make_mut(layout);
        let inserted = Span::new(removed.start, removed.start + new.len() as u32);
        Arc::make_mut(&mut layout.text).replace(removed, new);
        layout.not_text = sniff(&layout.text);
        layout.expects_failure.take();
        if let Some(lines) = layout.lines.get_mut() {
            lines.update(&layout.text, removed, inserted.len());
        }
        // A text that has no heading can get one only where it is edited.
        let edited = Span::new(line_start(&layout.text, inserted.start), line_end(&layout.text, inserted.end));
        layout.may_divide =
            layout.dialect.may_divide(if layout.may_divide { &layout.text } else { edited.of(&layout.text) });
        let regions = regions(layout);
        let old = std::mem::take(&mut layout.sections);
        let mut inputs = Inputs { db, spare: &mut self.spare, edited: true, has_placed: false };
        layout.sections = inputs.follow(layout, old, regions, removed, inserted);
        if inputs.has_placed {
            layout.all_lowered.take();
        }
    }
}

fn regions(layout: &Layout) -> Vec<Region> {
    match layout.not_text {
        Some(_) => vec![Region::whole(&layout.text, RegionKind::Foreign)],
        None if layout.may_divide => layout.dialect.regions(&layout.text),
        None => vec![Region::whole(&layout.text, RegionKind::Module)],
    }
}
