//! The comments of lit tests: those that do nothing, and the names in them.
//!
//! They are comments to the dialect, so they are read here, from the text. Only the head of a
//! document decides whether it is a test, so that a large module pays nothing for this.

mod follow;
mod ignored;
mod lines;
mod slip;
#[cfg(test)]
mod tests;
mod unrun;
mod variables;

use super::diagnostics::Finding;
use crate::db::Snapshot;
use crate::ir::Code;
use crate::lit::{FileChecks, Script};

pub use follow::{follow_local, follow_symbol};
pub use variables::{definitions, references};

/// A test has a `RUN` line within so many bytes of its start.
const HEAD: usize = 256 << 10;

struct Test {
    script: Script,
    checks: FileChecks,
}

impl Test {
    /// `None` if the text is no test.
    fn of(text: &[u8]) -> Option<Test> {
        memchr::memmem::find(head(text), b"RUN:")?;
        let script = Script::of(text)?;
        Some(Test { checks: FileChecks::of(&script), script })
    }
}

pub(super) fn checks_a_column(text: &[u8]) -> bool {
    Test::of(text).is_some_and(|test| lines::directives(text, &test.checks).iter().any(|it| it.column(text).is_some()))
}

fn head(text: &[u8]) -> &[u8] {
    &text[..text.len().min(HEAD)]
}

/// The lines that are meant for lit or for FileCheck, and that the tool takes for comments.
pub(super) fn ignored_lines(snapshot: &Snapshot) -> Vec<Finding> {
    let text = snapshot.text();
    let test = Test::of(text);
    let end = test.as_ref().map_or(text.len(), |test| test.script.end as usize);
    let unrun = unrun::slips(head(&text[..end]));
    // A command that is not run may be the one that reads a prefix.
    let ignored = test.map(|test| ignored::slips(text, &test.checks, unrun.is_empty())).unwrap_or_default();

    let of_lit = unrun.into_iter().map(|slip| slip.finding(snapshot, Code::IgnoredRunLine, "lit"));
    let of_filecheck = ignored.into_iter().map(|slip| slip.finding(snapshot, Code::IgnoredCheckLine, "FileCheck"));
    of_lit.chain(of_filecheck).collect()
}
