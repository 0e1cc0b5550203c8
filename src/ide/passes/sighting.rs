//! What one dump tells of the passes that ran since its code was last in sight.

use super::pass::{Between, Change};
use crate::ide::compare::{Renumbered, are_same};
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
    /// Since the last dump of the module.
    pub are_globals_renumbered: bool,
}

impl<'a> Prints<'a> {
    pub fn listing(self, lines: Span, form: Form) -> Vec<Listed<'a>> {
        self.printer.listing(lines.of(self.log), form, lines.start)
    }

    /// `None` if the two are the same.
    pub fn change(self, function: Option<&str>, before: Print, after: Print) -> Option<Change> {
        let renumbered = match before.legend {
            _ if after.are_globals_renumbered => Renumbered::All,
            Some(legend) if after.legend == Some(legend) => Renumbered::Nothing,
            _ => Renumbered::Annotations,
        };
        let form = after.form;
        let is_same = before.lines.of(self.log) == after.lines.of(self.log)
            || are_same(&self.listing(before.lines, form), &self.listing(after.lines, form), renumbered);
        let prints = Between { printer: self.printer, form, before: before.lines, after: after.lines, renumbered };
        (!is_same).then(|| Change::between(function, prints))
    }
}

impl Print {
    /// In a dump that is not of a module.
    pub fn alone(lines: Span, form: Form) -> Print {
        Print { lines, form, legend: None, are_globals_renumbered: false }
    }

    /// Stands for the same item in a dump that lacks it.
    pub fn absent(self) -> Print {
        Print { lines: Span::at(self.lines.start), ..self }
    }
}
