//! `phi-not-at-top`: something stands between a label and a phi. If it is only an annotation, the dialect judges.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::tally::Tally;
use crate::flow::BlockId;
use crate::ir::{
    Code, Context, DefId, Diagnostic, Effect, Fix, InstId, InstKind, Naming, Point, Rewrite, Semantics, Severity,
};
use crate::rules::MOST_REPEATS;
use crate::rules::edit::{Lines, Motion, Operand};
use crate::rules::wording::{listed, subject};

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    for block in cx.cfg.blocks() {
        let Some(last_phi) = cx.body.phis(block).rfind(|&phi| !cx.body[phi].broken) else { continue };
        let above = cx.body[block].insts.iter().take_while(|&inst| inst < last_phi);
        let strays: Vec<InstId> =
            above.filter(|&it| cx.body[it].kind != InstKind::Phi && !cx.body[it].broken).collect();
        if !strays.is_empty() {
            report(cx, strays.into(), last_phi, found);
        }
    }
}

fn report(cx: Context<'_>, strays: Arc<[InstId]>, last_phi: InstId, found: &mut Vec<Diagnostic>) {
    let mut start = 0;
    let runs = strays.chunk_by(|one, next| (one.0..next.0).all(|it| cx.body[InstId(it)].kind != InstKind::Phi));
    for (index, run) in runs.enumerate() {
        let first = start;
        start += run.len();
        let Some(diagnostic) = diagnostic(cx, run, last_phi) else { continue };
        let strays = strays.clone();
        // The later runs move along, since they may read this one.
        let fixer = move |cx: Context<'_>| fixes(cx, &strays[first..], last_phi);
        found.push(if index < MOST_REPEATS { diagnostic.fixed_in(cx, fixer) } else { diagnostic });
    }
}

fn diagnostic(cx: Context<'_>, run: &[InstId], last_phi: InstId) -> Option<Diagnostic> {
    let phi = (run[0].0..last_phi.0).map(InstId).find(|&it| cx.body[it].kind == InstKind::Phi).unwrap_or(last_phi);
    let block = cx.show_block(cx.body[phi].block);
    let diagnostic = match run.iter().find(|&&inst| cx.body[inst].kind != InstKind::Annotation) {
        Some(&inst) => {
            let message =
                format!("{} stands above a phi, but the phis of `{block}` must come first", subject(cx, inst));
            let is_strict = cx.typing.semantics() == Semantics::Strict;
            let severity = if is_strict { Severity::Error } else { Severity::Warning };
            Diagnostic::new(Code::PhiNotAtTop, cx.body[inst].span, message).severity(severity)
        }
        None => cx.source.dialect.annotation_above_phi(cx, run[0])?,
    };
    Some(diagnostic.related(cx.body[phi].span, "the phi below it"))
}

fn fixes(cx: Context<'_>, strays: &[InstId], last_phi: InstId) -> Vec<Fix> {
    let early = read_on_forward_edges(cx, strays);
    let may_belong_elsewhere = !early.is_empty() || may_lack_a_label(cx, last_phi) || may_precede_loop(cx, strays);
    let is_safe = !may_belong_elsewhere && !changes_the_order(cx, strays, last_phi);
    let mut after = Rewrite::default();
    move_after(cx, &mut after, strays.iter().copied(), last_phi);
    let after = Fix::new("Move after phis", after).safe_if(is_safe);
    move_into_predecessors(cx, strays, &early, last_phi).into_iter().chain([after]).collect()
}

/// Whether an effect opens a loop's header. One line further up, above the label, it would happen only once.
fn may_precede_loop(cx: Context<'_>, strays: &[InstId]) -> bool {
    let Some(&first) = strays.first() else { return false };
    let block = cx.body[first].block;
    let mut above_phis = cx.body[block].insts.iter().take_while(|&inst| cx.body[inst].kind != InstKind::Phi);
    above_phis.any(|inst| cx.body[inst].effect >= Effect::Writes)
        && cx.cfg.predecessors(block).iter().any(|&from| cx.dominators.dominates(block, from))
}

/// Whether a phi takes a value from its own block, which does not branch to itself. That is what is left when
/// a branch and the label below it are lost.
fn may_lack_a_label(cx: Context<'_>, last_phi: InstId) -> bool {
    let block = cx.body[last_phi].block;
    cx.body.phis(block).any(|phi| Tally::of(cx, phi).surplus.iter().any(|stale| stale.named == block))
}

fn move_after(cx: Context<'_>, rewrite: &mut Rewrite, strays: impl Iterator<Item = InstId>, last_phi: InstId) {
    let lines = Lines::new(cx);
    let slot = lines.after(last_phi);
    strays.for_each(|inst| lines.move_to(rewrite, inst, slot));
}

/// The strays that a phi of their block reads before control has been there, with the block that it comes from.
fn read_on_forward_edges(cx: Context<'_>, strays: &[InstId]) -> Vec<(BlockId, InstId)> {
    let mut early = Vec::new();
    for (&inst, def) in strays.iter().filter_map(|inst| Some((inst, cx.body[*inst].def?))) {
        for point in cx.uses_of(def).iter().filter_map(|&id| cx.point_of(id)) {
            if matches!(point, Point::Edge(_, to) if to == cx.body[inst].block) && !cx.is_available(def, point) {
                early.push((cx.block_at(point), inst));
            }
        }
    }
    early.sort_unstable();
    early.dedup();
    early
}

/// Where phis run in their turn, whether one that the strays would cross shares a variable with them.
/// An instruction that may do anything, such as undo a speculation, shares them all.
fn changes_the_order(cx: Context<'_>, strays: &[InstId], last_phi: InstId) -> bool {
    if cx.typing.semantics() == Semantics::Strict {
        return false;
    }
    let written = |inst: InstId| match cx.body[cx.body[inst].def?].naming {
        Naming::Written(name) => Some(name),
        Naming::Implicit | Naming::Anonymous => None,
    };
    let touched = |inst: InstId| cx.body[inst].uses.iter().map(|id| cx.body[id].name).chain(written(inst));
    let writes_for = |writers: &[InstId], others: &[InstId]| {
        let names: FxHashSet<_> = writers.iter().filter_map(|&inst| written(inst)).collect();
        others.iter().flat_map(|&inst| touched(inst)).any(|name| names.contains(&name))
    };
    let phis: Vec<InstId> = cx.body.phis(cx.body[last_phi].block).filter(|&phi| phi > strays[0]).collect();
    strays.iter().any(|&inst| cx.body[inst].effect == Effect::Call)
        || writes_for(strays, &phis)
        || writes_for(&phis, strays)
}

/// Moves what the phis read to the blocks from which they read it, and the other strays below the phis.
fn move_into_predecessors(
    cx: Context<'_>,
    strays: &[InstId],
    early: &[(BlockId, InstId)],
    last_phi: InstId,
) -> Option<Fix> {
    let mut rewrite = Rewrite::default();
    let mut moved: FxHashSet<InstId> = FxHashSet::default();
    let groups = early.chunk_by(|one, next| one.0 == next.0);
    for group in groups.clone() {
        let from = group[0].0;
        let roots = Vec::from_iter(group.iter().map(|&(_, inst)| inst));
        let on_edge =
            |def: DefId| value_on_edge(cx, def, from).filter(|_| cx.body.block_of(def) == cx.body[last_phi].block);
        let motion = Motion::ignoring(cx, &roots, cx.end_of(from), Motion::USUAL_REACH, |def| on_edge(def).is_some())?;
        if !motion.serves_all_uses(cx) || motion.insts.iter().any(|inst| moved.contains(inst)) {
            return None;
        }
        moved.extend(motion.insts.iter().copied());
        rewrite.merge(motion.rewrite(cx));
        for (id, value) in motion.operands(cx).filter_map(|(id, def)| Some((id, on_edge(def)?))) {
            rewrite.replace(cx.body[id].span, value.snippet());
        }
    }
    move_after(cx, &mut rewrite, strays.iter().copied().filter(|inst| !moved.contains(inst)), last_phi);
    let blocks = listed(groups.map(|it| cx.show_block(it[0].0)).collect::<Vec<_>>().into_iter());
    (!moved.is_empty()).then(|| Fix::new(format!("Move into predecessor {blocks}"), rewrite))
}

/// What a phi takes from a block, if `def` is a phi and that value exists there.
fn value_on_edge(cx: Context<'_>, def: DefId, from: BlockId) -> Option<Operand> {
    let mut entries = cx.body[cx.inst_of(def)?].entries.iter();
    let entry = entries.find(|&entry| cx.block_named_by(cx.body[entry].source) == Some(from))?;
    Some(Operand::of_entry(cx, entry)).filter(|value| value.is_available(cx, cx.end_of(from)))
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn a_run_moves_with_its_comments_and_is_renumbered() {
        let text = "
            define i32 @f(i32 %n) {
              br label %1
            1:
              %2 = add i32 %n, 1 ; kept
            ; ^^^^^^^^^^^^^^^^^^ error: phi-not-at-top
              %3 = mul i32 %2, %4
              %4 = phi i32 [ %n, %0 ]
              ret i32 %3
            }
            ";
        check(text);
        check_safe_fix(
            "Move after phis",
            text,
            &edited(
                text,
                &[(
                    "  %2 = add i32 %n, 1 ; kept\n  %3 = mul i32 %2, %4\n  %4 = phi i32 [ %n, %0 ]\n  ret i32 %3",
                    "  %2 = phi i32 [ %n, %0 ]\n  %3 = add i32 %n, 1 ; kept\n  %4 = mul i32 %3, %2\n  ret i32 %4",
                )],
            ),
        );
    }

    #[test]
    fn instructions_may_share_a_line() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry: br label %join join: %x = add i32 %n, 1 %y = phi i32 [ 0, %entry ] ret i32 %x
            }
            ";
        check_safe_fix(
            "Move after phis",
            text,
            &edited(text, &[("%x = add i32 %n, 1 ", ""), ("] ret", "] %x = add i32 %n, 1 ret")]),
        );
    }

    #[test]
    fn what_a_phi_reads_belongs_in_the_predecessor() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %join
            join:
              %a = phi i32 [ %n, %entry ]
              %twice = shl i32 %a, 1
            ; ^^^^^^^^^^^^^^^^^^^^^^ error: phi-not-at-top
              %b = phi i32 [ %twice, %entry ]
              ret i32 %b
            }
            ";
        check(text);
        check_fix(
            "Move into predecessor",
            text,
            &edited(text, &[("  %twice = shl i32 %a, 1\n", ""), ("entry:\n", "entry:\n  %twice = shl i32 %n, 1\n")]),
        );
        check_fix(
            "Move after phis",
            text,
            &edited(text, &[("  %twice = shl i32 %a, 1\n", ""), ("  ret", "  %twice = shl i32 %a, 1\n  ret")]),
        );
    }

    #[test]
    fn a_debug_record_is_only_a_warning() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %join
            join:
                #dbg_label(!{}, !{})
              ; ^^^^^^^^^^^^^^^^^^^^ warning: debug-record-above-phi
              %a = phi i32 [ %n, %entry ]
              ret i32 %a
            }
            ";
        check(text);
        check_safe_fix(
            "Move after phis",
            text,
            &edited(text, &[("    #dbg_label(!{}, !{})\n", ""), ("  ret", "    #dbg_label(!{}, !{})\n  ret")]),
        );
    }

    #[test]
    fn a_phi_with_entries_for_other_edges_may_have_lost_its_label() {
        check_only_guesses(
            "
            define void @f(i1 %c) {
            entry:
              br label %loop
            loop:
              store i8 1, ptr @f ; `br label %rest` and `rest:` are lost below
              %p = phi i8 [ 1, %loop ]
              br label %latch
            latch:
              br label %loop
            }",
        );
    }

    #[test]
    fn an_effect_above_the_phis_of_a_loop_may_belong_before_it() {
        let header = "loop:\n  store i8 0, ptr @f\n  %i = phi i8 [ 0, %entry ], [ %i, %loop ]\n";
        check_only_guesses(&format!("define void @f() {{\nentry:\n  br label %loop\n{header}  br label %loop\n}}"));
    }
}
