//! The ever larger spans that "expand selection" steps through.

use super::cursor::{Cursor, block_at};
use crate::db::Snapshot;
use crate::text::Span;
use crate::tree::{AnyKind, Element, Kind, Node};

/// The spans around `offset`, each within the next. The last is the whole document.
pub fn selections(snapshot: &Snapshot, offset: u32) -> Vec<Span> {
    let mut spans = vec![Span::from(0..snapshot.text().len())];
    if let Some(cursor) = Cursor::new(snapshot, offset) {
        let chunk = cursor.chunk;
        let tree = cursor.chunk.tree();
        let root = Node::<AnyKind>::root(&tree);
        let in_blank = root.path_to(cursor.offset).last().is_none_or(|it| !is_token(it));
        let byte = if in_blank { cursor.offset.saturating_sub(1) } else { cursor.offset };
        let path = root.path_to(byte).skip(1).filter(|it| it.kind() != AnyKind::WHITESPACE).map(Element::span);
        let block = cursor.context().and_then(|cx| Some(cx.body.block_span(block_at(&cx.body, byte)?)));
        spans.extend(path.chain(block).map(|span| chunk.absolute(span)));
        spans.push(snapshot.region(chunk.section).span);
    }
    spans.retain(|span| span.touches(offset));
    spans.sort_by_key(|span| span.len());
    spans.dedup_by(|outer, inner| outer == inner || !outer.contains(*inner));
    spans
}

fn is_token(element: Element<'_, AnyKind>) -> bool {
    element.token().is_some_and(|token| !token.kind.is_trivia() || token.kind == AnyKind::COMMENT)
}
