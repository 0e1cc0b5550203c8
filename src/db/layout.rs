//! Where a document's sections and chunks lie, and how an edit moves them.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::batches::blocks;
use super::database::{ChunkInput, SectionInput};
use super::threads::{map_in_pool, thread_count};
use crate::ir::{Diagnostic, Dialect, Linked, Options, Region};
use crate::text::{Buffer, LineIndex, NotText, Span, sniff};

/// So much text is worth a thread of its own, and stays in the cache while it is searched several times.
const BLOCK: usize = 256 << 10;

#[derive(Clone)]
pub struct Layout {
    pub dialect: &'static dyn Dialect,
    pub options: Options,
    pub linked: Linked,
    pub text: Arc<Buffer>,
    pub not_text: Option<NotText>,
    /// False only if [`Dialect::may_divide`] says so of the text.
    pub may_divide: bool,
    /// A clean batch check never needs it.
    pub lines: OnceLock<LineIndex>,
    /// Only a fix needs it.
    pub expects_failure: OnceLock<bool>,
    pub sections: Vec<Section>,
    /// Set while no chunk waits to be lowered. It only spares a visit to each.
    pub all_lowered: OnceLock<()>,
    /// See [`super::skim`].
    pub skimmed: FxHashMap<ChunkInput, Vec<Diagnostic>>,
}

impl Layout {
    /// A layout that has no sections yet.
    pub fn new(dialect: &'static dyn Dialect, text: Vec<u8>, options: Options) -> Layout {
        let not_text = sniff(&text);
        Layout {
            dialect,
            options,
            linked: Linked::default(),
            not_text,
            may_divide: not_text.is_some() || may_divide(dialect, &text),
            text: Arc::new(Buffer::from(text)),
            lines: OnceLock::new(),
            expects_failure: OnceLock::new(),
            sections: Vec::new(),
            all_lowered: OnceLock::new(),
            skimmed: FxHashMap::default(),
        }
    }

    pub fn reader_of(&self, region: &Region) -> &'static dyn Dialect {
        self.dialect.reader_of(region.form).unwrap_or(self.dialect)
    }
}

fn may_divide(dialect: &dyn Dialect, text: &[u8]) -> bool {
    if text.len() <= BLOCK {
        return dialect.may_divide(text);
    }
    map_in_pool(blocks(text, BLOCK), (), |(), block| dialect.may_divide(block.of(text))).contains(&true)
}

#[derive(Clone)]
pub struct Section {
    pub region: Region,
    pub input: SectionInput,
    pub chunks: Vec<Placed>,
}

#[derive(Clone, Copy)]
pub struct Placed {
    /// It has the current text.
    pub input: ChunkInput,
    /// The same, or that of which `input` is a draft.
    pub listed: ChunkInput,
    pub piece: Piece,
}

/// The extent of a chunk, relative to its section.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub span: Span,
    pub looked_ahead: bool,
}

/// All the chunks of a section's text.
pub fn cut(dialect: &dyn Dialect, text: &[u8]) -> Vec<Piece> {
    if text.len() <= BLOCK {
        return pieces(dialect, text, 0).collect();
    }
    cut_in_shares(dialect, text, text.len() / thread_count())
}

/// Each thread takes the start of its share for a boundary. That is only a guess, but a chunk's end follows from its
/// start, so its pieces are right from the first one that starts where a true one does.
pub(super) fn cut_in_shares(dialect: &dyn Dialect, text: &[u8], length: usize) -> Vec<Piece> {
    let guess = |(): &(), share: Span| {
        let mut guessed = Vec::new();
        for piece in pieces(dialect, text, share.start) {
            guessed.push(piece);
            if piece.span.end >= share.end {
                break;
            }
        }
        guessed
    };
    let guessed = map_in_pool(blocks(text, length), (), guess).concat();
    let by_start: FxHashMap<u32, Piece> = guessed.into_iter().map(|piece| (piece.span.start, piece)).collect();
    let piece_at = |start: u32| by_start.get(&start).copied().or_else(|| pieces(dialect, text, start).next());
    std::iter::successors(piece_at(0), |piece| piece_at(piece.span.end)).collect()
}

/// The chunks of a section's text from the boundary `from` onward, cut as they are asked for.
pub(super) fn pieces(dialect: &dyn Dialect, text: &[u8], from: u32) -> impl Iterator<Item = Piece> {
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
