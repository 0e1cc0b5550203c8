//! A text as a test: its commands, with the check lines that they read.

use super::lines::directives;
use super::{FileChecks, Script, Slip, ignored, unrun};

/// A test has a `RUN` line within so many bytes of its start, so that a large module pays nothing for being none.
const HEAD: usize = 256 << 10;

pub struct Test {
    pub script: Script,
    pub checks: FileChecks,
}

impl Test {
    /// `None` if the text is no test.
    pub fn of(text: &[u8]) -> Option<Test> {
        memchr::memmem::find(head(text), b"RUN:")?;
        let script = Script::of(text)?;
        Some(Test { checks: FileChecks::of(&script), script })
    }

    /// Whether it expects a message to name a certain column.
    pub fn checks_a_column(&self, text: &[u8]) -> bool {
        directives(text, &self.checks).iter().any(|line| line.column(text).is_some())
    }
}

/// The lines that are meant for a tool, and that it takes for comments.
pub struct Slips {
    pub of_lit: Vec<Slip>,
    pub of_filecheck: Vec<Slip>,
}

impl Slips {
    /// A text whose only `RUN` line has a slip is no test, so this reads any text.
    pub fn of(text: &[u8]) -> Slips {
        let test = Test::of(text);
        let end = test.as_ref().map_or(text.len(), |test| test.script.end as usize);
        let of_lit = unrun::slips(head(&text[..end]));
        // A command that is not run may be the one that reads a prefix.
        let of_filecheck = test.map(|test| ignored::slips(text, &test.checks, of_lit.is_empty())).unwrap_or_default();
        Slips { of_lit, of_filecheck }
    }
}

fn head(text: &[u8]) -> &[u8] {
    &text[..text.len().min(HEAD)]
}
