//! Moves instructions to an earlier place, with those that compute their operands.

use rustc_hash::FxHashSet;

use super::Lines;
use crate::ir::{Context, DefId, Effect, InstId, InstKind, Point, Rewrite, Role, UseId};

pub struct Motion {
    /// Each after those that it reads.
    pub insts: Vec<InstId>,
    moved: FxHashSet<InstId>,
    to: Point,
}

impl Motion {
    /// Each of a function's errors can afford to move so many instructions.
    pub const USUAL_REACH: usize = 64;

    /// `None` if one of the instructions cannot move, or depends on itself, or they are more than `reach`.
    pub fn new(cx: Context<'_>, roots: &[InstId], to: Point, reach: usize) -> Option<Motion> {
        Motion::ignoring(cx, roots, to, reach, |_| false)
    }

    /// [`Motion::new`] for a caller that itself replaces the operands that are `replaced`.
    pub fn ignoring(
        cx: Context<'_>,
        roots: &[InstId],
        to: Point,
        reach: usize,
        replaced: impl Fn(DefId) -> bool,
    ) -> Option<Motion> {
        if matches!(to, Point::Before(inst) if matches!(cx.body[inst].kind, InstKind::Phi | InstKind::Pad)) {
            return None;
        }
        let mut motion = Motion { insts: Vec::new(), moved: FxHashSet::default(), to };
        let mut entered = FxHashSet::default();
        // A depth-first search. An instruction is entered, and is left once all that it reads has been.
        let mut pending: Vec<Visit> = roots.iter().rev().map(|&root| Visit::Enter(root)).collect();
        while let Some(visit) = pending.pop() {
            match visit {
                Visit::Enter(inst) if motion.moved.contains(&inst) => {}
                Visit::Enter(inst) => {
                    let is_new = entered.insert(inst);
                    let is_movable = cx.body[inst].kind == InstKind::Plain && !cx.body[inst].broken;
                    if !is_new || !is_movable || to == Point::Before(inst) || entered.len() > reach {
                        return None;
                    }
                    pending.push(Visit::Leave(inst));
                    let absent = operands(cx, inst).filter(|&(_, def)| !cx.is_available(def, to) && !replaced(def));
                    pending.extend(absent.filter_map(|(_, def)| cx.inst_of(def)).rev().map(Visit::Enter));
                }
                Visit::Leave(inst) => {
                    motion.insts.push(inst);
                    motion.moved.insert(inst);
                }
            }
        }
        Some(motion)
    }

    /// The strongest effect among the instructions.
    pub fn effect(&self, cx: Context<'_>) -> Effect {
        self.insts.iter().map(|&inst| cx.body[inst].effect).max().unwrap_or(Effect::Pure)
    }

    /// Whether every other reader of the instructions comes after their new place.
    pub fn serves_all_uses(&self, cx: Context<'_>) -> bool {
        let block = cx.block_at(self.to);
        let follows = |point: Point| match (self.to, point) {
            (Point::Before(place), Point::Before(user)) if cx.body[user].block == block => place <= user,
            _ => cx.dominators.dominates(block, cx.block_at(point)) || !cx.dominators.is_reachable(cx.block_at(point)),
        };
        let uses = self.insts.iter().filter_map(|&inst| cx.body[inst].def).flat_map(|def| cx.uses_of(def));
        uses.filter(|&&id| !self.moved.contains(&cx.body[id].inst)).all(|&id| cx.point_of(id).is_none_or(follows))
    }

    /// The operands of the instructions, with their definitions.
    pub fn operands<'a>(&'a self, cx: Context<'a>) -> impl Iterator<Item = (UseId, DefId)> + 'a {
        self.insts.iter().flat_map(move |&inst| operands(cx, inst))
    }

    pub fn rewrite(&self, cx: Context<'_>) -> Rewrite {
        let lines = Lines::new(cx);
        let mut rewrite = Rewrite::default();
        self.insts.iter().for_each(|&inst| lines.move_to(&mut rewrite, inst, lines.at(self.to)));
        rewrite
    }
}

enum Visit {
    Enter(InstId),
    Leave(InstId),
}

fn operands(cx: Context<'_>, inst: InstId) -> impl DoubleEndedIterator<Item = (UseId, DefId)> + '_ {
    let read = cx.body[inst].uses.iter().filter(move |&id| cx.body[id].role == Role::Operand);
    read.filter_map(move |id| Some((id, cx.def_of(id)?)))
}
