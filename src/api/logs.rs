//! Pass logs, read a few dumps at a time, so that they take little more memory than their text.
//!
//! A log can also be opened as a [`Document`](super::Document). Here, `reached` is told of the offsets
//! that have been dealt with, for a progress bar.

use super::{Language, Levels, Options, Unchecked};
pub use crate::ide::compare::{Diff, DiffBlock, DiffLine, Flow, Presence, Tally};
pub use crate::ide::passes::names::{demangled, is_function, is_pass, may_be_pass};
use crate::ide::passes::{self, LargeLog, check_by_dump};
pub use crate::ide::passes::{Change, ChangedFunction, Counts, Fault, LinePair, Pass, Row, SideBySide, doubt, rows};
use crate::report::{Audience, Problem, problems};

/// Each run of a pass, with what it changed and what it broke. Empty if the text has no banner.
pub fn passes(
    language: Language,
    text: &[u8],
    options: Options,
    levels: &Levels,
    reached: impl FnMut(u32),
) -> Vec<Pass> {
    passes::passes(language.0, text, options, levels, reached)
}

/// What a pass of this log changed, in all or in one function, as two texts for an editor to compare.
pub fn side_by_side(language: Language, text: &[u8], pass: &Pass, function: Option<&str>) -> SideBySide {
    passes::side_by_side(language.0, text, pass, function)
}

/// The problems that a document of this text would have, and what was passed over. `None` unless the
/// text is a log of a megabyte or more that can be checked dump by dump: open it as a document then.
pub fn check_large(
    language: Language,
    text: &[u8],
    options: Options,
    levels: &Levels,
    audience: Audience,
    reached: impl FnMut(u32),
) -> Option<(Vec<Problem>, Unchecked)> {
    let log = LargeLog::of(language.0, text)?;
    let mut found = Vec::new();
    check_by_dump(language.0, text, &log.dumps, options, levels, reached, |dump, start, findings| {
        found.extend(problems(dump, findings, audience).into_iter().map(|problem| problem.shifted(start)));
    });
    Some((found, log.unchecked))
}
