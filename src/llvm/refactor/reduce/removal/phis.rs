//! Gives each phi one entry for each edge that its block has after a removal.

use rustc_hash::FxHashMap;

use super::edges::Edges;
use super::plan::Removal;
use super::stand_ins::StandIns;
use crate::flow::BlockId;
use crate::ir::{Context, EntryId, InstId, InstKind, Local, Rewrite, Snippet};
use crate::rules::edit::Operand;

/// It may replace the value of an entry, so it must come before [`StandIns::rewrite`], whose replacement then loses.
pub fn rewrite(removal: &Removal<'_>, edges: &Edges, stand_ins: &StandIns<'_>, rewrite: &mut Rewrite) {
    let cx = removal.cx;
    let deleted_phis = removal.block.into_iter().flat_map(|block| cx.body.phis(block));
    let passed_on = deleted_phis.map(|phi| (phi, entries_by_source(cx, phi))).collect();
    let mender = Mender { cx, deleted: removal.block, stand_ins, passed_on };
    for (&block, sources) in &edges.predecessors {
        for phi in cx.body.phis(block).filter(|phi| !removal.insts.contains(phi)) {
            mender.mend(phi, sources, rewrite);
        }
    }
}

struct Mender<'a> {
    cx: Context<'a>,
    deleted: Option<BlockId>,
    stand_ins: &'a StandIns<'a>,
    /// The entries of the deleted block's phis.
    passed_on: FxHashMap<InstId, FxHashMap<BlockId, EntryId>>,
}

impl Mender<'_> {
    fn mend(&self, phi: InstId, sources: &[BlockId], rewrite: &mut Rewrite) {
        let cx = self.cx;
        let mut lacking: FxHashMap<BlockId, usize> =
            sources.chunk_by(BlockId::eq).map(|edges| (edges[0], edges.len())).collect();
        let mut surplus = Vec::new();
        for entry in cx.body[phi].entries.iter() {
            match source(cx, entry).and_then(|from| lacking.get_mut(&from)) {
                Some(count @ 1..) => *count -= 1,
                _ => surplus.push(entry),
            }
        }
        let entries = entries_by_source(cx, phi);
        let new_edges = sources.chunk_by(BlockId::eq).flat_map(|edges| &edges[..lacking[&edges[0]]]);
        let mut added = new_edges.map(|&from| (self.value(&entries, from).snippet(), cx.body[from].def.into()));
        // New entries take the places of old ones, so that the phi keeps its layout and is never empty.
        let mut reused = 0;
        for (&entry, (value, from)) in surplus.iter().zip(added.by_ref()) {
            rewrite.replace(cx.body[entry].value_span, value);
            rewrite.replace(cx.body[cx.body[entry].source].span, from);
            reused += 1;
        }
        let added: Vec<(Snippet, Local)> = added.collect();
        if added.is_empty() {
            cx.spelling().remove_incoming(rewrite, phi, &surplus[reused..]);
        } else {
            cx.spelling().add_incoming(rewrite, phi, added);
        }
    }

    /// That of another edge from the same block, since they must agree, or else what came through the deleted one.
    fn value(&self, entries: &FxHashMap<BlockId, EntryId>, from: BlockId) -> Operand {
        let cx = self.cx;
        let through_deleted = || {
            let entry = *entries.get(&self.deleted?)?;
            let maker = cx.body[entry].value.and_then(|id| cx.inst_of(cx.def_of(id)?));
            let phi = maker.filter(|&inst| cx.body[inst].kind == InstKind::Phi).and_then(|it| self.passed_on.get(&it));
            phi.map_or(Some(entry), |entries| entries.get(&from).copied())
        };
        match entries.get(&from).copied().or_else(through_deleted) {
            Some(entry) => self.stand_ins.of(Operand::of_entry(cx, entry)),
            None => Operand::placeholder(cx),
        }
    }
}

fn entries_by_source(cx: Context<'_>, phi: InstId) -> FxHashMap<BlockId, EntryId> {
    cx.body[phi].entries.iter().filter_map(|entry| Some((source(cx, entry)?, entry))).collect()
}

fn source(cx: Context<'_>, entry: EntryId) -> Option<BlockId> {
    cx.block_named_by(cx.body[entry].source)
}
