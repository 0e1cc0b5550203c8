//! Matches each phi's entries with the edges into its block, for the four rules about entries.

use std::sync::{Arc, OnceLock};

use super::pairing::{Pair, pair_up};
use super::{conflicting_incoming, extra_incoming, misdirected, missing_incoming, wrong_predecessor};
use crate::flow::BlockId;
use crate::ir::{Context, Damage, Diagnostic, EntryId, Fix, InstId, Naming, Rewrite, Semantics};
use crate::rules::MOST_REPEATS;
use crate::rules::code_after_terminator::is_dead_code;

/// Edges from one block that a phi has no entry for.
#[derive(Clone, Copy, Debug)]
pub struct Lack {
    pub from: BlockId,
    pub count: usize,
    /// An entry for another edge from the same block.
    pub twin: Option<EntryId>,
}

/// Entries that name one block and have no edge.
#[derive(Clone, Debug)]
pub struct Surplus {
    pub named: BlockId,
    /// In order.
    pub entries: Vec<EntryId>,
}

/// How a phi's entries differ from the edges into its block.
#[derive(Default)]
pub struct Tally {
    pub lacking: Vec<Lack>,
    pub surplus: Vec<Surplus>,
    /// The entries of each block that gives several values.
    pub conflicts: Vec<Vec<EntryId>>,
    /// Some entry's label is unknown, and may be meant for any edge.
    pub has_unknown: bool,
}

enum Mistake {
    Missing(Vec<Lack>),
    Wrong(Pair),
    Extra(Surplus),
    Conflicting(Vec<EntryId>),
}

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    let mut sorted = Vec::new();
    for block in cx.cfg.blocks() {
        let mut mistakes = Vec::new();
        for phi in cx.body.phis(block).filter(|&phi| !cx.body[phi].broken) {
            let tally = Tally::with(cx, phi, &mut sorted);
            if !(tally.lacking.is_empty() && tally.surplus.is_empty() && tally.conflicts.is_empty()) {
                mistakes.extend(tally.mistakes(cx, phi).map(|mistake| (phi, mistake)));
            }
        }
        if !mistakes.is_empty() {
            report(cx, mistakes.into(), found);
        }
    }
}

fn report(cx: Context<'_>, mistakes: Arc<[(InstId, Mistake)]>, found: &mut Vec<Diagnostic>) {
    let for_all = Arc::new(OnceLock::new());
    for (index, (phi, mistake)) in mistakes.iter().enumerate() {
        let (mistakes, for_all) = (mistakes.clone(), for_all.clone());
        found.push(mistake.diagnostic(cx, *phi).fixed_in(cx, move |cx| {
            let (phi, mistake) = &mistakes[index];
            let mut fixes = mistake.fixes(cx, *phi);
            if index < MOST_REPEATS {
                fixes.extend(for_all.get_or_init(|| mend_all(cx, &mistakes)).clone());
            }
            fixes
        }));
    }
}

/// One action for all the phis of a block, as is needed after an edge was added, removed or renamed.
fn mend_all(cx: Context<'_>, mistakes: &[(InstId, Mistake)]) -> Option<Fix> {
    let phis = mistakes.chunk_by(|one, next| one.0 == next.0);
    let count = Some(phis.clone().count()).filter(|&count| count > 1)?;
    let (spelling, mut rewrite) = (cx.spelling(), Rewrite::default());
    for of_phi in phis {
        let (phi, mut removed) = (of_phi[0].0, Vec::new());
        for (_, mistake) in of_phi {
            match mistake {
                Mistake::Missing(lacking) => missing_incoming::insert_best(cx, &mut rewrite, phi, lacking),
                Mistake::Wrong(pair) => {
                    removed.extend(wrong_predecessor::retarget(cx, &mut rewrite, phi, &pair.stale, pair.lack))
                }
                Mistake::Extra(surplus) => removed.extend(&surplus.entries),
                Mistake::Conflicting(entries) => {
                    rewrite.merge(conflicting_incoming::fixes(cx, entries).swap_remove(0).rewrite)
                }
            }
        }
        removed.sort_unstable();
        if !removed.is_empty() {
            spelling.remove_incoming(&mut rewrite, phi, &removed);
        }
    }
    Some(Fix::new(format!("Mend all {count} phis of `{}`", cx.show_block(cx.body[mistakes[0].0].block)), rewrite))
}

impl Mistake {
    fn diagnostic(&self, cx: Context<'_>, phi: InstId) -> Diagnostic {
        match self {
            Mistake::Missing(lacking) => missing_incoming::diagnostic(cx, phi, lacking),
            Mistake::Wrong(pair) => wrong_predecessor::diagnostic(cx, phi, pair),
            Mistake::Extra(surplus) => extra_incoming::diagnostic(cx, phi, surplus),
            Mistake::Conflicting(entries) => conflicting_incoming::diagnostic(cx, phi, entries),
        }
    }

    fn fixes(&self, cx: Context<'_>, phi: InstId) -> Vec<Fix> {
        let redirect = |surplus: &Surplus| misdirected::absent(cx, cx.body[phi].block, surplus.named).into_iter();
        match self {
            Mistake::Missing(lacking) => missing_incoming::fixes(cx, phi, lacking),
            Mistake::Wrong(pair) => redirect(&pair.stale).chain(wrong_predecessor::fixes(cx, phi, pair)).collect(),
            Mistake::Extra(surplus) => redirect(surplus).chain([extra_incoming::fix(cx, phi, surplus)]).collect(),
            Mistake::Conflicting(entries) => conflicting_incoming::fixes(cx, entries),
        }
    }
}

impl Tally {
    pub fn of(cx: Context<'_>, phi: InstId) -> Tally {
        Tally::with(cx, phi, &mut Vec::new())
    }

    /// Merges the entries, sorted by their blocks in `sorted`, with the predecessors, which are sorted already.
    fn with(cx: Context<'_>, phi: InstId, sorted: &mut Vec<(BlockId, EntryId)>) -> Tally {
        let entries = cx.body[phi].entries;
        sorted.clear();
        sorted.extend(entries.iter().filter_map(|entry| Some((cx.block_named_by(cx.body[entry].source)?, entry))));
        sorted.sort_unstable();

        let mut tally = Tally { has_unknown: sorted.len() < entries.len(), ..Tally::default() };
        let mut groups = sorted.chunk_by(|one, next| one.0 == next.0).peekable();
        for edges in cx.cfg.predecessors(cx.body[phi].block).chunk_by(BlockId::eq) {
            while let Some(group) = groups.next_if(|group| group[0].0 < edges[0]) {
                tally.count(cx, phi, group[0].0, group, 0);
            }
            let group = groups.next_if(|group| group[0].0 == edges[0]).unwrap_or_default();
            tally.count(cx, phi, edges[0], group, edges.len());
        }
        groups.for_each(|group| tally.count(cx, phi, group[0].0, group, 0));
        tally
    }

    fn count(&mut self, cx: Context<'_>, phi: InstId, from: BlockId, group: &[(BlockId, EntryId)], edges: usize) {
        if group.len() == 1 && edges == 1 {
            return;
        }
        let (least, most) = match cx.typing.semantics() {
            Semantics::Sequential if edges > 0 => (1, usize::MAX),
            _ => (edges, edges),
        };
        let entries = group.iter().map(|&(_, entry)| entry);
        if group.len() < least && !is_exempt(cx, from) {
            self.lacking.push(Lack { from, count: least - group.len(), twin: entries.clone().next() });
        }
        if group.len() > most {
            if !cx.is_open(from) {
                self.surplus.push(extra_incoming::surplus(cx, phi, from, entries.collect(), most));
            }
        } else if conflicting_incoming::first_to_differ(cx, entries.clone()).is_some() {
            self.conflicts.push(entries.collect());
        }
    }

    fn mistakes(mut self, cx: Context<'_>, phi: InstId) -> impl Iterator<Item = Mistake> {
        let pairs = pair_up(cx, phi, &mut self);
        let missing = (!self.lacking.is_empty() && !self.has_unknown).then_some(Mistake::Missing(self.lacking));
        (pairs.into_iter().map(Mistake::Wrong))
            .chain(self.conflicts.into_iter().map(Mistake::Conflicting))
            .chain(self.surplus.into_iter().map(Mistake::Extra))
            .chain(missing)
    }
}

/// Whether a predecessor needs no entry: dead code that nothing can name, or whose label may be mistyped.
fn is_exempt(cx: Context<'_>, from: BlockId) -> bool {
    let is_anonymous = cx.body[cx.body[from].def].naming == Naming::Anonymous;
    (is_anonymous && !cx.dominators.is_reachable(from)) || (cx.body.damage != Damage::None && is_dead_code(cx, from))
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn one_action_mends_every_phi_of_a_block() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %loop
            loop:
              %k = phi i32 [ 0, %entry ]
              %sum = phi i32 [ %n, %entry ]
              %k.next = add i32 %k, 1
              %sum.next = add i32 %sum, %k
              br label %loop
            }
            ";
        check_fix(
            "Mend all 2 phis",
            text,
            &edited(
                text,
                &[
                    ("0, %entry ]", "0, %entry ], [ %k.next, %loop ]"),
                    ("%n, %entry ]", "%n, %entry ], [ %sum.next, %loop ]"),
                ],
            ),
        );
    }

    #[test]
    fn an_unknown_target_explains_the_entry_for_its_block() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %c, label %arm, label %join
            arm:
              br label %jion
              ;        ^^^^^ error: undefined-label
            join:
              %out = phi i32 [ 1, %entry ], [ 2, %arm ]
              ret i32 %out
            }
            ";
        check(text);
    }
}
