//! A module's symbol table.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::database::ChunkInput;
use crate::ir::{Clash, ClashKind, Defined, Imports, Key, Name, Space, Summary, SymbolKind};

/// A symbol without its place, so that it stays equal while the text around it is edited.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Export {
    pub key: Key,
    pub kind: SymbolKind,
    pub summary: Option<Arc<dyn Summary>>,
}

#[derive(Default)]
pub struct SymbolTable {
    pub symbols: FxHashMap<Key, Defined>,
    pub clashes: FxHashMap<ChunkInput, Vec<Clash>>,
}

impl SymbolTable {
    pub fn new(chunks: &[(ChunkInput, &[Export])]) -> SymbolTable {
        let mut table = SymbolTable::default();
        table.symbols.reserve(chunks.iter().map(|(_, exports)| exports.len()).sum());
        let mut next_global = 0;
        for (chunk, (input, exports)) in (0..).zip(chunks) {
            for (symbol, export) in (0..).zip(*exports) {
                let mut key = export.key.clone();
                if key.is_unnamed_global() {
                    key.name = Name::Number(next_global);
                }
                let mut clash = None;
                if let (Space::Global, Name::Number(number)) = (key.space, &key.name) {
                    clash = (*number < next_global).then_some(ClashKind::NumberBelow(next_global));
                    next_global = number.saturating_add(1);
                }
                let defined = Defined { chunk, symbol, kind: export.kind, summary: export.summary.clone() };
                match table.symbols.entry(key) {
                    Entry::Vacant(free) => drop(free.insert(defined)),
                    Entry::Occupied(mut taken) if export.key.space == Space::Fact => drop(taken.insert(defined)),
                    Entry::Occupied(mut taken) => {
                        // Uses may mean either definition, so what they disagree on is unknown.
                        if taken.get().summary != defined.summary {
                            taken.get_mut().summary = None;
                        }
                        clash = Some(ClashKind::Duplicate);
                    }
                }
                if let Some(kind) = clash {
                    table.clashes.entry(*input).or_default().push(Clash { symbol, kind });
                }
            }
        }
        table
    }

    /// The summaries of `needs`, and of all that those need in turn.
    pub fn import(&self, needs: &[Key]) -> Imports {
        let mut imports = FxHashMap::default();
        let mut pending = needs.to_vec();
        while let Some(key) = pending.pop() {
            if let Some(summary) = self.symbols.get(&key).and_then(|defined| defined.summary.as_ref())
                && let Entry::Vacant(new) = imports.entry(key)
            {
                new.insert(summary.clone()).needs(&mut pending);
            }
        }
        Imports(Arc::new(imports))
    }
}
