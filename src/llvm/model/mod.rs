//! LLVM's own tables for one chunk, kept beside the neutral `Body`.
//!
//! They hold what is *written*, with its spans. Nothing in them depends on another chunk: a named
//! type stays a name until [`Types`] resolves it against the chunk's imports.

mod attributes;
mod contents;
mod declared;
mod description;
mod graph;
mod instruction;
mod items;
mod named;
mod node;
mod places;
mod pointers;
mod resolve;
mod sizes;
mod specialised;
mod storage;
mod summary;
mod types;
mod values;
mod view;
mod walk;

pub use attributes::{Argument, Attribute, PlacedAttribute, Slot, find_attribute, of_parameter};
pub use declared::{DeclaredAttributes, Escaped};
pub use description::{Described, Description};
pub use graph::Graph;
pub use instruction::{Attachment, Bundle, Call, Convention, DebugRecord, Extra, Instruction, Number, Statement, Word};
pub use items::{
    AttributeGroup, Clause, Dated, Definition, Global, GlobalKind, MetadataDefinition, OrderOf, Tables, TypeDefinition,
    Unparsed, UnparsedKind, UseListOrder,
};
pub use named::{Contents, Fields, NamedType, NamedTypes};
pub use node::{Home, Node};
pub use places::{Misplaced, Place};
pub use pointers::{Pointees, Pointers};
pub use resolve::Types;
pub use sizes::Sizes;
pub use specialised::{Field, Link, Piece, PieceKind, Specialised};
pub use storage::Storage;
pub use summary::{Fact, GlobalSummary, GroupSummary, Producer, Stated, TypeSummary};
pub use types::{AddressSpace, FunctionType, Length, StructType, TargetType, Type, Written};
pub use values::{Aggregate, InlineAsm, Metadata, MetadataOperand, Operand, Thin, Value, thin};
pub use view::{Access, Case, Edge, Switch, View};
pub use walk::Part;

/// A large module has hundreds of thousands of each, so a few more bytes show in its peak memory.
#[cfg(all(test, target_pointer_width = "64"))]
#[test]
fn the_commonest_parts_stay_small() {
    assert_eq!(size_of::<Operand>(), 48);
    assert_eq!(size_of::<Attachment>(), 32);
    assert_eq!(size_of::<Statement>(), 120);
    assert_eq!(size_of::<Extra>(), 128);
}
