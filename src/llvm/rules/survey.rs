//! What is worked out once for all of a module's metadata, and the rules that read it.

use std::sync::LazyLock;

use super::checker::Checker;
use super::{debug_info, metadata};
use crate::ir::{Module, Portion, Space};
use crate::llvm::model::{Graph, Home};

#[derive(Default)]
pub struct Surveyed {
    pub graph: Graph,
    lists: metadata::Survey,
    debug_info: debug_info::Survey,
}

impl Surveyed {
    pub fn new(portions: Vec<Portion>) -> Surveyed {
        let graph = Graph::new(portions);
        Surveyed { lists: metadata::Survey::new(&graph), debug_info: debug_info::Survey::new(&graph), graph }
    }
}

pub fn check(checker: Checker<'_>, module: &dyn Module) {
    static EMPTY: LazyLock<Surveyed> = LazyLock::new(Surveyed::default);
    // A chunk without metadata need not depend on the module's.
    let is_plain = checker.tables.metadata.is_empty()
        && checker.tables.specialised.is_empty()
        && checker.source.unit.references.in_space(Space::Metadata).next().is_none();
    let surveyed = if is_plain { None } else { module.survey().downcast_ref() };
    let Surveyed { graph, lists, debug_info } = surveyed.unwrap_or(&*EMPTY);
    let home = Home { graph, tables: checker.tables, text: checker.source.text, owner: None };
    metadata::check(checker, module, home, lists);
    debug_info::check(checker, module, home, debug_info);
}
