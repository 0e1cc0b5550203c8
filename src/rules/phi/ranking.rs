//! Guesses the value that a phi was meant to take on an edge.
//!
//! A lost entry leaves traces. Its value is often left with no use at all, and otherwise it is the
//! latest value of the same *variable*: of those that phis join with this one.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::flow::BlockId;
use crate::ir::{Context, DefId, Effect, Fix, InstId, InstKind, Point, Role, UseId};
use crate::rules::edit::Operand;
use crate::rules::scope::{can_be_named, is_idle, values_at};

/// How many links between phis, or between a value and its operands, one search follows.
const HORIZON: usize = 256;
/// How many values of the right type are weighed, besides those of the variable and unused ones.
const MOST_WEIGHED: usize = 64;
/// How many values are offered.
const MOST_CHOICES: usize = 3;

/// Why a value is a candidate, from the best reason to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    /// It is computed from the variable, and nothing uses it.
    UnusedUpdate,
    /// Nothing uses it, or it belongs to the variable.
    Latest,
    /// On a back edge, it is computed from the phi.
    Computed,
    /// Results of calls often go unused.
    UnusedCall,
    Itself,
    /// It is from before the loop that the edge closes.
    Invariant,
}

/// The likeliest few values for the edge from `from` to a phi, best first. There is always one.
pub(super) fn ranked(cx: Context<'_>, phi: InstId, from: BlockId) -> Vec<Operand> {
    let placeholder = Operand::placeholder(cx);
    let block = cx.body[phi].block;
    let Some(result) = cx.body[phi].def else { return vec![placeholder] };
    if !cx.dominators.is_reachable(from) {
        return [placeholder].into_iter().chain(Operand::zero(cx, result)).collect();
    }
    let search = Search { cx, result, edge: Point::Edge(from, block), variable: variable(cx, result) };
    let known = condition(cx, result, from, block).map(|it| Operand::Constant(it.to_owned()));
    let mut values = Vec::from_iter(known.clone());
    values.extend(search.candidates().into_iter().map(Operand::Local));
    values.extend(Operand::zero(cx, result).filter(|zero| Some(zero) != known.as_ref()));
    values.push(placeholder);
    values.truncate(MOST_CHOICES);
    values
}

/// The fixes that give a phi another value in place of `uses`, on the edges from a block.
pub fn replacements_on_edge(cx: Context<'_>, uses: &[UseId], from: BlockId) -> Vec<Fix> {
    let fix = |value: Operand| {
        let title = format!("Use `{}` on the edge from `{}`", value.show(cx), cx.show_block(from));
        Fix::new(title, value.in_place_of(cx, uses))
    };
    ranked(cx, cx.body[uses[0]].inst, from).into_iter().map(fix).collect()
}

/// The nearest value like `like` that nothing uses, if one is computed on the way to `edge` alone.
pub fn stranded(cx: Context<'_>, like: DefId, edge: Point) -> Option<DefId> {
    let Point::Edge(_, join) = edge else { return None };
    let on_the_way = |&def: &DefId| !cx.dominators.dominates(cx.body.block_of(def), cx.body.block_of(like));
    let values = values_at(cx, edge).take_while(|def| on_the_way(def) || cx.loops().is_header(join));
    values.filter(|&def| is_idle(cx, def)).find(|&def| cx.typing.same_type(like, def))
}

/// The phi of `a && b` takes the outcome of `a` on the edge that skips `b`.
fn condition(cx: Context<'_>, result: DefId, from: BlockId, to: BlockId) -> Option<&'static str> {
    let tested = cx.def_of(cx.body[cx.body.terminator(from)?].uses.first()?)?;
    let target = cx.body.targets(from).take(2).find(|&id| cx.block_named_by(id) == Some(to))?;
    let is_forward = !cx.dominators.dominates(to, from);
    cx.spelling().condition_on(target).filter(|_| is_forward && cx.typing.same_type(result, tested))
}

/// The values that are joined to `result` through the operands of phis.
fn variable(cx: Context<'_>, result: DefId) -> FxHashSet<DefId> {
    let mut members = FxHashSet::from_iter([result]);
    let mut order = vec![result];
    let mut links = 0;
    let mut next = 0;
    while let Some(&def) = order.get(next).filter(|_| links < 4 * HORIZON) {
        let entries = cx.inst_of(def).map(|inst| cx.body[inst].entries).unwrap_or_default();
        let operands = entries.iter().take(HORIZON).filter_map(|entry| cx.def_of(cx.body[entry].value?));
        let readers = cx.uses_of(def).iter().take(HORIZON).filter(|&&id| matches!(cx.body[id].role, Role::Incoming(_)));
        for other in operands.chain(readers.filter_map(|&id| cx.body[cx.body[id].inst].def)) {
            links += 1;
            let is_new = members.insert(other);
            if is_new {
                order.push(other);
            }
        }
        next += 1;
    }
    members
}

struct Search<'a> {
    cx: Context<'a>,
    result: DefId,
    edge: Point,
    variable: FxHashSet<DefId>,
}

impl Search<'_> {
    fn candidates(&self) -> Vec<DefId> {
        let cx = self.cx;
        let fits = |&def: &DefId| !cx.is_label(def) && cx.typing.same_type(self.result, def);
        let near = values_at(cx, self.edge).filter(fits).enumerate();
        let near = near.filter(|&(rank, def)| rank < MOST_WEIGHED || !cx.is_used(def)).map(|(_, def)| def);
        // These may lie any distance away.
        let members = self.variable.iter().copied().chain(self.readers()).filter(fits);
        let members = members.filter(|&def| can_be_named(cx, def) && cx.is_available(def, self.edge));
        let nearness = |def: DefId| Reverse((cx.dominators.rank(cx.body.block_of(def)), def));
        let weighed = near.take(2 * MOST_WEIGHED).chain(members);
        let mut weighed: Vec<_> = weighed.filter_map(|def| Some((self.reason(def)?, nearness(def), def))).collect();
        weighed.sort_unstable();
        weighed.dedup();
        weighed.into_iter().map(|(.., def)| def).collect()
    }

    /// The first few values that are computed from the phi.
    fn readers(&self) -> Vec<DefId> {
        let cx = self.cx;
        let mut readers = vec![self.result];
        for next in 0..MOST_WEIGHED {
            let Some(&def) = readers.get(next).filter(|_| readers.len() < MOST_WEIGHED) else { break };
            let uses = cx.uses_of(def).iter().take(MOST_WEIGHED).filter(|&&id| cx.body[id].role == Role::Operand);
            readers.extend(uses.filter_map(|&id| cx.body[cx.body[id].inst].def));
        }
        readers
    }

    fn reason(&self, def: DefId) -> Option<Reason> {
        let cx = self.cx;
        let header = self.cx.body.block_of(self.result);
        let is_unused = !cx.is_used(def);
        let is_member = self.variable.contains(&def);
        let is_back_edge = cx.dominators.dominates(header, cx.block_at(self.edge));
        let is_call = cx.inst_of(def).is_some_and(|inst| cx.body[inst].effect >= Effect::Writes);
        if def == self.result {
            Some(Reason::Itself)
        } else if is_back_edge && !cx.dominators.dominates(header, cx.body.block_of(def)) {
            (is_unused || is_member).then_some(Reason::Invariant)
        } else if is_unused && is_call {
            Some(Reason::UnusedCall)
        } else if is_unused && self.is_update(def) {
            Some(Reason::UnusedUpdate)
        } else if is_unused || is_member || (self.is_update(def) && self.is_kept(def)) {
            Some(Reason::Latest)
        } else {
            (is_back_edge && self.is_computed_from_phi(def) && !self.serves_another_phi(def))
                .then_some(Reason::Computed)
        }
    }

    /// Whether a value leads back to the variable through first operands, as `x * 3 + y` does to `x`.
    fn is_update(&self, def: DefId) -> bool {
        let first_operand = |&def: &DefId| self.operands(def).find(|&it| self.cx.typing.same_type(it, def));
        std::iter::successors(Some(def), first_operand).take(MOST_WEIGHED).any(|it| self.variable.contains(&it))
    }

    /// Whether a value is more than a step in one computation, and is no other variable's either.
    fn is_kept(&self, def: DefId) -> bool {
        let uses = self.cx.uses_of(def);
        let is_merged = uses.iter().take(HORIZON).any(|&id| matches!(self.cx.body[id].role, Role::Incoming(_)));
        (uses.len() > 1 || is_merged) && !self.serves_another_phi(def)
    }

    /// Whether another phi of the same block takes the value.
    fn serves_another_phi(&self, def: DefId) -> bool {
        let mut points = self.cx.uses_of(def).iter().take(HORIZON).filter_map(|&id| self.cx.point_of(id));
        points.any(|point| matches!(point, Point::Edge(_, to) if to == self.cx.body.block_of(self.result)))
    }

    fn is_computed_from_phi(&self, def: DefId) -> bool {
        let mut pending = vec![def];
        for next in 0..MOST_WEIGHED {
            match pending.get(next) {
                Some(&def) if def == self.result => return true,
                Some(&def) => pending.extend(self.operands(def).take(MOST_WEIGHED)),
                None => break,
            }
        }
        false
    }

    /// What an ordinary instruction reads.
    fn operands(&self, def: DefId) -> impl Iterator<Item = DefId> + '_ {
        let inst = self.cx.inst_of(def).map(|inst| self.cx.body[inst]).filter(|inst| inst.kind == InstKind::Plain);
        inst.map(|inst| inst.uses).unwrap_or_default().iter().filter_map(|id| self.cx.def_of(id))
    }
}
