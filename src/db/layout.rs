//! Where a document's sections and chunks lie, and how an edit moves them.

use std::sync::{Arc, OnceLock};

use super::database::{ChunkInput, SectionInput};
use crate::ir::{Dialect, Linked, Options, Region};
use crate::text::{Buffer, LineIndex, NotText, Span, sniff};

#[derive(Clone)]
pub struct Layout {
    pub dialect: &'static dyn Dialect,
    pub options: Options,
    pub linked: Linked,
    pub text: Arc<Buffer>,
    pub not_text: Option<NotText>,
    /// What [`Dialect::may_divide`] says of the text.
    pub may_divide: bool,
    /// A clean batch check never needs it.
    pub lines: OnceLock<LineIndex>,
    /// Only a fix needs it.
    pub expects_failure: OnceLock<bool>,
    pub sections: Vec<Section>,
}

impl Layout {
    /// A layout that has no sections yet.
    pub fn new(dialect: &'static dyn Dialect, text: Vec<u8>, options: Options) -> Layout {
        Layout {
            dialect,
            options,
            linked: Linked::default(),
            not_text: sniff(&text),
            may_divide: dialect.may_divide(&text),
            text: Arc::new(Buffer::from(text)),
            lines: OnceLock::new(),
            expects_failure: OnceLock::new(),
            sections: Vec::new(),
        }
    }

    pub fn reader_of(&self, region: &Region) -> &'static dyn Dialect {
        self.dialect.reader_of(region.form).unwrap_or(self.dialect)
    }
}

#[derive(Clone)]
pub struct Section {
    pub region: Region,
    pub input: SectionInput,
    pub chunks: Vec<Placed>,
}

#[derive(Clone, Copy)]
pub struct Placed {
    pub input: ChunkInput,
    pub piece: Piece,
}

/// The extent of a chunk, relative to its section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub span: Span,
    pub looked_ahead: bool,
}

/// The chunks of a section's text from the boundary `from` onward, cut as they are asked for.
pub fn pieces(dialect: &dyn Dialect, text: &[u8], from: u32) -> impl Iterator<Item = Piece> {
    let mut start = from as usize;
    std::iter::from_fn(move || {
        let cut = dialect.cut(text.get(start..).filter(|rest| !rest.is_empty())?);
        let span = Span::from(start..start + cut.length);
        start += cut.length;
        Some(Piece { span, looked_ahead: cut.looked_ahead })
    })
}

/// Cuts a section again around an edit that put `inserted` bytes in place of `removed`, until the
/// boundaries agree with the old ones. Gives the old chunks that go, and the pieces for them.
pub fn recut(
    dialect: &dyn Dialect,
    text: &[u8],
    old: &[Placed],
    removed: Span,
    inserted: u32,
) -> (std::ops::Range<usize>, Vec<Piece>) {
    // The end of a chunk rests on the first line of the next, so that one is cut again too.
    let edited = old.partition_point(|chunk| chunk.piece.span.end <= removed.start).min(old.len().saturating_sub(1));
    let before = edited.saturating_sub(1);
    let first = old[..before].iter().position(|chunk| chunk.piece.looked_ahead).unwrap_or(before);

    let mut new = Vec::new();
    for piece in pieces(dialect, text, old.get(first).map_or(0, |chunk| chunk.piece.span.start)) {
        new.push(piece);
        if piece.span.end >= removed.start + inserted {
            let old_offset = piece.span.end - inserted + removed.len();
            if let Ok(kept) = old.binary_search_by_key(&old_offset, |chunk| chunk.piece.span.start) {
                return (first..kept, new);
            }
        }
    }
    (first..old.len(), new)
}
