//! The changes to a function that fixes and refactorings are made of.

mod dead_blocks;
mod edges;
mod lines;
mod motion;
mod operand;
mod single_assignment;

pub use dead_blocks::remove_blocks;
pub use edges::split_edge;
pub use lines::{Lines, Slot};
pub(super) use motion::Motion;
pub use operand::{Operand, label_of};
pub(super) use single_assignment::Variable;
