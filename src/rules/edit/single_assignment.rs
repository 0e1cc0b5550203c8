//! Treats some definitions as assignments to one variable, and gives it the phis that it needs.

use rustc_hash::FxHashMap;

use super::{Lines, Operand, label_of};
use crate::flow::{BlockId, Reaching, Reconstruction};
use crate::ir::{Context, DefId, InstKind, Local, Point, Rewrite, Snippet, UseId};

/// The new phis of a function may have this many entries, and more for each of its blocks and uses.
const SHARED_ENTRIES: usize = 16_384;
const ENTRIES_EACH: usize = 8;

pub struct Variable<'a> {
    cx: Context<'a>,
    /// In the order of the text.
    defs: &'a [DefId],
    uses: Vec<(UseId, Point)>,
    ssa: Reconstruction,
}

/// How long a variable keeps its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lifetime {
    /// From one round of each loop around it to the next.
    Lasting,
    /// No longer than its uses need.
    Brief,
}

/// Where a use gets its value.
#[derive(Clone, Copy)]
enum Supplier {
    Def(DefId),
    Phi(BlockId),
}

impl<'a> Variable<'a> {
    /// Uses in unreachable code are left out, since any definition will do for them.
    ///
    /// Each variable's phis may be as large as the function. So the `rivals` that may want some share
    /// an allowance, and this is `None` for one that needs more than its part.
    pub fn new(
        cx: Context<'a>,
        defs: &'a [DefId],
        uses: &[UseId],
        lifetime: Lifetime,
        rivals: usize,
    ) -> Option<Variable<'a>> {
        let shared = SHARED_ENTRIES + ENTRIES_EACH * (cx.cfg.block_count() + cx.body.uses.len());
        let allowance = shared / rivals + ENTRIES_EACH * (defs.len() + uses.len());
        let is_reachable = |(_, point): &(UseId, Point)| cx.dominators.is_reachable(cx.block_at(*point));
        let uses: Vec<_> = uses.iter().filter_map(|&id| Some((id, cx.point_of(id)?))).filter(is_reachable).collect();
        let homes = defs.iter().map(|&def| cx.body.block_of(def));
        let exposed = uses.iter().filter(|(_, point)| last_before(cx, defs, *point).is_none());
        let exposed = exposed.map(|(_, point)| cx.block_at(*point));
        // The result of an invoke is lost on all but its first edge.
        let invokes = defs.iter().filter_map(|&def| cx.inst_of(def)).filter(|&it| cx.body[it].kind == InstKind::Invoke);
        let losses = invokes.flat_map(|inst| cx.cfg.successors(cx.body[inst].block).iter().skip(1).copied());
        // Calling the variable undefined in a block above it all keeps the work to the blocks below.
        let writes =
            homes.clone().chain(losses).chain(block_above(cx, homes.chain(exposed.clone()), lifetime)).collect();
        let ssa = Reconstruction::within(allowance, &cx.cfg, &cx.dominators, cx.frontiers(), writes, exposed)?;
        Some(Variable { cx, defs, uses, ssa })
    }

    /// The blocks that get a phi.
    pub fn joins(&self) -> &[BlockId] {
        &self.ssa.phis
    }

    /// Whether some assignment can reach a use.
    pub fn reaches(&self, id: UseId) -> bool {
        self.cx.point_of(id).is_some_and(|point| self.source_at(point).is_some())
    }

    /// The edges into the joins on which the variable has no value, join by join.
    pub fn undefined_edges(&self) -> impl Iterator<Item = (BlockId, BlockId)> + '_ {
        let edges = |&to: &BlockId| self.cx.cfg.distinct_predecessors(to).map(move |from| (from, to));
        self.joins().iter().flat_map(edges).filter(|&(from, to)| self.source_on(Point::Edge(from, to)).is_none())
    }

    /// Adds the phis and makes each use name what reaches it. `fill` gives the value on an undefined edge.
    pub fn rewrite(&self, fill: impl Fn((BlockId, BlockId)) -> Operand) -> Option<Rewrite> {
        let cx = self.cx;
        let like = self.defs[0];
        let can_merge = cx.typing.can_merge(like) && self.defs.iter().all(|&def| cx.typing.same_type(like, def));
        if self.joins().first().is_some_and(|&first| first == BlockId::ENTRY || !can_merge) {
            return None;
        }
        let lines = Lines::new(cx);
        let spelling = cx.spelling();
        let mut rewrite = Rewrite::default();
        let wish = cx.name_of(like)?.with_suffix(".phi");
        let phis: FxHashMap<BlockId, Local> =
            self.joins().iter().map(|&it| (it, rewrite.fresh(wish.clone()))).collect();
        let name = |source| match source {
            Supplier::Def(def) => Snippet::from(def),
            Supplier::Phi(join) => Snippet::from(phis[&join]),
        };
        for &join in self.joins() {
            let entry = |&from: &BlockId| {
                let edge = Point::Edge(from, join);
                let value = self.source_on(edge).map_or_else(|| fill((from, join)).snippet(), name);
                (value, label_of(cx, &mut rewrite, from))
            };
            let phi = spelling.phi(phis[&join], like, cx.cfg.predecessors(join).iter().map(entry).collect())?;
            lines.insert(&mut rewrite, lines.top(join), phi);
        }
        for &(id, point) in &self.uses {
            if let Some(source) = self.source_at(point) {
                rewrite.replace(cx.body[id].span, name(source));
            }
        }
        Some(rewrite)
    }

    fn source_at(&self, point: Point) -> Option<Supplier> {
        match last_before(self.cx, self.defs, point) {
            Some(def) => self.cx.is_available(def, point).then_some(Supplier::Def(def)),
            None => self.resolve(self.ssa.at_start(self.cx.block_at(point)), point),
        }
    }

    fn source_on(&self, edge: Point) -> Option<Supplier> {
        self.resolve(self.ssa.at_end(self.cx.block_at(edge)), edge)
    }

    fn resolve(&self, reaching: Reaching, point: Point) -> Option<Supplier> {
        match reaching {
            Reaching::Definition(block) => {
                let def = last_before(self.cx, self.defs, Point::Edge(block, block))?;
                self.cx.is_available(def, point).then_some(Supplier::Def(def))
            }
            Reaching::Phi(join) => Some(Supplier::Phi(join)),
            Reaching::Undefined => None,
        }
    }
}

/// The last of `defs` that precedes a point in its own block.
fn last_before(cx: Context<'_>, defs: &[DefId], point: Point) -> Option<DefId> {
    let block = cx.block_at(point);
    let precedes = |&def: &DefId| match (cx.inst_of(def), point) {
        (Some(inst), Point::Before(user)) => {
            inst < user || (cx.body[inst].kind == InstKind::Phi && cx.body[inst].block == block)
        }
        _ => cx.body.block_of(def) <= block,
    };
    defs[..defs.partition_point(precedes)].last().copied().filter(|&def| cx.body.block_of(def) == block)
}

/// The nearest block above all the reachable `blocks`: for a lasting variable, one outside every loop.
fn block_above(
    cx: Context<'_>,
    mut blocks: impl Iterator<Item = BlockId> + Clone,
    lifetime: Lifetime,
) -> Option<BlockId> {
    let common = cx.dominators.common_to_all(blocks.clone())?;
    if lifetime == Lifetime::Brief {
        return if blocks.any(|block| block == common) { cx.dominators.immediate(common) } else { Some(common) };
    }
    let mut above = cx.dominators.immediate(common)?;
    while let Some(header) = cx.loops().header_of(above) {
        above = cx.dominators.immediate(header)?;
    }
    Some(above)
}
