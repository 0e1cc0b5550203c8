//! A text that is being edited, and the inputs that mirror it.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use salsa::{Database as _, Setter};

use super::database::{ChunkInput, Content, Database, SectionInput};
use super::layout::{Layout, Piece, Placed, Section, cut, recut};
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
        let mut inputs = Inputs { db: &mut db, spare: &mut spare, edited: false };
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
        let is_misled = AtomicBool::new(false);
        self.current.map_chunks(|chunk| {
            if !is_misled.load(Ordering::Relaxed) && !chunk.skim() {
                is_misled.store(true, Ordering::Relaxed);
            }
        });
        let is_misled = is_misled.into_inner();
        if is_misled {
            self.set_skimmed(false);
        }
        !is_misled
    }

    fn set_skimmed(&mut self, is_skimmed: bool) {
        let Snapshot { layout, db } = &mut self.current;
        for section in &layout.sections {
            section.input.set_is_skimmed(db).to(is_skimmed);
        }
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
        let mut inputs = Inputs { db, spare: &mut self.spare, edited: true };
        layout.sections = inputs.follow(layout, old, regions, removed, inserted);
    }
}

fn regions(layout: &Layout) -> Vec<Region> {
    match layout.not_text {
        Some(_) => vec![Region::whole(&layout.text, RegionKind::Foreign)],
        None if layout.may_divide => layout.dialect.regions(&layout.text),
        None => vec![Region::whole(&layout.text, RegionKind::Module)],
    }
}

fn options_in(region: &Region, options: Options) -> Options {
    Options { fragment: options.fragment || region.kind == RegionKind::Fragment, ..options }
}

/// The inputs that fell out of use: salsa cannot free them, so they are reused.
#[derive(Default)]
struct Spare {
    chunks: Vec<ChunkInput>,
    sections: Vec<SectionInput>,
}

/// Brings the database into line with a layout.
struct Inputs<'a> {
    db: &'a mut Database,
    spare: &'a mut Spare,
    edited: bool,
}

impl Inputs<'_> {
    /// Matches the old sections with the new regions, keeping every one that the edit did not reach.
    fn follow(
        &mut self,
        layout: &Layout,
        old: Vec<Section>,
        regions: Vec<Region>,
        removed: Span,
        inserted: Span,
    ) -> Vec<Section> {
        let moved = |offset: u32| offset + inserted.end - removed.end;
        let mut kept: Vec<Option<Section>> = vec![None; regions.len()];
        for mut section in old {
            let Region { span, kind, form, .. } = section.region;
            let slot = |span: Span| {
                let index = regions.binary_search_by_key(&span, |region| region.span).ok()?;
                (regions[index].kind == kind && regions[index].form == form && kept[index].is_none()).then_some(index)
            };
            let holds_edit = span.contains(removed).then(|| slot(Span::new(span.start, moved(span.end)))).flatten();
            let above = (span.end <= removed.start).then(|| slot(span)).flatten();
            let below =
                (span.start >= removed.end).then(|| slot(Span::new(moved(span.start), moved(span.end)))).flatten();
            let Some(index) = holds_edit.or(above).or(below) else {
                self.spare.chunks.extend(section.chunks.iter().map(|chunk| chunk.input));
                self.spare.sections.push(section.input);
                continue;
            };
            section.region = regions[index].clone();
            if holds_edit.is_some() && kind != RegionKind::Foreign {
                let within = Span::new(removed.start - span.start, removed.end - span.start);
                self.edit_section(layout, &mut section, within, inserted.len());
            }
            kept[index] = Some(section);
        }
        kept.into_iter()
            .zip(regions)
            .map(|(section, region)| section.unwrap_or_else(|| self.open(layout, region)))
            .collect()
    }

    fn open(&mut self, layout: &Layout, region: Region) -> Section {
        let options = options_in(&region, layout.options);
        let input = match self.spare.sections.pop() {
            Some(spare) => {
                spare.set_options(self.db).to(options);
                spare.set_linked(self.db).to(layout.linked.clone());
                spare
            }
            None => SectionInput::new(self.db, Language(layout.dialect), options, layout.linked.clone(), Vec::new()),
        };
        let mut section = Section { region, input, chunks: Vec::new() };
        if section.region.kind != RegionKind::Foreign {
            for piece in cut(layout.reader_of(&section.region), section.region.span.of(&layout.text)) {
                section.chunks.push(self.place(layout, &section, piece));
            }
        }
        self.publish(&section);
        section
    }

    fn edit_section(&mut self, layout: &Layout, section: &mut Section, removed: Span, inserted: u32) {
        let text = section.region.span.of(&layout.text);
        let (Range { start, end }, new) =
            recut(layout.reader_of(&section.region), text, &section.chunks, removed, inserted);
        for Placed { piece: Piece { span, .. }, .. } in &mut section.chunks[end..] {
            *span = Span::new(span.start + inserted - removed.len(), span.end + inserted - removed.len());
        }

        // Chunks at either end whose text is the same keep their inputs, and so their memos.
        let old = &section.chunks[start..end];
        let same = |(old, new): &(&Placed, &Piece)| old.input.content(self.db).text() == new.span.of(text);
        let head = old.iter().zip(&new).take_while(same).count();
        let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(same).count();
        self.spare.chunks.extend(old[head..old.len() - tail].iter().rev().map(|chunk| chunk.input));
        let placed: Vec<Placed> = (new.iter().enumerate())
            .map(|(index, &piece)| match new.len() - index {
                _ if index < head => Placed { input: old[index].input, piece },
                from_end if from_end <= tail => Placed { input: old[old.len() - from_end].input, piece },
                _ => self.place(layout, section, piece),
            })
            .collect();
        section.chunks.splice(start..end, placed);
        self.publish(section);
    }

    fn place(&mut self, layout: &Layout, section: &Section, piece: Piece) -> Placed {
        let span = piece.span.shifted(section.region.span.start);
        // Sharing the text makes the next edit copy it, which is worth it only once, on opening.
        let (buffer, span) = if !self.edited {
            (layout.text.clone(), span)
        } else {
            (Arc::new(span.of(&layout.text).to_vec().into()), Span::new(0, span.len()))
        };
        let content = Content { dialect: layout.reader_of(&section.region), section: section.input, buffer, span };
        let input = match self.spare.chunks.pop() {
            Some(spare) => {
                spare.set_content(self.db).to(content);
                spare
            }
            None => ChunkInput::new(self.db, content),
        };
        Placed { input, piece }
    }

    /// Tells salsa of a section's chunks, unless they are the same ones as before.
    fn publish(&mut self, section: &Section) {
        let inputs: Vec<ChunkInput> = section.chunks.iter().map(|chunk| chunk.input).collect();
        if *section.input.chunks(self.db) != inputs {
            section.input.set_chunks(self.db).to(inputs);
        }
    }
}
