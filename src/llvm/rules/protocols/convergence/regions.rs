//! A token's region reaches from its definition to its uses. Regions nest, and only a loop's heart carries one into
//! a cycle.

use rustc_hash::FxHashMap;

use super::Controlled;
use crate::flow::{BlockId, Cycles, Id, NestId, Nesting, Search, Start};
use crate::ir::{Code, Diagnostic, InstId};
use crate::llvm::rules::body::{Body, Site};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::protocols::Step;
use crate::text::Span;

struct Regions<'a> {
    cycles: Cycles,
    /// Each token lies within those that are live where it is made. So one nest stands for all live tokens.
    tokens: Nesting,
    nests: FxHashMap<InstId, NestId>,
    /// The block in which each nest's token is made.
    homes: Vec<BlockId>,
    hearts: FxHashMap<NestId, Site<'a>>,
}

/// `calls` are in the order of the text.
pub fn check<'a>(body: &Body<'a>, calls: &[Controlled<'a>]) {
    let cx = body.cx;
    if calls.iter().all(|call| call.takes.is_none()) || cx.cfg.blocks().any(|block| cx.is_open(block)) {
        return;
    }
    let Some(cycles) = Cycles::new(&cx.cfg) else { return };
    let mut regions = Regions {
        cycles,
        tokens: Nesting::default(),
        nests: FxHashMap::default(),
        homes: vec![BlockId::ENTRY],
        hearts: FxHashMap::default(),
    };
    let mut live_in: Vec<Option<NestId>> = vec![None; cx.cfg.block_count()];
    let mut blamed = FxHashMap::default();
    for &block in Search::new(&cx.cfg, Start::First).postorder.iter().rev() {
        let mut live = live_in[block.index()].unwrap_or(NestId::OUTSIDE);
        let start = calls.partition_point(|call| cx.body[call.site.id].block < block);
        for &call in calls[start..].iter().take_while(|call| cx.body[call.site.id].block == block) {
            if let Some((maker, span)) = call.takes {
                // A token in the wrong place is one mistake, however many calls take it.
                if let Err(error) = regions.take(call, maker, span, &mut live) {
                    blamed.entry(maker.id).or_insert((call.site, error));
                }
            }
            if call.makes.is_some() {
                live = regions.tokens.add(live);
                regions.nests.insert(call.site.id, live);
                regions.homes.push(block);
            }
        }
        for &next in cx.cfg.successors(block) {
            let tokens = &regions.tokens;
            live_in[next.index()] = Some(match live_in[next.index()] {
                Some(other) => tokens.common(live, other),
                None => tokens.nearest(live, |nest| cx.dominators.dominates(regions.homes[nest.index()], next)),
            });
        }
    }
    for (site, error) in calls.iter().filter_map(|call| blamed.remove(&call.site.id)) {
        body.checker.report_within(site.span(), Err(error));
    }
}

impl<'a> Regions<'a> {
    /// Using a token ends the regions of all that were made after it.
    fn take(&mut self, call: Controlled<'a>, maker: Site<'a>, span: Span, live: &mut NestId) -> Checked {
        let cx = maker.body.cx;
        let block = cx.body[call.site.id].block;
        let home = cx.body[maker.id].block;
        // A token that does not dominate its use is reported for that.
        let Some(&token) = self.nests.get(&maker.id).filter(|_| cx.dominators.dominates(home, block)) else {
            return Ok(());
        };
        let refuse = |message: String| {
            Err(Diagnostic::new(Code::InvalidCall, span, message).related(maker.span(), "it is made here").into())
        };
        if !self.tokens.contains(token, *live) {
            return refuse(format!(
                "the region of `{}` has ended: an older token is used on the way here",
                maker.name()
            ));
        }
        *live = token;

        let cycle = self.cycles.innermost(block);
        if self.cycles.contains(cycle, home) {
            return Ok(());
        }
        if call.makes != Some(Step::Loop) {
            let name = maker.name();
            return refuse(format!(
                "`{name}` is made outside this cycle, so only `@llvm.experimental.convergence.loop` can take it here"
            ));
        }
        let is_outermost = self.cycles.contains(self.cycles.nesting.parent(cycle), home);
        if !is_outermost || self.cycles.only_entry(cycle) != Some(block) {
            let name = maker.name();
            return refuse(format!(
                "`{name}` must be taken at the only entry of the outermost cycle that it is not in"
            ));
        }
        let first = *self.hearts.entry(cycle).or_insert(call.site);
        if first.id != call.site.id {
            let error =
                Diagnostic::new(Code::InvalidCall, span, "only one call in a cycle can take a token from outside it");
            return Err(error.related(first.span(), "this one does").into());
        }
        Ok(())
    }
}
