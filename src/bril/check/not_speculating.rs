//! `not-speculating`: a `commit` or a `guard` has no speculation to end.

use super::speculation::is_abort;
use crate::bril::listing::Listing;
use crate::bril::ops::Op;
use crate::flow::{BlockId, Id};
use crate::ir::{Code, Context, Damage, Diagnostic, Fix, InstId, Rewrite, Severity};
use crate::rules::edit::Lines;
use crate::rules::scope::HORIZON;

/// How many speculations may be open: a bit for each number, and the last for any greater.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Depths(u8);

impl Depths {
    const NONE_OPEN: Depths = Depths(1);
    const MANY: u8 = 1 << 7;

    fn begun(self) -> Depths {
        Depths(self.0 << 1 | self.0 & Depths::MANY)
    }

    /// A path on which none was open has failed, and goes no further.
    fn ended(self) -> Depths {
        Depths(self.0 >> 1 | self.0 & Depths::MANY)
    }

    fn after(self, op: Option<Op>) -> Depths {
        match op {
            Some(Op::Speculate) => self.begun(),
            Some(Op::Commit) => self.ended(),
            Some(Op::Guard) => Depths(self.0 & !Depths::NONE_OPEN.0),
            _ => self,
        }
    }
}

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    let listing = Listing::of(cx);
    let ends_one = |op: Op| matches!(op, Op::Commit | Op::Guard);
    let is_known = || cx.body.damage == Damage::None && !cx.cfg.blocks().any(|block| cx.is_open(block));
    if !listing.has(ends_one) || !is_known() || listing.operations.iter().any(|it| it.op.is_none()) {
        return;
    }
    for (block, mut depths) in cx.cfg.blocks().zip(at_starts(cx)) {
        for inst in cx.body[block].insts.iter() {
            if listing[inst].op.is_some_and(ends_one) && listing[inst].is_sound && depths.0 & 1 != 0 {
                found.push(diagnostic(cx, inst, depths == Depths::NONE_OPEN));
            }
            depths = depths.after(listing[inst].op);
        }
    }
}

fn at_starts(cx: Context<'_>) -> Vec<Depths> {
    let mut at_start = vec![Depths::default(); cx.cfg.block_count()];
    let mut pending = vec![(BlockId::ENTRY, Depths::NONE_OPEN)];
    while let Some((block, arriving)) = pending.pop() {
        let known = at_start[block.index()];
        let merged = Depths(known.0 | arriving.0);
        if merged == known {
            continue;
        }
        at_start[block.index()] = merged;
        let at_end = cx.body[block].insts.iter().fold(merged, |depths, inst| depths.after(Listing::of(cx)[inst].op));
        for (index, &next) in cx.cfg.successors(block).iter().enumerate() {
            pending.push((next, if is_abort(cx, block, index) { at_end.ended() } else { at_end }));
        }
    }
    at_start
}

fn diagnostic(cx: Context<'_>, inst: InstId, is_certain: bool) -> Diagnostic {
    let opcode = Listing::of(cx)[inst].opcode;
    let word = cx.source.excerpt(opcode);
    if !is_certain {
        let message = format!("not every path to this `{word}` has a speculation open");
        return Diagnostic::new(Code::NotSpeculating, opcode, message).severity(Severity::Warning);
    }
    let error = Diagnostic::new(Code::NotSpeculating, opcode, format!("no `speculate` is open at this `{word}`"));
    error.fixed_in(cx, move |cx| {
        let lines = Lines::new(cx);
        let mut rewrite = Rewrite::default();
        if Listing::of(cx)[inst].op == Some(Op::Commit) {
            lines.remove(&mut rewrite, inst);
            return vec![Fix::new("Remove the `commit`", rewrite)];
        }
        lines.insert(&mut rewrite, lines.before(inst), "speculate;");
        // Without a `commit`, the new speculation would never end.
        let mut below = Listing::of(cx).operations[inst.index()..].iter().take(HORIZON);
        Vec::from_iter(
            below.any(|it| it.op == Some(Op::Commit)).then(|| Fix::new("Insert `speculate` above it", rewrite)),
        )
    })
}
