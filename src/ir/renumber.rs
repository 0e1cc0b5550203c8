//! The names that a function's locals have after a rewrite. Every fix renumbers through this.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{DefId, Function, Local, Name, Naming, Piece, Rewrite, Site};
use crate::flow::{BlockId, Id};
use crate::text::Span;

#[derive(Default)]
pub(super) struct NewNames {
    /// The definitions whose name or number changes.
    pub changed: FxHashMap<DefId, Name>,
    fresh: Vec<Name>,
}

impl NewNames {
    pub fn new(function: &Function, rewrite: &Rewrite) -> NewNames {
        let fresh = unique_names(function, rewrite);
        let mut changed: FxHashMap<DefId, Name> = rewrite.renames.iter().cloned().collect();
        changed.extend(rewrite.refreshed.iter().map(|&(def, index)| (def, fresh[index].clone())));
        let numbers = new_numbers(function, rewrite);
        changed.extend(numbers.into_iter().map(|(def, number)| (def, Name::Number(number))));
        NewNames { changed, fresh }
    }

    pub fn of(&self, function: &Function, local: Local) -> Option<Name> {
        match local {
            Local::Def(def) => self.changed.get(&def).cloned().or_else(|| function.name_of(def)),
            Local::Fresh(index) => self.fresh.get(index).cloned(),
        }
    }
}

impl Rewrite {
    /// Whether any definition gets another number.
    pub fn renumbers(&self, function: &Function) -> bool {
        !new_numbers(function, self).is_empty()
    }

    /// The blocks whose labels go.
    pub fn removed_labels(&self, function: &Function) -> impl Iterator<Item = DefId> {
        let fates = fates(function, self).into_iter();
        fates.filter(|(def, fate)| fate.is_none() && function.is_label(*def)).map(|(def, _)| def)
    }
}

/// The numbers that change. It costs as much as the stretch of the function in which they do.
fn new_numbers(function: &Function, rewrite: &Rewrite) -> Vec<(DefId, u32)> {
    let mut fates = fates(function, rewrite);
    fates.extend(rewrite.renamed().map(|def| (def, None)));
    fates.retain(|&def, _| function.bindings.number(def).is_some());
    let count = function.body.defs.len();
    let Some(stretch) = rewrite.close_gaps.then_some(0..count).or_else(|| disturbed(function, &fates)) else {
        return Vec::new();
    };
    let numbered =
        |defs: Range<usize>| defs.map(DefId::new).filter_map(|def| Some((def, function.bindings.number(def)?)));

    let arrival = |def: DefId| fates.get(&def).copied().unwrap_or(Some(position(function, def)));
    let mut order: Vec<_> =
        numbered(stretch.clone()).filter_map(|(def, old)| Some((arrival(def)?, def, old))).collect();
    order.sort_unstable();
    // Where the author left gaps, the same numbers are dealt out again. Otherwise none appear, as
    // LLVM before 18 demands.
    let keeps_gaps = !rewrite.close_gaps && !function.bindings.gaps.is_empty();
    let mut dealt: Vec<u32> = order.iter().map(|&(_, _, old)| old).collect();
    dealt.sort_unstable();

    let mut next = numbered(0..stretch.start).next_back().map_or(0, |(_, number)| number.saturating_add(1));
    let mut take = |def: DefId, wish: u32| {
        let may_skip = keeps_gaps && function.body[def].naming != Naming::Implicit;
        let number = if may_skip { wish.max(next) } else { next };
        next = number.saturating_add(1);
        number
    };
    // Each is a definition with its old and its new number. Below the stretch they go on until one agrees.
    let mut numbers: Vec<_> =
        order.iter().zip(dealt).map(|(&(_, def, old), wish)| (def, old, take(def, wish))).collect();
    let below = numbered(stretch.end..count).map(|(def, old)| (def, old, take(def, old)));
    numbers.extend(below.take_while(|(_, old, new)| old != new));
    numbers.into_iter().filter(|(_, old, new)| old != new).map(|(def, _, new)| (def, new)).collect()
}

/// The stretch of definitions in which some leave or arrive.
fn disturbed(function: &Function, fates: &FxHashMap<DefId, Option<Position>>) -> Option<Range<usize>> {
    let defs = &function.body.defs;
    let arrivals = fates.values().flatten().map(|(offset, _)| defs.partition_point(|def| def.span.start < *offset));
    let places = fates.keys().map(|def| def.index()).chain(arrivals);
    // An unlabelled block and its first result may both stand at the offset of an arrival.
    Some(places.clone().min()?..(places.max()? + 2).min(defs.len()))
}

/// Orders definitions: by offset, and then by turn among those that arrive at that offset.
type Position = (u32, usize);

fn position(function: &Function, def: DefId) -> Position {
    let body = &function.body;
    match body[def].site {
        // An unlabelled block begins where the one above ends, before anything inserted there.
        Site::Block(block) if body[def].span.is_empty() => match block.index().checked_sub(1) {
            Some(above) => (body.block_span(BlockId::new(above)).end, 0),
            None => (body.inside.start, 0),
        },
        _ => (body[def].span.start, usize::MAX),
    }
}

/// Where each definition that a rewrite moves arrives, and `None` for each that it removes.
fn fates(function: &Function, rewrite: &Rewrite) -> FxHashMap<DefId, Option<Position>> {
    let removed = rewrite.spans().flat_map(|span| defs_within(function, span));
    let mut fates: FxHashMap<_, _> = removed.chain(rewrite.dropped.iter().copied()).map(|def| (def, None)).collect();
    let dropped: FxHashSet<&DefId> = rewrite.dropped.iter().collect();
    let mut turn = 0;
    for (at, snippet) in &rewrite.replacements {
        for piece in &snippet.0 {
            let arriving: Vec<DefId> = match *piece {
                Piece::Source(span) => defs_within(function, span).collect(),
                Piece::Label(Local::Def(def)) => vec![def],
                _ => continue,
            };
            for def in arriving.into_iter().filter(|def| !dropped.contains(def)) {
                turn += 1;
                fates.insert(def, Some((at.start, turn)));
            }
        }
    }
    fates
}

fn defs_within(function: &Function, span: Span) -> impl Iterator<Item = DefId> + '_ {
    let body = &function.body;
    let [first, end] = [span.start, span.end].map(|offset| body.defs.partition_point(|def| def.span.start < offset));
    (first..end).map(DefId::new).filter(move |&def| match body[def].site {
        _ if !body[def].span.is_empty() => true,
        Site::Inst(inst) => span.contains(body[inst].span),
        Site::Parameter | Site::Block(_) => false,
    })
}

/// The names of the new locals: the first of `wish`, `wish.1` and so on that is free.
fn unique_names(function: &Function, rewrite: &Rewrite) -> Vec<Name> {
    if rewrite.fresh.is_empty() {
        return Vec::new();
    }
    let mut taken: FxHashSet<Name> = rewrite.renames.iter().map(|(_, name)| name.clone()).collect();
    let mut tried: FxHashMap<&Name, u32> = FxHashMap::default();
    let mut names = Vec::new();
    for wish in &rewrite.fresh {
        let attempt = tried.entry(wish).or_default();
        names.push(loop {
            let name = if *attempt == 0 { wish.with_suffix("") } else { wish.with_suffix(&format!(".{attempt}")) };
            *attempt += 1;
            if function.name_id(&name).is_none() && !taken.contains(&name) {
                taken.insert(name.clone());
                break name;
            }
        });
    }
    names
}
