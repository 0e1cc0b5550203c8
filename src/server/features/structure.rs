//! The shape of a document: outline, symbol search, call hierarchy, folds and selections.

use tower_lsp::lsp_types::*;

use crate::api::Span;
use crate::api::editor::{self, FoldKind, Item, ItemKind, likeness};
use crate::server::view::View;

/// For each document, in a search of the workspace.
const MOST_MATCHES: usize = 256;

pub fn outline(view: &View) -> DocumentSymbolResponse {
    let items = editor::outline(&view.snapshot);
    if view.client.nested_symbols {
        return items.into_iter().map(|item| nested(view, item)).collect::<Vec<_>>().into();
    }
    let mut flat = Vec::new();
    flatten(view, &items, None, &mut flat);
    flat.into()
}

#[expect(deprecated, reason = "the type has no constructor that leaves the field out")]
fn nested(view: &View, item: Item) -> DocumentSymbol {
    DocumentSymbol {
        name: item.name,
        detail: item.detail,
        kind: view.client.outline_kinds.choose(kinds(item.kind)),
        tags: None,
        deprecated: None,
        range: view.range(item.span),
        selection_range: view.range(item.name_span),
        children: Some(item.children.into_iter().map(|child| nested(view, child)).collect()),
    }
}

fn flatten(view: &View, items: &[Item], container: Option<&String>, flat: &mut Vec<SymbolInformation>) {
    for item in items {
        let kind = view.client.outline_kinds.choose(kinds(item.kind));
        flat.push(SymbolInformation { container_name: container.cloned(), ..information(view, item, kind) });
        flatten(view, &item.children, Some(&item.name), flat);
    }
}

/// Editors filter the answer by name once more, so a symbol goes by the name that matched.
pub fn search(view: &View, query: &str) -> Vec<SymbolInformation> {
    let entry = |item: &Item| {
        let found = information(view, item, view.client.search_kinds.choose(kinds(item.kind)));
        match item.detail.clone().filter(|plain| likeness(query, plain).is_some()) {
            Some(plain) => SymbolInformation { name: plain, container_name: Some(item.name.clone()), ..found },
            None => found,
        }
    };
    editor::search(&view.snapshot, query, MOST_MATCHES).iter().map(entry).collect()
}

#[expect(deprecated, reason = "the type has no constructor that leaves the field out")]
fn information(view: &View, item: &Item, kind: SymbolKind) -> SymbolInformation {
    let location = view.location(item.span);
    SymbolInformation { name: item.name.clone(), kind, tags: None, deprecated: None, location, container_name: None }
}

/// Best first.
fn kinds(kind: ItemKind) -> &'static [SymbolKind] {
    match kind {
        ItemKind::Section => &[SymbolKind::MODULE, SymbolKind::NAMESPACE],
        ItemKind::Block => &[SymbolKind::KEY, SymbolKind::NAMESPACE],
        ItemKind::Symbol(editor::SymbolKind::Function | editor::SymbolKind::Declaration) => &[SymbolKind::FUNCTION],
        ItemKind::Symbol(editor::SymbolKind::Constant) => &[SymbolKind::CONSTANT, SymbolKind::VARIABLE],
        ItemKind::Symbol(editor::SymbolKind::Type) => &[SymbolKind::STRUCT, SymbolKind::CLASS],
        ItemKind::Symbol(_) => &[SymbolKind::VARIABLE],
    }
}

pub fn function_at(view: &View, offset: u32) -> Option<Vec<CallHierarchyItem>> {
    Some(vec![function(view, editor::function_at(&view.snapshot, offset)?)])
}

pub fn callers(view: &View, offset: u32) -> Vec<CallHierarchyIncomingCall> {
    (editor::callers(&view.snapshot, offset).into_iter())
        .map(|it| CallHierarchyIncomingCall { from: function(view, it.function), from_ranges: ranges(view, &it.sites) })
        .collect()
}

pub fn callees(view: &View, offset: u32) -> Vec<CallHierarchyOutgoingCall> {
    (editor::callees(&view.snapshot, offset).into_iter())
        .map(|it| CallHierarchyOutgoingCall { to: function(view, it.function), from_ranges: ranges(view, &it.sites) })
        .collect()
}

fn ranges(view: &View, spans: &[Span]) -> Vec<Range> {
    spans.iter().map(|&span| view.range(span)).collect()
}

fn function(view: &View, item: Item) -> CallHierarchyItem {
    CallHierarchyItem {
        name: item.name,
        kind: SymbolKind::FUNCTION,
        tags: None,
        detail: item.detail,
        uri: view.uri.clone(),
        range: view.range(item.span),
        selection_range: view.range(item.name_span),
        data: None,
    }
}

pub fn folds(view: &View) -> Vec<FoldingRange> {
    let range = |fold: editor::Fold| FoldingRange {
        start_line: fold.first_line,
        end_line: fold.last_line,
        kind: (fold.kind == FoldKind::Section).then_some(FoldingRangeKind::Region),
        ..FoldingRange::default()
    };
    editor::folds(&view.snapshot, view.client.most_folds).into_iter().map(range).collect()
}

pub fn selection(view: &View, position: Position) -> Option<SelectionRange> {
    let spans = editor::selections(&view.snapshot, view.offset(position));
    let within =
        |parent: Option<_>, span| Some(SelectionRange { range: view.range(span), parent: parent.map(Box::new) });
    spans.into_iter().rev().fold(None, within)
}
