//! Pass logs: what each pass did, and which one broke the IR.
//!
//! Each dump is checked by itself. What takes more than one dump to know is worked out here, in
//! the order of the log, and comes out the same whether the log is one document, as in an editor,
//! or is read dump by dump to save memory.

mod blame;
mod by_dump;
mod calls;
mod contents;
mod cut_off;
mod doubt;
mod history;
mod interval;
mod known_loops;
mod ledger;
pub mod names;
mod numbered;
mod parameters;
mod pass;
mod patches;
mod recast;
mod rows;
mod side_by_side;
mod sighting;
mod sketch;
mod table;
#[cfg(test)]
mod tests;
mod top_level;
mod track;
mod watch;

pub use by_dump::{LargeLog, check_by_dump};
use contents::Contents;
pub use contents::Counts;
pub use doubt::doubt;
use history::{History, Origin};
pub use pass::{Change, Fault, Pass};
pub use rows::{Row, rows};
pub use side_by_side::{ChangedFunction, LinePair, SideBySide, side_by_side};
pub use table::passes;

use super::finding::Finding;
use super::levels::Levels;
use crate::db::Snapshot;
use crate::ir::{Dump, Printer};

/// A document that is a pass log.
pub(super) struct Log<'a> {
    snapshot: &'a Snapshot,
    printer: &'static dyn Printer,
    dumps: Vec<Dump>,
}

impl<'a> Log<'a> {
    pub fn of(snapshot: &'a Snapshot) -> Option<Log<'a>> {
        let printer = snapshot.dialect().printer()?;
        let dumps = printer.dumps(snapshot.text(), &snapshot.regions().collect::<Vec<_>>());
        (!dumps.is_empty()).then_some(Log { snapshot, printer, dumps })
    }

    /// Puts one warning in place of all that is missing from a dump that was cut off.
    pub fn excuse_cut_offs(&self, findings: &mut Vec<Finding>) {
        self.revise(findings, |dump, found| cut_off::excuse(self.printer, self.snapshot, dump.section, dump, found));
    }

    /// Keeps each fault where it first appears, and names the pass that brought it in.
    pub fn keep_first_appearances(&self, levels: &Levels, findings: &mut Vec<Finding>) {
        let mut history = History::new(self.snapshot.dialect(), self.printer, self.snapshot.text(), levels);
        self.revise(findings, |dump, found| {
            let contents = Contents::of(self.printer, self.snapshot, dump.section, dump.body.start);
            history.admit(dump, &contents, Origin { offset: 0, section: dump.section }, found);
        });
    }

    /// Has `work` change the findings of each dump in turn.
    fn revise<'s>(&'s self, findings: &mut Vec<Finding>, mut work: impl FnMut(&'s Dump, &mut Vec<Finding>)) {
        let mut by_section = vec![Vec::new(); self.snapshot.regions().len()];
        findings.drain(..).for_each(|finding| by_section[finding.section].push(finding));
        self.dumps.iter().for_each(|dump| work(dump, &mut by_section[dump.section]));
        findings.extend(by_section.into_iter().flatten());
    }
}
