//! A text that is being edited, and the inputs that mirror it.

use std::ops::Range;
use std::sync::Arc;

use salsa::{Database as _, Setter};

use super::Snapshot;
use super::database::{ChunkInput, Content, Database, SectionInput};
use super::layout::{Layout, Piece, Placed, Section, pieces, recut};
use crate::ir::{Dialect, Options, Region, RegionKind};
use crate::text::{Span, line_end, line_start, sniff};

pub struct Document {
    layout: Arc<Layout>,
    inputs: Inputs,
}

impl Document {
    pub fn new(dialect: &'static dyn Dialect, text: Vec<u8>, options: Options) -> Document {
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
    pub fn excerpt(dialect: &'static dyn Dialect, text: Vec<u8>, regions: Vec<Region>, options: Options) -> Snapshot {
        Document::divided(Database::default(), Layout::new(dialect, text, options), regions).snapshot()
    }

    fn divided(db: Database, mut layout: Layout, regions: Vec<Region>) -> Document {
        let mut inputs = Inputs { db, edited: false, spare_chunks: Vec::new(), spare_sections: Vec::new() };
        layout.sections = regions.into_iter().map(|region| inputs.open(&layout, region)).collect();
        Document { layout: Arc::new(layout), inputs }
    }

    /// The document as it is now. An edit cancels the queries of every snapshot and then waits for
    /// all of them to be dropped, so never keep one across an edit or an `await`.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.layout.clone(), self.inputs.db.clone())
    }

    pub fn set_options(&mut self, options: Options) {
        if options != self.layout.options {
            self.inputs.db.trigger_cancellation();
            let layout = Arc::make_mut(&mut self.layout);
            layout.options = options;
            for section in &layout.sections {
                section.input.set_options(&mut self.inputs.db).to(options_in(&section.region, options));
            }
        }
    }

    /// Puts `new` in place of `removed`, which lies within the text.
    pub fn edit(&mut self, removed: Span, new: &[u8]) {
        self.inputs.db.trigger_cancellation();
        self.inputs.edited = true;
        let layout = Arc::make_mut(&mut self.layout);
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
        layout.sections = self.inputs.follow(layout, old, regions, removed, inserted);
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

/// The database, and the inputs that fell out of use: salsa cannot free them, so they are reused.
struct Inputs {
    db: Database,
    edited: bool,
    spare_chunks: Vec<ChunkInput>,
    spare_sections: Vec<SectionInput>,
}

impl Inputs {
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
            let Region { span, kind, .. } = section.region;
            let slot = |span: Span| {
                let index = regions.binary_search_by_key(&span, |region| region.span).ok()?;
                (regions[index].kind == kind && kept[index].is_none()).then_some(index)
            };
            let holds_edit = span.contains(removed).then(|| slot(Span::new(span.start, moved(span.end)))).flatten();
            let above = (span.end <= removed.start).then(|| slot(span)).flatten();
            let below =
                (span.start >= removed.end).then(|| slot(Span::new(moved(span.start), moved(span.end)))).flatten();
            let Some(index) = holds_edit.or(above).or(below) else {
                self.spare_chunks.extend(section.chunks.iter().map(|chunk| chunk.input));
                self.spare_sections.push(section.input);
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
        let input = match self.spare_sections.pop() {
            Some(spare) => {
                spare.set_options(&mut self.db).to(options);
                spare
            }
            None => SectionInput::new(&self.db, options, Vec::new()),
        };
        let mut section = Section { region, input, chunks: Vec::new() };
        if section.region.kind != RegionKind::Foreign {
            for piece in pieces(layout.dialect, section.region.span.of(&layout.text), 0) {
                section.chunks.push(self.place(layout, &section, piece));
            }
        }
        self.publish(&section);
        section
    }

    fn edit_section(&mut self, layout: &Layout, section: &mut Section, removed: Span, inserted: u32) {
        let text = section.region.span.of(&layout.text);
        let (Range { start, end }, new) = recut(layout.dialect, text, &section.chunks, removed, inserted);
        for Placed { piece: Piece { span, .. }, .. } in &mut section.chunks[end..] {
            *span = Span::new(span.start + inserted - removed.len(), span.end + inserted - removed.len());
        }

        // Chunks at either end whose text is the same keep their inputs, and so their memos.
        let old = &section.chunks[start..end];
        let same = |(old, new): &(&Placed, &Piece)| old.input.content(&self.db).text() == new.span.of(text);
        let head = old.iter().zip(&new).take_while(same).count();
        let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(same).count();
        self.spare_chunks.extend(old[head..old.len() - tail].iter().rev().map(|chunk| chunk.input));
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
        let content = Content { dialect: layout.dialect, section: section.input, buffer, span };
        let input = match self.spare_chunks.pop() {
            Some(spare) => {
                spare.set_content(&mut self.db).to(content);
                spare
            }
            None => ChunkInput::new(&self.db, content),
        };
        Placed { input, piece }
    }

    /// Tells salsa of a section's chunks, unless they are the same ones as before.
    fn publish(&mut self, section: &Section) {
        let inputs: Vec<ChunkInput> = section.chunks.iter().map(|chunk| chunk.input).collect();
        if *section.input.chunks(&self.db) != inputs {
            section.input.set_chunks(&mut self.db).to(inputs);
        }
    }
}
