//! The rows of the passes, and how a sighting is entered in them.

use super::pass::{Change, Pass};
use super::sighting::{Actor, MOST_SUSPECTS, Outcome, Sighting};
use crate::db::map_in_pool;
use crate::ir::Scope;

#[derive(Default)]
pub struct Ledger<'a> {
    pub rows: Vec<Row<'a>>,
}

pub struct Row<'a> {
    pub pass: Pass,
    pub scope: &'a Scope,
    /// `None` while nothing that it ran on has been seen again.
    pub verdict: Option<Verdict>,
    /// It changed something, and the log has no dump of that.
    pub is_unseen: bool,
}

/// Of several sightings, the greatest holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Unchanged,
    Unclear,
    Changed,
}

impl Ledger<'_> {
    pub fn judge(&mut self, actor: Actor, verdict: Verdict) {
        if let Actor::Pass(row) = actor {
            self.rows[row].verdict = self.rows[row].verdict.max(Some(verdict));
        }
    }

    pub fn scope(&self, actor: Actor) -> &Scope {
        match actor {
            Actor::Pass(row) => self.rows[row].scope,
            Actor::Unprinted => &Scope::Unknown,
        }
    }

    pub fn is_cleared(&self, actor: Actor) -> bool {
        matches!(actor, Actor::Pass(row) if self.rows[row].verdict == Some(Verdict::Unchanged))
    }

    pub fn enter(&mut self, Sighting { outcome, actors, earlier, change }: Sighting) {
        let verdict = match outcome {
            Outcome::Same => Verdict::Unchanged,
            Outcome::Differs if actors.len() == 1 => Verdict::Changed,
            Outcome::Differs | Outcome::Unclear => Verdict::Unclear,
        };
        actors.iter().for_each(|&actor| self.judge(actor, verdict));
        let suspects = [earlier, actors.clone()].concat();
        let Some(change) = change else { return };
        let last = actors.iter().rfind(|actor| **actor != Actor::Unprinted);
        for suspect in &suspects {
            if let Actor::Pass(row) = *suspect
                && (Some(suspect) == last || self.rows[row].is_unseen)
            {
                self.show(row, change.clone(), &suspects);
            }
        }
    }

    fn show(&mut self, row: usize, change: Change, suspects: &[Actor]) {
        let pass = &mut self.rows[row].pass;
        pass.changes.push(change);
        for suspect in suspects.iter().filter(|_| suspects.len() > 1) {
            match *suspect {
                Actor::Pass(other) if pass.suspects.len() <= 2 * MOST_SUSPECTS && !pass.suspects.contains(&other) => {
                    pass.suspects.push(other);
                }
                Actor::Pass(_) => {}
                Actor::Unprinted => pass.follows_unprinted = true,
            }
        }
    }

    pub fn close(self, log: &[u8]) -> Vec<Pass> {
        let close = |Row { mut pass, verdict, .. }: Row<'_>| {
            pass.changed = verdict.filter(|it| *it != Verdict::Unclear).map(|it| it == Verdict::Changed);
            pass.suspects.sort_unstable();
            pass
        };
        let mut passes: Vec<Pass> = self.rows.into_iter().map(close).collect();
        let changes = passes.iter_mut().flat_map(|pass| &mut pass.changes).collect();
        map_in_pool(changes, log, |log, change: &mut Change| change.count(log));
        passes
    }
}
