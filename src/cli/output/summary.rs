//! The counts of a run, and the lines that end it.

use std::collections::BTreeMap;
use std::fmt;

use crate::api::{Code, Unchecked};
use crate::report::{Problem, by_code};
use crate::rules::wording::counted;

#[derive(Default)]
pub struct Tally {
    pub files: usize,
    pub errors: usize,
    pub changed_files: usize,
    pub unchecked: Unchecked,
    warnings: usize,
    /// The problems that `--fix` repairs, and those that only `--unsafe-fixes` does.
    safe: usize,
    guessed: usize,
    /// The problems whose fixes were not worked out.
    unexamined: usize,
    applied: BTreeMap<Code, usize>,
}

impl Tally {
    pub(super) fn of_file(problems: &[Problem]) -> Tally {
        let count = |test: &dyn Fn(&Problem) -> bool| problems.iter().filter(|problem| test(problem)).count();
        let is_safe = |problem: &Problem| problem.fixes().iter().any(|fix| fix.safe);
        Tally {
            files: 1,
            errors: count(&Problem::is_error),
            warnings: count(&|problem| !problem.is_error()),
            safe: count(&is_safe),
            guessed: count(&|problem| problem.is_error() && !problem.fixes().is_empty() && !is_safe(problem)),
            unexamined: count(&|problem| problem.fixes.is_none()),
            ..Tally::default()
        }
    }

    /// Counts the fixes that were applied to one file.
    pub fn note_fixes(&mut self, codes: impl ExactSizeIterator<Item = Code>) {
        self.changed_files += usize::from(codes.len() > 0);
        codes.for_each(|code| *self.applied.entry(code).or_default() += 1);
    }

    pub fn add(&mut self, other: Tally) {
        self.files += other.files;
        self.errors += other.errors;
        self.changed_files += other.changed_files;
        self.unchecked.add(&other.unchecked);
        self.warnings += other.warnings;
        self.safe += other.safe;
        self.guessed += other.guessed;
        self.unexamined += other.unexamined;
        other.applied.into_iter().for_each(|(code, count)| *self.applied.entry(code).or_default() += count);
    }

    pub fn is_eventful(&self) -> bool {
        self.errors + self.warnings + self.changed_files > 0 || self.unchecked.describe().is_some()
    }
}

pub struct Summary<'a> {
    pub tally: &'a Tally,
    /// The fixes were shown, not applied.
    pub is_preview: bool,
    /// Those that guess were asked for, so they need no advertising.
    pub has_guessed: bool,
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Tally { files, errors, changed_files, warnings, safe, guessed, unexamined, ref applied, .. } = *self.tally;
        if changed_files > 0 {
            let verb = if self.is_preview { "Would apply" } else { "Applied" };
            let fixes = counted(applied.values().sum(), "fix");
            let files = counted(changed_files, "file");
            writeln!(f, "{verb} {fixes} to {files}: {}.", by_code(applied))?;
        }
        let found = match (errors, warnings) {
            (_, 0) if errors > 0 => counted(errors, "error"),
            (0, 0) => "no errors".to_owned(),
            (0, _) => format!("no errors, {}", counted(warnings, "warning")),
            _ => format!("{}, {}", counted(errors, "error"), counted(warnings, "warning")),
        };
        let left = if changed_files > 0 && !self.is_preview { " left" } else { "" };
        write!(f, "Checked {}: {found}{left}.", counted(files, "file"))?;
        if let Some(what) = self.tally.unchecked.describe() {
            write!(f, "\nPassed over {what}.")?;
        }

        let at_least = if unexamined > 0 { "at least " } else { "" };
        if safe > 0 && !self.is_preview {
            write!(f, "\n`--fix` repairs {at_least}{safe} safely.")?;
        }
        if guessed > 0 && !self.has_guessed {
            let more = if safe > 0 { " more" } else { "" };
            write!(f, "\n`--fix --unsafe-fixes` repairs {at_least}{guessed}{more} by guessing")?;
            write!(f, "{}.", if self.is_preview { "" } else { "; add `--diff` to look first" })?;
        }
        Ok(())
    }
}
