//! Breaks the phis of a valid module, and prints the evidence that the ranking then finds. The weights are fitted
//! to that.

use std::fmt::Write;

use super::guess::Ranking;
use crate::flow::BlockId;
use crate::ir::{Context, InstId, Point};
use crate::text::{Edit, Span};

/// A function with one mistake.
pub struct Trial {
    /// They make the mistake. Their spans are those of the function's chunk.
    pub edits: Vec<Edit>,
    loss: Loss,
    /// The phi, counted from the start of the function.
    phi: InstId,
    from: BlockId,
    lost: String,
}

#[derive(Clone, Debug)]
enum Loss {
    Entry,
    /// Every phi of the block has lost its entry.
    Edge,
    /// The phi is gone, and its uses have the value of this name.
    Phi(String, BlockId),
}

impl Trial {
    /// `pick` gives a number below its argument. `None` if what it picks makes no mistake.
    pub fn new(cx: Context<'_>, pick: &mut impl FnMut(usize) -> usize) -> Option<Trial> {
        let body = &cx.body;
        let phis: Vec<InstId> = body.inst_ids().iter().filter(|&inst| body[inst].entries.len() > 1).collect();
        let phi = *phis.get(pick(phis.len().max(1)))?;
        let block = body[phi].block;
        let entries: Vec<_> = body[phi].entries.iter().map(|entry| body[entry]).collect();
        let lost = entries[pick(entries.len())];
        let from = cx.block_named_by(lost.source).filter(|&from| cx.edge_count(from, block) == 1)?;
        let (loss, edits) = match pick(10) {
            0 => (Loss::Edge, body.phis(block).filter_map(|phi| without_entry(cx, phi, from)).collect()),
            1 | 2 => {
                let kept = cx.def_of(entries[pick(entries.len())].value?)?;
                if cx.is_available(kept, Point::Edge(from, block)) || cx.inst_of(kept) == Some(phi) {
                    return None;
                }
                let uses = cx.uses_of(body[phi].def?).iter().filter(|&&id| body[id].inst != phi);
                let mut edits: Vec<Edit> = uses.map(|&id| Edit::new(body[id].span, cx.show(kept))).collect();
                edits.push(Edit::new(body[phi].span, ""));
                (Loss::Phi(cx.show(kept), block), edits)
            }
            _ => (Loss::Entry, vec![without_entry(cx, phi, from)?]),
        };
        let local = lost.value.and_then(|id| cx.def_of(id));
        let lost = local.map_or_else(|| cx.source.excerpt(lost.value_span), |def| cx.show(def));
        Some(Trial { edits, loss, phi, from, lost })
    }

    /// A line for the mistake, and one for each candidate: whether it is the lost value, and its clues.
    pub fn report(&self, broken: Context<'_>) -> Option<String> {
        let cx = broken;
        let (kind, ranking) = match &self.loss {
            Loss::Entry => ("entry", Ranking::of_phi(cx, self.phi, self.from, 1)?),
            Loss::Edge => ("edge", Ranking::of_phi(cx, self.phi, self.from, 1)?),
            Loss::Phi(name, block) => {
                let def = cx.body.def_ids().iter().find(|&def| cx.show(def) == *name)?;
                let is_unserved = |&id: &_| cx.point_of(id).is_some_and(|point| !cx.is_available(def, point));
                let uses: Vec<_> = cx.uses_of(def).iter().copied().filter(is_unserved).collect();
                ("phi", Ranking::of_new_phi(cx, *block, def, Some(&uses).filter(|it| !it.is_empty())?, 1))
            }
        };
        let guesses = ranking.on_edge(self.from);
        let place = cx.source.excerpt(cx.body[self.phi].span);
        let mut report = format!("{kind}\t{}\t{}\t{}\t{place}\n", self.lost, cx.body.name, cx.show_block(self.from));
        for candidate in ranking.candidates(self.from) {
            let shown = guesses.operand(cx, candidate.term).show(cx);
            let clues: Vec<&str> = candidate.evidence.clues().map(|clue| clue.name()).collect();
            writeln!(report, "{}\t{shown}\t{}", if shown == self.lost { '+' } else { '-' }, clues.join(" ")).ok()?;
        }
        Some(report)
    }
}

fn without_entry(cx: Context<'_>, phi: InstId, from: BlockId) -> Option<Edit> {
    let entries = &cx.body.entries[cx.body[phi].entries.indices()];
    let span = match entries.iter().position(|entry| cx.block_named_by(entry.source) == Some(from))? {
        0 => Span::new(entries[0].span.start, entries.get(1)?.span.start),
        position => Span::new(entries[position - 1].span.end, entries[position].span.end),
    };
    Some(Edit::new(span, ""))
}
