//! The changes to a function that fixes and refactorings are made of.

mod dead_blocks;
mod edges;
mod labels;
mod lines;
mod motion;
mod operand;
mod single_assignment;

pub use dead_blocks::remove_blocks;
pub use edges::split_edge;
pub(super) use labels::{label_of, show_label};
pub use lines::{Lines, Slot};
pub(super) use motion::Motion;
pub use operand::Operand;
pub(super) use single_assignment::{Lifetime, Variable};
