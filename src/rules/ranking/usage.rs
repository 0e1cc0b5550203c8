//! Clues from what a value is, and from how it is used.

use rustc_hash::FxHashSet;

use super::evidence::{Clue::*, Evidence};
use super::merge::{Leads, Merge, Reader, arguments, readers_of};
use crate::flow::BlockId;
use crate::ir::{DefId, Effect, InstKind, Point, Purpose, Site};

/// The ways in which the phi and its entries' values are used, each with the position of the operand.
pub struct Habits {
    kinds: FxHashSet<(u64, usize)>,
    shapes: FxHashSet<(u64, usize)>,
    shapes_of_entries: FxHashSet<(u64, usize)>,
}

impl Habits {
    pub fn new(merge: &Merge<'_>, leads: &mut Leads) -> Habits {
        let cx = merge.cx;
        let own = merge.readers.iter().copied().filter(is_telling);
        let locals = merge.entries.iter().filter_map(|entry| entry.value.local());
        let of_entries = locals.flat_map(|def| readers_of(cx, def)).filter(is_telling);
        for reader in own.clone() {
            leads.add(UsedWithPhi, arguments(reader.operation).map(|it| it.term).filter(|it| it.local().is_some()));
        }
        Habits {
            kinds: own.clone().map(|it| (it.operation.kind, it.position)).collect(),
            shapes: own.map(|it| (it.operation.shape, it.position)).collect(),
            shapes_of_entries: of_entries.map(|it| (it.operation.shape, it.position)).collect(),
        }
    }

    pub fn examine(&self, merge: &Merge<'_>, from: BlockId, def: DefId) -> Evidence {
        let cx = merge.cx;
        let mut evidence = nature(merge, def);
        let readers: Vec<Reader<'_>> = readers_of(cx, def).filter(|it| !it.is(Purpose::Describe)).collect();
        let only = |holds: fn(&Reader<'_>) -> bool| !readers.is_empty() && readers.iter().all(holds);
        evidence.note(Unused, readers.is_empty() && !cx.is_used(def));
        evidence.note(UsedOnce, readers.len() == 1);
        evidence.note(UsedOften, readers.len() > 3);
        evidence.note(OnlyAddress, only(|it| (it.is(Purpose::Load) || it.is(Purpose::Store)) && it.position == 0));
        evidence.note(OnlyCompared, only(|it| it.operation.is_comparison() || it.is(Purpose::Branch)));
        evidence.note(OnlyMerged, only(|it| it.is(Purpose::Phi)));
        let is_step = |it: &Reader<'_>| {
            let is_near = cx.inst_of(def).is_some_and(|inst| cx.body[inst].block == cx.body[it.inst].block);
            is_near && !it.is(Purpose::Phi) && !it.is(Purpose::Store) && !it.operation.is_comparison()
        };
        evidence.note(Temporary, matches!(&readers[..], [only] if is_step(only)));
        for reader in readers {
            let block = cx.body[reader.inst].block;
            evidence.note(Merged, reader.is(Purpose::Phi));
            evidence.note(Stored, reader.is(Purpose::Store) && reader.position == 1);
            if reader.is(Purpose::Phi) {
                evidence.note(UsedBelow, block != merge.block && cx.dominators.dominates(merge.block, block));
                continue;
            }
            let is_later = |it: DefId| merge.fits(it) && cx.is_available(it, Point::Edge(from, merge.block));
            evidence.note(UsedBelow, cx.dominators.dominates(merge.block, block));
            evidence.note(UsedInPredecessor, block == from);
            evidence.note(Superseded, !reader.is(Purpose::Load) && reader.result(cx).is_some_and(is_later));
            evidence.note(UsedSimilarly, self.kinds.contains(&(reader.operation.kind, reader.position)));
            evidence.note(UsedAlike, self.shapes.contains(&(reader.operation.shape, reader.position)));
            evidence.note(UsedLikeEntry, self.shapes_of_entries.contains(&(reader.operation.shape, reader.position)));
        }
        evidence
    }
}

fn is_telling(reader: &Reader<'_>) -> bool {
    !reader.is(Purpose::Phi) && !reader.is(Purpose::Describe)
}

fn nature(merge: &Merge<'_>, def: DefId) -> Evidence {
    let cx = merge.cx;
    let Site::Inst(inst) = cx.body[def].site else { return Parameter.into() };
    match cx.operation(inst).purpose {
        _ if Some(def) == merge.result() => Itself.into(),
        Purpose::Phi if cx.body[inst].block != merge.block => Phi.into(),
        Purpose::Load => Loaded.into(),
        Purpose::Call => Called.into(),
        Purpose::Step => Stepped.into(),
        _ if cx.body[inst].kind == InstKind::Pad => Called.into(),
        _ if cx.body[inst].effect == Effect::Allocates => Slot.into(),
        _ => Evidence::default(),
    }
}
