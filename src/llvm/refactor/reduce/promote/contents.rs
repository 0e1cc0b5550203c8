//! What a slot holds at each load, and the phis that it takes to say so.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::slot::{Event, StackSlot};
use crate::flow::{BlockId, Id, live_in, phi_blocks};
use crate::ir::{Context, DefId, InstId, Point, Site};
use crate::llvm::model::{Slot, Tables, find_attribute};
use crate::llvm::tables::opcodes::Opcode;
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
        let runs = slot.events.chunk_by(|one, next| block_of(one) == block_of(next));
        let runs: FxHashMap<BlockId, &[(InstId, Event)]> = runs.map(|run| (block_of(&run[0]), run)).collect();
        let writes = runs.iter().filter(|(_, run)| !run.iter().all(is_load)).map(|(&block, _)| block).collect();
        let exposed = runs.iter().filter(|(_, run)| is_load(&run[0])).map(|(&block, _)| block);
        let joins = phi_blocks(&cx.cfg, &cx.dominators, &writes, &live_in(&cx.cfg, &writes, exposed));

        let loads = slot.events.iter().filter(|it| is_load(it)).filter_map(|(inst, _)| cx.body[*inst].def);
        let mut loaded: FxHashMap<DefId, Held> = loads.map(|def| (def, Held::Poison)).collect();
        let mut stored = BTreeMap::new();
        let mut constants: FxHashMap<&[u8], Held> =
            FxHashMap::from_iter([(&b"undef"[..], Held::Undef), (b"poison", Held::Poison)]);
        let mut at_end = vec![Held::Poison; cx.cfg.block_count()];
        // A value comes from a block that dominates its use, so in this order it is known by then.
        for &block in cx.dominators.preorder() {
            let inherited = cx.dominators.immediate(block).map_or(Held::Undef, |above| at_end[above.index()]);
            let mut held = if joins.contains(&block) { Held::Phi(block) } else { inherited };
            for (inst, event) in runs.get(&block).copied().unwrap_or_default() {
                match event {
                    Event::Allocation => held = Held::Undef,
                    Event::Load(def) => _ = loaded.insert(*def, held),
                    Event::StoreLocal(def) => held = loaded.get(def).copied().unwrap_or(Held::Local(*def)),
                    Event::StoreConstant(span) => {
                        held = *constants.entry(span.of(cx.source.text)).or_insert(Held::Constant(*span));
                    }
                }
                if matches!(event, Event::StoreLocal(_) | Event::StoreConstant(_)) {
                    stored.insert(*inst, held);
                }
            }
            at_end[block.index()] = held;
        }
        let entries = |join| cx.cfg.predecessors(join).iter().map(|from| at_end[from.index()]).collect();
        let phis = joins.into_iter().map(|join| (join, entries(join))).collect();
        Contents { loaded, stored, phis, trivial: FxHashMap::default() }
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
                let mut affected = readers.remove(&join).unwrap_or_default();
                if let Held::Phi(other) = value {
                    // Only a phi that read both has fewer values now, so the shorter list will do.
                    let longer = readers.entry(other).or_default();
                    if longer.len() < affected.len() {
                        std::mem::swap(longer, &mut affected);
                    }
                    longer.extend(&affected);
                    affected.push(other);
                }
                round.extend(affected.into_iter().map(ranked));
            }
        }
    }

    /// As LLVM simplifies a phi: an edge without a value takes that of the others, if it is available and no worse.
    fn only_value(&mut self, cx: Context<'_>, join: BlockId) -> Option<Held> {
        let mut only = None;
        let mut has_undef = false;
        let mut has_poison = false;
        for &value in self.phis.get(&join)? {
            match settled(&mut self.trivial, value) {
                Held::Phi(own) if own == join => {}
                Held::Undef => has_undef = true,
                Held::Poison => has_poison = true,
                value if only.is_none_or(|only| only == value) => only = Some(value),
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
