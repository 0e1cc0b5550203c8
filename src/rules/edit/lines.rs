//! Adds, removes and moves instructions, as the author lays them out.
//!
//! An instruction with a line of its own travels with its indentation and its comment. One that
//! shares a line travels alone, and what is added beside it stays on that line.

use crate::flow::{BlockId, Id};
use crate::ir::{Context, InstId, InstKind, Piece, Point, Rewrite, Snippet, snippet};
use crate::text::{Span, line_end, newline, next_line_start};

#[derive(Clone, Copy)]
pub struct Lines<'a> {
    cx: Context<'a>,
    text: &'a [u8],
    comment_sign: u8,
}

/// A place between instructions. What is put there keeps its order.
#[derive(Clone, Copy, Debug)]
pub enum Slot {
    /// At the start of a line, in a block whose instructions are indented by this text.
    Line(u32, Span),
    /// Within a line, at the start of a word.
    Before(u32),
    /// Within a line, at the end of a word.
    After(u32),
}

impl<'a> Lines<'a> {
    pub fn new(cx: Context<'a>) -> Lines<'a> {
        Lines { cx, text: cx.source.text, comment_sign: cx.spelling().comment_sign() }
    }

    pub fn before(self, inst: InstId) -> Slot {
        let start = self.cx.body[inst].span.start;
        match self.indentation_at(start) {
            Some(own) => Slot::Line(own.start, self.indentation_near(inst)),
            None => Slot::Before(start),
        }
    }

    pub fn after(self, inst: InstId) -> Slot {
        self.following(self.cx.body[inst].span.end, self.indentation_near(inst))
    }

    /// Above all the instructions of a block.
    pub fn top(self, block: BlockId) -> Slot {
        match self.cx.body[block].insts.first() {
            Some(first) => self.before(first),
            None => {
                let label = self.cx.body[self.cx.body[block].def].span;
                self.following(label.end, self.indentation_near(InstId::new(self.cx.body[block].insts.indices().start)))
            }
        }
    }

    /// Above the comments that open a block, too.
    pub fn below_label(self, block: BlockId) -> Slot {
        let label = self.cx.body[self.cx.body[block].def].span;
        match (self.top(block), self.comment_after(label.end)) {
            (Slot::Line(_, indentation), Some(_)) if !label.is_empty() => self.following(label.end, indentation),
            (top, _) => top,
        }
    }

    /// Below all the instructions of a block, its terminator included.
    pub fn bottom(self, block: BlockId) -> Slot {
        self.cx.body[block].insts.last().map_or_else(|| self.top(block), |last| self.after(last))
    }

    /// Above a block's label.
    pub fn above(self, block: BlockId) -> Slot {
        let label = self.cx.body[self.cx.body[block].def].span;
        match (self.top(block), self.indentation_at(label.start)) {
            (top, _) if label.is_empty() => top,
            (Slot::Line(_, indentation), Some(own)) => Slot::Line(own.start, indentation),
            _ => Slot::Before(label.start),
        }
    }

    /// Where an instruction runs last before `point`.
    pub fn at(self, point: Point) -> Slot {
        match point {
            Point::Before(inst) => self.before(inst),
            Point::Edge(from, _) => self.cx.body.terminator(from).map_or(self.bottom(from), |last| self.before(last)),
        }
    }

    /// Adds a new instruction.
    pub fn insert(self, rewrite: &mut Rewrite, slot: Slot, inst: impl Into<Snippet>) {
        let indentation = match slot {
            Slot::Line(_, indentation) if !indentation.is_empty() || !self.cx.body.insts.is_empty() => {
                indentation.of(self.text)
            }
            _ => b"  ",
        };
        self.put(rewrite, slot, indentation, inst.into());
    }

    /// Adds a label, indented as the function's last one is.
    pub fn insert_label(self, rewrite: &mut Rewrite, slot: Slot, label: impl Into<Snippet>) {
        let mut labels = self.cx.body.blocks.iter().rev().map(|block| self.cx.body[block.def].span);
        let indentation = labels.find(|label| !label.is_empty()).and_then(|label| self.indentation_at(label.start));
        self.put(rewrite, slot, indentation.unwrap_or_default().of(self.text), label.into());
    }

    /// Adds an empty line, if the author leaves one between blocks.
    pub fn separate_blocks(self, rewrite: &mut Rewrite, slot: Slot) {
        let mut labels = self.cx.body.blocks.iter().skip(1).rev().map(|block| self.cx.body[block.def].span);
        let is_spaced = labels.find(|label| !label.is_empty()).and_then(|label| self.empty_line_above(label.start));
        if let (Slot::Line(offset, _), Some(empty)) = (slot, is_spaced) {
            rewrite.insert(offset, empty.of(self.text));
        }
    }

    pub fn move_to(self, rewrite: &mut Rewrite, inst: InstId, slot: Slot) {
        let span = self.cx.body[inst].span;
        let Some((indentation, comment)) = self.own_line(span) else {
            rewrite.remove(self.with_blanks(span));
            return self.insert(rewrite, slot, Piece::Source(span));
        };
        rewrite.remove(Span::new(indentation.start, next_line_start(self.text, comment.end)));
        let moved = match slot {
            Slot::Line(..) => Piece::Source(span.cover(comment)).into(),
            _ if comment.of(self.text).trim_ascii().is_empty() => Piece::Source(span).into(),
            _ => snippet![Piece::Source(span.cover(comment)), self.line_break(comment.end)],
        };
        self.put(rewrite, slot, indentation.of(self.text), moved);
    }

    /// Removes an instruction, and keeps its comment.
    pub fn remove(self, rewrite: &mut Rewrite, inst: InstId) {
        let span = self.cx.body[inst].span;
        rewrite.remove(match self.own_line(span) {
            Some((indentation, comment)) if comment.of(self.text).trim_ascii().is_empty() => {
                Span::new(indentation.start, next_line_start(self.text, comment.end))
            }
            _ => self.with_blanks(span),
        });
    }

    /// Removes a block's label with its comment, and the empty line that sets it off.
    pub fn remove_label(self, rewrite: &mut Rewrite, block: BlockId) {
        let def = self.cx.body[block].def;
        let span = self.cx.body[def].span;
        match self.own_line(span) {
            _ if span.is_empty() => rewrite.drop_def(def),
            Some((indentation, comment)) => {
                let start = self.empty_line_above(span.start).unwrap_or(indentation).start;
                rewrite.remove(Span::new(start, next_line_start(self.text, comment.end)));
            }
            None => rewrite.remove(self.with_blanks(span)),
        }
    }

    /// The rest of the line after `offset`, if that holds nothing but blanks and a comment.
    pub fn comment_after(self, offset: u32) -> Option<Span> {
        let end = self.with_blanks(Span::at(offset)).end;
        let next = *self.text.get(end as usize)?;
        (matches!(next, b'\n' | b'\r') || next == self.comment_sign)
            .then(|| Span::new(offset, line_end(self.text, end)))
    }

    fn put(self, rewrite: &mut Rewrite, slot: Slot, indentation: &[u8], text: Snippet) {
        match slot {
            Slot::Line(offset, _) => rewrite.insert(offset, snippet![indentation, text, self.line_break(offset)]),
            Slot::Before(offset) => rewrite.insert(offset, snippet![text, " "]),
            Slot::After(offset) => rewrite.insert(offset, snippet![" ", text]),
        }
    }

    fn line_break(self, offset: u32) -> &'static str {
        newline(self.text, offset)
    }

    fn following(self, offset: u32, indentation: Span) -> Slot {
        match self.comment_after(offset) {
            Some(comment) => Slot::Line(next_line_start(self.text, comment.end), indentation),
            None => Slot::After(offset),
        }
    }

    /// The indentation and the comment of something that has its lines to itself.
    fn own_line(self, span: Span) -> Option<(Span, Span)> {
        self.indentation_at(span.start).zip(self.comment_after(span.end))
    }

    /// The blanks before `offset`, if nothing else precedes it on its line.
    fn indentation_at(self, offset: u32) -> Option<Span> {
        let start = offset as usize - self.text[..offset as usize].iter().rev().take_while(is_blank).count();
        matches!(self.text[..start].last(), Some(b'\n' | b'\r')).then(|| Span::new(start as u32, offset))
    }

    /// The indentation of `inst`, or of a neighbour if it has none of the ordinary kind.
    fn indentation_near(self, inst: InstId) -> Span {
        const NEIGHBOURS: usize = 16;
        let (above, below) = self.cx.body.insts.split_at(inst.index());
        let near = below.iter().take(NEIGHBOURS).chain(above.iter().rev().take(NEIGHBOURS));
        let mut ordinary = near.filter(|it| it.kind != InstKind::Annotation);
        ordinary.find_map(|it| self.indentation_at(it.span.start)).unwrap_or_default()
    }

    fn empty_line_above(self, offset: u32) -> Option<Span> {
        let end = self.indentation_at(offset)?.start;
        let length = if self.text[..end as usize].ends_with(b"\r\n") { 2 } else { 1 };
        Some(Span::new(self.indentation_at(end - length)?.start, end))
    }

    fn with_blanks(self, span: Span) -> Span {
        Span::new(span.start, span.end + self.text[span.end as usize..].iter().take_while(is_blank).count() as u32)
    }
}

fn is_blank(byte: &&u8) -> bool {
    matches!(byte, b' ' | b'\t')
}
