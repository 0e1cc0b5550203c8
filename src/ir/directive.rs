//! The mark of a comment that is meant for phiscope.

use std::sync::LazyLock;

use memchr::memmem::Finder;

pub const MARK: &str = "phiscope:";

/// False only if a text has no directive.
pub fn may_hold(text: &[u8]) -> bool {
    static FINDER: LazyLock<Finder<'_>> = LazyLock::new(|| Finder::new(MARK));
    FINDER.find(text).is_some()
}
