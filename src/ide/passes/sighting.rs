//! What one dump tells of the passes that ran since its code was last in sight.

use super::pass::{Between, Change};
use crate::ide::compare::are_same;
use crate::ir::{Form, Listed, Printer};
use crate::text::Span;

/// Whoever may have changed the code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Actor {
    /// The pass at this position.
    Pass(usize),
    /// Passes that the log leaves out.
    Unprinted,
}

/// Of more, the earliest are not named.
pub const MOST_SUSPECTS: usize = 64;

/// Adds an actor, unless it is the last already.
pub fn note(actors: &mut Vec<Actor>, actor: Actor) {
    if actors.last() != Some(&actor) {
        actors.push(actor);
    }
}

pub struct Sighting {
    pub outcome: Outcome,
    /// Those that ran since the last sighting.
    pub actors: Vec<Actor>,
    /// Those that ran before that, and whose work was not all in sight.
    pub earlier: Vec<Actor>,
    pub change: Option<Change>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Same,
    /// One of the `actors` has changed it.
    Differs,
    /// There is nothing to compare with, or the difference may be all the `earlier` ones'.
    Unclear,
}

/// A log, and how to read it.
#[derive(Clone, Copy)]
pub struct Prints<'a> {
    pub printer: &'static dyn Printer,
    pub log: &'a [u8],
}

/// One whole function or global in a dump.
#[derive(Clone, Copy)]
pub struct Print {
    pub lines: Span,
    pub form: Form,
    /// In a module's dump, what follows the last function: its attribute groups and its metadata. While that stays the
    /// same, so does this number.
    pub legend: Option<usize>,
}

impl<'a> Prints<'a> {
    pub fn listing(self, lines: Span, form: Form) -> Vec<Listed<'a>> {
        self.printer.listing(lines.of(self.log), form, lines.start)
    }

    /// `None` if the two are the same.
    pub fn change(self, function: Option<&str>, before: Print, after: Print) -> Option<Change> {
        let slots_are_fixed = before.legend.is_some() && before.legend == after.legend;
        let form = after.form;
        let is_same = before.lines.of(self.log) == after.lines.of(self.log)
            || are_same(&self.listing(before.lines, form), &self.listing(after.lines, form), slots_are_fixed);
        let prints = Between { printer: self.printer, form, before: before.lines, after: after.lines, slots_are_fixed };
        (!is_same).then(|| Change::between(function, prints))
    }
}

impl Print {
    /// Stands for the same item in a dump that lacks it.
    pub fn absent(self) -> Print {
        Print { lines: Span::at(self.lines.start), ..self }
    }
}
