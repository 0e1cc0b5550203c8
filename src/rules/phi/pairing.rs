//! Decides which edge each entry with a wrong label was meant for.
//!
//! The commonest cause is a label that names the block where an arm began instead of the one where
//! it ended. So an entry *fits* an edge if its block leads there, and its value is available there.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::conflicting_incoming::first_to_differ;
use super::tally::{Lack, Surplus, Tally};
use crate::flow::{BlockId, BlockSet};
use crate::ir::{Context, InstId, Point};
use crate::rules::edit::Operand;

/// How many edges the search from one predecessor follows.
const HORIZON: usize = 1024;
/// How many other edges are offered for an entry.
const MOST_OTHERS: usize = 2;

pub struct Pair {
    pub stale: Surplus,
    pub lack: Lack,
    /// No other pairing fits, and this one leaves no entry and no edge over.
    pub certain: bool,
    /// Other edges that the entry may be meant for.
    pub others: Vec<Lack>,
}

/// Takes the pairs out of a tally, which keeps only surplus entries or only lacking ones.
pub fn pair_up(cx: Context<'_>, phi: InstId, tally: &mut Tally) -> Vec<Pair> {
    if tally.surplus.is_empty() || tally.lacking.is_empty() {
        return Vec::new();
    }
    let block = cx.body[phi].block;
    let (fits, found_all_fits) = fits(cx, block, tally);
    let chosen = choose(fits, tally.surplus.len(), tally.lacking.len());

    let is_complete = found_all_fits && tally.surplus.len() == tally.lacking.len() && !tally.has_unknown;
    let is_forced = chosen.iter().all(|choice| choice.is_forced);
    let mut pairs = Vec::new();
    for choice in &chosen {
        let stale = tally.surplus[choice.stale].clone();
        let lack = tally.lacking[choice.lack];
        let is_whole = cx.edge_count(stale.named, block) == 0 && lack.twin.is_none();
        let agrees = first_to_differ(cx, stale.entries.iter().copied()).is_none();
        let certain = is_complete && is_forced && is_whole && agrees;
        let others = tally.lacking.iter().copied().filter(|it| it.from != lack.from);
        let others = if certain { Vec::new() } else { others.take(MOST_OTHERS).collect() };
        pairs.push(Pair { stale, lack, certain, others });
    }
    let (named, served): (BlockSet, BlockSet) = pairs.iter().map(|pair| (pair.stale.named, pair.lack.from)).unzip();
    tally.surplus.retain(|surplus| !named.contains(&surplus.named));
    tally.lacking.retain(|lack| !served.contains(&lack.from));
    pairs
}

/// A surplus and a lack that are paired, by their positions in the tally.
struct Choice {
    stale: usize,
    lack: usize,
    is_forced: bool,
}

/// Pairs up until one side runs out: the forced fits, then the nearest, and then the rest in order.
fn choose(mut fits: Vec<Fit>, stale: usize, lacking: usize) -> Vec<Choice> {
    let forced = take_forced(&mut fits, stale, lacking);
    fits.sort_by_key(|fit| fit.distance);
    let mut stale_is_free = vec![true; stale];
    let mut lack_is_free = vec![true; lacking];
    let mut chosen = Vec::new();
    for (rank, &Fit { stale, lack, .. }) in forced.iter().chain(&fits).enumerate() {
        if stale_is_free[stale] && lack_is_free[lack] {
            stale_is_free[stale] = false;
            lack_is_free[lack] = false;
            chosen.push(Choice { stale, lack, is_forced: rank < forced.len() });
        }
    }
    let rest = (0..stale).filter(|&it| stale_is_free[it]).zip((0..lacking).filter(|&it| lack_is_free[it]));
    chosen.extend(rest.map(|(stale, lack)| Choice { stale, lack, is_forced: false }));
    chosen
}

/// A surplus and a lack that fit, by their positions in the tally.
#[derive(Clone, Copy)]
struct Fit {
    stale: usize,
    lack: usize,
    distance: usize,
}

/// The fits, and whether the search was sure to find them all.
fn fits(cx: Context<'_>, block: BlockId, tally: &Tally) -> (Vec<Fit>, bool) {
    let named: FxHashMap<BlockId, usize> = tally.surplus.iter().zip(0..).map(|(it, at)| (it.named, at)).collect();
    let mut blocks = tally.surplus.iter().map(|it| it.named);
    let top = blocks.next().and_then(|first| blocks.try_fold(first, |above, it| cx.dominators.common(above, it)));
    // None of the named blocks leads to a block that is above them all, unless by a loop.
    let is_beyond = |it: BlockId| top.is_some_and(|top| cx.dominators.dominates(it, top)) && cx.loops().depth(it) == 0;
    let mut fits = Vec::new();
    let mut complete = true;
    for (lack, &Lack { from, .. }) in tally.lacking.iter().enumerate() {
        let (leading, is_complete) = leading_to(cx, from, block, &named, is_beyond);
        complete &= is_complete;
        let is_available = |&(stale, _): &(usize, usize)| {
            Operand::of_entry(cx, tally.surplus[stale].entries[0]).is_available(cx, Point::Edge(from, block))
        };
        fits.extend(leading.into_iter().filter(is_available).map(|(stale, distance)| Fit { stale, lack, distance }));
    }
    (fits, complete)
}

/// Those of the `named` blocks that lead to `goal` without going on through `block`, each as its
/// position in the tally and its distance, and whether that is sure to be all of them.
fn leading_to(
    cx: Context<'_>,
    goal: BlockId,
    block: BlockId,
    named: &FxHashMap<BlockId, usize>,
    is_beyond: impl Fn(BlockId) -> bool,
) -> (Vec<(usize, usize)>, bool) {
    // The commonest case needs no search, however long the arm is.
    if let (1, Some(&only)) = (named.len(), named.keys().next())
        && cx.dominators.dominates(only, goal)
        && (!cx.dominators.dominates(block, goal) || cx.dominators.dominates(block, only))
    {
        return (vec![(0, (cx.dominators.rank(goal) - cx.dominators.rank(only)) as usize)], true);
    }
    let mut leading = Vec::new();
    let mut seen = BlockSet::from_iter([goal]);
    let mut queue = VecDeque::from([(goal, 0)]);
    let mut steps = 0;
    while let Some((here, distance)) = queue.pop_front().filter(|_| leading.len() < named.len()) {
        leading.extend(named.get(&here).map(|&stale| (stale, distance)));
        if (here != block || distance == 0) && !is_beyond(here) {
            steps += cx.cfg.predecessors(here).len();
            if steps > HORIZON {
                let complete = leading.len() == named.len();
                return (leading, complete);
            }
            for &source in cx.cfg.predecessors(here) {
                let is_new = seen.insert(source);
                if is_new {
                    queue.push_back((source, distance + 1));
                }
            }
        }
    }
    (leading, true)
}

/// Takes out the fits that every fullest pairing has: those that are the only choice of their side.
fn take_forced(fits: &mut Vec<Fit>, stale: usize, lacking: usize) -> Vec<Fit> {
    const MOST_PASSES: usize = 16;
    let mut forced: Vec<Fit> = Vec::new();
    for _ in 0..MOST_PASSES {
        let mut of_stale = vec![0; stale];
        let mut of_lack = vec![0; lacking];
        for fit in fits.iter() {
            of_stale[fit.stale] += 1;
            of_lack[fit.lack] += 1;
        }
        let is_only_choice =
            |fit: &&Fit| (stale <= lacking && of_stale[fit.stale] == 1) || (lacking <= stale && of_lack[fit.lack] == 1);
        let mut stale_wanted = vec![0; stale];
        let mut lack_wanted = vec![0; lacking];
        for fit in fits.iter().filter(is_only_choice) {
            stale_wanted[fit.stale] += 1;
            lack_wanted[fit.lack] += 1;
        }
        let is_uncontested = |fit: &&Fit| stale_wanted[fit.stale] == 1 && lack_wanted[fit.lack] == 1;
        let before = forced.len();
        forced.extend(fits.iter().filter(is_only_choice).filter(is_uncontested));
        if forced.len() == before {
            break;
        }
        for fit in &forced[before..] {
            of_stale[fit.stale] = 0;
            of_lack[fit.lack] = 0;
        }
        fits.retain(|fit| of_stale[fit.stale] > 0 && of_lack[fit.lack] > 0);
    }
    forced
}
