//! Which diagnostics the user wants to see, and how seriously.

use std::collections::BTreeMap;

use crate::ir::{Code, Severity};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Allow,
    Deny,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Levels {
    pub codes: BTreeMap<Code, Level>,
    /// Every warning whose code has no level of its own is an error.
    pub deny_warnings: bool,
}

impl Levels {
    /// The severity to show, or `None` for a diagnostic that is allowed.
    pub fn apply(&self, code: Code, severity: Severity) -> Option<Severity> {
        match self.codes.get(&code) {
            Some(Level::Allow) => None,
            Some(Level::Deny) => Some(Severity::Error),
            None if self.deny_warnings && severity == Severity::Warning => Some(Severity::Error),
            None => Some(severity),
        }
    }
}
