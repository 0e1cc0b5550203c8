//! The refactorings of valid code.
//!
//! A refactoring is offered only where LLVM accepts its result and the program stays the same. Those of
//! `reduce` cut a test case down, and promise only the first.

mod cursor;
mod name_values;
mod preds_comments;
mod reduce;
mod split;
#[cfg(test)]
mod tests;
mod trivial_phi;
mod unreachable_blocks;

use cursor::{Cursor, is_settled};
pub use reduce::reductions;

use crate::ir::{Fix, Module, Source};
use crate::llvm::model::Tables;
use crate::text::Span;

pub fn refactorings(source: Source<'_>, module: &dyn Module, selection: Span) -> Vec<Fix> {
    let mut offered = Vec::from_iter(super::edit::declare::everything(source, module));
    let Some(cx) = source.context_at(selection.start).filter(|&cx| is_settled(cx)) else { return offered };
    // Such a directive lists every use of a value, and would no longer.
    if !Tables::of(source.unit).use_list_orders.is_empty() {
        return offered;
    }
    let cursor = Cursor::new(cx, selection.start);
    offered.extend(split::edges(cx, cursor));
    offered.extend(trivial_phi::remove(cx, cursor));
    offered.extend(split::block(cx, cursor));
    offered.extend(unreachable_blocks::remove(cx, cursor));
    offered.extend(name_values::name_all(cx, cursor));
    offered.extend(preds_comments::refresh_all(cx, cursor));
    offered
}
