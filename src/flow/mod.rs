//! Control-flow and data-flow algorithms over plain indices.
//!
//! Nothing here knows text, dialects or salsa, and nothing recurses: real functions have 100,000
//! blocks.

mod cfg;
mod coalesce;
mod conflicts;
mod definitions;
mod dominators;
mod frontiers;
mod index;
mod liveness;
mod loops;
mod partition;
mod reconstruct;
mod spread;
mod values;

pub use cfg::{BlockId, Cfg};
pub use coalesce::coalesce;
use definitions::Definitions;
pub use definitions::Reaching;
pub use dominators::Dominators;
pub use frontiers::Frontiers;
pub(crate) use index::define_id;
pub use index::{Groups, Id, IdRange};
pub use liveness::{BlockSet, live_in};
pub use loops::Loops;
pub use reconstruct::Reconstruction;
pub use spread::Spread;
pub use values::{Action, Graph, MergeId, Origin, Step, StepId, Values, VarId};
