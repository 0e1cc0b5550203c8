//! All that a test runs.

use memchr::memmem;

use super::command::{Command, commands};
use super::keywords::{Keyword, entries};
use super::substitutions::{Definitions, alternatives};

pub struct Script {
    /// In order. Where a line depends on a `%if`, those of both branches.
    pub commands: Vec<Command>,
    /// Where lit stops reading: at `END.`, or else at the end of the text.
    pub end: u32,
    is_expected_to_fail: bool,
}

impl Script {
    /// `None` if the text is no test.
    pub fn of(text: &[u8]) -> Option<Script> {
        memmem::find(text, b"RUN:")?;
        let (entries, end) = entries(text);
        let mut script = Script { commands: Vec::new(), end, is_expected_to_fail: false };
        let mut definitions = Definitions::default();
        for entry in entries {
            match entry.keyword {
                Keyword::Run => {
                    let lines = alternatives(&definitions.expand(&entry.text));
                    script.commands.extend(lines.iter().flat_map(|line| commands(line, entry.offset)));
                }
                Keyword::Define => definitions.define(&entry.text),
                Keyword::ExpectedFailure => script.is_expected_to_fail = true,
                Keyword::End | Keyword::Other => {}
            }
        }
        Some(script)
    }

    /// Whether the test may be wrong on purpose: it expects a tool to fail, reads what a tool complains
    /// of, or switches the verifier off.
    pub fn expects_failure(&self) -> bool {
        let is_forewarned =
            |command: &Command| command.may_fail || command.keeps_messages || command.has_option("disable-verify");
        self.is_expected_to_fail || self.commands.iter().filter(|it| !it.is_text_tool()).any(is_forewarned)
    }
}
