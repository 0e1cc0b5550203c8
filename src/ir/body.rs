//! A function body in flat tables, each in the order of the text.
//!
//! A use refers to a *name*, which may have any number of definitions. Single assignment is a rule
//! over that, so Bril, a name assigned twice and SSA reconstruction share one model.

use std::ops::Index;

use super::Name;
use crate::flow::{BlockId, Id, IdRange, define_id};
use crate::text::Span;

define_id!(NameId);
define_id!(DefId);
define_id!(InstId);
define_id!(UseId);
define_id!(EntryId);

#[derive(Clone, Debug)]
pub struct Body {
    /// The function's own name.
    pub name: Name,
    /// From the start of the header to the closing brace.
    pub span: Span,
    /// What lies between the braces.
    pub inside: Span,
    pub damage: Damage,
    /// The local names that are written anywhere, each once. Values and labels share them.
    pub names: Vec<Name>,
    pub defs: Vec<Def>,
    pub blocks: Vec<Block>,
    pub insts: Vec<Inst>,
    pub uses: Vec<Use>,
    pub entries: Vec<Entry>,
    pub mentions: Vec<Mention>,
    /// Names that text which could not be parsed may have been meant to define. Sorted.
    pub doubtful: Vec<NameId>,
}

/// How much of a function could not be parsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Damage {
    None,
    /// Some instructions.
    Lines,
    /// The header or a brace, so that parameters or whole blocks may be missing.
    Frame,
}

/// The definition of a parameter, a label or an instruction's result.
#[derive(Clone, Copy, Debug)]
pub struct Def {
    pub naming: Naming,
    /// The name as it is written, a label's with its colon; else the empty place where it would be.
    pub span: Span,
    pub site: Site,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    Written(NameId),
    /// Takes the next number.
    Implicit,
    /// Takes no number, so nothing can refer to it.
    Anonymous,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Parameter,
    Block(BlockId),
    Inst(InstId),
}

#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub def: DefId,
    pub insts: IdRange<InstId>,
    pub exit: Exit,
}

/// How control leaves a block, besides by the [`Role::Target`] uses of its last instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// In no other way.
    Terminator,
    /// Into the next block of the text, or out of the function after the last.
    FallsThrough,
    /// The block needs a terminator and has none.
    Missing,
    /// Its terminator may be in text that could not be parsed.
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub struct Inst {
    /// From its result's name to its last token.
    pub span: Span,
    pub block: BlockId,
    pub def: Option<DefId>,
    pub kind: InstKind,
    pub effect: Effect,
    /// It could not be parsed. Only its name, and perhaps its kind, can be trusted.
    pub broken: bool,
    pub uses: IdRange<UseId>,
    pub entries: IdRange<EntryId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InstKind {
    Plain,
    Phi,
    Terminator,
    /// A terminator whose result exists only on the edge to its first target.
    Invoke,
    /// Must come first after the phis of its block, as `landingpad` must.
    Pad,
    /// Stands among instructions without being one, as a debug record does.
    Annotation,
}

impl InstKind {
    pub fn ends_block(self) -> bool {
        matches!(self, InstKind::Terminator | InstKind::Invoke)
    }
}

/// What an instruction does besides computing its result, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Pure,
    /// Undefined for some operands, as a division is.
    MayTrap,
    /// Takes stack space each time that it runs.
    Allocates,
    Reads,
    Writes,
    /// Anything, and it may never return.
    Call,
}

#[derive(Clone, Copy, Debug)]
pub struct Use {
    pub name: NameId,
    pub span: Span,
    pub inst: InstId,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A value that the instruction reads.
    Operand,
    /// A label that control goes to: one edge.
    Target,
    /// A value that a phi reads, at the end of the entry's block.
    Incoming(EntryId),
    /// The label of a phi's entry.
    Source(EntryId),
    /// A value that must exist but need not dominate, as in debug information.
    Described,
    /// A label that is named without being an edge.
    Label,
    /// Anything in text that could not be parsed. No rule judges it.
    Doubtful,
}

/// One `[ value, label ]` of a phi.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub span: Span,
    pub value_span: Span,
    /// `None` for a constant.
    pub value: Option<UseId>,
    pub source: UseId,
}

/// A local name outside any instruction's operands, as in `; preds = %1`. It follows a rename.
#[derive(Clone, Copy, Debug)]
pub struct Mention {
    pub name: NameId,
    pub span: Span,
}

impl Body {
    pub fn def_ids(&self) -> IdRange<DefId> {
        IdRange::new(0, self.defs.len())
    }

    /// They are the first definitions.
    pub fn parameters(&self) -> impl Iterator<Item = DefId> + '_ {
        self.def_ids().iter().take_while(|&def| self[def].site == Site::Parameter)
    }

    pub fn inst_ids(&self) -> IdRange<InstId> {
        IdRange::new(0, self.insts.len())
    }

    pub fn use_ids(&self) -> IdRange<UseId> {
        IdRange::new(0, self.uses.len())
    }

    /// The block that holds a definition. Parameters belong to the entry.
    pub fn block_of(&self, def: DefId) -> BlockId {
        match self[def].site {
            Site::Parameter => BlockId::ENTRY,
            Site::Block(block) => block,
            Site::Inst(inst) => self[inst].block,
        }
    }

    /// A block from its label to its last instruction.
    pub fn block_span(&self, block: BlockId) -> Span {
        let label = self[self[block].def].span;
        self[block].insts.last().map_or(label, |last| label.cover(self[last].span))
    }

    /// Every phi of a block, misplaced ones too.
    pub fn phis(&self, block: BlockId) -> impl DoubleEndedIterator<Item = InstId> + Clone + '_ {
        self[block].insts.iter().filter(|&inst| self[inst].kind == InstKind::Phi)
    }

    pub fn terminator(&self, block: BlockId) -> Option<InstId> {
        self[block].insts.last().filter(|&last| self[last].kind.ends_block())
    }

    /// The uses that make the edges out of a block, in order.
    pub fn targets(&self, block: BlockId) -> impl Iterator<Item = UseId> + '_ {
        let uses = self.terminator(block).map(|last| self[last].uses).unwrap_or_default();
        uses.iter().filter(|&id| self[id].role == Role::Target)
    }
}

macro_rules! index_by {
    ($($id:ty => $table:ident: $row:ty,)*) => {$(
        impl Index<$id> for Body {
            type Output = $row;

            fn index(&self, id: $id) -> &$row {
                &self.$table[id.index()]
            }
        }
    )*};
}

index_by! {
    NameId => names: Name,
    DefId => defs: Def,
    BlockId => blocks: Block,
    InstId => insts: Inst,
    UseId => uses: Use,
    EntryId => entries: Entry,
}
