//! What the library offers, and the only way from the command and the server to the analysis.
//!
//! All of it is plain data or an opaque handle: nothing here shows salsa, rowan, a chunk or a dialect's
//! model. What `db` and `ide` already have in that form is named here, not wrapped.

pub mod editor;
pub mod graph;
pub mod logs;
mod settings;
pub mod ssa;

pub use settings::{Denial, RELEASES, parse_release};

pub use crate::db::{Document, Interruption, Language, STACK_SIZE, Snapshot, guarded, in_pool};
pub use crate::ide::diagnostics::{Finding, diagnostics};
pub use crate::ide::fix_all::{Boldness, Fixed, fix_all};
pub use crate::ide::fixes::{Change, fixes};
pub use crate::ide::levels::{Level, Levels, parse_code};
pub use crate::ide::unchecked::Unchecked;
pub use crate::ir::{Code, Host, Options, Region, RegionKind, Severity, Stage};
pub use crate::text::{Column, Edit, LineIndex, MAX_FILE_SIZE, NotText, Position, Span, apply};
