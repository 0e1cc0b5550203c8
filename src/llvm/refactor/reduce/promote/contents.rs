//! What a slot holds at each load, and the phis that it takes to say so.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::slot::{Event, StackSlot};
use crate::flow::{BlockId, Reaching, Reconstruction};
use crate::ir::{Context, DefId, InstId, Point, Site};
use crate::llvm::model::{Slot, Tables, find_attribute};
use crate::llvm::tables::opcodes::Opcode;
use crate::rules::edit::Operand;
use crate::text::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Held {
    Local(DefId),
    /// The first of the stored constants that are spelt alike.
    Constant(Span),
    Phi(BlockId),
    /// Nothing was stored.
    Undef,
    /// Control never gets there.
    Poison,
}

pub struct Contents {
    /// What each load gives.
    pub loaded: FxHashMap<DefId, Held>,
    /// What each store that can be reached puts there.
    pub stored: BTreeMap<InstId, Held>,
    /// Each with a value for each edge into its block.
    pub phis: BTreeMap<BlockId, Vec<Held>>,
    /// The phis that had only one value, with that.
    trivial: FxHashMap<BlockId, Held>,
}

impl Contents {
    pub fn new(cx: Context<'_>, slot: &StackSlot<'_>) -> Contents {
        let mut contents = Contents::with_all_phis(cx, slot);
        contents.drop_trivial_phis(cx);
        let Contents { loaded, stored, phis, trivial } = &mut contents;
        for held in loaded.values_mut().chain(stored.values_mut()).chain(phis.values_mut().flatten()) {
            *held = settled(trivial, *held);
        }
        contents
    }

    fn with_all_phis(cx: Context<'_>, slot: &StackSlot<'_>) -> Contents {
        let block_of = |(inst, _): &(InstId, Event)| cx.body[*inst].block;
        let is_load = |(_, event): &(InstId, Event)| matches!(event, Event::Load(_));
        let mut runs: Vec<&[(InstId, Event)]> = slot.events.chunk_by(|a, b| block_of(a) == block_of(b)).collect();
        runs.retain(|run| cx.dominators.is_reachable(block_of(&run[0])));
        // A value comes from a block that dominates its use, so in this order it is known by then.
        runs.sort_by_key(|run| cx.dominators.rank(block_of(&run[0])));
        let writes = runs.iter().filter(|run| !run.iter().all(is_load)).map(|run| block_of(&run[0])).collect();
        let exposed = runs.iter().filter(|run| is_load(&run[0])).map(|run| block_of(&run[0]));
        let ssa = Reconstruction::new(&cx.cfg, &cx.dominators, cx.frontiers(), writes, exposed);

        let loads = slot.events.iter().filter(|it| is_load(it)).filter_map(|(inst, _)| cx.body[*inst].def);
        let mut loaded: FxHashMap<DefId, Held> = loads.map(|def| (def, Held::Poison)).collect();
        let mut stored = BTreeMap::new();
        let mut constants: FxHashMap<&[u8], Held> =
            FxHashMap::from_iter([(&b"undef"[..], Held::Undef), (b"poison", Held::Poison)]);
        let mut at_end: FxHashMap<BlockId, Held> = FxHashMap::default();
        let resolve = |at_end: &FxHashMap<BlockId, Held>, reaching| match reaching {
            Reaching::Definition(block) => at_end.get(&block).copied().unwrap_or(Held::Undef),
            Reaching::Phi(block) => Held::Phi(block),
            Reaching::Undefined => Held::Undef,
        };
        for run in runs {
            let block = block_of(&run[0]);
            let mut held = resolve(&at_end, ssa.at_start(block));
            for (inst, event) in run {
                match event {
                    Event::Allocation => held = Held::Undef,
                    Event::Load(def) => _ = loaded.insert(*def, held),
                    Event::Store(value) => {
                        held = match *value {
                            Operand::Local(def) => loaded.get(&def).copied().unwrap_or(Held::Local(def)),
                            Operand::Written(span) => {
                                *constants.entry(span.of(cx.source.text)).or_insert(Held::Constant(span))
                            }
                            Operand::Constant(_) => Held::Poison,
                        };
                        stored.insert(*inst, held);
                    }
                }
            }
            at_end.insert(block, held);
        }
        let on_edge = |&from: &BlockId| {
            if cx.dominators.is_reachable(from) { resolve(&at_end, ssa.at_end(from)) } else { Held::Poison }
        };
        let phis = ssa.phis.iter().map(|&join| (join, cx.cfg.predecessors(join).iter().map(on_edge).collect()));
        Contents { loaded, stored, phis: phis.collect(), trivial: FxHashMap::default() }
    }

    /// Works in rounds, each over the phis that read one which the last has dropped.
    fn drop_trivial_phis(&mut self, cx: Context<'_>) {
        let mut readers: FxHashMap<BlockId, Vec<BlockId>> = FxHashMap::default();
        for (&join, values) in &self.phis {
            for value in values {
                if let Held::Phi(read) = value {
                    readers.entry(*read).or_default().push(join);
                }
            }
        }
        let ranked = |join: BlockId| (cx.dominators.rank(join), join);
        let mut round: BTreeSet<(u32, BlockId)> = self.phis.keys().copied().map(ranked).collect();
        while !round.is_empty() {
            for (_, join) in std::mem::take(&mut round) {
                let Some(value) = self.only_value(cx, join) else { continue };
                self.phis.remove(&join);
                self.trivial.insert(join, value);
                let mut own = readers.remove(&join).unwrap_or_default();
                own.retain(|reader| self.phis.contains_key(reader));
                round.extend(own.iter().copied().map(ranked));
                if let Held::Phi(other) = value {
                    readers.entry(other).or_default().append(&mut own);
                }
            }
        }
    }

    /// As LLVM simplifies a phi: an edge without a value takes that of the others, if it is available and no worse.
    fn only_value(&mut self, cx: Context<'_>, join: BlockId) -> Option<Held> {
        let (mut only, mut has_undef, mut has_poison) = (None, false, false);
        for &value in self.phis.get(&join)? {
            match settled(&mut self.trivial, value) {
                Held::Phi(own) if own == join => {}
                Held::Undef => has_undef = true,
                Held::Poison => has_poison = true,
                value if *only.get_or_insert(value) == value => {}
                _ => return None,
            }
        }
        let Some(only) = only else { return Some(if has_undef { Held::Undef } else { Held::Poison }) };
        let is_available = match only {
            Held::Local(def) => {
                let first = cx.body[join].insts.first();
                cx.body.block_of(def) != join && first.is_some_and(|it| cx.is_available(def, Point::Before(it)))
            }
            Held::Phi(other) => cx.dominators.dominates(other, join),
            _ => true,
        };
        let fills_gaps = is_available && (!has_undef || is_never_poison(cx, only));
        (!(has_undef || has_poison) || fills_gaps).then_some(only)
    }
}

/// Follows dropped phis to the value that stands for them, and shortens the way for the next time.
fn settled(trivial: &mut FxHashMap<BlockId, Held>, mut held: Held) -> Held {
    let mut passed = Vec::new();
    while let Held::Phi(join) = held
        && let Some(&next) = trivial.get(&join)
    {
        passed.push(join);
        held = next;
    }
    trivial.extend(passed.into_iter().map(|join| (join, held)));
    held
}

fn is_never_poison(cx: Context<'_>, held: Held) -> bool {
    let Held::Local(def) = held else { return matches!(held, Held::Constant(_)) };
    let Site::Inst(inst) = cx.body[def].site else {
        let header = Tables::of(cx.source.unit).header_of(cx.index);
        return header.is_some_and(|it| find_attribute(&it.attributes, Slot::Parameter(def.0), "noundef").is_some());
    };
    Tables::instruction(cx, inst).is_some_and(|it| {
        matches!(it.opcode, Opcode::Alloca | Opcode::Freeze)
            || it.call().is_some_and(|call| find_attribute(&call.attributes, Slot::Result, "noundef").is_some())
            || it.attachments.iter().any(|attachment| attachment.kind_span.of(cx.source.text) == b"!noundef")
    })
}
