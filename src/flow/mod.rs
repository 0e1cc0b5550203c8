//! Control-flow and data-flow algorithms over plain indices.
//!
//! Nothing here knows text, dialects or salsa, and nothing recurses: real functions have 100,000
//! blocks.

mod cfg;
mod coalesce;
mod conflicts;
mod cycles;
mod definitions;
mod dominators;
mod frontiers;
mod index;
mod liveness;
mod loops;
mod nesting;
mod partition;
mod placement;
mod reconstruct;
mod search;
mod spread;
mod sure_reads;
mod values;

pub use cfg::{BlockId, Cfg};
pub use coalesce::coalesce;
pub use cycles::Cycles;
use definitions::Definitions;
pub use definitions::Reaching;
pub use dominators::Dominators;
pub use frontiers::Frontiers;
pub(crate) use index::define_id;
pub use index::{Groups, Id, IdRange};
pub use liveness::{BlockSet, live_in};
pub use loops::Loops;
pub use nesting::{NestId, Nesting};
pub use placement::phi_blocks;
pub use reconstruct::{Edges, Reconstruction};
pub use search::{Search, Start};
pub use spread::Spread;
pub use sure_reads::sure_reads;
pub use values::{Action, Graph, MergeId, Origin, Step, StepId, Values, VarId};
