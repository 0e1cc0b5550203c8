//! The rules about phis: where they stand, which entries they have, and what those may read.

mod conflicting_incoming;
pub mod entries;
mod extra_incoming;
mod lacking_values;
pub(super) mod misdirected;
mod missing_incoming;
pub mod not_at_top;
pub(super) mod other_value;
mod pairing;
pub(super) mod reads_phi;
pub(super) mod tally;
mod wrong_predecessor;
