//! What every dialect is lowered to, and what rules, fixes and editor features speak of.
//!
//! A [`Dialect`] lowers one chunk of text to a [`Unit`], reading nothing else. Each [`Body`] in it
//! becomes a [`Function`] once its names, types and control flow are resolved. Spans are relative
//! to the chunk. What could not be parsed or resolved is *unknown*, and agrees with everything.

pub mod assist;
mod bindings;
mod body;
mod body_builder;
mod code;
mod context;
mod diagnostic;
mod dialect;
pub mod directive;
mod doubt;
mod exact;
mod function;
mod imports;
mod linked;
mod listing;
mod local_names;
mod log;
mod module;
mod name;
mod name_index;
mod operation;
mod reduction;
mod references;
mod region;
mod render;
mod renumber;
mod rewrite;
mod spelling;
mod survey;
mod typing;
mod unit;

pub use bindings::{Binding, Bindings};
pub use body::{
    Block, Body, Damage, Def, DefId, Effect, Entry, EntryId, Exit, Inst, InstId, InstKind, Mention, NameId, Naming,
    Role, Site, Use, UseId,
};
pub use body_builder::BodyBuilder;
pub use code::{Code, Severity, Stage};
pub use context::{Context, Options, Source};
pub use diagnostic::{Diagnostic, Fix, Place};
pub use dialect::{Cut, Dialect};
pub use exact::{exact, trim};
pub use function::{Function, Point};
pub use imports::{Common, Imports, Summaries, TypeTable};
pub use linked::{Absent, Imported, Linked};
pub use listing::{LineKind, Listed, Occasion, Occurrence, Spelt, listed_blocks};
pub use log::{CallSide, Dump, Printer, Scope, Signature};
pub use module::{Clash, ClashKind, Defined, Indexes, Labels, Missed, Module, SymbolIndex};
pub use name::{Key, Name, Space, unquoted};
pub use name_index::NameIndex;
pub use operation::{Argument, Operation, Purpose, Term};
pub use reduction::{Changes, PlacedUnit, Reach, Reduction, WholeModule};
pub use references::{Reference, References};
pub use region::{Banner, Form, Host, Moment, Region, RegionKind};
pub(crate) use rewrite::snippet;
pub use rewrite::{Local, Piece, Rewrite, Snippet};
pub use spelling::Spelling;
pub use survey::{Portion, Survey};
pub use typing::{Semantics, Sort, Typing};
pub use unit::{LabelReference, Summary, Symbol, SymbolKind, Unit};
