//! Matches a phi's entries with the edges into its block.

use super::conflicting_incoming::first_to_differ;
use crate::flow::BlockId;
use crate::ir::{Context, Damage, EntryId, InstId, Naming, Point, Semantics};
use crate::rules::dead_code::is_dead_code;
use crate::rules::edit::Operand;

/// Edges from one block that a phi has no entry for.
#[derive(Clone, Copy, Debug)]
pub struct Lack {
    pub from: BlockId,
    pub count: usize,
    /// An entry for another edge from the same block.
    pub twin: Option<EntryId>,
}

/// Entries that name one block and have no edge.
#[derive(Clone, Debug)]
pub struct Surplus {
    pub named: BlockId,
    /// In order.
    pub entries: Vec<EntryId>,
}

/// How a phi's entries differ from the edges into its block.
#[derive(Default)]
pub struct Tally {
    pub lacking: Vec<Lack>,
    pub surplus: Vec<Surplus>,
    /// The entries of each block that gives several values.
    pub conflicts: Vec<Vec<EntryId>>,
    /// Some entry's label is unknown, and may be meant for any edge.
    pub has_unknown: bool,
}

impl Tally {
    pub fn of(cx: Context<'_>, phi: InstId) -> Tally {
        Tally::with(cx, phi, &mut Vec::new())
    }

    /// Merges the entries, sorted by their blocks in `sorted`, with the predecessors, which are sorted already.
    pub(super) fn with(cx: Context<'_>, phi: InstId, sorted: &mut Vec<(BlockId, EntryId)>) -> Tally {
        let entries = cx.body[phi].entries;
        sorted.clear();
        sorted.extend(entries.iter().filter_map(|entry| Some((cx.block_named_by(cx.body[entry].source)?, entry))));
        sorted.sort_unstable();

        let mut tally = Tally { has_unknown: sorted.len() < entries.len(), ..Tally::default() };
        let mut groups = sorted.chunk_by(|one, next| one.0 == next.0).peekable();
        for (from, edges) in cx.cfg.counted_predecessors(cx.body[phi].block) {
            while let Some(group) = groups.next_if(|group| group[0].0 < from) {
                tally.count(cx, phi, group[0].0, group, 0);
            }
            let group = groups.next_if(|group| group[0].0 == from).unwrap_or_default();
            tally.count(cx, phi, from, group, edges);
        }
        groups.for_each(|group| tally.count(cx, phi, group[0].0, group, 0));
        tally
    }

    fn count(&mut self, cx: Context<'_>, phi: InstId, from: BlockId, group: &[(BlockId, EntryId)], edges: usize) {
        if group.len() == 1 && edges == 1 {
            return;
        }
        let (least, most) = match cx.typing.semantics() {
            Semantics::Sequential if edges > 0 => (1, usize::MAX),
            _ => (edges, edges),
        };
        let entries = group.iter().map(|&(_, entry)| entry);
        if group.len() < least && !is_exempt(cx, from) {
            self.lacking.push(Lack { from, count: least - group.len(), twin: entries.clone().next() });
        }
        if group.len() > most {
            if !cx.is_open(from) {
                self.surplus.push(surplus(cx, phi, from, entries.collect(), most));
            }
        } else if first_to_differ(cx, entries.clone()).is_some() {
            self.conflicts.push(entries.collect());
        }
    }
}

/// Whether a predecessor needs no entry: dead code that nothing can name, or whose label may be mistyped.
fn is_exempt(cx: Context<'_>, from: BlockId) -> bool {
    let is_anonymous = cx.body[cx.body[from].def].naming == Naming::Anonymous;
    (is_anonymous && !cx.dominators.is_reachable(from)) || (cx.body.damage != Damage::None && is_dead_code(cx, from))
}

/// Which of a block's entries are too many for its `edges`: those least fit for it, and then the last.
fn surplus(cx: Context<'_>, phi: InstId, named: BlockId, mut entries: Vec<EntryId>, edges: usize) -> Surplus {
    let edge = Point::Edge(named, cx.body[phi].block);
    let is_back_edge = cx.dominators.dominates(cx.body[phi].block, named);
    entries.sort_by_key(|&it| {
        // A constant is where a loop starts from, not what comes round it.
        let is_start = is_back_edge && cx.body[it].value.is_none();
        (!Operand::of_entry(cx, it).is_available(cx, edge), cx.typing.is_placeholder(it), is_start)
    });
    entries.drain(..edges);
    entries.sort_unstable();
    Surplus { named, entries }
}
