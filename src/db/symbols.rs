//! A module's symbol table.

use std::collections::hash_map::Entry;

use rustc_hash::{FxBuildHasher, FxHashMap};
use salsa::Database;

use super::database::{ChunkInput, SectionInput};
use super::lowering::defining;
use crate::ir::{Clash, ClashKind, Defined, Indexes, Key, Linked, Name, Space, Summaries, Symbol, Unit};

#[salsa::tracked(no_eq)]
pub fn symbols(db: &dyn Database, section: SectionInput) -> SymbolTable {
    let is_skimmed = section.is_skimmed(db);
    let chunks: Vec<_> = section.listed(db).iter().map(|&chunk| (chunk, defining(db, chunk, is_skimmed))).collect();
    SymbolTable::new(&chunks, section.linked(db))
}

#[derive(Default)]
pub struct SymbolTable {
    /// `!0`, `!1` and so on, which are most of a module with debug information.
    nodes: Vec<Option<Defined>>,
    /// A node with this number or a higher one is among the `others`.
    node_limit: usize,
    others: FxHashMap<Key, Defined>,
    pub clashes: FxHashMap<ChunkInput, Vec<Clash>>,
    /// The positions of the chunks that have a `phiscope:` comment.
    pub with_directives: Vec<usize>,
    pub with_metadata: Vec<ChunkInput>,
    /// In the order of the text.
    pub types: Vec<Key>,
    pub indexes: Indexes,
}

impl SymbolTable {
    fn new(chunks: &[(ChunkInput, &Unit)], linked: &Linked) -> SymbolTable {
        let count = chunks.iter().map(|(_, unit)| unit.symbols.len()).sum();
        let mut table = SymbolTable { nodes: Vec::with_capacity(count), node_limit: count, ..SymbolTable::default() };
        table.others.reserve(chunks.len());
        table.with_directives.extend((0..chunks.len()).filter(|&at| !chunks[at].1.directives.is_empty()));
        let mut next_global = 0;
        for (chunk, (input, unit)) in (0..).zip(chunks) {
            if unit.symbols.iter().any(|symbol| symbol.key.space == Space::Metadata) {
                table.with_metadata.push(*input);
            }
            for (symbol, Symbol { key, kind, summary, .. }) in (0..).zip(&unit.symbols) {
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
                let summary = match summary {
                    Some(own) if !linked.is_empty() => linked.resolve(own),
                    own => own.clone(),
                };
                let defined = Defined { chunk, symbol, kind: *kind, summary };
                if let Some(kind) = table.define(key, defined).or(too_low) {
                    table.clashes.entry(*input).or_default().push(Clash { symbol, kind });
                }
            }
        }
        table
    }

    pub fn get(&self, key: &Key) -> Option<&Defined> {
        match self.node_number(key) {
            Some(number) => self.nodes.get(number)?.as_ref(),
            None => self.others.get(key),
        }
    }

    /// In no particular order.
    pub fn in_space(&self, space: Space) -> impl Iterator<Item = (Key, &Defined)> {
        let nodes = if space == Space::Metadata { &self.nodes[..] } else { &[] };
        let nodes = (0..)
            .zip(nodes)
            .filter_map(move |(number, it)| Some((Key::new(space, Name::Number(number)), it.as_ref()?)));
        let others = self.others.iter().filter(move |(key, _)| key.space == space);
        others.map(|(key, defined)| (key.clone(), defined)).chain(nodes)
    }

    /// The summaries of `needs`, and of all that those need in turn. Types have a table of their own.
    pub fn import(&self, needs: &[Key]) -> Summaries {
        let mut pending: Vec<Key> = needs.iter().filter(|key| key.space != Space::Type).cloned().collect();
        let mut imports = FxHashMap::with_capacity_and_hasher(pending.len(), FxBuildHasher);
        while let Some(key) = pending.pop() {
            let Entry::Vacant(new) = imports.entry(key) else { continue };
            let Some(summary) = self.get(new.key()).and_then(|defined| defined.summary.as_ref()) else { continue };
            new.insert(summary.clone());
            summary.needs(&mut pending);
        }
        imports
    }

    fn define(&mut self, key: Key, defined: Defined) -> Option<ClashKind> {
        let Some(first) = self.get_mut(&key) else {
            self.insert(key, defined);
            return None;
        };
        if key.space == Space::Fact {
            let statements = first.summary.as_deref().zip(defined.summary.as_deref());
            let both = statements.and_then(|(earlier, later)| earlier.followed_by(later));
            *first = Defined { summary: both.or(defined.summary), ..defined };
            return None;
        }
        // Uses may mean either definition, so what they disagree on is unknown.
        first.summary.take_if(|summary| Some(&*summary) != defined.summary.as_ref());
        Some(ClashKind::Duplicate)
    }

    fn get_mut(&mut self, key: &Key) -> Option<&mut Defined> {
        match self.node_number(key) {
            Some(number) => self.nodes.get_mut(number)?.as_mut(),
            None => self.others.get_mut(key),
        }
    }

    fn insert(&mut self, key: Key, defined: Defined) {
        if key.space == Space::Type {
            self.types.push(key.clone());
        }
        match self.node_number(&key) {
            Some(number) => {
                self.nodes.resize(self.nodes.len().max(number + 1), None);
                self.nodes[number] = Some(defined);
            }
            None => _ = self.others.insert(key, defined),
        }
    }

    #[inline]
    fn node_number(&self, key: &Key) -> Option<usize> {
        let number = key.name.number().filter(|_| key.space == Space::Metadata)? as usize;
        (number < self.node_limit).then_some(number)
    }
}
