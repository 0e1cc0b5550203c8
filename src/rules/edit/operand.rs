//! A value or a label that a fix writes.

use crate::flow::{BlockId, Id};
use crate::ir::{Context, DefId, EntryId, Local, Point, Rewrite, Snippet};
use crate::text::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operand {
    Local(DefId),
    Constant(String),
    /// The author's own text.
    Written(Span),
}

impl Operand {
    pub fn of_entry(cx: Context<'_>, entry: EntryId) -> Operand {
        let entry = cx.body[entry];
        entry.value.and_then(|id| cx.def_of(id)).map_or(Operand::Written(entry.value_span), Operand::Local)
    }

    pub fn zero(cx: Context<'_>, like: DefId) -> Option<Operand> {
        cx.typing.zero(like).map(Operand::Constant)
    }

    pub fn placeholder(cx: Context<'_>) -> Operand {
        Operand::Constant(cx.typing.placeholder().to_owned())
    }

    pub fn is_available(&self, cx: Context<'_>, point: Point) -> bool {
        match self {
            Operand::Local(def) => cx.is_available(*def, point),
            Operand::Constant(_) | Operand::Written(_) => true,
        }
    }

    pub fn snippet(&self, cx: Context<'_>) -> Snippet {
        match self {
            Operand::Local(def) => (*def).into(),
            Operand::Constant(text) => text.as_str().into(),
            Operand::Written(span) => span.of(cx.source.text).into(),
        }
    }

    /// For a title.
    pub fn show(&self, cx: Context<'_>) -> String {
        match self {
            Operand::Local(def) => cx.show(*def),
            Operand::Constant(text) => text.clone(),
            Operand::Written(span) => cx.source.excerpt(*span),
        }
    }
}

/// A block's label, for new text. A block that cannot be named gets one.
pub fn label_of(cx: Context<'_>, rewrite: &mut Rewrite, block: BlockId) -> Local {
    let def = cx.body[block].def;
    if cx.name_of(def).is_none() {
        let word = if block == BlockId::ENTRY { "entry".to_owned() } else { format!("b{}", block.index()) };
        rewrite.rename_like(def, cx.spelling().block_name(&word));
    }
    def.into()
}
