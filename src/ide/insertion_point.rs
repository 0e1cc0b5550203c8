//! Where in a function completion is asked for, and which values, blocks and edges there are to name.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::cursor::{block_at, block_named};
use super::edges::distinct;
use crate::db::Chunk;
use crate::flow::{BlockId, BlockSet, Id, live_in};
use crate::ir::assist::Read;
use crate::ir::{Context, DefId, InstId, Name, Point, Site};

/// No more edges into a block are searched for the values that a phi may read.
const MOST_EDGES: usize = 200;

/// Where in a function the instruction at the cursor stands, or will stand.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub cx: Context<'a>,
    block: BlockId,
    /// The first instruction of the function that does not lie wholly above it.
    inst: InstId,
}

impl<'a> Place<'a> {
    pub fn new(chunk: Chunk<'a>, offset: u32) -> Option<Place<'a>> {
        // A function that lacks its closing brace ends at its last token, above the cursor.
        let cx = chunk.source().contexts().take_while(|cx| cx.body.span.start <= offset).last()?;
        let block = block_at(&cx.body, offset).or(cx.cfg.blocks().next())?;
        Some(Place { cx, block, inst: InstId::new(cx.body.insts.partition_point(|inst| inst.span.end <= offset)) })
    }

    /// The values that may be read, the nearest first. Variables that only some paths assign come last.
    pub fn available(self, read: &Read) -> Vec<DefId> {
        let cx = self.cx;
        // `None` is the place itself, and a block is the edge from there.
        let points: Vec<Option<BlockId>> = match read {
            Read::Here => vec![None],
            Read::From(name) if let Some(from) = block_named(cx, name) => vec![Some(from)],
            Read::From(_) | Read::FromAny => {
                cx.cfg.distinct_predecessors(self.block).take(MOST_EDGES).map(Some).collect()
            }
        };
        let earlier = cx.source.dialect.has_variables().then(|| {
            let starts = points.iter().flat_map(|from| cx.cfg.predecessors(from.unwrap_or(self.block)));
            live_in(&cx.cfg, &BlockSet::default(), starts.copied())
        });
        let may_reach = |def| earlier.as_ref().is_some_and(|blocks| blocks.contains(&cx.body.block_of(def)));
        let mut defs: Vec<(bool, DefId)> = (cx.body.def_ids().iter())
            .filter(|&def| !matches!(cx.body[def].site, Site::Block(_)))
            .filter(|&def| cx.name_of(def).is_some() && cx.typing.has_value(def))
            .map(|def| (points.iter().any(|&from| self.dominates(def, from)), def))
            .filter(|&(dominates, def)| dominates || may_reach(def))
            .collect();
        let depth = |block| if cx.dominators.is_reachable(block) { cx.dominators.rank(block) } else { u32::MAX };
        defs.sort_by_key(|&(dominates, def)| Reverse((dominates, depth(cx.body.block_of(def)), def)));
        defs.into_iter().map(|(_, def)| def).collect()
    }

    /// Whether a definition dominates this place, or else the edge to it from a block.
    fn dominates(self, def: DefId, from: Option<BlockId>) -> bool {
        let cx = self.cx;
        let Site::Inst(home) = cx.body[def].site else { return true };
        match (from, cx.body[self.block].insts.first()) {
            (Some(from), _) => cx.is_available(def, Point::Edge(from, self.block)),
            (None, _) if cx.body[home].block == self.block => home < self.inst,
            (None, Some(first)) => cx.is_available(def, Point::Before(first)),
            (None, None) => cx.is_available(def, Point::Edge(self.block, self.block)),
        }
    }

    /// The blocks below this one, and then those above it.
    pub fn targets(self, with_entry: bool) -> Vec<BlockId> {
        let mut blocks: Vec<BlockId> = self.cx.cfg.blocks().skip(usize::from(!with_entry)).collect();
        blocks.sort_by_key(|&block| block <= self.block);
        blocks
    }

    /// The start of each edge into the block for which `covered` has no label.
    pub fn uncovered(self, covered: &[Name]) -> Vec<BlockId> {
        let cx = self.cx;
        let mut entries: FxHashMap<Name, usize> = FxHashMap::default();
        covered.iter().for_each(|name| *entries.entry(name.clone()).or_default() += 1);
        let mut edges = cx.cfg.predecessors(self.block).to_vec();
        if cx.source.dialect.has_variables() {
            edges = distinct(&edges);
        }
        edges.retain(|&from| {
            let Some(name) = cx.name_of(cx.body[from].def) else { return false };
            let spare = entries.entry(name).or_default();
            let is_covered = *spare > 0;
            *spare = spare.saturating_sub(1);
            !is_covered
        });
        edges
    }
}
