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

use super::catch_panic;
use super::database::{ChunkInput, Content, SectionInput};
use super::symbols::{Lowered, SymbolTable};
use crate::ir::{Body, Code, Diagnostic, Function, Imports, Options, Source, Unit, directive};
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
    SymbolTable::new(&chunks, section.linked(db))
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
    pub fn section(&self) -> SectionInput {
        self.content.section
    }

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

    /// What the checks find that need only the chunk and its imports.
    pub fn found(&self) -> &[Diagnostic] {
        self.found.get_or_init(|| self.check())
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
    let options = content.section.options(db);
    let resolve = |(index, body): (usize, &Arc<Body>)| {
        Function::new(index, body.clone(), content.dialect.typing(&unit, index, &imports, options))
    };
    let functions = catch_panic(|| unit.bodies.iter().enumerate().map(resolve).collect());
    Resolved { options, content, unit, imports, functions, found: OnceLock::new() }
}

pub fn internal_error(text: &[u8], panic: &str) -> Diagnostic {
    let message = format!("phiscope failed on this item; please report it: {}", printable(panic.as_bytes()));
    Diagnostic::new(Code::InternalError, Span::new(0, line_end(text, 0)), message)
}
