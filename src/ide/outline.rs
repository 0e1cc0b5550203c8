//! A document's functions, blocks, globals and types: as a tree, and to search by name.

use super::cursor::name_span;
use super::demangle::demangle;
use super::likeness::{Likeness, likeness};
use crate::db::{Chunk, Snapshot};
use crate::ir::{Context, Symbol, SymbolKind};
use crate::text::{Span, line_end};

#[derive(Clone, Debug)]
pub struct Item {
    pub name: String,
    /// The demangled name, or a block's place in a loop.
    pub detail: Option<String>,
    pub kind: ItemKind,
    pub span: Span,
    /// Lies within `span`.
    pub name_span: Span,
    pub children: Vec<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ItemKind {
    Section,
    Symbol(SymbolKind),
    Block,
}

impl Item {
    pub(super) fn of_symbol(chunk: Chunk<'_>, symbol: &Symbol) -> Item {
        Item {
            name: symbol.key.to_string(),
            detail: demangle(&symbol.key),
            kind: ItemKind::Symbol(symbol.kind),
            span: chunk.absolute(symbol.span.cover(symbol.name_span)),
            name_span: chunk.absolute(symbol.name_span),
            children: Vec::new(),
        }
    }
}

/// The items of a section that has a title are gathered under it.
pub fn outline(snapshot: &Snapshot) -> Vec<Item> {
    let mut items = Vec::new();
    for (section, region) in snapshot.regions().enumerate() {
        let children = snapshot.chunks_in(section).flat_map(items_in);
        match region.title.as_ref().filter(|title| !title.trim().is_empty()) {
            Some(title) => items.push(Item {
                name: title.clone(),
                detail: None,
                kind: ItemKind::Section,
                span: region.span,
                name_span: Span::new(
                    region.span.start,
                    line_end(snapshot.text(), region.span.start).min(region.span.end),
                ),
                children: children.collect(),
            }),
            None => items.extend(children),
        }
    }
    items
}

/// The first `most` symbols whose name, mangled or not, holds the letters of `query` in order.
/// Those that hold them side by side come first.
pub fn search(snapshot: &Snapshot, query: &str, most: usize) -> Vec<Item> {
    let all = snapshot.map_chunks(|chunk| {
        let scored = listed(chunk).map(|symbol| Item::of_symbol(chunk, symbol)).filter_map(|item| {
            let names = std::iter::once(&item.name).chain(&item.detail);
            Some((names.filter_map(|name| likeness(query, name)).min()?, item))
        });
        scored.collect::<Vec<_>>()
    });
    let mut found: Vec<(Likeness, Item)> = all.into_iter().flatten().collect();
    found.sort_by_key(|(likeness, _)| *likeness);
    found.into_iter().take(most).map(|(_, item)| item).collect()
}

fn listed(chunk: Chunk<'_>) -> impl Iterator<Item = &Symbol> {
    use SymbolKind::{Alias, Constant, Declaration, Function, Type, Variable};
    chunk
        .unit()
        .symbols
        .iter()
        .filter(|it| matches!(it.kind, Function | Declaration | Variable | Constant | Alias | Type))
}

fn items_in(chunk: Chunk<'_>) -> impl Iterator<Item = Item> {
    let headless =
        chunk.region().form.is_headless().then(|| chunk.source().contexts().flat_map(move |cx| blocks(chunk, cx)));
    let symbols = listed(chunk).map(move |symbol| {
        let body = (symbol.kind == SymbolKind::Function).then(|| chunk.source().context_at(symbol.name_span.start));
        Item {
            children: body.flatten().map(|cx| blocks(chunk, cx)).unwrap_or_default(),
            ..Item::of_symbol(chunk, symbol)
        }
    });
    headless.into_iter().flatten().chain(symbols)
}

fn blocks(chunk: Chunk<'_>, cx: Context<'_>) -> Vec<Item> {
    let item = |block| Item {
        name: cx.show_block(block),
        detail: cx.loops().is_header(block).then(|| "loop header".to_owned()),
        kind: ItemKind::Block,
        span: chunk.absolute(cx.body.block_span(block)),
        name_span: chunk.absolute(name_span(cx, cx.body[block].def)),
        children: Vec::new(),
    };
    cx.cfg.blocks().map(item).collect()
}
