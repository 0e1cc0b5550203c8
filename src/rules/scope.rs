//! What a name may stand for at a place.

use crate::flow::{BlockId, Id};
use crate::ir::{Binding, Context, DefId, Effect, NameId, Naming, Point, Role, Semantics, UseId};

/// How many instructions a search for a value looks at.
pub const HORIZON: usize = 1024;

/// The values that can be named at a point, nearest first, as far as the [`HORIZON`], and then the parameters.
pub fn values_at(cx: Context<'_>, point: Point) -> impl Iterator<Item = DefId> + '_ {
    let function = cx.function;
    let body = &*function.body;
    let above = move |block: BlockId| match point {
        Point::Before(inst) if body[inst].block == block => {
            &body.insts[body[block].insts.indices().start..inst.index()]
        }
        _ => &body.insts[body[block].insts.indices()],
    };
    let blocks = function.dominators.chain(cx.block_at(point)).take(HORIZON);
    let results = blocks.flat_map(move |block| above(block).iter().rev()).take(HORIZON).filter_map(|inst| inst.def);
    let parameters = body.parameters().take(HORIZON);
    results.chain(parameters).filter(move |&def| can_be_named(cx, def) && cx.is_available(def, point))
}

/// Whether a value that would fit a use is computed and never read, which hints that the use was meant to name it.
pub fn has_idle_rival(cx: Context<'_>, point: Point, like: DefId) -> bool {
    values_at(cx, point).any(|def| is_idle(cx, def) && cx.typing.same_type(like, def))
}

/// Whether an instruction is there only for its result, and nothing reads that.
pub fn is_idle(cx: Context<'_>, def: DefId) -> bool {
    cx.inst_of(def).is_some_and(|inst| cx.body[inst].effect < Effect::Writes) && !cx.is_used(def)
}

/// Whether writing a value's name or number would mean that value.
pub fn can_be_named(cx: Context<'_>, def: DefId) -> bool {
    match cx.body[def].naming {
        _ if !cx.typing.has_value(def) => false,
        Naming::Written(name) => {
            cx.bindings.get(name) == Binding::One(def) || cx.typing.semantics() == Semantics::Sequential
        }
        Naming::Implicit => cx.bindings.too_low.is_empty(),
        Naming::Anonymous => false,
    }
}

/// Every use of a name that has a definition, in the order of the text.
pub fn uses_of_name(cx: Context<'_>, name: NameId) -> Vec<UseId> {
    let mut uses: Vec<UseId> = cx.bindings.defs(name).iter().flat_map(|&def| cx.uses_of(def)).copied().collect();
    uses.sort_unstable();
    uses
}

pub fn wants_label(role: Role) -> bool {
    matches!(role, Role::Target | Role::Source(_) | Role::Label)
}

/// The definitions that a use of a name with several could mean, likeliest first.
pub fn readings(cx: Context<'_>, id: UseId) -> Vec<DefId> {
    const NEIGHBOURS: usize = 8;
    let at = cx.body[id];
    let defs = cx.bindings.defs(at.name);
    let point = cx.point_of(id);
    // A phi reads at the end of its entry's block, wherever the phi stands.
    let offset = match point {
        Some(Point::Edge(from, _)) => cx.body.block_span(from).end,
        _ => cx.body[at.inst].span.start,
    };
    let (above, below) = defs.split_at(defs.partition_point(|&def| cx.body[def].span.start < offset));
    let near = above.iter().rev().take(NEIGHBOURS).chain(below.iter().take(NEIGHBOURS)).copied();
    let mut near: Vec<DefId> = near.filter(|&def| cx.is_label(def) == wants_label(at.role)).collect();
    if wants_label(at.role) {
        let here = cx.body[at.inst].block;
        // Control mostly runs down the text, so a branch names what is below, and a phi what is above.
        let is_against_the_flow = |block: BlockId| (block > here) != (at.role == Role::Target);
        let distance = |block: BlockId| block.0.abs_diff(here.0) + if is_against_the_flow(block) { 2 } else { 0 };
        near.sort_by_key(|&def| distance(cx.body.block_of(def)));
    } else if let Some(point) = point.filter(|&point| near.iter().any(|&def| cx.is_available(def, point))) {
        near.retain(|&def| cx.is_available(def, point));
    }
    near
}
