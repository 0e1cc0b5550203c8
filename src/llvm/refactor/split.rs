//! Refactorings that add a block: on an edge, or in the middle of another.

use std::collections::BTreeSet;

use super::Cursor;
use crate::flow::BlockId;
use crate::ir::{Context, Fix, InstId, InstKind, Local, Name, Piece, Rewrite, Role, Snippet, UseId, snippet};
use crate::llvm::edit::preds_comments::{self, Comment};
use crate::llvm::model::{Tables, Value};
use crate::llvm::tables::opcodes::Opcode;
use crate::rules::edit::{Lines, Slot, split_edge};
use crate::text::Span;

const MOST_EDGES: usize = 4;
/// The intrinsics whose calls must be in the entry block, or in the header of their loop.
const PINNED: &[&str] = &["llvm.localescape", "llvm.gcroot", "llvm.experimental.convergence."];

/// Splits the edge at the cursor, or each of the first few that its terminator makes.
pub fn edges(cx: Context<'_>, cursor: Cursor) -> Vec<Fix> {
    let Some(inst) = cursor.inst else { return Vec::new() };
    let uses = cx.body[inst].uses.iter();
    let targets =
        match uses.clone().find(|&id| cx.body[id].span.touches(cursor.offset)).map(|id| (id, cx.body[id].role)) {
            Some((id, Role::Target)) => vec![id],
            Some((id, Role::Source(_))) => {
                let mut targets = cx.block_named_by(id).into_iter().flat_map(|from| cx.body.targets(from));
                Vec::from_iter(targets.find(|&target| cx.block_named_by(target) == Some(cx.body[inst].block)))
            }
            _ => uses.filter(|&id| cx.body[id].role == Role::Target).take(MOST_EDGES).collect(),
        };
    let mut fixes: Vec<Fix> = targets.into_iter().filter_map(|target| edge(cx, target)).collect();
    fixes.dedup_by(|one, other| one.title == other.title);
    fixes
}

fn edge(cx: Context<'_>, target: UseId) -> Option<Fix> {
    let terminator = cx.body[target].inst;
    let to = cx.block_named_by(target)?;
    let from = cx.body[terminator].block;
    // An address that is jumped to must stay the block's own, and only an unwind edge may enter a pad.
    let is_indirect = matches!(Tables::instruction(cx, terminator)?.opcode, Opcode::IndirectBr | Opcode::CallBr);
    if is_indirect || cx.body[to].insts.iter().any(|inst| is_pad(cx, inst)) {
        return None;
    }
    let mut rewrite = Rewrite::default();
    let block = NewBlock::after(cx, &mut rewrite, from, ".edge");
    let new = block.label;
    split_edge(cx, &mut rewrite, target, new, |rewrite, slot| block.open(cx, rewrite, slot))?;
    let mut listed = mentions(cx, to, from);
    match (listed.next(), listed.next()) {
        (Some(only), None) if cx.edge_count(from, to) > 1 => rewrite.insert(only.end, snippet![", ", new]),
        (Some(first), _) if cx.edge_count(from, to) > 1 => rewrite.replace(first, new),
        _ => mentions(cx, to, from).for_each(|span| rewrite.replace(span, new)),
    }
    Some(Fix::new(format!("Split the edge from `{}` to `{}`", cx.show_block(from), cx.show_block(to)), rewrite))
}

/// Starts a new block at the instruction under the cursor.
pub fn block(cx: Context<'_>, cursor: Cursor) -> Option<Fix> {
    let mut first = cursor.inst?;
    let old = cx.body[first].block;
    let insts = cx.body[old].insts;
    // A debug record belongs to the instruction below it.
    while insts.first() != Some(first) && cx.body[InstId(first.0 - 1)].kind == InstKind::Annotation {
        first.0 -= 1;
    }
    let must_stay = |inst: InstId| cx.body[inst].kind == InstKind::Phi || is_pad(cx, inst) || calls(cx, inst, PINNED);
    let must_return = |inst: InstId| {
        Tables::instruction(cx, inst).is_some_and(|it| it.word("musttail").is_some())
            || calls(cx, inst, &["llvm.experimental.deoptimize"])
    };
    if insts.first() == Some(first) || insts.iter().any(|it| if it < first { must_return(it) } else { must_stay(it) }) {
        return None;
    }

    let lines = Lines::new(cx);
    let mut rewrite = Rewrite::default();
    let slot = lines.before(first);
    let new = NewBlock::after(cx, &mut rewrite, old, ".split");
    lines.insert(&mut rewrite, slot, cx.spelling().branch(new.label));
    lines.separate_blocks(&mut rewrite, slot);
    new.open(cx, &mut rewrite, slot);
    let naming = cx.uses_of(cx.body[old].def).iter().filter(|&&id| matches!(cx.body[id].role, Role::Source(_)));
    naming.for_each(|&id| rewrite.replace(cx.body[id].span, new.label));
    let successors: BTreeSet<_> = cx.cfg.successors(old).iter().collect();
    successors.into_iter().flat_map(|&to| mentions(cx, to, old)).for_each(|span| rewrite.replace(span, new.label));
    Some(Fix::new(format!("Split `{}` above this instruction", cx.show_block(old)), rewrite))
}

/// A block with one predecessor, after which it is named.
struct NewBlock {
    label: Local,
    label_width: usize,
    from: BlockId,
}

impl NewBlock {
    fn after(cx: Context<'_>, rewrite: &mut Rewrite, from: BlockId, suffix: &str) -> NewBlock {
        let wish = match cx.name_of(cx.body[from].def) {
            Some(name @ Name::Text(_)) => name.with_suffix(suffix),
            _ => suffix.trim_start_matches('.').into(),
        };
        NewBlock { label_width: cx.spelling().label(&wish).len(), label: rewrite.fresh(wish), from }
    }

    /// Writes its label.
    fn open(&self, cx: Context<'_>, rewrite: &mut Rewrite, slot: Slot) {
        let comment = match slot {
            Slot::Line(..) if preds_comments::are_in_use(cx) => {
                preds_comments::beside_label(self.label_width, std::iter::once(cx.body[self.from].def.into()))
            }
            _ => Snippet::default(),
        };
        Lines::new(cx).insert_label(rewrite, slot, snippet![Piece::Label(self.label), comment]);
    }
}

/// Where the comment of `block` names `source`.
fn mentions(cx: Context<'_>, block: BlockId, source: BlockId) -> impl Iterator<Item = Span> + '_ {
    let names = Comment::of(cx, block).map_or(&[][..], |comment| comment.names).iter();
    names.filter(move |it| cx.def_meant(it.name, it.span.start) == Some(cx.body[source].def)).map(|it| it.span)
}

fn is_pad(cx: Context<'_>, inst: InstId) -> bool {
    Tables::instruction(cx, inst).is_some_and(|it| it.opcode.is_pad())
}

fn calls(cx: Context<'_>, inst: InstId, names: &[&str]) -> bool {
    let Some(call) = Tables::instruction(cx, inst).and_then(|it| it.call()) else { return false };
    let Value::Global(callee) = &call.callee.value else { return false };
    callee.name.text().is_some_and(|callee| names.iter().any(|name| callee.contains(name)))
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn one_of_two_edges_gets_a_block() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %c, label %join, label $0%join
            join:
              %out = phi i32 [ 1, %entry ], [ 1, %entry ]
              ret i32 %out
            }
            ";
        check_refactoring(
            "Split the edge",
            text,
            &edited(
                text,
                &[
                    ("label %join\n", "label %entry.edge\nentry.edge:\n  br label %join\n"),
                    ("%entry ], ", "%entry.edge ], "),
                ],
            ),
        );
    }

    #[test]
    fn phis_follow_the_lower_half_of_a_block() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %loop

            loop:
              %k = phi i32 [ 0, %entry ], [ %next, %loop ]
            $0  %next = add i32 %k, 1
              br label %loop
            }
            ";
        check_refactoring(
            "Split `%loop`",
            text,
            &edited(text, &[("%loop ]\n", "%loop.split ]\n  br label %loop.split\n\nloop.split:\n")]),
        );
    }

    #[test]
    fn a_tail_call_stays_with_its_return() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              %out = musttail call i32 @f(i1 %c, i32 %n)
              $0ret i32 %out
            }
            ";
        check_no_refactoring("Split", text);
    }
}
