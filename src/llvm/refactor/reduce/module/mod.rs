//! What the reductions of a whole module share: its items, and removing those that nothing needs.

mod declarations;
mod items;
mod sweep;

pub use declarations::declaration;
pub use items::{Item, Items};
pub use sweep::sweep;

use crate::ir::Module;
use crate::llvm::model::Graph;
use crate::llvm::rules::Surveyed;

pub fn graph(module: &dyn Module) -> &Graph {
    &module.survey().downcast_ref::<Surveyed>().expect("an LLVM module is surveyed as one").graph
}
