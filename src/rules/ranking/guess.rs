//! The values for an edge, best first, as fixes and completion use them.

use super::candidates::{Candidate, Inquiry};
use super::evidence::{Clue, Evidence};
use super::merge::Merge;
use super::weights::{reasons, score};
use crate::flow::BlockId;
use crate::ir::{Context, DefId, InstId, Term, UseId};
use crate::rules::edit::Operand;

/// How many values are offered.
const MOST_OFFERED: usize = 5;
/// How far the score of an offered value may lie below the best.
const WIDEST_GAP: f32 = 9.0;
const WIDEST_GAP_OF_CONSTANT: f32 = 5.0;
/// How many of the nearest values are weighed for one edge, and how many for all the edges of one fix.
const BREADTH: usize = 48;
const SHARED_BREADTH: usize = 1024;
const LEAST_BREADTH: usize = 2;

pub struct Ranking<'a> {
    inquiry: Inquiry<'a>,
    breadth: usize,
}

/// The phi, or for one that is not written yet the value that it is to carry.
#[derive(Clone, Copy)]
struct Subject {
    def: DefId,
    is_written: bool,
}

/// Never empty.
#[derive(Clone)]
pub struct Guesses {
    subject: Subject,
    /// With their scores, best first.
    scored: Vec<(f32, Candidate)>,
}

#[derive(Clone)]
pub struct Guess {
    pub value: Operand,
    subject: Option<Subject>,
    evidence: Evidence,
}

impl Guess {
    /// A value that needs no reason.
    pub fn plain(value: Operand) -> Guess {
        Guess { value, subject: None, evidence: Evidence::default() }
    }

    pub fn has(&self, clue: Clue) -> bool {
        self.evidence.has(clue)
    }

    /// In a few words.
    pub fn reason(&self, cx: Context<'_>) -> Option<String> {
        let Subject { def, is_written } = self.subject?;
        let name = format!("`{}`", cx.show(def));
        let entry = if is_written { "another entry's value" } else { &name };
        let reason = Some(reasons(self.evidence).join(", and ")).filter(|it| !it.is_empty());
        let word = |word: &str| match word {
            "phi" => name.clone(),
            "entry" => entry.to_owned(),
            _ => word.to_owned(),
        };
        Some(reason.as_deref().unwrap_or("it has the right type").split(['{', '}']).map(word).collect())
    }

    /// The title of a fix that writes it, with the reason.
    pub fn explaining(&self, cx: Context<'_>, title: String) -> String {
        match self.reason(cx) {
            Some(reason) => format!("{title}: {reason}"),
            None => title,
        }
    }
}

impl<'a> Ranking<'a> {
    /// For a phi that needs values on `edges` edges, the first of them from `from`. `None` if it has no result.
    pub fn of_phi(cx: Context<'a>, phi: InstId, from: BlockId, edges: usize) -> Option<Ranking<'a>> {
        Some(Ranking::new(Merge::written(cx, phi, from)?, edges))
    }

    /// For a new phi in `block` that is to bring `def` to `uses`.
    pub fn of_new_phi(cx: Context<'a>, block: BlockId, def: DefId, uses: &[UseId], edges: usize) -> Ranking<'a> {
        Ranking::new(Merge::planned(cx, block, def, uses), edges)
    }

    fn new(merge: Merge<'a>, edges: usize) -> Ranking<'a> {
        Ranking { inquiry: Inquiry::new(merge), breadth: (SHARED_BREADTH / edges.max(1)).clamp(LEAST_BREADTH, BREADTH) }
    }

    pub fn on_edge(&self, from: BlockId) -> Guesses {
        let cx = self.inquiry.merge.cx;
        let subject = Subject { def: self.inquiry.merge.like, is_written: self.inquiry.merge.is_written };
        let candidates = self.candidates(from);
        if !cx.dominators.is_reachable(from) {
            // Nothing runs there, so nothing is evidence.
            let idle = [(Term::Placeholder(cx.typing.placeholder()), Clue::Placeholder), (Term::Number(0), Clue::Zero)];
            let idle = idle.into_iter().filter(|(term, _)| candidates.iter().any(|it| it.term == *term));
            let scored = idle.map(|(term, clue)| (0.0, Candidate { term, evidence: clue.into() })).collect();
            return Guesses { subject, scored };
        }
        let mut guesses = Guesses { subject, scored: candidates.into_iter().map(|it| (0.0, it)).collect() };
        guesses.weigh();
        guesses.scored.truncate(4 * MOST_OFFERED);
        guesses
    }

    pub(super) fn candidates(&self, from: BlockId) -> Vec<Candidate> {
        self.inquiry.candidates(from, self.breadth)
    }
}

impl Guesses {
    fn weigh(&mut self) {
        self.scored.iter_mut().for_each(|(weight, candidate)| *weight = score(candidate.evidence));
        self.scored.sort_by(|one, other| other.0.total_cmp(&one.0));
        // A placeholder makes a program undefined, so it leads only where the author's own phis have one.
        let is_made_up = |candidate: &Candidate| {
            let clues = [Clue::OnOtherEdge, Clue::TakenBySibling, Clue::InVariable];
            candidate.evidence.has(Clue::Placeholder) && !clues.into_iter().any(|clue| candidate.evidence.has(clue))
        };
        if let Some(first) = self.scored.iter().position(|(_, candidate)| !is_made_up(candidate)) {
            self.scored[..=first].rotate_right(1);
        }
    }

    /// The chance that the best is right, by the weights.
    pub fn confidence(&self) -> f32 {
        let best = self.scored[0].0;
        self.scored.iter().map(|(score, _)| (score - best).exp()).sum::<f32>().recip()
    }

    /// Without the constants that nothing speaks for, and the values that have no chance. A placeholder may stay.
    pub fn offered(&self, cx: Context<'_>) -> Vec<Guess> {
        let best = self.scored[0].0;
        let is_worthwhile = |&&(score, Candidate { term, .. }): &&(f32, Candidate)| match term {
            Term::Placeholder(_) => true,
            Term::Local(_) | Term::Number(0) => best - score < WIDEST_GAP,
            _ => best - score < WIDEST_GAP_OF_CONSTANT,
        };
        let offered = self.scored.iter().filter(is_worthwhile).take(MOST_OFFERED);
        offered.map(|&(_, candidate)| self.guess(cx, candidate)).collect()
    }

    fn guess(&self, cx: Context<'_>, candidate: Candidate) -> Guess {
        Guess { value: self.operand(cx, candidate.term), subject: Some(self.subject), evidence: candidate.evidence }
    }

    pub(super) fn operand(&self, cx: Context<'_>, term: Term) -> Operand {
        match term {
            Term::Local(def) => Operand::Local(def),
            Term::Written(span) => Operand::Written(span),
            Term::Number(number) if let Some(text) = cx.spelling().number(self.subject.def, number) => {
                Operand::Constant(text)
            }
            Term::Placeholder(word) => Operand::Constant(word.to_owned()),
            Term::Number(_) | Term::Unknown => Operand::placeholder(cx),
        }
    }
}

/// Makes the guesses for several phis on one edge agree, since two seldom take the same value. The surest chooses first.
pub fn settle(mut rivals: Vec<&mut Guesses>) {
    let unused = Evidence::from(Clue::Unused) | Clue::NearestUnused;
    while rivals.len() > 1 {
        rivals.sort_by_cached_key(|rival| rival.confidence().to_bits());
        let Some(taken @ Term::Local(_)) = rivals.pop().map(|surest| surest.scored[0].1.term) else { continue };
        for rival in &mut rivals {
            if let Some((_, candidate)) = rival.scored.iter_mut().find(|(_, candidate)| candidate.term == taken) {
                candidate.evidence = candidate.evidence.without(unused) | Clue::TakenBySibling | Clue::Merged;
                rival.weigh();
            }
        }
    }
}
