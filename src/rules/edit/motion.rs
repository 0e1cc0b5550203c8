//! Moves instructions to an earlier place, with those that compute their operands.

use super::Lines;
use crate::ir::{Context, DefId, Effect, InstId, InstKind, Point, Rewrite, Role, UseId};

/// Taking more along would hardly be the repair of one slip.
const MOST_INSTS: usize = 64;

pub struct Motion {
    /// Each after those that it reads.
    pub insts: Vec<InstId>,
    to: Point,
}

impl Motion {
    /// `None` if one of the instructions cannot move, or depends on itself.
    pub fn new(cx: Context<'_>, roots: &[InstId], to: Point) -> Option<Motion> {
        Motion::ignoring(cx, roots, to, |_| false)
    }

    /// [`Motion::new`] for a caller that itself replaces the operands that are `replaced`.
    pub fn ignoring(cx: Context<'_>, roots: &[InstId], to: Point, replaced: impl Fn(DefId) -> bool) -> Option<Motion> {
        if matches!(to, Point::Before(inst) if matches!(cx.body[inst].kind, InstKind::Phi | InstKind::Pad)) {
            return None;
        }
        let mut insts = Vec::new();
        for &root in roots {
            if insts.contains(&root) {
                continue;
            }
            // A depth-first search, in which each instruction of the path reads the next.
            let mut path = vec![root];
            while let Some(&inst) = path.last() {
                let is_movable = cx.body[inst].kind == InstKind::Plain && !cx.body[inst].broken;
                if !is_movable || to == Point::Before(inst) || insts.len() + path.len() > MOST_INSTS {
                    return None;
                }
                let absent = operands(cx, inst).filter(|&(_, def)| !cx.is_available(def, to) && !replaced(def));
                match absent.filter_map(|(_, def)| cx.inst_of(def)).find(|it| !insts.contains(it)) {
                    Some(needed) if path.contains(&needed) => return None,
                    Some(needed) => path.push(needed),
                    None => insts.extend(path.pop()),
                }
            }
        }
        Some(Motion { insts, to })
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
        uses.filter(|&&id| !self.insts.contains(&cx.body[id].inst)).all(|&id| cx.point_of(id).is_none_or(follows))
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

fn operands(cx: Context<'_>, inst: InstId) -> impl Iterator<Item = (UseId, DefId)> + '_ {
    let read = cx.body[inst].uses.iter().filter(move |&id| cx.body[id].role == Role::Operand);
    read.filter_map(move |id| Some((id, cx.def_of(id)?)))
}
