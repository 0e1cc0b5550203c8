//! Follows one function through a log, in which a loop pass shows only its loop.
//!
//! That a pass has changed something is never a guess. A pass that changes nothing renumbers nothing, so every block
//! that was printed since the last change must then be printed word for word again.

use std::hash::{Hash, Hasher};
use std::mem::take;

use rustc_hash::{FxHashMap, FxHasher};

use super::pass::Change;
use super::sighting::{Actor, MOST_SUSPECTS, Outcome, Print, Prints, Sighting};
use super::sketch::Sketch;
use crate::ir::{Form, Listed, Space, listed_blocks};
use crate::text::Span;

#[derive(Default)]
pub struct Track<'a> {
    /// The last dump of all of it.
    pub whole: Option<Print>,
    /// Those that ran since it was last in sight.
    pub actors: Vec<Actor>,
    /// Those since `whole` that may have changed more than was shown.
    pub earlier: Vec<Actor>,
    loops: Option<InLoops<'a>>,
}

/// What is kept while dumps show only loops.
struct InLoops<'a> {
    sketch: Sketch<'a>,
    last: Span,
    current: Current<'a>,
}

/// A hash of each block that was printed since the last change, by its label.
#[derive(Default)]
struct Current<'a> {
    blocks: FxHashMap<&'a [u8], u64>,
    /// For each name that these define, the label of its block.
    homes: FxHashMap<&'a [u8], &'a [u8]>,
    is_whole: bool,
}

impl<'a> Track<'a> {
    pub fn see_whole(&mut self, prints: Prints<'a>, function: &str, now: Print) -> Sighting {
        let Track { whole, actors, earlier, loops } =
            std::mem::replace(self, Track { whole: Some(now), ..Track::default() });
        let (is_certain, change) = match (whole, loops.filter(|_| !earlier.is_empty())) {
            (None, None) => return Sighting { outcome: Outcome::Unclear, actors, earlier, change: None },
            (Some(whole), None) => {
                let change = prints.change(Some(function), whole, now);
                (change.is_some() && earlier.is_empty(), change)
            }
            (_, Some(InLoops { sketch, current, .. })) => {
                let lines = prints.listing(now.lines, now.form);
                let change = whole.and_then(|_| Change::of(Some(function), sketch.compare(&lines)));
                (Current::of(&lines, true).contradicts(&current), change)
            }
        };
        let outcome = match change {
            _ if is_certain => Outcome::Differs,
            None if whole.is_some() => Outcome::Same,
            _ => Outcome::Unclear,
        };
        Sighting { outcome, actors, earlier, change }
    }

    /// `own` is the pass that has just run on this loop, if the dump is one after a pass. `was_on_loop` tells whether
    /// another actor ran on a loop, which is then the one that was last shown.
    pub fn see_loop(
        &mut self,
        prints: Prints<'a>,
        function: &str,
        now: Span,
        own: Option<Actor>,
        was_on_loop: impl Fn(Actor) -> bool,
    ) -> Sighting {
        let actors = take(&mut self.actors);
        let whole = self.whole;
        let InLoops { sketch, last, current } = self.loops.get_or_insert_with(|| {
            let lines = whole.map(|whole| prints.listing(whole.lines, whole.form)).unwrap_or_default();
            InLoops { current: Current::of(&lines, whole.is_some()), sketch: Sketch::new(lines), last: Span::at(0) }
        });
        let is_on_this_loop = |actor: Actor, is_same_loop: bool| match own {
            Some(own) => actor == own,
            None => is_same_loop && was_on_loop(actor),
        };
        let is_repeat = last.of(prints.log) == now.of(prints.log);
        *last = now;
        if is_repeat && actors.iter().all(|&actor| is_on_this_loop(actor, true)) {
            return Sighting { outcome: Outcome::Same, actors, earlier: Vec::new(), change: None };
        }

        let lines = prints.listing(now, Form::Loop);
        let shown = Current::of(&lines, false);
        let update = sketch.update(lines, self.earlier.is_empty());
        let is_in_sight = actors.iter().all(|&actor| is_on_this_loop(actor, update.is_same_loop));
        let is_known = update.diff.is_some();
        let change = update.diff.filter(|_| !current.has_all(&shown)).and_then(|diff| Change::of(Some(function), diff));
        let outcome = match change {
            _ if current.contradicts(&shown) => Outcome::Differs,
            None if is_known && (is_in_sight || own.is_some()) => Outcome::Same,
            _ => Outcome::Unclear,
        };

        let earlier =
            if update.is_same_loop && outcome != Outcome::Unclear { Vec::new() } else { self.earlier.clone() };
        if outcome == Outcome::Same && is_in_sight {
            current.blocks.extend(shown.blocks);
            current.homes.extend(shown.homes);
        } else {
            *current = shown;
            let is_cleared = |actor: &Actor| outcome == Outcome::Same && Some(*actor) == own;
            self.earlier.extend(actors.iter().filter(|actor| !is_cleared(actor)));
            if actors.is_empty() {
                self.earlier.push(Actor::Unprinted);
            }
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_SUSPECTS));
        }
        // Of a pass that ran on something else, a loop that is the same says nothing.
        let actors = if outcome == Outcome::Same && !is_in_sight { Vec::from_iter(own) } else { actors };
        Sighting { outcome, actors, earlier, change }
    }
}

impl<'a> Current<'a> {
    fn of(lines: &[Listed<'a>], is_whole: bool) -> Current<'a> {
        let hashed = |block: &[Listed<'a>]| {
            let mut hasher = FxHasher::default();
            for line in block {
                line.shape.hash(&mut hasher);
                let names = line
                    .names
                    .iter()
                    .filter(|it| matches!(it.name.space(), None | Some(Space::Global)) && !it.span.is_empty());
                names.for_each(|it| it.span.of(line.text).hash(&mut hasher));
            }
            (block[0].code(), hasher.finish())
        };
        let mut homes = FxHashMap::default();
        for block in listed_blocks(lines) {
            homes.extend(block.iter().flat_map(Listed::written_definitions).map(|name| (name, block[0].code())));
        }
        Current { blocks: listed_blocks(lines).map(hashed).collect(), homes, is_whole }
    }

    /// Whether the two cannot be prints of the same function.
    fn contradicts(&self, other: &Current<'_>) -> bool {
        other.blocks.iter().any(|(label, hash)| self.blocks.get(label).map_or(self.is_whole, |own| own != hash))
            || other.homes.iter().any(|(name, home)| self.homes.get(name).is_some_and(|own| own != home))
    }

    fn has_all(&self, other: &Current<'_>) -> bool {
        other.blocks.iter().all(|(label, hash)| self.blocks.get(label) == Some(hash))
    }
}
