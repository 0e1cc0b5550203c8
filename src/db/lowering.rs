//! The queries that read nothing but one chunk's text.

use std::sync::Arc;

use salsa::Database;

use super::catch_panic;
use super::database::{ChunkInput, Content};
use crate::ir::{Code, Diagnostic, Unit, directive};
use crate::text::{Span, line_end, printable};
use crate::tree::{AnyKind, GreenNode, Node};

/// A chunk's unit. Two are equal if they give the same symbol table, whatever their bodies and spans.
pub struct Lowered(pub Arc<Unit>);

impl PartialEq for Lowered {
    fn eq(&self, Lowered(other): &Lowered) -> bool {
        self.0.symbols.len() == other.symbols.len()
            && self.0.symbols.iter().zip(&other.symbols).all(|(one, other)| one.is_like(other))
            && self.0.directives.is_empty() == other.directives.is_empty()
    }
}

/// The lossless tree, for editor features. Checks lower a tree of their own, and drop it.
#[salsa::tracked(no_eq, lru = 16, returns(clone))]
pub fn tree(db: &dyn Database, chunk: ChunkInput) -> GreenNode {
    let content = chunk.content(db);
    content.dialect.parse(content.text())
}

#[salsa::tracked]
pub fn lowered(db: &dyn Database, chunk: ChunkInput) -> Lowered {
    Lowered(Arc::new(lower(chunk.content(db))))
}

/// All of a lowered chunk. Its reader depends on the text as well, since [`Lowered`] counts as
/// unchanged when only a body or a span has changed.
pub fn unit(db: &dyn Database, chunk: ChunkInput) -> &Arc<Unit> {
    chunk.content(db);
    &lowered(db, chunk).0
}

/// A guess at a chunk's symbols, which stands in for [`lowered`] while its section is skimmed.
#[salsa::tracked]
pub fn outline(db: &dyn Database, chunk: ChunkInput) -> Option<Lowered> {
    let content = chunk.content(db);
    let unit = catch_panic(|| content.dialect.outline(content.text())).ok()??;
    (!directive::may_hold(content.text())).then(|| Lowered(Arc::new(unit)))
}

/// What the symbol table reads of a chunk.
pub fn defining(db: &dyn Database, chunk: ChunkInput, is_skimmed: bool) -> &Unit {
    let guess = if is_skimmed { outline(db, chunk).as_ref() } else { None };
    &guess.unwrap_or_else(|| lowered(db, chunk)).0
}

pub fn lower(content: &Content) -> Unit {
    let lower = || Unit { directives: directives(content), ..content.dialect.lower(content.text()) };
    let failed = |panic: String| Unit { diagnostics: vec![internal_error(content.text(), &panic)], ..Unit::default() };
    catch_panic(lower).unwrap_or_else(failed)
}

/// Few chunks have any, and only those are parsed a second time.
fn directives(content: &Content) -> Vec<Span> {
    if !directive::may_hold(content.text()) {
        return Vec::new();
    }
    let tree = content.dialect.parse(content.text());
    let comments = Node::<AnyKind>::root(&tree).leaves().filter(|token| token.kind == AnyKind::COMMENT);
    comments.filter(|comment| comment.text.contains(directive::MARK)).map(|comment| comment.span).collect()
}

pub fn internal_error(text: &[u8], panic: &str) -> Diagnostic {
    let message = format!("phiscope failed on this item; please report it: {}", printable(panic.as_bytes()));
    Diagnostic::new(Code::InternalError, Span::new(0, line_end(text, 0)), message)
}
