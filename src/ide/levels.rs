//! Which diagnostics the user wants to see, and how seriously.

use std::collections::BTreeMap;

use crate::ir::{Code, Severity};
use crate::rules::near_names::nearest_or_longer;
use crate::text::printable;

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

/// The code that a user named, or a message that suggests the one they may have meant.
pub fn parse_code(name: &str) -> Result<Code, String> {
    Code::from_name(name).ok_or_else(|| {
        let shown = printable(name.as_bytes());
        match near_code(name) {
            Some(near) => format!("unknown code `{shown}`; did you mean `{near}`?"),
            None => format!("unknown code `{shown}`; `phiscope explain` lists the codes"),
        }
    })
}

pub fn near_code(name: &str) -> Option<&'static str> {
    nearest_or_longer(name, Code::ALL.iter().map(|code| code.name()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_or_a_part_finds_its_code() {
        assert_eq!(near_code("USE_NOT_DOMINATED"), Some("use-not-dominated"));
        assert_eq!(near_code("missing-incoming"), Some("phi-missing-incoming"));
        assert_eq!(near_code("everything"), None);
    }

    #[test]
    fn the_level_of_a_code_outranks_denied_warnings() {
        let levels = Levels { codes: [(Code::PhiOrder, Level::Allow)].into(), deny_warnings: true };
        assert_eq!(levels.apply(Code::PhiOrder, Severity::Warning), None);
        assert_eq!(levels.apply(Code::CallSignature, Severity::Warning), Some(Severity::Error));
        assert_eq!(levels.apply(Code::UnreachableBlock, Severity::Hint), Some(Severity::Hint));
    }
}
