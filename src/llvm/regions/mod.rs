//! Divides pass logs, `split-file` tests and machine IR into the parts that stand alone.
//!
//! Whatever is IR lies in a region that is checked, and a comment alone hides none of it.

mod division;
mod extent;
mod machine_ir;
mod pass_log;
mod quoted_banners;
mod split_file;
#[cfg(test)]
mod tests;
mod unbroken;
mod uses;

use super::logs::banners;
use crate::ir::{Region, RegionKind};

pub fn regions(text: &[u8]) -> Vec<Region> {
    let divided = split_file::regions(text).or_else(|| machine_ir::regions(text)).or_else(|| pass_log::regions(text));
    divided.unwrap_or_else(|| vec![Region::whole(text, RegionKind::Module)])
}

/// Whether any of the lines looks like a heading.
pub fn may_divide(lines: &[u8]) -> bool {
    banners(lines).next().is_some() || split_file::separators(lines).next().is_some() || machine_ir::has_marker(lines)
}
