//! `entry-has-predecessor`: a branch to the block at which the function starts.

use super::MOST_REPEATS;
use super::edit::Lines;
use super::phi::misdirected::waiting_for;
use super::wording::{branch, head};
use crate::flow::BlockId;
use crate::ir::{
    Binding, Code, Context, DefId, Diagnostic, Effect, Fix, InstId, InstKind, Name, Piece, Rewrite, Site, Snippet,
};

const ENTRY: BlockId = BlockId::ENTRY;

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    for (index, from) in cx.cfg.distinct_predecessors(ENTRY).enumerate() {
        let message = format!("`{}` is the entry block, so nothing may branch to it", cx.show_block(ENTRY));
        let diagnostic = Diagnostic::new(Code::EntryHasPredecessor, branch(cx, from, ENTRY), message);
        let diagnostic = diagnostic.related(head(cx, ENTRY), "the function starts here").edges([(from, ENTRY)]);
        found.push(if index < MOST_REPEATS {
            diagnostic.fixed_in(cx, |cx| vec![insert_entry(cx)])
        } else {
            diagnostic
        });
    }
}

/// The undefined label from which a phi of the entry block takes its first value, round a loop.
pub(super) fn awaited(cx: Context<'_>) -> Option<&Name> {
    let phi = cx.body.phis(ENTRY).next().filter(|_| !cx.cfg.predecessors(ENTRY).is_empty())?;
    let mut names = cx.body[phi].entries.iter().map(|entry| cx.body[cx.body[entry].source].name);
    let name = names.find(|&name| cx.bindings.get(name) == Binding::Undefined)?;
    Some(&cx.function.body[name]).filter(|name| name.text().is_some())
}

pub(super) fn insert_entry(cx: Context<'_>) -> Fix {
    let lines = Lines::new(cx);
    let spelling = cx.spelling();
    let mut rewrite = Rewrite::default();
    let old = cx.body[ENTRY].def;
    let slot = lines.above(ENTRY);
    let label = match awaited(cx) {
        Some(name) => Snippet::from(spelling.label(name)),
        None => {
            let word = if cx.name_id(&spelling.block_name("entry")).is_none() { "entry" } else { "start" };
            Piece::Label(rewrite.fresh(spelling.block_name(word))).into()
        }
    };
    lines.insert_label(&mut rewrite, slot, label);

    let prologue: Vec<InstId> = cx.body[ENTRY].insts.iter().filter(|&inst| is_prologue(cx, inst)).collect();
    let moved = movable(cx, &prologue);
    moved.iter().for_each(|&inst| lines.move_to(&mut rewrite, inst, slot));

    lines.insert(&mut rewrite, slot, spelling.branch(old.into()));
    lines.separate_blocks(&mut rewrite, slot);
    if cx.body[old].span.is_empty() {
        lines.insert_label(&mut rewrite, slot, Piece::Label(old.into()));
    }
    let title = match moved.iter().map(|&inst| cx.body[inst].effect).max() {
        None => "Insert new entry block",
        Some(Effect::Allocates) => "Insert new entry block, with the allocations",
        Some(_) => "Insert new entry block, with what must run first",
    };
    Fix::new(title, rewrite).safe_if(prologue.is_empty() && is_plain_loop(cx))
}

/// Whether an instruction is to run once. Left in the loop, an allocation would take more stack on every round.
fn is_prologue(cx: Context<'_>, inst: InstId) -> bool {
    cx.body[inst].effect == Effect::Allocates || cx.source.dialect.is_prologue_call(cx, inst)
}

/// Those of `insts` that read only parameters and each other.
fn movable(cx: Context<'_>, insts: &[InstId]) -> Vec<InstId> {
    let mut moved = Vec::new();
    for &inst in insts {
        let is_there = |def: DefId| match cx.body[def].site {
            Site::Parameter => true,
            Site::Inst(source) => moved.binary_search(&source).is_ok(),
            Site::Block(_) => false,
        };
        if cx.body[inst].uses.iter().all(|id| cx.def_of(id).is_some_and(is_there)) {
            moved.push(inst);
        }
    }
    moved
}

/// Whether a plain branch may lead to the old entry, and nothing hints that the others were meant for another block.
fn is_plain_loop(cx: Context<'_>) -> bool {
    let mut kinds = cx.body[ENTRY].insts.iter().map(|inst| cx.body[inst].kind);
    !kinds.any(|kind| matches!(kind, InstKind::Phi | InstKind::Pad))
        && !cx.has_loose_ends()
        && !leads_to_needless_label(cx)
        && cx.cfg.distinct_predecessors(ENTRY).all(|from| waiting_for(cx, from).is_empty())
}

/// Whether the entry goes straight on to a block that nothing else branches to, though something was meant to.
fn leads_to_needless_label(cx: Context<'_>) -> bool {
    matches!(cx.cfg.successors(ENTRY), &[next] if next != ENTRY && cx.cfg.predecessors(next).len() == 1)
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn a_new_block_goes_first() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            top:
              br i1 %c, label %top, label %done
              ;               ^^^^ error: entry-has-predecessor

            done:
              ret i32 0
            }
            ";
        check(text);
        check_safe_fix("Insert new entry block", text, &edited(text, &[("top:", "entry:\n  br label %top\n\ntop:")]));
    }

    #[test]
    fn the_new_block_gets_the_name_that_a_phi_has_for_it() {
        let text = "
            define void @f() {
            loop:
              %k = phi i32 [ 0, %begin ], [ %k, %loop ]
              br label %loop
            }
            ";
        check_fix("", text, &edited(text, &[("loop:", "begin:\n  br label %loop\nloop:")]));
    }

    #[test]
    fn an_allocation_moves_along_and_the_old_block_gets_its_label() {
        let text = "
            define void @f() {
              %1 = alloca i32
              store i32 0, ptr %1
              br label %0
            }
            ";
        check_fix(
            "Insert new entry block",
            text,
            &edited(
                text,
                &[
                    ("  %1 = alloca i32\n", "entry:\n  %0 = alloca i32\n  br label %1\n1:\n"),
                    ("ptr %1\n  br label %0", "ptr %0\n  br label %1"),
                ],
            ),
        );
    }

    #[test]
    fn a_call_that_belongs_in_the_entry_block_moves_along() {
        for prologue in [
            "  %t = call token @llvm.experimental.convergence.entry()\n",
            "  %slot = alloca i8\n  call void (...) @llvm.localescape(ptr %slot)\n",
        ] {
            let function = |head: &str| format!("define void @f() convergent {{\n{head}  br label %top\n}}\n");
            let after = function(&format!("entry:\n{prologue}  br label %top\ntop:\n"));
            check_fix("Insert new entry block, with what", &function(&format!("top:\n{prologue}")), &after);
        }
    }

    #[test]
    fn a_block_that_nothing_reaches_may_be_the_one_that_was_meant() {
        check_only_guesses("define void @f() {\ntop:\n  br label %top\nnext:\n  ret void\n}");
    }

    #[test]
    fn so_may_one_that_only_the_entry_leads_to() {
        check_only_guesses("define void @f() {\nentry:\n  br label %loop\nloop:\n  br label %entry\n}");
    }
}
