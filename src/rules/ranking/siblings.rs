//! Clues from the other edges of the phi, and from the other phis of its block, which tend to move in step.

use super::evidence::Clue::*;
use super::merge::{Entry, FEW, Leads, Merge, WIDEST, arguments, entries_of, readers_of};
use crate::flow::{BlockId, Id};
use crate::ir::{Context, DefId, InstId, InstKind, Term};

pub struct Sibling {
    pub result: DefId,
    /// Sorted by block.
    entries: Vec<Entry>,
}

impl Sibling {
    pub fn on(&self, from: BlockId) -> Option<Term> {
        let position = self.entries.binary_search_by_key(&from, |entry| entry.from).ok()?;
        Some(self.entries[position].value)
    }
}

/// The nearest few.
pub fn siblings(merge: &Merge<'_>) -> Vec<Sibling> {
    let cx = merge.cx;
    let insts = cx.body[merge.block].insts.indices();
    let own = merge.result().and_then(|result| cx.inst_of(result));
    let first = own.map_or(0, |own| own.index().saturating_sub(FEW / 2)).max(insts.start);
    let near = (first..insts.end).take(FEW).map(InstId::new).filter(|&inst| Some(inst) != own);
    let phis = near.filter(|&inst| cx.body[inst].kind == InstKind::Phi && cx.body[inst].entries.len() <= WIDEST);
    let sibling = |phi: InstId| {
        let mut entries: Vec<Entry> = entries_of(cx, phi, merge.block).collect();
        entries.sort_by_key(|entry| entry.from);
        Some(Sibling { result: cx.body[phi].def?, entries })
    };
    phis.filter_map(sibling).collect()
}

pub fn follow_edge(merge: &Merge<'_>, siblings: &[Sibling], from: BlockId, leads: &mut Leads) {
    let cx = merge.cx;
    other_edges(merge, from, leads);
    for sibling in siblings {
        let here = sibling.on(from);
        if merge.fits(sibling.result) {
            leads.add(TakenBySibling, here);
            let elsewhere = merge.entries.iter().filter_map(|entry| sibling.on(entry.from));
            leads.add(SiblingHasElsewhere, elsewhere.filter(|it| it.local().is_some()));
        }
        let Some(here) = here else { continue };
        for entry in &merge.entries {
            let Some(there) = sibling.on(entry.from) else { continue };
            if there == entry.value && merge.fits(sibling.result) {
                leads.add(FollowsSibling, [here]);
            } else if there != here {
                leads.add(Parallel, analogues(cx, there, entry.value, here));
                leads.add(InStep, at_same_distance(cx, there, entry.value, here));
            }
        }
    }
    for entry in &merge.entries {
        let pairs = siblings.iter().filter_map(|sibling| sibling.on(from).zip(sibling.on(entry.from)));
        let agreeing = pairs.clone().filter(|(here, there)| here == there).count();
        let clue = match agreeing {
            _ if pairs.clone().next().is_none() => continue,
            0 => EdgesDiffer,
            _ if agreeing == pairs.count() => EdgesAgree,
            _ => SomeAgree,
        };
        leads.add(clue, [entry.value]);
    }
}

fn other_edges(merge: &Merge<'_>, from: BlockId, leads: &mut Leads) {
    let dominators = &merge.cx.dominators;
    for entry in &merge.entries {
        let is_repeated = leads.get(entry.value).has(OnOtherEdge);
        leads.add(if is_repeated { OnSeveralEdges } else { OnOtherEdge }, [entry.value]);
        leads.add(OnEdgeAbove, dominators.dominates(entry.from, from).then_some(entry.value));
    }
    let parting = |entry: &&Entry| {
        let shared = dominators.chain(from).take(FEW).position(|above| dominators.dominates(above, entry.from));
        (shared.unwrap_or(FEW), entry.from.0.abs_diff(from.0))
    };
    leads.add(OnNearestEdge, merge.entries.iter().min_by_key(parting).map(|entry| entry.value));
}

/// What is to `here` as `partner` is to `there`: computed from it, an operand of it, or computed from one value with it.
fn analogues(cx: Context<'_>, there: Term, partner: Term, here: Term) -> Vec<Term> {
    let mut found = Vec::from_iter(computed_alike(cx, there, partner, here));
    if let Some((model, copy)) = cx.operation_of(there).zip(cx.operation_of(here))
        && model.kind == copy.kind
    {
        for (old, new) in arguments(model).zip(arguments(copy)).filter(|(old, _)| old.term.local().is_some()) {
            found.extend(if old.term == partner {
                Some(new.term)
            } else {
                computed_alike(cx, old.term, partner, new.term)
            });
        }
    }
    found.retain(|term| term.local().is_some());
    found
}

fn computed_alike(cx: Context<'_>, there: Term, partner: Term, here: Term) -> Option<Term> {
    let model = cx.operation_of(partner)?;
    let position = arguments(model).position(|it| it.term == there)?;
    let reader =
        readers_of(cx, here.local()?).find(|it| it.position == position && it.operation.shape == model.shape)?;
    reader.result(cx).map(Term::Local)
}

fn at_same_distance(cx: Context<'_>, there: Term, partner: Term, here: Term) -> Option<Term> {
    let [there, partner, here] = [there.local()?, partner.local()?, here.local()?];
    let def = DefId((here.0 + partner.0).checked_sub(there.0)?);
    let are_neighbours = |one: DefId, other: DefId| cx.body.block_of(one) == cx.body.block_of(other);
    let holds = def.index() < cx.body.defs.len() && are_neighbours(there, partner) && are_neighbours(here, def);
    holds.then_some(Term::Local(def))
}
