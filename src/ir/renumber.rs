//! The names that a function's locals have after a rewrite. Every fix renumbers through this.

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
        let mut changed: FxHashMap<DefId, Name> = rewrite.renames.iter().cloned().collect();
        let fresh = unique_names(function, rewrite);
        let fates = fates(function, rewrite);
        let is_numbered = |def: &DefId| function.bindings.number(*def).is_some();
        if rewrite.close_gaps || fates.keys().chain(changed.keys()).any(is_numbered) {
            let mut order: Vec<(Position, DefId)> = (function.body.def_ids().iter())
                .filter(|def| is_numbered(def) && !changed.contains_key(def))
                .filter_map(|def| Some((fates.get(&def).copied().unwrap_or(Some(position(function, def)))?, def)))
                .collect();
            order.sort_unstable();
            // Gaps that the author left stay. Otherwise none appear, as LLVM before 18 demands.
            let keep_gaps = !rewrite.close_gaps && !function.bindings.gaps.is_empty();
            let mut next = 0;
            for (_, def) in order {
                let old = function.bindings.number(def).unwrap_or(next);
                let is_written = function.body[def].naming != Naming::Implicit;
                let number = if keep_gaps && is_written { old.max(next) } else { next };
                if number != old {
                    changed.insert(def, Name::Number(number));
                }
                next = number.saturating_add(1);
            }
        }
        NewNames { changed, fresh }
    }

    pub fn of(&self, function: &Function, local: Local) -> Option<Name> {
        match local {
            Local::Def(def) => self.changed.get(&def).cloned().or_else(|| function.name_of(def)),
            Local::Fresh(index) => self.fresh.get(index).cloned(),
        }
    }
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
    let mut turn = 0;
    for (at, snippet) in &rewrite.replacements {
        for piece in &snippet.0 {
            if let Piece::Moved(span) = piece {
                for def in defs_within(function, *span).filter(|def| !rewrite.dropped.contains(def)) {
                    turn += 1;
                    fates.insert(def, Some((at.start, turn)));
                }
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
            if function.name_id(&name).is_none() && taken.insert(name.clone()) {
                break name;
            }
        });
    }
    names
}
