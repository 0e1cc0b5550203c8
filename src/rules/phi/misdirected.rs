//! Fixes for when a phi is right, and it is a branch that names the wrong block.

use super::tally::Tally;
use crate::flow::BlockId;
use crate::ir::{Context, Fix, InstId, InstKind, Rewrite, Role, UseId};
use crate::rules::dead_code::is_dead_code;

/// How many uses of a label, targets of a branch, or phis of a block are looked at.
const HORIZON: usize = 64;

/// The blocks whose phis count on an edge from `block` that is not there.
pub fn waiting_for(cx: Context<'_>, block: BlockId) -> Vec<BlockId> {
    let uses = cx.uses_of(cx.body[block].def).iter().take(HORIZON).map(|&id| cx.body[id]);
    let named_in = uses.filter(|at| matches!(at.role, Role::Source(_))).map(|at| cx.body[at.inst].block);
    named_in.filter(|&to| to != BlockId::ENTRY && cx.edge_count(block, to) == 0).collect()
}

/// For an edge from `from` that `phi` does not expect, while some other block does.
pub(super) fn arriving(cx: Context<'_>, phi: InstId, from: BlockId) -> Option<Fix> {
    let block = cx.body[phi].block;
    let meant = waiting_for(cx, from).into_iter().find(|&it| is_expected(cx, from, it)).or_else(|| orphan(cx, phi))?;
    let target = cx.body.targets(from).filter(|&id| cx.block_named_by(id) == Some(block)).last()?;
    (cx.dominators.is_reachable(from) && is_unexpected(cx, from, block)).then(|| redirect(cx, target, meant))
}

/// For an edge from `from` that `block` waits for, while some other block does not expect the one that it has.
pub(super) fn absent(cx: Context<'_>, block: BlockId, from: BlockId) -> Option<Fix> {
    if block == BlockId::ENTRY || cx.edge_count(from, block) > 0 {
        return None;
    }
    let is_astray = |&id: &UseId| cx.block_named_by(id).is_some_and(|to| is_unexpected(cx, from, to));
    let target = cx.body.targets(from).take(HORIZON).filter(is_astray).last()?;
    is_expected(cx, from, block).then(|| redirect(cx, target, block))
}

fn redirect(cx: Context<'_>, target: UseId, to: BlockId) -> Fix {
    let from = cx.body[cx.body[target].inst].block;
    let title = format!("Branch from `{}` to `{}` instead", cx.show_block(from), cx.show_block(to));
    Fix::new(title, Rewrite::replacing(cx.body[target].span, cx.body[to].def))
}

/// Whether each phi of a block has one entry for `from` to spare.
fn is_expected(cx: Context<'_>, from: BlockId, block: BlockId) -> bool {
    all_phis(cx, block, |tally| tally.surplus.iter().any(|it| it.named == from && it.entries.len() == 1))
}

/// Whether each phi of a block lacks one entry for `from`.
fn is_unexpected(cx: Context<'_>, from: BlockId, block: BlockId) -> bool {
    all_phis(cx, block, |tally| tally.lacking.iter().any(|it| it.from == from && it.count == 1))
}

/// False for a block without phis, or with a very large one.
fn all_phis(cx: Context<'_>, block: BlockId, holds: impl Fn(Tally) -> bool) -> bool {
    let insts = cx.body[block].insts.iter().take(HORIZON);
    let mut phis = insts.filter(|&inst| cx.body[inst].kind == InstKind::Phi).peekable();
    let is_small = |phi: InstId| cx.body[phi].entries.len().max(cx.cfg.predecessors(block).len()) <= 4 * HORIZON;
    phis.peek().is_some() && phis.all(|phi| is_small(phi) && holds(Tally::of(cx, phi)))
}

/// A block that nothing branches to, although it leads to a phi and gives it a real value.
fn orphan(cx: Context<'_>, phi: InstId) -> Option<BlockId> {
    let is_orphan = |&source: &BlockId| {
        source != BlockId::ENTRY
            && cx.cfg.predecessors(source).is_empty()
            && cx.edge_count(source, cx.body[phi].block) > 0
            && !is_dead_code(cx, source)
            && cx.body.phis(source).next().is_none()
    };
    let entries = cx.body[phi].entries.iter().filter(|&entry| !cx.typing.is_placeholder(entry));
    entries.filter_map(|entry| cx.block_named_by(cx.body[entry].source)).find(is_orphan)
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;
    use crate::ide::fix_all::Boldness;

    #[test]
    fn phis_on_both_sides_outvote_a_branch() {
        let text = "
            define i32 @f(i1 %c) {
            entry:
              br i1 %c, label %arm, label %inner
            arm:
              br label %outer ; astray
            inner:
              %a = phi i32 [ 1, %entry ], [ 2, %arm ]
              br label %outer
            outer:
              %b = phi i32 [ %a, %inner ]
              ret i32 %b
            }
            ";
        check_fix_all(Boldness::Guess, text, &edited(text, &[("%outer ;", "%inner ;")]));
    }
}
