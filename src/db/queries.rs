//! The queries that give a chunk what it needs of its module, and run the costly checks.
//!
//! ```text
//!               ┌─► common ─┐
//! lowered ─► symbols ─► imports ─► resolved ─► diagnostics
//!               └─────────────────────────────────┘
//! ```
//!
//! `lowered` and `imports` are the firewalls. Each is compared with its last value, without regard
//! to spans, so an edit to a body stops at `lowered`, and an edit to a signature stops at the
//! `imports` of every chunk that does not name it. The queries are few because such an edit has salsa
//! revalidate each of them for every chunk.

use std::sync::{Arc, OnceLock};

use salsa::Database;

use super::catch_panic;
use super::common::common;
use super::database::{ChunkInput, Content, SectionInput};
use super::lowering::{internal_error, unit};
use super::symbols::symbols;
use crate::ir::{Body, Diagnostic, Function, Imports, Options, Source, Unit};

#[salsa::tracked]
pub fn imports(db: &dyn Database, chunk: ChunkInput) -> Imports {
    import(db, chunk.content(db).section, unit(db, chunk))
}

pub fn import(db: &dyn Database, section: SectionInput, unit: &Unit) -> Imports {
    Imports::new(symbols(db, section).import(&unit.needs), common(db, section).clone())
}

/// A chunk with each body's result types, bindings, CFG and dominators.
///
/// It carries all that it was made from, so that the queries after it have this one dependency:
/// salsa walks every dependency of every chunk when a symbol changes.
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
    pub fn new(content: Content, options: Options, unit: Arc<Unit>, imports: Imports) -> Resolved {
        let resolve = |(index, body): (usize, &Arc<Body>)| {
            Function::new(index, body.clone(), content.dialect.typing(&unit, index, &imports, options))
        };
        let functions = catch_panic(|| unit.bodies.iter().enumerate().map(resolve).collect());
        Resolved { options, content, unit, imports, functions, found: OnceLock::new() }
    }

    pub fn content(&self) -> &Content {
        &self.content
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
    let content = chunk.content(db);
    let unit = unit(db, chunk).clone();
    let imports = imports(db, chunk).clone();
    Resolved::new(content.clone(), content.section.options(db), unit, imports)
}
