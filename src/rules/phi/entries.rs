//! Runs the four rules about a phi's entries, each on its share of the tally.

use std::sync::{Arc, OnceLock};

use super::lacking_values::{self, Values};
use super::pairing::{Pair, pair_up};
use super::tally::{Lack, Surplus, Tally};
use super::{conflicting_incoming, extra_incoming, misdirected, missing_incoming, wrong_predecessor};
use crate::ir::{Context, Diagnostic, EntryId, Fix, InstId, Rewrite};
use crate::rules::MOST_REPEATS;

enum Mistake {
    Missing(Vec<Lack>),
    Wrong(Pair),
    Extra(Surplus),
    Conflicting(Vec<EntryId>),
}

/// The mistakes of one block's phis, and what their fixes share.
struct Mistakes {
    all: Vec<(InstId, Mistake)>,
    /// For each run of [`TOGETHER`].
    values: Vec<OnceLock<Vec<Values>>>,
    mend_all: OnceLock<Option<Fix>>,
}

/// How many phis choose their missing values together, so that one fix does not pay for thousands.
const TOGETHER: usize = 32;

impl Mistakes {
    fn new(all: Vec<(InstId, Mistake)>) -> Mistakes {
        Mistakes { values: vec![OnceLock::new(); all.len().div_ceil(TOGETHER)], all, mend_all: OnceLock::new() }
    }

    fn values(&self, cx: Context<'_>, index: usize) -> &Values {
        let choose = || {
            let run = self.all[index - index % TOGETHER..].iter().take(TOGETHER);
            lacking_values::choose(cx, &Vec::from_iter(run.map(|(phi, mistake)| (*phi, mistake.lacking()))))
        };
        &self.values[index / TOGETHER].get_or_init(choose)[index % TOGETHER]
    }

    fn fixes(&self, cx: Context<'_>, index: usize) -> Vec<Fix> {
        let (phi, ref mistake) = self.all[index];
        let redirect = |surplus: &Surplus| misdirected::absent(cx, cx.body[phi].block, surplus.named).into_iter();
        match mistake {
            Mistake::Missing(lacking) => missing_incoming::fixes(cx, phi, lacking, self.values(cx, index)),
            Mistake::Wrong(pair) => redirect(&pair.stale).chain(wrong_predecessor::fixes(cx, phi, pair)).collect(),
            Mistake::Extra(surplus) => redirect(surplus).chain([extra_incoming::fix(cx, phi, surplus)]).collect(),
            Mistake::Conflicting(entries) => conflicting_incoming::fixes(cx, entries),
        }
    }
}

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    let mut sorted = Vec::new();
    for block in cx.cfg.blocks() {
        let mut mistakes = Vec::new();
        for phi in cx.body.phis(block).filter(|&phi| !cx.body[phi].broken) {
            let tally = Tally::with(cx, phi, &mut sorted);
            if !(tally.lacking.is_empty() && tally.surplus.is_empty() && tally.conflicts.is_empty()) {
                mistakes.extend(Mistake::all_in(cx, phi, tally).map(|mistake| (phi, mistake)));
            }
        }
        if !mistakes.is_empty() {
            report(cx, Arc::new(Mistakes::new(mistakes)), found);
        }
    }
}

fn report(cx: Context<'_>, mistakes: Arc<Mistakes>, found: &mut Vec<Diagnostic>) {
    for (index, (phi, mistake)) in mistakes.all.iter().enumerate() {
        let mistakes = mistakes.clone();
        found.push(mistake.diagnostic(cx, *phi).fixed_in(cx, move |cx| {
            let mut fixes = mistakes.fixes(cx, index);
            if index < MOST_REPEATS {
                fixes.extend(mistakes.mend_all.get_or_init(|| mend_all(cx, &mistakes)).clone());
            }
            fixes
        }));
    }
}

/// One action for all the phis of a block, as is needed after an edge was added, removed or renamed.
fn mend_all(cx: Context<'_>, mistakes: &Mistakes) -> Option<Fix> {
    let numbered: Vec<_> = mistakes.all.iter().enumerate().map(|(index, (phi, it))| (*phi, index, it)).collect();
    let phis = numbered.chunk_by(|one, next| one.0 == next.0);
    let count = Some(phis.clone().count()).filter(|&count| count > 1)?;
    let spelling = cx.spelling();
    let mut rewrite = Rewrite::default();
    for of_phi in phis {
        let phi = of_phi[0].0;
        let mut removed = Vec::new();
        for &(_, index, mistake) in of_phi {
            match mistake {
                Mistake::Missing(lacking) => {
                    missing_incoming::insert_best(cx, &mut rewrite, phi, lacking, mistakes.values(cx, index))
                }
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
    Some(Fix::new(format!("Mend all {count} phis of `{}`", cx.show_block(cx.body[numbered[0].0].block)), rewrite))
}

impl Mistake {
    fn all_in(cx: Context<'_>, phi: InstId, mut tally: Tally) -> impl Iterator<Item = Mistake> {
        let pairs = pair_up(cx, phi, &mut tally);
        let missing = (!tally.lacking.is_empty() && !tally.has_unknown).then_some(Mistake::Missing(tally.lacking));
        (pairs.into_iter().map(Mistake::Wrong))
            .chain(tally.conflicts.into_iter().map(Mistake::Conflicting))
            .chain(tally.surplus.into_iter().map(Mistake::Extra))
            .chain(missing)
    }

    fn diagnostic(&self, cx: Context<'_>, phi: InstId) -> Diagnostic {
        match self {
            Mistake::Missing(lacking) => missing_incoming::diagnostic(cx, phi, lacking),
            Mistake::Wrong(pair) => wrong_predecessor::diagnostic(cx, phi, pair),
            Mistake::Extra(surplus) => extra_incoming::diagnostic(cx, phi, surplus),
            Mistake::Conflicting(entries) => conflicting_incoming::diagnostic(cx, phi, entries),
        }
    }

    fn lacking(&self) -> &[Lack] {
        if let Mistake::Missing(lacking) = self { lacking } else { &[] }
    }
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
