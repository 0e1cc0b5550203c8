//! Which chunks use a name, for the fixes that would otherwise each read the whole module.
//!
//! These queries read every chunk, so a check may ask only to settle a flaw that it has found.

use rustc_hash::FxHashMap;
use salsa::Database;

use super::database::{ChunkInput, SectionInput};
use super::lowering::unit;
use super::symbols::symbols;
use crate::ir::{Key, LabelReference, Missed, Name, Reference, Space};
use crate::text::Span;

/// The names that a module uses and does not define.
#[derive(Default)]
pub struct Missing {
    /// The positions of the chunks that use each, in order.
    pub users: FxHashMap<Key, Vec<usize>>,
    /// Where each is written out, with the position of the chunk.
    pub places: FxHashMap<Key, Vec<(usize, Span)>>,
    pub by_user: FxHashMap<(ChunkInput, Space), Missed>,
}

#[salsa::tracked(no_eq)]
pub fn missing(db: &dyn Database, section: SectionInput) -> Missing {
    let table = symbols(db, section);
    let mut missing = Missing::default();
    for (position, chunk) in section.chunks(db).enumerate() {
        let references = unit(db, chunk).references.iter();
        for Reference { key, span, doubtful } in references.filter(|it| table.get(&it.key).is_none()) {
            if !doubtful {
                missing.places.entry(key.clone()).or_default().push((position, span));
            }
            let users = missing.users.entry(key.clone()).or_default();
            if users.last() != Some(&position) {
                let missed = missing.by_user.entry((chunk, key.space)).or_default();
                let list = if users.is_empty() { &mut missed.first } else { &mut missed.again };
                list.push(key);
                users.push(position);
            }
        }
    }
    missing
}

/// The positions of the chunks that name each global. An equal result leaves its readers as they are.
#[salsa::tracked]
pub fn of_globals(db: &dyn Database, section: SectionInput) -> FxHashMap<Key, Vec<usize>> {
    let mut all: FxHashMap<Key, Vec<usize>> = FxHashMap::default();
    for (position, chunk) in section.chunks(db).enumerate() {
        for reference in unit(db, chunk).references.in_space(Space::Global) {
            let users = all.entry(reference.key).or_default();
            if users.last() != Some(&position) {
                users.push(position);
            }
        }
    }
    all
}

/// By a function's name and one of its labels: each span that names both, and the position of its chunk.
type LabelReferences = FxHashMap<(Name, Name), Vec<(usize, Span)>>;

#[salsa::tracked(no_eq)]
pub fn label_references(db: &dyn Database, section: SectionInput) -> LabelReferences {
    let mut places = LabelReferences::default();
    for (position, chunk) in section.chunks(db).enumerate() {
        for LabelReference { function, label, span } in &unit(db, chunk).label_references {
            places.entry((function.clone(), label.clone())).or_default().push((position, *span));
        }
    }
    places
}
