//! Clues from memory and debug information. A phi often stands for what lies at one address.

use super::evidence::{Clue::*, Evidence};
use super::merge::{FEW, Leads, Merge, Reader, arguments, readers_of};
use crate::flow::BlockId;
use crate::ir::{Context, DefId, Operation, Purpose, Term};

/// How many instructions above an edge are searched for a store.
const RECENT: usize = 64;

/// Where the phi or an entry's value is kept.
#[derive(Default)]
pub struct Places {
    addresses: Vec<Term>,
    /// Variables of the source program, each with the part that is meant.
    variables: Vec<(Term, u64)>,
}

impl Places {
    pub fn new(merge: &Merge<'_>) -> Places {
        let locals = merge.entries.iter().filter_map(|entry| entry.value.local());
        let readers = merge.readers.iter().copied().chain(locals.flat_map(|def| readers_of(merge.cx, def)));
        let loads = merge.sources().filter(|it| it.purpose == Purpose::Load);
        let addresses = loads.chain(readers.filter_map(store_of)).map(|it| it.term(0));
        let descriptions = merge.readers.iter().filter(|it| it.is(Purpose::Describe)).map(|it| it.operation);
        Places {
            addresses: addresses.take(FEW).collect(),
            variables: descriptions.map(|it| (it.term(0), it.kind)).collect(),
        }
    }

    /// Finds what was last put in those places, which may be a constant.
    pub fn follow_edge(&self, merge: &Merge<'_>, from: BlockId, leads: &mut Leads) {
        let cx = merge.cx;
        let above = cx.dominators.chain(from).take(FEW).flat_map(|block| cx.body[block].insts.iter().rev());
        let recent = above.take(RECENT).map(|inst| cx.operation(inst));
        let (stores, others): (Vec<_>, Vec<_>) = recent.partition(|it| it.purpose == Purpose::Store);
        let value = |operation: &Operation| merge.fitting(operation.arguments.get(1)?);
        leads.add(StoredToSamePlace, stores.iter().find(|it| self.holds(cx, it.term(0))).and_then(|it| value(it)));
        leads.add(SameSourceVariable, others.iter().find(|it| self.describes(it)).and_then(|it| value(it)));
        let is_reloaded = |store: &&&Operation| {
            merge.sources().any(|it| it.purpose == Purpose::Load && are_alike(cx, it.term(0), store.term(0), 2))
        };
        leads.add(Reloaded, stores.iter().find(is_reloaded).and_then(|it| value(it)));
        for address in self.addresses.iter().filter_map(|address| address.local()) {
            let loads = readers_of(cx, address).filter(|it| it.is(Purpose::Load));
            leads.add(LoadedFromSamePlace, loads.filter_map(|it| it.result(cx)).map(Term::Local));
        }
    }

    pub fn examine(&self, cx: Context<'_>, def: DefId) -> Evidence {
        let mut evidence = Evidence::default();
        let load = cx.operation_of(Term::Local(def)).filter(|it| it.purpose == Purpose::Load);
        let stores = readers_of(cx, def).filter_map(store_of);
        for access in load.into_iter().chain(stores) {
            let clue = if access.purpose == Purpose::Load { LoadedFromSamePlace } else { StoredToSamePlace };
            let shape =
                |address: Term| cx.operation_of(address).filter(|it| it.purpose == Purpose::Step).map(|it| it.shape);
            let own = shape(access.term(0));
            evidence.note(clue, self.holds(cx, access.term(0)));
            evidence.note(SameMember, own.is_some() && self.addresses.iter().any(|&it| shape(it) == own));
        }
        evidence.note(SameSourceVariable, readers_of(cx, def).any(|it| self.describes(it.operation)));
        evidence
    }

    fn holds(&self, cx: Context<'_>, address: Term) -> bool {
        self.addresses.iter().any(|&it| are_alike(cx, it, address, 2))
    }

    fn describes(&self, operation: &Operation) -> bool {
        operation.purpose == Purpose::Describe && self.variables.contains(&(operation.term(0), operation.kind))
    }
}

/// The store that writes the value which a reader reads.
fn store_of(reader: Reader<'_>) -> Option<&Operation> {
    (reader.is(Purpose::Store) && reader.position == 1).then_some(reader.operation)
}

/// Whether two values are the same, or are computed in the same way within `depth` steps.
pub fn are_alike(cx: Context<'_>, one: Term, other: Term, depth: usize) -> bool {
    match cx.operation_of(one).zip(cx.operation_of(other)) {
        _ if one == other => true,
        Some((one, other)) if depth > 0 && one.shape == other.shape && !one.arguments.is_empty() => {
            !matches!(one.purpose, Purpose::Phi | Purpose::Call | Purpose::Other)
                && arguments(one)
                    .zip(arguments(other))
                    .all(|(one, other)| are_alike(cx, one.term, other.term, depth - 1))
        }
        _ => false,
    }
}
