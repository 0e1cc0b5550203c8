//! The queries, from a chunk's text to its diagnostics.
//!
//! ```text
//! unit ─► exports ─► symbols ─► imports ─► functions ─► diagnostics
//!                       └─────────────────────────────► link_diagnostics
//! ```
//!
//! `exports` and `imports` are the firewalls. Both hold no spans and are compared with their last
//! value, so an edit to a body stops at `exports`, and an edit to a signature stops at the
//! `imports` of every chunk that does not name it.

use salsa::Database;

use super::catch_panic;
use super::database::{ChunkInput, Content, SectionInput};
use super::symbols::{Export, SymbolTable};
use crate::ir::{Clash, Code, Damage, Defined, Diagnostic, Function, Imports, Key, Labels, Module, Source, Unit};
use crate::text::{Span, line_end, printable};
use crate::tree::{AnyKind, GreenNode, Node};

/// The lossless tree, for editor features. Checks lower a tree of their own, and drop it.
#[salsa::tracked(no_eq, lru = 16, returns(clone))]
pub fn tree(db: &dyn Database, chunk: ChunkInput) -> GreenNode {
    let content = chunk.content(db);
    content.dialect.parse(content.text())
}

#[salsa::tracked(no_eq)]
pub fn unit(db: &dyn Database, chunk: ChunkInput) -> Unit {
    let content = chunk.content(db);
    catch_panic(|| Unit { directives: directives(content), ..content.dialect.lower(content.text()) })
        .unwrap_or_else(|panic| Unit { diagnostics: vec![internal_error(content.text(), &panic)], ..Unit::default() })
}

/// Few chunks have any, and only those are parsed a second time.
fn directives(content: &Content) -> Vec<Span> {
    const MARK: &str = "phiscope:";
    if memchr::memmem::find(content.text(), MARK.as_bytes()).is_none() {
        return Vec::new();
    }
    let tree = content.dialect.parse(content.text());
    let comments = Node::<AnyKind>::root(&tree).leaves().filter(|token| token.kind == AnyKind::COMMENT);
    comments.filter(|comment| comment.text.contains(MARK)).map(|comment| comment.span).collect()
}

#[salsa::tracked(returns(deref))]
pub fn exports(db: &dyn Database, chunk: ChunkInput) -> Vec<Export> {
    let symbols = unit(db, chunk).symbols.iter();
    symbols
        .map(|symbol| Export { key: symbol.key.clone(), kind: symbol.kind, summary: symbol.summary.clone() })
        .collect()
}

#[salsa::tracked(no_eq)]
pub fn symbols(db: &dyn Database, section: SectionInput) -> SymbolTable {
    let chunks: Vec<_> = section.chunks(db).iter().map(|&chunk| (chunk, exports(db, chunk))).collect();
    SymbolTable::new(&chunks)
}

#[salsa::tracked]
pub fn imports(db: &dyn Database, chunk: ChunkInput) -> Imports {
    symbols(db, chunk.content(db).section).import(&unit(db, chunk).needs)
}

/// Each body's result types, bindings, CFG and dominators, or the panic that prevented them.
#[salsa::tracked(no_eq)]
pub fn functions(db: &dyn Database, chunk: ChunkInput) -> Result<Vec<Function>, String> {
    let (dialect, unit, imports) = (chunk.content(db).dialect, unit(db, chunk), imports(db, chunk));
    let bodies = unit.bodies.iter().enumerate();
    catch_panic(|| {
        bodies.map(|(index, body)| Function::new(index, body.clone(), dialect.typing(unit, index, imports))).collect()
    })
}

#[salsa::tracked(no_eq, returns(deref))]
pub fn diagnostics(db: &dyn Database, chunk: ChunkInput) -> Vec<Diagnostic> {
    let source = source(db, chunk);
    let mut found = source.unit.diagnostics.clone();
    let checked = functions(db, chunk).as_ref().map_err(String::clone);
    if let Err(panic) = checked.and_then(|_| catch_panic(|| source.dialect.check(source, &mut found))) {
        found.push(internal_error(source.text, &panic));
    }
    found
}

#[salsa::tracked(no_eq, returns(deref))]
pub fn link_diagnostics(db: &dyn Database, chunk: ChunkInput) -> Vec<Diagnostic> {
    let (source, module) = (source(db, chunk), ModuleView::new(db, chunk));
    let mut found = Vec::new();
    if let Err(panic) = catch_panic(|| source.dialect.check_links(source, &module, &mut found)) {
        found.push(internal_error(source.text, &panic));
    }
    found
}

/// The labels of each function, by the position of its symbol. Only `blockaddress` asks for them.
#[salsa::tracked(returns(deref))]
fn labels(db: &dyn Database, chunk: ChunkInput) -> Vec<(u32, Labels)> {
    let source = source(db, chunk);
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

/// The positions of the chunks that name any function's labels.
#[salsa::tracked(returns(deref))]
pub fn label_referrers(db: &dyn Database, section: SectionInput) -> Vec<usize> {
    let chunks = section.chunks(db).iter().enumerate();
    chunks.filter(|(_, chunk)| !unit(db, **chunk).label_references.is_empty()).map(|(position, _)| position).collect()
}

pub fn source(db: &dyn Database, chunk: ChunkInput) -> Source<'_> {
    let content = chunk.content(db);
    Source {
        dialect: content.dialect,
        options: content.section.options(db),
        text: content.text(),
        unit: unit(db, chunk),
        imports: imports(db, chunk),
        functions: functions(db, chunk).as_deref().unwrap_or_default(),
    }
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
        let section = chunk.content(db).section;
        ModuleView { db, chunk, section, table: symbols(db, section) }
    }

    fn chunk_of(&self, symbol: &Defined) -> ChunkInput {
        self.section.chunks(self.db)[symbol.chunk as usize]
    }
}

impl Module for ModuleView<'_> {
    fn lookup(&self, key: &Key) -> Option<&Defined> {
        self.table.symbols.get(key)
    }

    fn symbols(&self) -> Box<dyn Iterator<Item = (&Key, &Defined)> + '_> {
        Box::new(self.table.symbols.iter())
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
}
