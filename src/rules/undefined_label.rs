//! `undefined-label`: a branch or a phi names a block that does not exist. Also one that names a value.

use super::dead_code::is_dead_code;
use super::entry_has_predecessor::{awaited, insert_entry};
use super::phi::misdirected::waiting_for;
use super::phi::tally::Tally;
use super::undefined::{self, MOST_CHOICES, Sort};
use crate::flow::BlockId;
use crate::ir::{Binding, Code, Context, Diagnostic, Fix, Name, Rewrite, Role, UseId};

/// How many blocks on either side of a branch are weighed.
const HORIZON: u32 = 256;
/// The predecessors of a larger phi are not weighed.
const MOST_ENTRIES: usize = 1024;

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    for uses in undefined::names(cx, Sort::Label) {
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
    if branch.is_none() && cx.body[cx.body[uses[0]].inst].block == BlockId::ENTRY && awaited(cx) == Some(written) {
        fixes.push(insert_entry(cx));
    }
    let candidates = candidates(cx, branch.unwrap_or(uses[0]));
    let removal = remove_uses(cx, uses);
    let is_deleted = removal.is_some() && branch.is_some_and(|branch| seems_deleted(cx, uses, branch, &candidates));
    // Any other block has its entries already, and those of the deleted one would contradict them.
    if is_deleted && has_entries(cx, uses) {
        return Vec::from_iter(removal);
    }
    for &block in &candidates {
        let def = cx.body[block].def;
        let relabel =
            undefined::rename_definition(cx, def, written).filter(|_| branch.is_none() || block != BlockId::ENTRY);
        let replace = cx.name_of(def).filter(|_| !is_dead_code(cx, block)).map(|_| undefined::replace(cx, uses, def));
        let lost_its_label = cx.body[def].span.is_empty() && written.text().is_some();
        // A name that is spelt alike twice is no slip.
        if lost_its_label || (uses.len() > 1 && branch.is_some()) {
            fixes.extend(relabel.into_iter().chain(replace));
        } else {
            fixes.extend(replace.into_iter().chain(relabel));
        }
    }
    if let Some(removal) = removal {
        fixes.insert(if is_deleted { 0 } else { fixes.len() }, removal);
    }
    fixes
}

/// The blocks that may have been meant, best first.
fn candidates(cx: Context<'_>, id: UseId) -> Vec<BlockId> {
    let blocks = if matches!(cx.body[id].role, Role::Source(_)) { sources(cx, id) } else { targets(cx, id) };
    let mut best = Vec::new();
    for block in blocks {
        if best.len() < MOST_CHOICES && !best.contains(&block) {
            best.push(block);
        }
    }
    best
}

/// For a phi's label: the predecessors that have no entry, those with a near name first.
fn sources(cx: Context<'_>, id: UseId) -> Vec<BlockId> {
    let mut blocks = lacking(cx, id);
    let near = undefined::near(cx, undefined::name(cx, id), blocks.iter().map(|&block| cx.body[block].def));
    blocks.sort_by_key(|&block| near.iter().find(|(_, def)| *def == cx.body[block].def).map_or(usize::MAX, |it| it.0));
    blocks
}

/// For a branch: the blocks whose phis wait for it, those with a near name, and those that nothing reaches.
fn targets(cx: Context<'_>, id: UseId) -> Vec<BlockId> {
    let written = undefined::name(cx, id);
    let here = cx.body[cx.body[id].inst].block;
    let below = here.0 + 1..(here.0 + HORIZON).min(cx.cfg.block_count() as u32);
    let around = below.chain((here.0.saturating_sub(HORIZON)..=here.0).rev()).map(BlockId);
    let is_orphan = |block: &BlockId| cx.cfg.predecessors(*block).is_empty();
    let waiting = waiting_for(cx, here);

    let near = undefined::near(cx, written, around.clone().map(|block| cx.body[block].def));
    // That two numbers look alike says little.
    let weight = |slips: usize| written.text().map(|_| slips);
    let near = near.into_iter().filter(|&(_, def)| cx.is_label(def));
    let mut blocks: Vec<_> = near.map(|(slips, def)| (weight(slips), cx.body.block_of(def))).collect();
    blocks.extend(waiting.iter().copied().chain(around.filter(is_orphan).take(MOST_CHOICES)).map(|it| (None, it)));
    blocks.sort_by_key(|(slips, block)| (!waiting.contains(block), slips.is_none(), !is_orphan(block), *slips));
    blocks.into_iter().map(|(_, block)| block).filter(|&block| block != BlockId::ENTRY).collect()
}

/// The predecessors for which the phi of an entry's label has no value.
fn lacking(cx: Context<'_>, id: UseId) -> Vec<BlockId> {
    let phi = cx.body[id].inst;
    if cx.body[phi].entries.len() > MOST_ENTRIES {
        return Vec::new();
    }
    Tally::of(cx, phi).lacking.iter().map(|lack| lack.from).collect()
}

/// Whether a block that a branch names was deleted, and is none of the `candidates` under another name.
fn seems_deleted(cx: Context<'_>, uses: &[UseId], branch: UseId, candidates: &[BlockId]) -> bool {
    let written = undefined::name(cx, branch);
    let waiting = waiting_for(cx, cx.body[cx.body[branch].inst].block);
    let has_entries = has_entries(cx, uses);
    let stem = |name: &Name| name.text().map(|text| text.trim_end_matches(|it: char| it.is_ascii_digit()).to_owned());
    // Cases are numbered alike, and a name that a phi repeats is no slip of the hand.
    let is_unrelated = |block: BlockId| {
        has_entries
            || cx.name_of(cx.body[block].def).is_some_and(|it| written.text().is_some() && stem(&it) == stem(written))
    };
    let lacks_an_edge = |block: BlockId| cx.cfg.predecessors(block).is_empty() || waiting.contains(&block);
    let is_case = cx.body.targets(cx.body[cx.body[branch].inst].block).nth(2).is_some();
    (has_entries || is_case) && candidates.iter().all(|&block| !lacks_an_edge(block) && is_unrelated(block))
}

fn has_entries(cx: Context<'_>, uses: &[UseId]) -> bool {
    uses.iter().any(|&id| matches!(cx.body[id].role, Role::Source(_)))
}

/// The block was deleted, and its cases, branches and entries stayed.
fn remove_uses(cx: Context<'_>, uses: &[UseId]) -> Option<Fix> {
    let spelling = cx.spelling();
    let entry = |&id: &UseId| if let Role::Source(entry) = cx.body[id].role { Some(entry) } else { None };
    let mut rewrite = Rewrite::default();
    for of_inst in uses.chunk_by(|&one, &next| cx.body[one].inst == cx.body[next].inst) {
        match of_inst.iter().map(entry).collect::<Option<Vec<_>>>() {
            Some(entries) => spelling.remove_incoming(&mut rewrite, cx.body[of_inst[0]].inst, &entries),
            None => spelling.remove_targets(&mut rewrite, of_inst)?,
        }
    }
    let name = cx.show_name(undefined::name(cx, uses[0]));
    let title = match uses.iter().filter_map(entry).count() {
        0 => format!("Remove the edge to `{name}`"),
        entries if entries == uses.len() => format!("Remove incoming from `{name}`"),
        _ => format!("Remove the edge to `{name}`, and its incoming"),
    };
    Some(Fix::new(title, rewrite))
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
