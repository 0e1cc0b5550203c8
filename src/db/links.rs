//! The queries that see a chunk within its module, and so run again when any symbol changes.

use salsa::Database;

use super::database::{ChunkInput, Content, SectionInput};
use super::lowering::{internal_error, unit};
use super::queries::{Resolved, resolved};
use super::symbols::{SymbolTable, symbols};
use super::{catch_panic, survey, users};
use crate::ir::{
    Clash, Damage, Defined, Diagnostic, Function, Indexes, Key, Labels, Missed, Module, Name, Space, Summary, Survey,
    Unit,
};
use crate::text::Span;

#[salsa::tracked(no_eq, returns(deref))]
pub fn diagnostics(db: &dyn Database, chunk: ChunkInput) -> Vec<Diagnostic> {
    linked(db, chunk, resolved(db, chunk))
}

/// What the costly checks have found, and what is wrong with the chunk's place in its module.
pub fn linked(db: &dyn Database, chunk: ChunkInput, resolved: &Resolved) -> Vec<Diagnostic> {
    let source = resolved.source();
    let module = ModuleView::new(db, chunk, resolved);
    let mut found = resolved.found().to_vec();
    let mut linked = Vec::new();
    let outcome = catch_panic(|| {
        source.dialect.check_links(source, &module, &mut linked);
        found.append(&mut linked);
        source.dialect.explain(source, &module, &mut found);
    });
    found.append(&mut linked);
    found.extend(outcome.err().map(|panic| internal_error(source.text, &panic)));
    found
}

/// The labels of each function, by the position of its symbol. Only `blockaddress` asks for them.
#[salsa::tracked(returns(deref))]
fn labels(db: &dyn Database, listed: ChunkInput) -> Vec<(u32, Labels)> {
    let source = resolved(db, listed.current(db)).source();
    let labels_of = |function: &Function| {
        let symbol = source.unit.symbols.iter().position(|symbol| symbol.span == function.body.span)?;
        let mut names = function.body.blocks.iter().map(|block| function.name_of(block.def));
        let all = names.clone().flatten().collect();
        Some((
            symbol as u32,
            Labels { entry: names.next().flatten(), all, complete: function.body.damage == Damage::None },
        ))
    };
    source.functions.iter().filter_map(labels_of).collect()
}

/// The module around one chunk.
pub struct ModuleView<'db> {
    db: &'db dyn Database,
    chunk: ChunkInput,
    /// What the symbol table knows it as.
    listed: ChunkInput,
    own: &'db Unit,
    section: SectionInput,
    table: &'db SymbolTable,
}

impl<'db> ModuleView<'db> {
    pub fn new(db: &'db dyn Database, chunk: ChunkInput, resolved: &'db Resolved) -> ModuleView<'db> {
        let Content { section, draft_of, .. } = *resolved.content();
        let listed = draft_of.unwrap_or(chunk);
        ModuleView { db, chunk, listed, own: resolved.source().unit, section, table: symbols(db, section) }
    }

    /// Rules tell their own unit from the others by its address, and that of a skimmed chunk is in no memo.
    fn unit_at(&self, position: usize) -> &Unit {
        let chunk = self.section.chunk(self.db, position);
        if chunk == self.chunk { self.own } else { unit(self.db, chunk) }
    }
}

impl Module for ModuleView<'_> {
    fn lookup(&self, key: &Key) -> Option<&Defined> {
        self.table.get(key)
    }

    fn symbols(&self, space: Space) -> Box<dyn Iterator<Item = (Key, &Defined)> + '_> {
        Box::new(self.table.in_space(space))
    }

    fn units(&self) -> Box<dyn ExactSizeIterator<Item = &Unit> + '_> {
        Box::new((0..self.section.listed(self.db).len()).map(|position| self.unit_at(position)))
    }

    fn users_of(&self, missing: &Key) -> Box<dyn Iterator<Item = &Unit> + '_> {
        let positions = users::missing(self.db, self.section).users.get(missing).into_iter().flatten();
        Box::new(positions.map(|&position| self.unit_at(position)))
    }

    fn uses_elsewhere(&self, missing: &Key) -> Vec<(usize, Span)> {
        let places = users::missing(self.db, self.section).places.get(missing).into_iter().flatten().copied();
        places.filter(|&(position, _)| self.section.chunk(self.db, position) != self.chunk).collect()
    }

    fn is_used(&self, global: &Key) -> bool {
        users::of_globals(self.db, self.section).contains_key(global)
    }

    fn users_of_global(&self, global: &Key) -> Box<dyn Iterator<Item = (usize, &Unit)> + '_> {
        let positions = users::of_globals(self.db, self.section).get(global).into_iter().flatten();
        Box::new(positions.map(|&position| (position, self.unit_at(position))))
    }

    fn missed(&self, space: Space) -> Option<&Missed> {
        users::missing(self.db, self.section).by_user.get(&(self.chunk, space))
    }

    fn label_references(&self, function: &Name, label: &Name) -> &[(usize, Span)] {
        let places = users::label_references(self.db, self.section);
        places.get(&(function.clone(), label.clone())).map_or(&[], Vec::as_slice)
    }

    fn clashes(&self) -> &[Clash] {
        self.table.clashes.get(&self.listed).map_or(&[], Vec::as_slice)
    }

    fn unit_of(&self, symbol: &Defined) -> &Unit {
        self.unit_at(symbol.chunk as usize)
    }

    fn text_of(&self, symbol: &Defined) -> &[u8] {
        self.section.chunk(self.db, symbol.chunk as usize).content(self.db).text()
    }

    fn labels_of(&self, function: &Defined) -> Option<&Labels> {
        let labels = labels(self.db, self.section.listed(self.db)[function.chunk as usize]);
        labels.iter().find(|(symbol, _)| *symbol == function.symbol).map(|(_, labels)| labels)
    }

    fn function_with_local(&self, name: &Name, near: &Defined) -> Option<Name> {
        /// On either side. Each costs a search for every undefined name.
        const NEIGHBOURS: usize = 32;
        let own = near.chunk as usize;
        let below = own + 1..self.section.listed(self.db).len();
        let positions = (0..own).rev().take(NEIGHBOURS).chain(below.take(NEIGHBOURS));
        let chunks = positions.map(|position| self.section.chunk(self.db, position));
        let mut functions = chunks.flat_map(|chunk| resolved(self.db, chunk).source().functions);
        let has_it = |function: &&Function| {
            let def = function.name_id(name).and_then(|id| function.bindings.defs(id).first());
            def.is_some_and(|&def| !function.is_label(def))
        };
        functions.find(has_it).map(|function| function.body.name.clone())
    }

    fn survey(&self) -> &Survey {
        survey::survey(self.db, self.section).as_deref().unwrap_or_else(|panic| panic!("{panic}"))
    }

    fn census(&self) -> Option<&dyn Summary> {
        survey::census(self.db, self.section).as_ref().unwrap_or_else(|panic| panic!("{panic}")).as_deref()
    }

    fn indexes(&self) -> &Indexes {
        &self.table.indexes
    }
}
