//! A module's symbol table.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::database::ChunkInput;
use crate::ir::{Clash, ClashKind, Defined, Imports, Key, Name, Space, Symbol, Unit};

/// A chunk's symbols without their places, so that they stay equal while text is edited around them.
pub struct Exports(Arc<Unit>);

impl Exports {
    pub fn of(unit: &Arc<Unit>) -> Exports {
        Exports(unit.clone())
    }
}

impl PartialEq for Exports {
    fn eq(&self, other: &Exports) -> bool {
        let placeless = |symbol| {
            let Symbol { key, kind, summary, name_span: _, span: _ }: &Symbol = symbol;
            (key, kind, summary)
        };
        self.0.symbols.iter().map(placeless).eq(other.0.symbols.iter().map(placeless))
    }
}

#[derive(Default)]
pub struct SymbolTable {
    pub entries: Vec<(Key, Defined)>,
    /// The entries of `!0`, `!1` and so on, which are most of a module with debug information.
    nodes: Vec<Option<u32>>,
    /// The entries of all other symbols.
    others: FxHashMap<Key, u32>,
    pub clashes: FxHashMap<ChunkInput, Vec<Clash>>,
}

impl SymbolTable {
    pub fn new(chunks: &[(ChunkInput, &Exports)]) -> SymbolTable {
        let count = chunks.iter().map(|(_, exports)| exports.0.symbols.len()).sum();
        let mut table =
            SymbolTable { entries: Vec::with_capacity(count), nodes: vec![None; count], ..SymbolTable::default() };
        table.others.reserve(chunks.len());
        let mut next_global = 0;
        for (chunk, (input, exports)) in (0..).zip(chunks) {
            for (symbol, Symbol { key, kind, summary, .. }) in (0..).zip(&exports.0.symbols) {
                let key = if key.is_unnamed_global() {
                    Key::new(Space::Global, Name::Number(next_global))
                } else {
                    key.clone()
                };
                let mut too_low = None;
                if let (Space::Global, Name::Number(number)) = (key.space, &key.name) {
                    too_low = (*number < next_global).then_some(ClashKind::NumberBelow(next_global));
                    next_global = number.saturating_add(1);
                }
                let defined = Defined { chunk, symbol, kind: *kind, summary: summary.clone() };
                if let Some(kind) = table.define(key, defined).or(too_low) {
                    table.clashes.entry(*input).or_default().push(Clash { symbol, kind });
                }
            }
        }
        table
    }

    pub fn get(&self, key: &Key) -> Option<&Defined> {
        let entry = match self.node_number(key) {
            Some(number) => self.nodes[number]?,
            None => *self.others.get(key)?,
        };
        Some(&self.entries[entry as usize].1)
    }

    /// The summaries of `needs`, and of all that those need in turn.
    pub fn import(&self, needs: &[Key]) -> Imports {
        let mut imports = FxHashMap::default();
        let mut pending = needs.to_vec();
        while let Some(key) = pending.pop() {
            if let Some(summary) = self.get(&key).and_then(|defined| defined.summary.as_ref())
                && let Entry::Vacant(new) = imports.entry(key)
            {
                new.insert(summary.clone()).needs(&mut pending);
            }
        }
        Imports(Arc::new(imports))
    }

    fn define(&mut self, key: Key, defined: Defined) -> Option<ClashKind> {
        let next = self.entries.len() as u32;
        let entry = match self.node_number(&key) {
            Some(number) => *self.nodes[number].get_or_insert(next),
            None => *self.others.entry(key.clone()).or_insert(next),
        };
        match self.entries.get_mut(entry as usize) {
            None => self.entries.push((key, defined)),
            Some((_, first)) if key.space == Space::Fact => *first = defined,
            Some((_, first)) => {
                // Uses may mean either definition, so what they disagree on is unknown.
                first.summary.take_if(|summary| Some(&*summary) != defined.summary.as_ref());
                return Some(ClashKind::Duplicate);
            }
        }
        None
    }

    fn node_number(&self, key: &Key) -> Option<usize> {
        let number = key.name.number().filter(|_| key.space == Space::Metadata)? as usize;
        (number < self.nodes.len()).then_some(number)
    }
}
