//! The salsa database and its inputs.
//!
//! salsa never frees an input, so each document has a database of its own, dropped with it.

use std::sync::Arc;

use super::dialects::Language;
use crate::ir::{Dialect, Linked, Options};
use crate::text::{Buffer, Span};

#[salsa::db]
#[derive(Clone, Default)]
pub struct Database {
    storage: salsa::Storage<Database>,
}

#[salsa::db]
impl salsa::Database for Database {}

#[cfg(test)]
impl Database {
    pub fn logging(log: impl Fn(salsa::Event) + Send + Sync + 'static) -> Database {
        Database { storage: salsa::Storage::new(Some(Box::new(log))) }
    }
}

/// The chunks that make up one module.
#[salsa::input(debug)]
pub struct SectionInput {
    #[returns(copy)]
    pub language: Language,
    #[returns(copy)]
    pub options: Options,
    pub linked: Linked,
    /// They have the current symbols, but one with a draft has an older text.
    pub listed: Vec<ChunkInput>,
    /// Its functions are not kept: see [`super::skim`].
    #[default]
    #[returns(copy)]
    pub is_skimmed: bool,
}

impl SectionInput {
    /// The chunk at a position, with its current text.
    pub fn chunk(self, db: &dyn salsa::Database, position: usize) -> ChunkInput {
        self.listed(db)[position].current(db)
    }

    /// All of them, in order.
    pub fn chunks(self, db: &dyn salsa::Database) -> impl ExactSizeIterator<Item = ChunkInput> {
        (0..self.listed(db).len()).map(move |position| self.chunk(db, position))
    }
}

/// One function, or a run of small items. It does not know where it lies, so that an edit above
/// it changes nothing.
#[salsa::input(debug)]
pub struct ChunkInput {
    pub content: Content,
    /// See [`super::inputs`].
    #[default]
    #[returns(copy)]
    pub draft: Option<ChunkInput>,
}

impl ChunkInput {
    /// Its draft, or else itself.
    pub fn current(self, db: &dyn salsa::Database) -> ChunkInput {
        self.draft(db).unwrap_or(self)
    }
}

/// One field for all that a chunk's queries read of it, so that each has one input to revalidate.
#[derive(Clone)]
pub struct Content {
    pub dialect: &'static dyn Dialect,
    pub section: SectionInput,
    /// Shared with the document when it is opened, which spares a batch check a copy of the file.
    pub buffer: Arc<Buffer>,
    pub span: Span,
    pub draft_of: Option<ChunkInput>,
}

impl Content {
    pub fn text(&self) -> &[u8] {
        self.span.of(&self.buffer)
    }
}

impl std::fmt::Debug for Content {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} bytes of {}", self.span.len(), self.dialect.name())
    }
}
