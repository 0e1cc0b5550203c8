//! `undefined-label`: a branch or a phi names a block that does not exist. Also one that names a value.

use super::code_after_terminator::is_dead_code;
use super::phi::entries::Tally;
use super::undefined::{self, MOST_CHOICES};
use crate::flow::BlockId;
use crate::ir::{Binding, Code, Context, DefId, Diagnostic, Fix, Rewrite, Role, UseId};

/// How many blocks on either side of a branch, or entries of a phi, are weighed.
const HORIZON: u32 = 256;

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    for uses in undefined::names(cx, true) {
        let message = format!("no block of this function is labelled `{}`", cx.show_name(undefined::name(cx, uses[0])));
        found.push(
            undefined::diagnostic(cx, Code::UndefinedLabel, &uses, message).fixed_in(cx, move |cx| fixes(cx, &uses)),
        );
    }
    for id in cx.body.use_ids().iter().filter(|&id| matches!(cx.body[id].role, Role::Target | Role::Source(_))) {
        if let Some(value) = cx.def_of(id).filter(|&def| !cx.is_label(def) && !cx.is_doubtful(cx.body[id].name)) {
            let message = format!("`{}` is a value, but a block's label is needed here", cx.show(value));
            let diagnostic = Diagnostic::new(Code::TypeMismatch, cx.body[id].span, message);
            found.push(diagnostic.related(cx.body[value].span, "the value").fixed_in(cx, move |cx| {
                candidates(cx, id).into_iter().map(|block| undefined::replace(cx, &[id], cx.body[block].def)).collect()
            }));
        }
    }
}

/// Whether some branch names a block that the function lacks.
pub(super) fn has_unknown_target(cx: Context<'_>) -> bool {
    cx.body.uses.iter().any(|at| at.role == Role::Target && cx.bindings.get(at.name) == Binding::Undefined)
}

fn fixes(cx: Context<'_>, uses: &[UseId]) -> Vec<Fix> {
    let written = undefined::name(cx, uses[0]);
    let branch = uses.iter().copied().find(|&id| cx.body[id].role == Role::Target);
    let mut fixes = Vec::new();
    for block in candidates(cx, branch.unwrap_or(uses[0])) {
        let def = cx.body[block].def;
        let relabel =
            undefined::rename_definition(cx, def, written).filter(|_| branch.is_none() || block != BlockId::ENTRY);
        let replace = cx.name_of(def).filter(|_| !is_dead_code(cx, block)).map(|_| undefined::replace(cx, uses, def));
        // A name that is spelt alike twice is no slip.
        if cx.body[def].span.is_empty() && written.text().is_some() || uses.len() > 1 && branch.is_some() {
            fixes.extend(relabel.into_iter().chain(replace));
        } else {
            fixes.extend(replace.into_iter().chain(relabel));
        }
    }
    fixes.extend(remove_entries(cx, uses));
    fixes
}

/// The blocks that may have been meant, best first.
fn candidates(cx: Context<'_>, id: UseId) -> Vec<BlockId> {
    let (at, here) = (cx.body[id], cx.body[cx.body[id].inst].block);
    let label = |block: BlockId| cx.body[block].def;
    let mut blocks: Vec<(usize, BlockId)>;
    if let Role::Source(_) = at.role {
        let lacking = lacking(cx, id);
        let near = undefined::near(cx, &cx.body[at.name], lacking.iter().map(|&block| label(block)));
        let slips = |block| near.iter().find(|(_, def)| *def == label(block)).map_or(usize::MAX, |(slips, _)| *slips);
        blocks = lacking.iter().map(|&block| (slips(block), block)).collect();
        blocks.sort_by_key(|&(slips, _)| slips);
    } else {
        let count = cx.cfg.block_count() as u32;
        let around = (here.0 + 1..count.min(here.0 + HORIZON))
            .chain((here.0.saturating_sub(HORIZON)..=here.0).rev())
            .map(BlockId);
        let near = undefined::near(cx, &cx.body[at.name], around.clone().map(label));
        let is_near = |&(_, def): &(usize, DefId)| cx.is_label(def) && cx.body[at.name].text().is_some();
        blocks = near.into_iter().filter(is_near).map(|(slips, def)| (slips, cx.body.block_of(def))).collect();
        let waiting = waiting_for(cx, here);
        let is_orphan = |block: BlockId| cx.cfg.predecessors(block).is_empty() && block != BlockId::ENTRY;
        let others = waiting.iter().copied().chain(around.filter(|&block| is_orphan(block)).take(MOST_CHOICES));
        blocks.extend(others.map(|block| (usize::MAX, block)));
        blocks.retain(|&(_, block)| block != BlockId::ENTRY);
        blocks
            .sort_by_key(|&(slips, block)| (!waiting.contains(&block), slips == usize::MAX, !is_orphan(block), slips));
    }
    let mut best = Vec::new();
    for (_, block) in blocks {
        best.extend((best.len() < MOST_CHOICES && !best.contains(&block)).then_some(block));
    }
    best
}

/// The predecessors for which the phi of an entry's label has no value.
fn lacking(cx: Context<'_>, id: UseId) -> Vec<BlockId> {
    let phi = cx.body[id].inst;
    if cx.body[phi].entries.len() > 4 * HORIZON as usize {
        return Vec::new();
    }
    Tally::of(cx, phi).lacking.iter().map(|lack| lack.from).collect()
}

/// The blocks whose phis count on an edge from `block` that is not there.
fn waiting_for(cx: Context<'_>, block: BlockId) -> Vec<BlockId> {
    let uses = cx.uses_of(cx.body[block].def).iter().take(HORIZON as usize).map(|&id| cx.body[id]);
    let named_in = uses.filter(|at| matches!(at.role, Role::Source(_))).map(|at| cx.body[at.inst].block);
    named_in.filter(|&to| cx.edge_count(block, to) == 0).collect()
}

/// The block was deleted, and only phis remember it.
fn remove_entries(cx: Context<'_>, uses: &[UseId]) -> Option<Fix> {
    let (spelling, mut rewrite) = (cx.spelling(), Rewrite::default());
    for of_phi in uses.chunk_by(|&one, &next| cx.body[one].inst == cx.body[next].inst) {
        let entry = |&id: &UseId| if let Role::Source(entry) = cx.body[id].role { Some(entry) } else { None };
        let entries: Vec<_> = of_phi.iter().map(entry).collect::<Option<_>>()?;
        spelling.remove_incoming(&mut rewrite, cx.body[of_phi[0]].inst, &entries);
    }
    Some(Fix::new(format!("Remove incoming from `{}`", cx.show_name(undefined::name(cx, uses[0]))), rewrite))
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn a_phi_names_an_entry_block_that_lost_its_label() {
        let text = "
            define i32 @f() {
              br label %join
            join:
              %0 = phi i32 [ 0, %begin ]
              ;                 ^^^^^^ error: undefined-label
              ret i32 %0
            }
            ";
        check(text);
        check_fix("Label the unnamed block", text, &edited(text, &[("  br", "begin:\n  br")]));
    }

    #[test]
    fn a_phi_remembers_a_deleted_block() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %join
            join:
              %out = phi i32 [ -1, %rescue ], [ %n, %entry ]
              ;                    ^^^^^^^ error: undefined-label
              ret i32 %out
            }
            ";
        check(text);
        check_fix("", text, &edited(text, &[("[ -1, %rescue ], ", "")]));
    }

    #[test]
    fn a_block_that_lost_its_label_is_no_dead_code() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %done
              ;        ^^^^^ error: undefined-label
              ret i32 0
            }
            ";
        check(text);
        check_fix("", text, &edited(text, &[("  ret", "done:\n  ret")]));
    }

    #[test]
    fn a_value_is_no_block() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %n
              ;        ^^ error: type-mismatch is a value
            }
            ";
        check(text);
    }
}
