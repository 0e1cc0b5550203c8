//! Clues from the flow of values: what phis join with the phi, what is computed from it, and what its entries are
//! computed from.

use rustc_hash::FxHashSet;

use super::evidence::{Clue::*, Evidence};
use super::merge::{FEW, Leads, Merge, arguments, readers_of};
use crate::ir::{Context, DefId, Purpose, Term};

/// How many values one search visits.
const HORIZON: usize = 128;

pub fn follow(merge: &Merge<'_>, leads: &mut Leads) {
    let cx = merge.cx;
    let values = || merge.entries.iter().map(|entry| entry.value);
    leads.add(InVariable, variable(cx, merge.like));
    leads.add(FromPhi, computed_from_phi(merge).into_iter().map(Term::Local));
    for reader in &merge.readers {
        leads.add(
            StepOfPhi,
            reader.result(cx).filter(|_| reader.is(Purpose::Step) && reader.position == 0).map(Term::Local),
        );
        if reader.is(Purpose::Phi) {
            leads.add(BesideInReader, arguments(reader.operation).map(|it| it.term));
        }
    }
    for source in merge.sources() {
        let clue = if source.purpose == Purpose::Phi { WithinEntry } else { FeedsEntry };
        let chooses = matches!(source.purpose, Purpose::Phi | Purpose::Select);
        let operands = arguments(source).filter_map(|it| merge.fitting(it));
        leads.add(clue, operands.filter(|it| chooses || it.local().is_some()));
    }
    for def in values().filter_map(Term::local) {
        leads.add(StartsEntry, origins(merge, def).skip(1).map(Term::Local));
    }
    constants(merge, leads);
}

fn constants(merge: &Merge<'_>, leads: &mut Leads) {
    let cx = merge.cx;
    let has = |number: i64| merge.entries.iter().any(|entry| entry.value == Term::Number(number));
    for entry in &merge.entries {
        let Term::Number(number) = entry.value else { continue };
        let beside = [number.wrapping_sub(1), number.wrapping_add(1)].into_iter().filter(|&it| !has(it));
        leads.add(NextNumber, beside.clone().map(Term::Number));
        leads.add(FillsGap, beside.filter(|it| has(it.wrapping_sub(1)) && has(it.wrapping_add(1))).map(Term::Number));
    }
    let start = cx.body[cx.body[merge.block].def].span.start;
    let middle = cx.body.entries.partition_point(|entry| entry.span.start < start);
    for (index, entry) in cx.body.entries.iter().enumerate().skip(middle.saturating_sub(HORIZON / 2)).take(HORIZON) {
        let phi = cx.body[entry.source].inst;
        let argument = cx.operation(phi).arguments.get(index - cx.body[phi].entries.indices().start);
        let is_other = cx.body[phi].def.is_some_and(|def| def != merge.like && merge.fits(def));
        leads.add(InOtherPhi, argument.map(|it| it.term).filter(|it| is_other && it.local().is_none()));
    }
}

/// Marks the variables of some other phis, as far as they are not the phi's own.
pub fn follow_others(merge: &Merge<'_>, others: impl Iterator<Item = DefId>, leads: &mut Leads) {
    const MOST: usize = 8;
    for other in others.filter(|&other| merge.fits(other)).take(MOST) {
        let is_foreign = |term: &Term| term.local().is_some() && !leads.get(*term).has(InVariable);
        let members: Vec<Term> = variable(merge.cx, other).into_iter().filter(is_foreign).collect();
        leads.add(OfSibling, members);
    }
}

pub fn examine(merge: &Merge<'_>, leads: &Leads, def: DefId) -> Evidence {
    let mut evidence = Evidence::default();
    let is_update = |def: DefId| origins(merge, def).skip(1).any(|it| leads.get(Term::Local(it)).has(InVariable));
    let mut ties = origins(merge, def).map(|it| leads.get(Term::Local(it)));
    evidence.note(Update, is_update(def));
    evidence
        .note(OfSibling, ties.find(|it| it.has(InVariable) || it.has(OfSibling)).is_some_and(|it| it.has(OfSibling)));
    let Some(operation) = merge.cx.operation_of(Term::Local(def)) else { return evidence };
    if operation.purpose == Purpose::Phi {
        let mut merged = arguments(operation).filter_map(|it| it.term.local());
        evidence.note(MergesUpdate, merged.any(|it| Some(it) == merge.result() || is_update(it)));
    }
    let is_other = |entry: Term| entry != Term::Local(def);
    for source in merge.entries.iter().filter(|it| is_other(it.value)).filter_map(|it| merge.cx.operation_of(it.value))
    {
        let mut pairs = arguments(source).zip(arguments(operation));
        evidence.note(SameKindAsEntry, source.kind == operation.kind);
        evidence.note(SameShapeAsEntry, source.shape == operation.shape);
        evidence.note(SharesOperand, pairs.any(|(one, other)| one.term == other.term && one.term.local().is_some()));
    }
    evidence
}

/// A value, its first operand of the same type, that one's, and so on up to a phi or a load.
pub fn origins(merge: &Merge<'_>, def: DefId) -> impl Iterator<Item = DefId> {
    let first_operand = |&def: &DefId| {
        let operation = merge.cx.operation_of(Term::Local(def))?;
        if matches!(operation.purpose, Purpose::Phi | Purpose::Load) {
            return None;
        }
        let mut locals = arguments(operation).filter_map(|it| it.term.local());
        locals
            .clone()
            .find(|&it| merge.fits(it))
            .or_else(|| locals.next().filter(|_| operation.purpose == Purpose::Copy))
    };
    std::iter::successors(Some(def), first_operand).take(FEW)
}

/// The values that phis join with one.
fn variable(cx: Context<'_>, def: DefId) -> Vec<Term> {
    search(Term::Local(def), |term| {
        let operation = cx.operation_of(term).filter(|it| it.purpose == Purpose::Phi);
        let merged = operation.into_iter().flat_map(arguments).map(|it| it.term);
        let phis = term.local().into_iter().flat_map(|def| readers_of(cx, def)).filter(|it| it.is(Purpose::Phi));
        merged.chain(phis.filter_map(|it| it.result(cx)).map(Term::Local)).collect()
    })
}

fn computed_from_phi(merge: &Merge<'_>) -> Vec<DefId> {
    let cx = merge.cx;
    let found = search(None, |def: Option<DefId>| {
        let readers = def.map_or_else(|| merge.readers.clone(), |def| readers_of(cx, def).collect());
        let results = readers.into_iter().filter(|it| !it.is(Purpose::Phi)).filter_map(|it| it.result(cx));
        results.map(Some).collect()
    });
    found.into_iter().flatten().collect()
}

/// What can be reached from `start`, the nearest first, as far as the horizon.
fn search<T: Copy + Eq + std::hash::Hash>(start: T, neighbours: impl Fn(T) -> Vec<T>) -> Vec<T> {
    let mut seen = FxHashSet::from_iter([start]);
    let mut order = vec![start];
    for next in 0..HORIZON {
        let Some(&value) = order.get(next).filter(|_| order.len() < HORIZON) else { break };
        for neighbour in neighbours(value) {
            let is_new = seen.insert(neighbour);
            if is_new {
                order.push(neighbour);
            }
        }
    }
    order
}
