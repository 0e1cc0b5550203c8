//! What is known of one run of a pass.

use std::fmt;
use std::sync::Arc;

use super::contents::Counts;
use crate::ide::compare::{Diff, Extent, Pairing, Renumbered, Tally};
use crate::ir::{Code, Form, Printer};
use crate::text::Span;

/// One run of a pass. Its spans are those of the log.
#[derive(Debug)]
pub struct Pass {
    pub banner: Span,
    pub name: String,
    /// What it ran on: a function, a loop, a list of functions or the module.
    pub unit: String,
    /// The functions that it ran on, without sigil and quotes. None for a module.
    pub functions: Vec<String>,
    /// `None` if the log cannot tell.
    pub changed: Option<bool>,
    /// What differs from the dumps before. With `suspects`, that may be the work of any of them.
    pub changes: Vec<Change>,
    /// The positions of the passes between which the log cannot decide, this one included. Empty if it can.
    pub suspects: Vec<usize>,
    /// Passes that the log leaves out may have made its changes.
    pub follows_unprinted: bool,
    /// Of its dump, if that has whole functions.
    pub counts: Option<Counts>,
    /// Those that it brought in.
    pub errors: Vec<Fault>,
    pub warnings: Vec<Fault>,
    /// Names that no line defines, and that may be parameters of a function whose header the log never shows.
    pub unverified: Vec<Span>,
    /// It is no pass, but stands for the dump that comes before any.
    pub is_input: bool,
    pub is_cut_off: bool,
    /// Its dump is compared, and not checked.
    pub is_on_machine_code: bool,
    /// Its dump is a patch that LLVM has printed wrongly, and is neither compared nor checked.
    pub is_garbled: bool,
    /// Its dump, or else an earlier one of its function that still holds.
    pub(super) dump: Option<(Span, Form)>,
}

#[derive(Debug)]
pub struct Fault {
    pub code: Code,
    pub span: Span,
    pub message: String,
    /// It was there before the pass ran, and the log does not show where it came from.
    pub is_older: bool,
}

impl Pass {
    /// The function that it ran on, unless that was a module or several functions.
    pub fn function(&self) -> Option<&str> {
        match &self.functions[..] {
            [function] => Some(function),
            _ => None,
        }
    }

    pub fn tally(&self) -> Tally {
        self.changes.iter().map(|change| change.tally).sum()
    }
}

/// How one function, or something outside functions, differs between two dumps.
#[derive(Clone)]
pub struct Change {
    /// Without sigil and quotes. `None` outside functions, and where the log does not name the function.
    pub function: Option<String>,
    pub tally: Tally,
    prints: Prints,
}

/// A log has thousands of changes, so those that can be worked out again keep only their places.
#[derive(Clone)]
enum Prints {
    Whole(Between),
    Compared(Arc<Diff>),
}

/// Two prints of one item. An empty span means that it was not there.
#[derive(Clone, Copy)]
pub(super) struct Between {
    pub printer: &'static dyn Printer,
    pub form: Form,
    pub before: Span,
    pub after: Span,
    pub renumbered: Renumbered,
}

impl Change {
    /// Its tally is empty until [`Change::count`].
    pub(super) fn between(function: Option<&str>, prints: Between) -> Change {
        Change { function: function.map(str::to_owned), tally: Tally::default(), prints: Prints::Whole(prints) }
    }

    /// `None` if the diff shows no change.
    pub(super) fn of(function: Option<&str>, diff: Diff) -> Option<Change> {
        let function = function.map(str::to_owned);
        diff.has_changes().then(|| Change { function, tally: diff.tally, prints: Prints::Compared(Arc::new(diff)) })
    }

    pub(super) fn count(&mut self, log: &[u8]) {
        self.tally = self.diff(log).tally;
    }

    /// `log` is the text in which the change was found.
    pub fn diff(&self, log: &[u8]) -> Arc<Diff> {
        match self.prints {
            Prints::Compared(ref diff) => diff.clone(),
            Prints::Whole(Between { printer, form, before, after, renumbered }) => {
                let [before, after] = [before, after].map(|span| printer.listing(span.of(log), form, span.start));
                Arc::new(Diff::new(&before, &after, &Pairing::of(&before, &after, Extent::Whole(renumbered))))
            }
        }
    }
}

impl fmt::Debug for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {}", self.function, self.tally)
    }
}
