//! Control-flow algorithms over plain indices.
//!
//! Nothing here knows text, dialects or salsa, and nothing recurses: real functions have 100,000
//! blocks.

mod cfg;
mod dominators;
mod frontiers;
mod index;
mod liveness;
mod loops;
mod reconstruct;

pub use cfg::{BlockId, Cfg};
pub use dominators::Dominators;
pub use frontiers::Frontiers;
pub(crate) use index::define_id;
pub use index::{Groups, Id, IdRange};
pub use liveness::{BlockSet, live_in};
pub use loops::Loops;
pub use reconstruct::{Reaching, Reconstruction};
