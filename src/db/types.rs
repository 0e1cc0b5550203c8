//! The queries that make one table of a module's named types.

use std::sync::Arc;

use salsa::Database;

use super::database::SectionInput;
use super::symbols::symbols;
use crate::ir::{Imports, Key, Summary, TypeTable};

#[derive(PartialEq)]
struct Definitions {
    /// In the order of the text.
    types: Vec<(Key, Arc<dyn Summary>)>,
    facts: Imports,
}

/// A firewall: a new signature changes the symbols, and leaves these as they are.
#[salsa::tracked]
fn definitions(db: &dyn Database, section: SectionInput) -> Definitions {
    let table = symbols(db, section);
    let summarised = |key: &Key| Some((key.clone(), table.get(key)?.summary.clone()?));
    let facts = table.import(section.language(db).0.facts_about_types());
    Definitions { types: table.types.iter().filter_map(summarised).collect(), facts: Imports::new(facts, None) }
}

#[salsa::tracked(no_eq)]
pub fn types(db: &dyn Database, section: SectionInput) -> Arc<TypeTable> {
    let Definitions { types, facts } = definitions(db, section);
    section.language(db).0.type_table(types, facts)
}
