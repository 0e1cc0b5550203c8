//! The values that a flag and a setting spell alike.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::ide::levels::{Level, Levels, parse_code};
use crate::ir::Code;
use crate::rules::near_names::nearest_or_longer;

/// The LLVM releases that [`Options::release`](super::Options::release) may name.
pub const RELEASES: RangeInclusive<u8> = 14..=23;

/// An LLVM release, by its major number.
pub fn parse_release(text: &str) -> Result<u8, String> {
    let (first, last) = RELEASES.into_inner();
    let release = text.parse().ok().filter(|release| RELEASES.contains(release));
    release.ok_or_else(|| format!("expected the major number of an LLVM release from {first} to {last}"))
}

/// What `deny` makes an error of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    Warnings,
    Code(Code),
}

impl Denial {
    pub fn apply(self, levels: &mut Levels) {
        match self {
            Denial::Warnings => levels.deny_warnings = true,
            Denial::Code(code) => _ = levels.codes.insert(code, Level::Deny),
        }
    }
}

impl FromStr for Denial {
    type Err = String;

    fn from_str(name: &str) -> Result<Denial, String> {
        match nearest_or_longer(name, ["warnings"]) {
            Some(word) if word == name => Ok(Denial::Warnings),
            Some(word) => Err(format!("unknown code `{}`; did you mean `{word}`?", name.escape_debug())),
            None => parse_code(name).map(Denial::Code),
        }
    }
}
