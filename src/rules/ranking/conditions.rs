//! Clues from tests: those of the phi, and those that lead to the edge.

use super::evidence::{Clue::*, Evidence};
use super::memory::are_alike;
use super::merge::{FEW, Leads, Merge, Reader, arguments, readers_of};
use crate::flow::BlockId;
use crate::ir::{Argument, Context, DefId, Operation, Purpose, Sort, Term};

/// How many blocks above an edge are searched for the branch that decides on it.
const NEAR: usize = 4;

/// What the phi, a step from it or an entry's value is compared with.
pub struct Bounds(Vec<Term>);

impl Bounds {
    pub fn new(merge: &Merge<'_>, leads: &mut Leads) -> Bounds {
        let cx = merge.cx;
        let own = merge.readers.iter().copied();
        let steps =
            own.clone().filter(|it| it.is(Purpose::Step) || it.is(Purpose::Copy)).filter_map(|it| it.result(cx));
        let kin = steps.chain(merge.entries.iter().filter_map(|entry| entry.value.local()));
        let bounds = own.clone().chain(kin.flat_map(|def| readers_of(cx, def))).filter_map(compared_with).take(FEW);
        let bounds: Vec<&Argument> = bounds.collect();
        leads.add(ComparedWithPhi, bounds.iter().filter_map(|it| merge.fitting(it)));
        for switch in own.filter(|it| it.is(Purpose::Switch)) {
            leads.add(ComparedWithPhi, arguments(switch.operation).skip(1).map(|case| case.term));
        }
        Bounds(bounds.iter().map(|it| it.term).collect())
    }

    /// A loop's guard tests the first value as the loop tests the later ones.
    pub fn examine(&self, cx: Context<'_>, def: DefId) -> Evidence {
        let mut evidence = Evidence::default();
        let mut bounds = readers_of(cx, def).filter_map(compared_with);
        evidence.note(SameTest, bounds.any(|own| self.0.iter().any(|&bound| are_alike(cx, bound, own.term, 2))));
        evidence
    }
}

fn compared_with(reader: Reader<'_>) -> Option<&Argument> {
    reader.other().filter(|_| reader.operation.is_comparison())
}

/// `is_kin` says whether other clues tie a value to the phi.
pub fn follow_edge(merge: &Merge<'_>, from: BlockId, is_kin: impl Fn(DefId) -> bool, leads: &mut Leads) {
    let cx = merge.cx;
    let below = [merge.block].into_iter().chain(cx.dominators.chain(from));
    let edges = cx.dominators.chain(from).zip(below).take(NEAR);
    let decisions =
        edges.filter(|&(above, below)| cx.edge_count(above, below) > 0 && cx.cfg.successors(above).len() > 1);
    for (position, (above, below)) in decisions.enumerate() {
        let Some(branch) = cx.body.terminator(above).map(|inst| cx.operation(inst)) else { continue };
        let target = cx.body.targets(above).take(FEW).position(|id| cx.block_named_by(id) == Some(below));
        let test = cx.operation_of(branch.term(0)).filter(|it| it.is_comparison());
        let tested = test.map_or(&branch.arguments[..branch.arguments.len().min(1)], |test| &test.arguments);
        let tested = tested.iter().filter_map(|it| merge.fitting(it));
        leads.add(if position == 0 { TestedByBranch } else { TestedAbove }, tested);
        if position == 0 {
            leads.add(TestedFirst, test.map(|test| test.term(0)).filter(|it| it.local().is_some()));
            if branch.purpose == Purpose::Branch && cx.typing.sort(merge.like) == Sort::Truth {
                leads.add(Outcome, target.map(|target| Term::Number((target == 0).into())));
            }
        }
        if let Some((one, other)) = target.and_then(|target| equal_on(branch, test, target)) {
            leads.add(
                KnownConstant,
                [one.term].into_iter().filter(|it| it.local().is_some() && other.term.local().is_none()),
            );
            leads.add(KnownValue, merge.fitting(other));
            leads.add(KnownOfKin, merge.fitting(other).filter(|_| one.term.local().is_some_and(&is_kin)));
        }
    }
}

/// Two values that are equal when a branch takes the target at this position.
fn equal_on<'a>(
    branch: &'a Operation,
    test: Option<&'a Operation>,
    target: usize,
) -> Option<(&'a Argument, &'a Argument)> {
    match (branch.purpose, test.map(|test| (test.purpose, &test.arguments[..])), target) {
        (Purpose::Switch, _, 1..) => branch.arguments.first().zip(branch.arguments.get(target)),
        (Purpose::Branch, Some((Purpose::Equal, [one, other])), 0) => Some((one, other)),
        (Purpose::Branch, Some((Purpose::Unequal, [one, other])), 1) => Some((one, other)),
        _ => None,
    }
}
