//! The passes between two dumps of the whole module, and which of them can have done what to it.

use std::mem::take;

use super::ledger::Ledger;
use super::pass::Change;
use super::sighting::{Actor, MOST_SUSPECTS, Outcome, Sighting, note};
use crate::ir::Scope;

#[derive(Default)]
pub struct Interval {
    actors: Vec<Actor>,
    /// Passes on groups of functions have run. Once all are done, their manager removes what they left dead, and
    /// prints nothing.
    is_sweep_due: bool,
}

pub struct Suspects {
    /// Any pass may add or change a declaration or a variable.
    pub all: Vec<Actor>,
    /// Only one on a module or on a group may add a function.
    pub adding: Vec<Actor>,
    pub removing: Vec<Actor>,
}

impl Interval {
    pub fn note(&mut self, actor: Actor, scope: &Scope) {
        note(&mut self.actors, actor);
        self.is_sweep_due |= matches!(scope, Scope::Group(_));
    }

    pub fn may_have_removed(&self) -> bool {
        self.is_sweep_due
    }

    /// Ends it with a dump that the banner gives to a pass of this scope.
    pub fn close(&mut self, scope: &Scope, ledger: &Ledger<'_>) -> Suspects {
        let mut all = take(&mut self.actors);
        all.retain(|&actor| !ledger.is_cleared(actor));
        let is_local = |actor: Actor| matches!(ledger.scope(actor), Scope::Function(_) | Scope::Loop(_));
        let mut adding: Vec<Actor> = all.iter().copied().filter(|&actor| all.len() == 1 || !is_local(actor)).collect();
        for actors in [&mut all, &mut adding] {
            actors.drain(..actors.len().saturating_sub(MOST_SUSPECTS));
        }
        let sweep = self.is_sweep_due.then_some(Actor::Unprinted);
        self.is_sweep_due &= *scope != Scope::Module;
        Suspects { all, removing: sweep.into_iter().chain(adding.iter().copied()).collect(), adding }
    }
}

/// A change that one of these has made.
pub fn charge(change: Change, actors: &[Actor]) -> Sighting {
    let (earlier, last) = actors.split_at(actors.len().saturating_sub(1));
    let outcome = if earlier.is_empty() { Outcome::Differs } else { Outcome::Unclear };
    Sighting { outcome, actors: last.to_vec(), earlier: earlier.to_vec(), change: Some(change) }
}
