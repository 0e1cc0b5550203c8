//! What becomes of a mention when the name changes.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Follows,
    /// It is of something else, which only has the same letters.
    Stays,
    Unclear,
}

impl Verdict {
    pub fn follows_if(is_meant: bool) -> Verdict {
        if is_meant { Verdict::Follows } else { Verdict::Stays }
    }

    pub fn unclear_if(may_be_meant: bool) -> Verdict {
        if may_be_meant { Verdict::Unclear } else { Verdict::Stays }
    }
}
