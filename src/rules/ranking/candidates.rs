//! Gathers the values that an edge could carry, each with all the evidence about it.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::conditions::{self, Bounds};
use super::evidence::{Clue, Clue::*, Evidence};
use super::memory::Places;
use super::merge::{Leads, Merge};
use super::names::Names;
use super::usage::Habits;
use super::{siblings, variable};
use crate::flow::BlockId;
use crate::ir::{DefId, Point, Purpose, Sort, Term};
use crate::rules::scope::{can_be_named, values_at};

#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub term: Term,
    pub evidence: Evidence,
}

/// What is known of a phi before any one edge is looked at.
pub struct Inquiry<'a> {
    pub merge: Merge<'a>,
    leads: Leads,
    siblings: Vec<siblings::Sibling>,
    habits: Habits,
    places: Places,
    bounds: Bounds,
    names: Names<'a>,
}

impl<'a> Inquiry<'a> {
    pub fn new(merge: Merge<'a>) -> Inquiry<'a> {
        let mut leads = Leads::default();
        variable::follow(&merge, &mut leads);
        let siblings = siblings::siblings(&merge);
        variable::follow_others(&merge, siblings.iter().map(|sibling| sibling.result), &mut leads);
        Inquiry {
            siblings,
            habits: Habits::new(&merge, &mut leads),
            places: Places::new(&merge),
            bounds: Bounds::new(&merge, &mut leads),
            names: Names::new(&merge),
            merge,
            leads,
        }
    }

    /// The locals come first, from the nearest on. `breadth` of them are weighed for their nearness alone.
    pub fn candidates(&self, from: BlockId, breadth: usize) -> Vec<Candidate> {
        let merge = &self.merge;
        let mut leads = self.leads.clone();
        siblings::follow_edge(merge, &self.siblings, from, &mut leads);
        self.places.follow_edge(merge, from, &mut leads);
        conditions::follow_edge(merge, from, |def| self.is_kin(from, def), &mut leads);
        leads.add(Zero, [Term::Number(0)]);
        leads.add(One, [Term::Number(1)]);
        leads.add(MinusOne, [Term::Number(-1)]);
        leads.add(Placeholder, [Term::Placeholder(merge.cx.typing.placeholder())]);

        let local = |(rank, def)| Candidate {
            term: Term::Local(def),
            evidence: leads.get(Term::Local(def)) | self.examine(from, def) | self.place(from, def, rank),
        };
        let mut candidates: Vec<Candidate> =
            self.locals(from, breadth, &leads).into_iter().enumerate().map(local).collect();
        mark_first(&mut candidates, NearestUnused, |it| it.has(Unused) && !it.has(Called));
        mark_first(&mut candidates, NearestInVariable, |it| it.has(InVariable));
        mark_first(&mut candidates, NearestNamesake, |it| it.has(SameName));
        mark_first(&mut candidates, Current, is_version);
        candidates.iter_mut().for_each(|it| it.evidence.note(Ends, ends(it.evidence)));
        mark_first(&mut candidates, NearestEnding, |it| it.has(Ends));
        candidates.extend(self.constants(&leads));
        let situation = self.situation(from);
        candidates.iter_mut().for_each(|candidate| candidate.evidence |= situation);
        candidates
    }

    fn locals(&self, from: BlockId, breadth: usize, leads: &Leads) -> Vec<DefId> {
        let cx = self.merge.cx;
        let edge = Point::Edge(from, self.merge.block);
        let near = values_at(cx, edge).filter(|&def| self.merge.fits(def)).take(4 * breadth).enumerate();
        let near = near.filter(|&(rank, def)| rank < breadth || !cx.is_used(def) || cx.inst_of(def).is_none());
        let led_to = leads.0.iter().filter(|&(_, &it)| it != OfSibling.into()).filter_map(|(term, _)| term.local());
        let led_to = led_to.filter(|&def| self.merge.fits(def) && can_be_named(cx, def) && cx.is_available(def, edge));
        let mut locals: Vec<DefId> = near.map(|(_, def)| def).chain(led_to).collect();
        locals.sort_unstable_by_key(|&def| Reverse((cx.dominators.rank(cx.body.block_of(def)), def)));
        locals.dedup();
        // Of a variable that is assigned again, only the last value can be named.
        let mut named = FxHashSet::default();
        locals.retain(|&def| named.insert(cx.name_of(def)));
        locals.truncate(4 * breadth);
        locals
    }

    fn constants(&self, leads: &Leads) -> Vec<Candidate> {
        let spelling = self.merge.cx.spelling();
        let constant = |(&term, &evidence): (&Term, &Evidence)| match term {
            Term::Number(number) => {
                spelling.number(self.merge.like, number).map(|_| Candidate { term, evidence: evidence | Constant })
            }
            Term::Written(_) => Some(Candidate { term, evidence: evidence | Constant }),
            Term::Placeholder(_) => Some(Candidate { term, evidence: evidence | Constant | Placeholder }),
            Term::Local(_) | Term::Unknown => None,
        };
        let mut constants: Vec<Candidate> = leads.0.iter().filter_map(constant).collect();
        constants.sort_unstable_by_key(|candidate| candidate.term);
        constants
    }

    fn examine(&self, from: BlockId, def: DefId) -> Evidence {
        let cx = self.merge.cx;
        self.habits.examine(&self.merge, from, def)
            | variable::examine(&self.merge, &self.leads, def)
            | self.places.examine(cx, def)
            | self.bounds.examine(cx, def)
            | self.names.examine(cx, def)
    }

    fn is_kin(&self, from: BlockId, def: DefId) -> bool {
        let ties = [InVariable, StartsEntry, StepOfPhi, UsedAlike, SameStem, LoadedFromSamePlace, StoredToSamePlace];
        let evidence = self.leads.get(Term::Local(def)) | self.examine(from, def);
        ties.into_iter().any(|clue| evidence.has(clue))
    }

    fn place(&self, from: BlockId, def: DefId, rank: usize) -> Evidence {
        let Merge { cx, block, .. } = self.merge;
        let home = cx.body.block_of(def);
        let mut evidence = Evidence::default();
        for (clue, count) in [(Nearest, 1), (AmongThree, 3), (AmongEight, 8), (AmongTwenty, 20)] {
            evidence.note(clue, rank < count);
        }
        let mut of_siblings = self.siblings.iter().filter_map(|sibling| sibling.on(from)?.local());
        evidence.note(InPredecessor, home == from && cx.inst_of(def).is_some());
        evidence.note(OnThePath, home == block || !cx.dominators.dominates(home, block));
        evidence.note(InLeftLoop, cx.loops().depth(home) > cx.loops().depth(block));
        evidence.note(BesideSiblingValue, of_siblings.any(|it| it != def && cx.body.block_of(it) == home));
        evidence
    }

    fn situation(&self, from: BlockId) -> Evidence {
        let Merge { cx, block, like, ref entries, ref readers, .. } = self.merge;
        let is_back_edge = cx.dominators.dominates(block, from);
        let constants = entries.iter().filter(|entry| entry.value.local().is_none()).count();
        let mut evidence = Evidence::default();
        evidence.note(BackEdge, is_back_edge);
        evidence.note(EntersLoop, !is_back_edge && cx.loops().is_header(block));
        evidence.note(LeavesLoop, cx.loops().depth(from) > cx.loops().depth(block));
        evidence.note(Skips, cx.dominators.immediate(block) == Some(from));
        evidence.note(Conditional, cx.cfg.successors(from).len() > 1);
        evidence.note(ManyEdges, cx.cfg.predecessors(block).len() > 2);
        evidence.note(NewPhi, !self.merge.is_written);
        evidence.note(IsTruth, cx.typing.sort(like) == Sort::Truth);
        evidence.note(IsAddress, cx.typing.sort(like) == Sort::Address);
        evidence.note(BesideConstant, constants > 0);
        evidence.note(AmongConstants, constants > 0 && constants == entries.len());
        evidence.note(Returned, readers.iter().any(|it| it.is(Purpose::Return)));
        evidence
            .note(SiblingHasConstant, self.siblings.iter().filter_map(|it| it.on(from)).any(|it| it.local().is_none()));
        evidence.note(Named, self.names.are_telling());
        evidence.note(Tested, readers.iter().any(|it| it.is(Purpose::Equal) || it.is(Purpose::Unequal)));
        evidence
    }
}

fn mark_first(candidates: &mut [Candidate], clue: Clue, holds: impl Fn(Evidence) -> bool) {
    if let Some(first) = candidates.iter_mut().find(|candidate| holds(candidate.evidence)) {
        first.evidence |= clue;
    }
}

/// Whether a value may be one that the phi's variable has had.
fn is_version(evidence: Evidence) -> bool {
    let has_any = |clues: &[Clue]| clues.iter().any(|&clue| evidence.has(clue));
    let is_left_over = evidence.has(Unused) && !has_any(&[Called, Parameter]);
    let is_tied = has_any(&[StartsEntry, Update, MergesUpdate, SameName]) && !has_any(&[Temporary, OfSibling]);
    is_left_over || is_tied || evidence.has(InVariable)
}

fn ends(evidence: Evidence) -> bool {
    let is_spent = [Temporary, OnlyCompared, OnlyAddress, Slot].into_iter().any(|clue| evidence.has(clue));
    let goes_on = [UsedBelow, TakenBySibling, OfSibling].into_iter().any(|clue| evidence.has(clue));
    !is_spent && !goes_on
}
