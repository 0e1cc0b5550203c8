//! Documents, their chunks, and the salsa queries over them.
//!
//! Every answer is a function of the current text, options and imported texts: the incremental answer equals
//! the one from scratch. Typing inside one function runs no query of another. Nothing here knows
//! of files or of LSP.

mod batches;
mod common;
mod database;
mod dialects;
mod document;
mod guard;
mod inputs;
mod layout;
mod links;
mod lowering;
mod queries;
mod skim;
mod snapshot;
mod survey;
mod symbols;
#[cfg(test)]
mod tests;
mod threads;
mod users;

pub use dialects::Language;
#[cfg(test)]
pub use dialects::{DIALECTS, dialect_for};
pub use document::Document;
pub use guard::{Interruption, catch_panic, guarded};
pub use snapshot::{Chunk, Snapshot};
pub use threads::{STACK_SIZE, in_pool, map_in_pool};
