//! The queries for a text that is checked once, which keep no function's body.
//!
//! The symbol table is made from *outlines*, which read only a function's header. Each function is then lowered,
//! checked and dropped in one go. An outline is a guess, so it is held against the whole function at that point.

use std::sync::Arc;

use salsa::Database;

use super::database::ChunkInput;
use super::links::linked;
use super::lowering::{lower, outline};
use super::queries::{Resolved, import};
use super::symbols::{SymbolTable, symbols};
use crate::ir::{Diagnostic, Space, Symbol, Unit};

/// The diagnostics of a chunk that has an outline. `None` if the outline has misled the symbol table.
#[salsa::tracked(no_eq)]
pub fn skimmed(db: &dyn Database, chunk: ChunkInput) -> Option<Vec<Diagnostic>> {
    let content = chunk.content(db);
    let unit = Arc::new(lower(content));
    let outline = outline(db, chunk).as_ref()?;
    if !bears_out(&unit, &outline.0, symbols(db, content.section)) {
        return None;
    }
    let imports = import(db, content.section, &unit);
    let resolved = Resolved::new(content.clone(), content.section.options(db), unit, imports);
    Some(linked(db, chunk, &resolved))
}

/// Whether the table would be the same with the whole unit in place of its outline.
///
/// The outline may lack a fact that the table has from elsewhere, since to state it once more changes nothing.
fn bears_out(unit: &Unit, outline: &Unit, table: &SymbolTable) -> bool {
    let is_fact = |symbol: &Symbol| symbol.key.space == Space::Fact;
    let is_at = |position: usize, symbol: &Symbol| outline.symbols.get(position).is_some_and(|it| it.is_like(symbol));
    let is_in_table = |fact: &Symbol| table.get(&fact.key).is_some_and(|it| it.summary == fact.summary);
    let is_foreseen = |(position, symbol)| if is_fact(symbol) { is_in_table(symbol) } else { is_at(position, symbol) };
    let is_real = |guess: &Symbol| unit.symbols.iter().any(|symbol| symbol.is_like(guess));
    unit.symbols.iter().enumerate().all(is_foreseen) && outline.symbols.iter().all(is_real)
}
