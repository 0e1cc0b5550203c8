//! Puts a block in the place of the deleted entry.

use super::plan::Removal;
use crate::flow::BlockId;
use crate::ir::{Piece, Rewrite, snippet};
use crate::llvm::refactor::reduce::layout::{empty_line_at, line_above, statement, with_blanks_before};
use crate::rules::edit::Lines;
use crate::text::{Span, next_line_start, starts_line};

pub fn raise(removal: &Removal<'_>, block: BlockId, rewrite: &mut Rewrite) {
    let cx = removal.cx;
    let text = cx.source.text;
    let Some(last) = cx.body.terminator(BlockId::ENTRY) else { return };
    let place = statement(text, cx.body[last].span).end;
    if block == BlockId(1) {
        if let Some(line) = empty_line_at(text, place) {
            rewrite.remove(line);
        }
        return;
    }
    let span = cx.body.block_span(block);
    let start = with_blanks_before(text, span).start;
    let comment = Lines::new(cx).comment_after(span.end).filter(|_| starts_line(text, start as usize));
    let (moved, separator) = match comment {
        Some(comment) => (Span::new(start, next_line_start(text, comment.end)), ""),
        None => (span, " "),
    };
    let empty_line = line_above(text, moved.start).filter(|line| line.of(text).trim_ascii().is_empty());
    rewrite.remove(empty_line.map_or(moved, |line| line.cover(moved)));
    rewrite.insert(place, snippet![Piece::Source(moved), separator]);
    let deleted = cx.body[block].insts.iter().filter(|inst| removal.insts.contains(inst));
    deleted.filter_map(|inst| cx.body[inst].def).for_each(|def| rewrite.drop_def(def));
}
