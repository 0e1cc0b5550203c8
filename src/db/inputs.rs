//! Keeps salsa's inputs in line with a document's layout.
//!
//! Inputs are durable, apart from *drafts*. While typing leaves a chunk's symbols as they are, its new text goes into
//! a draft, and the symbol table goes on reading the old. No durable input has then changed, so salsa validates each
//! other chunk in one step.

use std::ops::Range;
use std::sync::Arc;

use salsa::{Durability, Setter};

use super::Language;
use super::database::{ChunkInput, Content, Database, SectionInput};
use super::layout::{Layout, Piece, Placed, Section, cut, recut};
use super::lowering::lowered;
use crate::ir::{Options, Region, RegionKind, Space};
use crate::text::Span;

/// A draft is lowered within the edit, which nothing can cancel.
const LONGEST_DRAFT: u32 = 1 << 20;

pub fn options_in(region: &Region, options: Options) -> Options {
    Options { fragment: options.fragment || region.kind == RegionKind::Fragment, ..options }
}

/// The inputs that fell out of use: salsa cannot free them, so they are reused.
#[derive(Default)]
pub struct Spare {
    chunks: Vec<ChunkInput>,
    drafts: Vec<ChunkInput>,
    sections: Vec<SectionInput>,
}

pub struct Inputs<'a> {
    pub db: &'a mut Database,
    pub spare: &'a mut Spare,
    pub edited: bool,
    /// A chunk has got a text that is not lowered yet.
    pub has_placed: bool,
}

impl Inputs<'_> {
    /// Matches the old sections with the new regions, keeping every one that the edit did not reach.
    pub fn follow(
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
                section.chunks.iter().for_each(|chunk| self.retire(chunk));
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

    pub fn open(&mut self, layout: &Layout, region: Region) -> Section {
        let options = options_in(&region, layout.options);
        let input = match self.spare.sections.pop() {
            Some(spare) => {
                spare.set_options(self.db).to(options);
                spare.set_linked(self.db).to(layout.linked.clone());
                spare
            }
            None => SectionInput::builder(Language(layout.dialect), options, layout.linked.clone(), Vec::new())
                .durability(Durability::HIGH)
                .new(self.db),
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
        let gone = &old[head..old.len() - tail];
        let fresh = &new[head..new.len() - tail];
        let drafted = match (gone, fresh) {
            ([old], [piece]) => self.draft(layout, section, old, *piece),
            _ => None,
        };
        let between: Vec<Placed> = match drafted {
            Some(placed) => vec![placed],
            None => {
                gone.iter().rev().for_each(|chunk| self.retire(chunk));
                fresh.iter().map(|&piece| self.place(layout, section, piece)).collect()
            }
        };
        let moved = |(old, &piece): (&Placed, &Piece)| Placed { piece, ..*old };
        let above = old.iter().zip(&new).take(head).map(moved);
        let below = old[old.len() - tail..].iter().zip(&new[new.len() - tail..]).map(moved);
        let placed: Vec<Placed> = above.chain(between).chain(below).collect();
        section.chunks.splice(start..end, placed);
        self.publish(section);
    }

    fn place(&mut self, layout: &Layout, section: &Section, piece: Piece) -> Placed {
        self.has_placed = true;
        let content = self.content(layout, section, piece);
        let input = match self.spare.chunks.pop() {
            Some(spare) => {
                spare.set_content(self.db).to(content);
                spare
            }
            None => ChunkInput::builder(content).content_durability(Durability::HIGH).new(self.db),
        };
        Placed { input, listed: input, piece }
    }

    /// `None` if the new text is no draft of the old: it defines something else, or metadata, whose text is surveyed.
    fn draft(&mut self, layout: &Layout, section: &Section, old: &Placed, piece: Piece) -> Option<Placed> {
        let listed = old.listed;
        let defines_metadata = || lowered(self.db, listed).0.symbols.iter().any(|it| it.key.space == Space::Metadata);
        if piece.span.len().max(listed.content(self.db).span.len()) > LONGEST_DRAFT || defines_metadata() {
            return None;
        }
        let content = Content { draft_of: Some(listed), ..self.content(layout, section, piece) };
        let has_draft = old.input != listed;
        let reused = if has_draft { Some(old.input) } else { self.spare.drafts.pop() };
        let input = match reused {
            Some(draft) => {
                draft.set_content(self.db).to(content);
                draft
            }
            None => ChunkInput::new(self.db, content),
        };
        let is_alike = lowered(self.db, input) == lowered(self.db, listed);
        match (has_draft, is_alike) {
            (false, true) => _ = listed.set_draft(self.db).to(Some(input)),
            (false, false) => self.spare.drafts.push(input),
            (true, _) => {}
        }
        is_alike.then_some(Placed { input, listed, piece })
    }

    fn retire(&mut self, chunk: &Placed) {
        self.spare.chunks.push(chunk.listed);
        if chunk.input != chunk.listed {
            chunk.listed.set_draft(self.db).to(None);
            self.spare.drafts.push(chunk.input);
        }
    }

    fn content(&self, layout: &Layout, section: &Section, piece: Piece) -> Content {
        let span = piece.span.shifted(section.region.span.start);
        // Sharing the text makes the next edit copy it, which is worth it only once, on opening.
        let (buffer, span) = if !self.edited {
            (layout.text.clone(), span)
        } else {
            (Arc::new(span.of(&layout.text).to_vec().into()), Span::new(0, span.len()))
        };
        Content { dialect: layout.reader_of(&section.region), section: section.input, buffer, span, draft_of: None }
    }

    /// Tells salsa of a section's chunks, unless they are the same ones as before.
    fn publish(&mut self, section: &Section) {
        let inputs: Vec<ChunkInput> = section.chunks.iter().map(|chunk| chunk.listed).collect();
        if *section.input.listed(self.db) != inputs {
            section.input.set_listed(self.db).to(inputs);
        }
    }
}
