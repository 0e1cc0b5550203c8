//! Guesses the value that a phi was meant to take on an edge.
//!
//! A lost value leaves traces: it is left without a use, or it is named, computed, stored or tested like the phi.
//! Each such trace is a [`Clue`](evidence::Clue), and `weights.txt` says what they count, alone and together.
//! Every search has a horizon, so the cost of one guess does not grow with the function.

mod candidates;
mod conditions;
mod evidence;
mod guess;
mod memory;
mod merge;
mod names;
mod siblings;
#[cfg(feature = "fitting")]
pub mod trials;
mod usage;
mod variable;
mod weights;

pub use evidence::Clue;
pub use guess::{Guess, Guesses, Ranking, settle};
