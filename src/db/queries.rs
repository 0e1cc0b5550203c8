//! The queries, from a chunk's text to its diagnostics.
//!
//! ```text
//! lowered ─► symbols ─► imports ─► resolved ─► diagnostics
//!               └─────────────────────────────────┘
//! ```
//!
//! `lowered` and `imports` are the firewalls. Each is compared with its last value, without regard
//! to spans, so an edit to a body stops at `lowered`, and an edit to a signature stops at the
//! `imports` of every chunk that does not name it. The queries are few because salsa revalidates
//! each of them, for every chunk, on every keystroke.

use std::sync::{Arc, OnceLock};

use salsa::Database;

use super::database::{ChunkInput, Content, SectionInput};
use super::symbols::{Lowered, SymbolTable};
use super::{catch_panic, users};
use crate::ir::{
    Body, Clash, Code, Damage, Defined, Diagnostic, Function, Imports, Indexes, Key, Labels, Module, Name, Options,
    Source, Space, Unit, directive,
};
use crate::text::{Span, line_end, printable};
use crate::tree::{AnyKind, GreenNode, Node};

/// The lossless tree, for editor features. Checks lower a tree of their own, and drop it.
#[salsa::tracked(no_eq, lru = 16, returns(clone))]
pub fn tree(db: &dyn Database, chunk: ChunkInput) -> GreenNode {
    let content = chunk.content(db);
    content.dialect.parse(content.text())
}

#[salsa::tracked]
pub fn lowered(db: &dyn Database, chunk: ChunkInput) -> Lowered {
    let content = chunk.content(db);
    let lower = || Unit { directives: directives(content), ..content.dialect.lower(content.text()) };
    let failed = |panic: String| Unit { diagnostics: vec![internal_error(content.text(), &panic)], ..Unit::default() };
    Lowered(Arc::new(catch_panic(lower).unwrap_or_else(failed)))
}

/// All of a lowered chunk. Its reader depends on the text as well, since [`Lowered`] counts as
/// unchanged when only a body or a span has changed.
pub fn unit(db: &dyn Database, chunk: ChunkInput) -> &Arc<Unit> {
    chunk.content(db);
    &lowered(db, chunk).0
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

#[salsa::tracked(no_eq)]
pub fn symbols(db: &dyn Database, section: SectionInput) -> SymbolTable {
    let chunks: Vec<_> = section.chunks(db).iter().map(|&chunk| (chunk, lowered(db, chunk))).collect();
    SymbolTable::new(&chunks)
}

#[salsa::tracked]
pub fn imports(db: &dyn Database, chunk: ChunkInput) -> Imports {
    symbols(db, chunk.content(db).section).import(&unit(db, chunk).needs)
}

/// A chunk with each body's result types, bindings, CFG and dominators.
///
/// It carries all that it was made from, so that the queries after it have this one dependency:
/// salsa walks every dependency of every chunk on each keystroke.
pub struct Resolved {
    content: Content,
    options: Options,
    unit: Arc<Unit>,
    imports: Imports,
    /// Or the panic that prevented them.
    functions: Result<Vec<Function>, String>,
    /// The outcome of the costly checks, which read nothing else and so need no memo of their own.
    found: OnceLock<Vec<Diagnostic>>,
}

impl Resolved {
    pub fn source(&self) -> Source<'_> {
        Source {
            dialect: self.content.dialect,
            options: self.options,
            text: self.content.text(),
            unit: &self.unit,
            imports: &self.imports,
            functions: self.functions.as_deref().unwrap_or_default(),
        }
    }

    fn check(&self) -> Vec<Diagnostic> {
        let source = self.source();
        let mut found = source.unit.diagnostics.clone();
        let functions = self.functions.as_ref().map_err(String::clone);
        if let Err(panic) = functions.and_then(|_| catch_panic(|| source.dialect.check(source, &mut found))) {
            found.push(internal_error(source.text, &panic));
        }
        found
    }
}

#[salsa::tracked(no_eq)]
pub fn resolved(db: &dyn Database, chunk: ChunkInput) -> Resolved {
    let content = chunk.content(db).clone();
    let unit = unit(db, chunk).clone();
    let imports = imports(db, chunk).clone();
    let resolve = |(index, body): (usize, &Arc<Body>)| {
        Function::new(index, body.clone(), content.dialect.typing(&unit, index, &imports))
    };
    let functions = catch_panic(|| unit.bodies.iter().enumerate().map(resolve).collect());
    Resolved { options: content.section.options(db), content, unit, imports, functions, found: OnceLock::new() }
}

#[salsa::tracked(no_eq, returns(deref))]
pub fn diagnostics(db: &dyn Database, chunk: ChunkInput) -> Vec<Diagnostic> {
    let resolved = resolved(db, chunk);
    let source = resolved.source();
    let module = ModuleView::new(db, chunk);
    let own = resolved.found.get_or_init(|| resolved.check());
    let mut linked = Vec::new();
    if let Err(panic) = catch_panic(|| source.dialect.check_links(source, &module, &mut linked)) {
        linked.push(internal_error(source.text, &panic));
    }
    own.iter().cloned().chain(linked).collect()
}

/// The labels of each function, by the position of its symbol. Only `blockaddress` asks for them.
#[salsa::tracked(returns(deref))]
fn labels(db: &dyn Database, chunk: ChunkInput) -> Vec<(u32, Labels)> {
    let source = resolved(db, chunk).source();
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

fn internal_error(text: &[u8], panic: &str) -> Diagnostic {
    let message = format!("phiscope failed on this item; please report it: {}", printable(panic.as_bytes()));
    Diagnostic::new(Code::InternalError, Span::new(0, line_end(text, 0)), message)
}

/// The module around one chunk.
pub struct ModuleView<'db> {
    db: &'db dyn Database,
    chunk: ChunkInput,
    section: SectionInput,
    table: &'db SymbolTable,
}

impl<'db> ModuleView<'db> {
    pub fn new(db: &'db dyn Database, chunk: ChunkInput) -> ModuleView<'db> {
        let section = resolved(db, chunk).content.section;
        ModuleView { db, chunk, section, table: symbols(db, section) }
    }

    fn chunk_of(&self, symbol: &Defined) -> ChunkInput {
        self.section.chunks(self.db)[symbol.chunk as usize]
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
        Box::new(self.section.chunks(self.db).iter().map(|&chunk| &**unit(self.db, chunk)))
    }

    fn users_of(&self, missing: &Key) -> Box<dyn Iterator<Item = &Unit> + '_> {
        let positions = users::missing(self.db, self.section).users.get(missing).into_iter().flatten();
        Box::new(positions.map(|&position| &**unit(self.db, self.section.chunks(self.db)[position])))
    }

    fn uses_elsewhere(&self, missing: &Key) -> Vec<(usize, Span)> {
        let places = users::missing(self.db, self.section).places.get(missing).into_iter().flatten().copied();
        places.filter(|&(position, _)| self.section.chunks(self.db)[position] != self.chunk).collect()
    }

    fn first_missed(&self, space: Space) -> &[Key] {
        users::missing(self.db, self.section).by_first_user.get(&(self.chunk, space)).map_or(&[], Vec::as_slice)
    }

    fn label_references(&self, function: &Name, label: &Name) -> &[(usize, Span)] {
        let places = users::label_references(self.db, self.section);
        places.get(&(function.clone(), label.clone())).map_or(&[], Vec::as_slice)
    }

    fn clashes(&self) -> &[Clash] {
        self.table.clashes.get(&self.chunk).map_or(&[], Vec::as_slice)
    }

    fn unit_of(&self, symbol: &Defined) -> &Unit {
        unit(self.db, self.chunk_of(symbol))
    }

    fn labels_of(&self, function: &Defined) -> Option<&Labels> {
        let labels = labels(self.db, self.chunk_of(function));
        labels.iter().find(|(symbol, _)| *symbol == function.symbol).map(|(_, labels)| labels)
    }

    fn indexes(&self) -> &Indexes {
        &self.table.indexes
    }
}
