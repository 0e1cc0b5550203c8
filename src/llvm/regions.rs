//! Divides pass logs and `split-file` tests into the parts that stand alone.

use crate::ir::{Region, RegionKind};

pub fn regions(text: &[u8]) -> Vec<Region> {
    vec![Region::whole(text, RegionKind::Module)]
}

pub fn may_divide(_lines: &[u8]) -> bool {
    false
}
