//! Removes blocks that control never reaches.

use std::collections::BTreeMap;

use super::{Lines, Operand};
use crate::flow::{BlockId, BlockSet};
use crate::ir::{Context, EntryId, InstId, Rewrite, Role};

/// Removes `blocks`, to which no other block branches, with the phi entries that name them.
///
/// `None` if reachable code would lose a value.
pub fn remove_blocks(cx: Context<'_>, blocks: &[BlockId]) -> Option<Rewrite> {
    let lines = Lines::new(cx);
    let spelling = cx.spelling();
    let mut rewrite = Rewrite::default();
    let dead: BlockSet = blocks.iter().copied().collect();
    let mut entries: BTreeMap<InstId, Vec<EntryId>> = BTreeMap::new();
    for &block in blocks {
        lines.remove_label(&mut rewrite, block);
        cx.body[block].insts.iter().for_each(|inst| lines.remove(&mut rewrite, inst));

        let results = cx.body[block].insts.iter().filter_map(|inst| cx.body[inst].def);
        for &id in results.chain([cx.body[block].def]).flat_map(|def| cx.uses_of(def)) {
            let at = cx.body[id];
            let point = cx.point_of(id);
            let reader = point.map_or(cx.body[at.inst].block, |point| cx.block_at(point));
            match at.role {
                _ if dead.contains(&cx.body[at.inst].block) || dead.contains(&reader) => {}
                Role::Source(entry) => entries.entry(at.inst).or_default().push(entry),
                Role::Operand | Role::Incoming(_) if cx.dominators.is_reachable(reader) => return None,
                Role::Operand | Role::Incoming(_) | Role::Described => {
                    rewrite.replace(at.span, Operand::placeholder(cx).snippet());
                }
                Role::Target | Role::Label | Role::Doubtful => return None,
            }
        }
    }
    for (phi, mut entries) in entries {
        entries.sort_unstable();
        spelling.remove_incoming(&mut rewrite, phi, &entries);
    }
    Some(rewrite)
}
