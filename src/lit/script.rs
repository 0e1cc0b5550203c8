//! All that a test runs.

use memchr::memmem;

use super::command::{Command, commands};
use super::keywords::{Keyword, entries};
use super::substitutions::{Definitions, alternatives};
use crate::text::byte_order_mark;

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

    /// Whether the test may be wrong on purpose: it expects a tool to fail, looks at a tool's status
    /// or complaints, or switches the verifier off.
    pub(super) fn expects_failure(&self) -> bool {
        self.is_expected_to_fail || self.commands.iter().any(is_forewarned)
    }
}

fn is_forewarned(command: &Command) -> bool {
    // A wrapper may be given a whole command, as one word or as several.
    let mut words = command.arguments.iter().flat_map(|argument| argument.split_whitespace());
    if command.is_text_tool() {
        return words.any(|word| word == "$?");
    }
    let is_sign = |word: &str| {
        let skips_verifier = word.starts_with('-') && word.contains("disable") && word.contains("verif");
        matches!(word, "not" | "%not" | "!" | "||" | "$?" | "2>&1") || skips_verifier
    };
    command.may_fail
        || command.keeps_messages
        || matches!(command.program.as_str(), "exit" | "false")
        || words.any(is_sign)
}

/// The same of any text, even if the line that says so has lost its colon.
pub fn expects_failure(text: &[u8]) -> bool {
    memmem::find(text, b"RUN not ").is_some() || Script::of(text).is_some_and(|script| script.expects_failure())
}

/// Whether a comment opens with `RUN:`. lit takes the word from anywhere, but a program's string is no sign of a test.
pub fn is_test(text: &[u8]) -> bool {
    let is_filler = |byte: &&u8| b";#/ \t".contains(byte);
    memmem::find_iter(text, b"RUN:").any(|at| {
        let filler = &text[at - text[..at].iter().rev().take_while(is_filler).count()..at];
        let before = &text[..at - filler.len()];
        let opens_line =
            matches!(before.last(), None | Some(b'\n' | b'\r')) || before == byte_order_mark(text).of(text);
        opens_line && !filler.trim_ascii().is_empty()
    })
}
