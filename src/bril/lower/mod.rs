//! From a chunk's tree to its [`Unit`], with the errors that need no more than one statement.
//!
//! A label's name includes its dot, so labels and variables never clash. Blocks fall through. A
//! `guard` ends its block, and so does a `speculate` beside one, so that every edge leaves from the
//! end of a block. The entry block has no predecessor: an empty one is added where it would.

mod annotations;
mod function;
mod header;
mod shape;

use std::sync::Arc;

use header::{Header, key_of};
pub use shape::{miscount, remove_destination};

use super::imports::path_in;
use super::syntax::{self, Kind, Node, Token};
use crate::ir::{Imported, Reference, Summary, Symbol, SymbolKind, Unit};

pub fn lower(text: &[u8]) -> Unit {
    let (tree, diagnostics) = syntax::parse(text);
    let mut unit = Unit { diagnostics, ..Unit::default() };
    let mut listings = Vec::new();
    for item in Node::root(&tree).nodes() {
        match item.kind {
            Kind::Import => import(&mut unit, item),
            Kind::Function => {
                let header = Header::read(&mut unit, item);
                unit.symbols.push(header.symbol(item));
                if let Some(body) = item.node(Kind::Body) {
                    listings.push(function::lower(&mut unit, item, &header, body));
                }
            }
            _ => junk(&mut unit, item),
        }
    }
    unit.needs = unit.references.iter().map(|reference| reference.key).collect();
    unit.needs.sort_unstable();
    unit.needs.dedup();
    Unit { details: Some(Box::new(listings)), ..unit }
}

fn import(unit: &mut Unit, item: Node<'_>) {
    let tokens: Vec<Token<'_>> =
        item.leaves().filter(|it| !matches!(it.kind, Kind::Whitespace | Kind::Comment)).collect();
    let path = item.token(Kind::String).filter(|_| item.node(Kind::Junk).is_none()).map(|it| path_in(it.text));
    for (index, name) in tokens.iter().enumerate().filter(|(_, token)| token.kind == Kind::FunctionName) {
        if tokens.get(index + 1).is_none_or(|next| next.text != "as") {
            let original = match tokens[..index] {
                [.., original, keyword] if keyword.text == "as" => original,
                _ => *name,
            };
            let summary =
                path.clone().map(|path| Arc::new(Imported { path, key: key_of(original) }) as Arc<dyn Summary>);
            let kind = SymbolKind::Declaration;
            unit.symbols.push(Symbol { key: key_of(*name), kind, name_span: name.span, span: item.span, summary });
        }
    }
}

/// Any name in text that could not be parsed may be that of a function, with or without its `@`.
fn junk(unit: &mut Unit, item: Node<'_>) {
    for name in item.tokens().filter(|token| matches!(token.kind, Kind::FunctionName | Kind::Word)) {
        let key = key_of(name);
        let span = name.span;
        unit.symbols.push(Symbol { key: key.doubted(), kind: SymbolKind::Fact, name_span: span, span, summary: None });
        if name.kind == Kind::FunctionName {
            unit.references.push(Reference { key, span, doubtful: true });
        }
    }
}
