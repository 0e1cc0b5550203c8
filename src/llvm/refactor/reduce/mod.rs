//! The refactorings that cut a test case down.
//!
//! One is offered only where LLVM accepts its result. Deciding that costs no more than the function at the cursor;
//! the edits wait until it is chosen.

mod always_branch;
mod delete_block;
mod delete_instruction;
mod keep_function;
mod layout;
mod module;
mod promote;
mod records;
mod removal;
mod strip_debug_info;
#[cfg(test)]
mod tests;

use super::cursor::{Cursor, is_settled};
use crate::ir::{Module, Reduction, Source, WholeModule};
use crate::llvm::model::Tables;
use crate::text::Edit;

pub fn reductions<'a>(source: Source<'a>, module: &'a dyn Module, offset: u32) -> Vec<Reduction<'a>> {
    let Some(cx) = source.context_at(offset) else { return Vec::new() };
    let cursor = Cursor::new(cx, offset);
    let mut offered = Vec::new();
    if cursor.block.is_none() {
        offered.extend(keep_function::offer(cx, module));
        offered.extend(strip_debug_info::offer(cx, module));
    } else if is_settled(cx) {
        offered.extend(promote::offer(cx, module, cursor));
        offered.extend(always_branch::offers(cx, cursor));
        offered.extend(delete_instruction::offer(cx, module, cursor));
        offered.extend(delete_block::offer(cx, module, cursor));
    }
    offered.into_iter().map(without_use_list_orders).collect()
}

/// Such a directive lists every use of a value. Any cut may take one away, even from a constant.
fn without_use_list_orders(reduction: Reduction<'_>) -> Reduction<'_> {
    let work = move |whole: &WholeModule<'_>| {
        let mut changes = (reduction.work)(whole);
        for chunk in &whole.chunks {
            let orders = Tables::of(chunk.unit).use_list_orders.iter();
            let spans = orders.map(|order| layout::statement(chunk.text, order.span).shifted(chunk.span.start));
            changes.module.extend(spans.map(|span| Edit::new(span, "")));
        }
        changes
    };
    Reduction { title: reduction.title, reach: reduction.reach, work: Box::new(work) }
}
