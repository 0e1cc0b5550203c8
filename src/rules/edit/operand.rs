//! A value that a fix writes.

use crate::ir::{Context, DefId, EntryId, Piece, Point, Rewrite, Snippet, UseId};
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

    pub fn snippet(&self) -> Snippet {
        match self {
            Operand::Local(def) => (*def).into(),
            Operand::Constant(text) => text.as_str().into(),
            Operand::Written(span) => Piece::Source(*span).into(),
        }
    }

    /// Writes this value in place of some uses.
    pub fn in_place_of(&self, cx: Context<'_>, uses: &[UseId]) -> Rewrite {
        let mut rewrite = Rewrite::default();
        for &id in uses {
            rewrite.replace(cx.body[id].span, self.snippet());
        }
        rewrite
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
