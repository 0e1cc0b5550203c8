//! Who calls a function, and whom it calls.

use rustc_hash::FxHashMap;

use super::cursor::{Cursor, Target};
use super::outline::Item;
use crate::db::{Chunk, Snapshot};
use crate::ir::{Key, Reference, Symbol, SymbolKind};
use crate::text::Span;

/// The function at the other end of some calls, and the callee's name in each of them.
pub struct Calls {
    pub function: Item,
    pub sites: Vec<Span>,
}

/// The function that is named at `offset`.
pub fn function_at(snapshot: &Snapshot, offset: u32) -> Option<Item> {
    named_function(snapshot, offset).map(|(chunk, symbol)| Item::of_symbol(chunk, symbol))
}

pub fn callers(snapshot: &Snapshot, offset: u32) -> Vec<Calls> {
    let Some((home, callee)) = named_function(snapshot, offset) else { return Vec::new() };
    let mut found = Vec::new();
    for chunk in home.siblings() {
        for caller in chunk.unit().symbols.iter().filter(|symbol| symbol.kind == SymbolKind::Function) {
            let calls = calls_in(snapshot, chunk, caller).filter(|call| call.key == callee.key);
            let sites: Vec<Span> = calls.map(|call| chunk.absolute(call.span)).collect();
            if !sites.is_empty() {
                found.push(Calls { function: Item::of_symbol(chunk, caller), sites });
            }
        }
    }
    found
}

/// In the order of their first calls.
pub fn callees(snapshot: &Snapshot, offset: u32) -> Vec<Calls> {
    let Some((chunk, caller)) = named_function(snapshot, offset) else { return Vec::new() };
    let mut sites: FxHashMap<Key, Vec<Span>> = FxHashMap::default();
    for call in calls_in(snapshot, chunk, caller) {
        sites.entry(call.key).or_default().push(chunk.absolute(call.span));
    }
    let mut found: Vec<Calls> = (sites.into_iter())
        .filter_map(|(key, sites)| {
            callable(chunk, &key).map(|(home, callee)| Calls { function: Item::of_symbol(home, callee), sites })
        })
        .collect();
    found.sort_by_key(|calls| calls.sites[0]);
    found
}

fn named_function(snapshot: &Snapshot, offset: u32) -> Option<(Chunk<'_>, &Symbol)> {
    let Target::Symbol(chunk, key) = Cursor::new(snapshot, offset)?.name()?.target else { return None };
    callable(chunk, &key)
}

fn callable<'a>(chunk: Chunk<'a>, key: &Key) -> Option<(Chunk<'a>, &'a Symbol)> {
    chunk.definition(key).filter(|(_, symbol)| is_callable(symbol.kind))
}

fn calls_in<'a>(snapshot: &'a Snapshot, chunk: Chunk<'a>, caller: &'a Symbol) -> impl Iterator<Item = Reference> {
    let references = &chunk.unit().references;
    let text = chunk.text();
    references
        .starting_at(caller.span.start)
        .take_while(|it| it.span.end <= caller.span.end)
        .filter(|it| snapshot.dialect().is_call(text, it))
}

pub(super) fn is_callable(kind: SymbolKind) -> bool {
    matches!(kind, SymbolKind::Function | SymbolKind::Declaration | SymbolKind::Alias)
}
