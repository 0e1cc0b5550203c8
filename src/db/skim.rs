//! Checks the functions of a text that will not be edited, and keeps none of them.
//!
//! The symbol table is made from *outlines*, which read only a function's header. Functions are then lowered, checked
//! and dropped, a few at a time. An outline is a guess, so it is held against the whole function at that point.

use std::sync::Arc;

use salsa::Database;

use super::database::ChunkInput;
use super::links::{diagnostics, linked};
use super::lowering::{lower, outline};
use super::queries::{Resolved, import};
use super::symbols::{SymbolTable, symbols};
use crate::ir::{Diagnostic, Space, Symbol, Unit};

/// So many functions go through each step together. The code of all steps would not stay in the processor's cache.
const TOGETHER: usize = 16;

/// The diagnostics of the chunks that have an outline.
pub type Skimmed = Vec<(ChunkInput, Vec<Diagnostic>)>;

/// Checks these chunks. `None` if an outline has misled the symbol table.
pub fn skim(db: &dyn Database, chunks: impl Iterator<Item = ChunkInput>) -> Option<Skimmed> {
    let (outlined, others): (Vec<_>, Vec<_>) = chunks.partition(|&chunk| outline(db, chunk).is_some());
    others.into_iter().for_each(|chunk| _ = diagnostics(db, chunk));
    let mut skimmed = Skimmed::new();
    for group in outlined.chunks(TOGETHER) {
        let units: Vec<Unit> = group.iter().map(|chunk| lower(chunk.content(db))).collect();
        let resolved = group.iter().zip(units).map(|(&chunk, unit)| resolve(db, chunk, unit));
        let resolved: Vec<Resolved> = resolved.collect::<Option<_>>()?;
        resolved.iter().for_each(|it| _ = it.found());
        skimmed.extend(group.iter().zip(&resolved).map(|(&chunk, it)| (chunk, linked(db, chunk, it))));
    }
    Some(skimmed)
}

fn resolve(db: &dyn Database, chunk: ChunkInput, unit: Unit) -> Option<Resolved> {
    let content = chunk.content(db);
    let outline = outline(db, chunk).as_ref()?;
    if !bears_out(&unit, &outline.0, symbols(db, content.section)) {
        return None;
    }
    let imports = import(db, content.section, &unit);
    Some(Resolved::new(content.clone(), content.section.options(db), Arc::new(unit), imports))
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
