//! Compares two prints of the same code, in which values, blocks and metadata may have new numbers.
//!
//! Each name of the first print is paired with at most one of the second, and spelt like it. Lines are then the same
//! only if their text is. So a poor pairing makes a diff longer, and cannot hide a change.

mod alignment;
mod diff;
mod election;
mod pairing;
mod respell;
mod same;
mod side;
mod tally;
#[cfg(test)]
mod tests;
mod votes;

pub use alignment::{common, gaps};
pub use diff::{Diff, DiffBlock, DiffLine, Presence};
pub use election::Extent;
pub use pairing::{Pairing, first_number};
pub use same::{Renumbered, are_same};
pub use tally::{Flow, Tally};
