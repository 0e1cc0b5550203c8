//! The queries for what all chunks of a module import: its facts, and one table of its named types.

use std::sync::Arc;

use salsa::Database;

use super::database::SectionInput;
use super::symbols::symbols;
use crate::ir::{Common, Imports, Key, Summaries, Summary};

#[derive(PartialEq)]
struct Statements {
    facts: Summaries,
    /// In the order of the text.
    types: Vec<(Key, Arc<dyn Summary>)>,
}

/// A firewall: a new signature changes the symbols, and leaves these as they are.
#[salsa::tracked]
fn statements(db: &dyn Database, section: SectionInput) -> Statements {
    let table = symbols(db, section);
    let summarised = |key: &Key| Some((key.clone(), table.get(key)?.summary.clone()?));
    let facts = section.language(db).0.common_facts().iter().filter_map(summarised).collect();
    Statements { facts, types: table.types.iter().filter_map(summarised).collect() }
}

#[salsa::tracked(no_eq)]
pub fn common(db: &dyn Database, section: SectionInput) -> Arc<Common> {
    let Statements { facts, types } = statements(db, section);
    let only_facts = Imports::new(Summaries::default(), Arc::new(Common { facts: facts.clone(), types: None }));
    Arc::new(Common { facts: facts.clone(), types: section.language(db).0.type_table(types, &only_facts) })
}
