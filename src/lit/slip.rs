//! A mistake for which a tool passes over a line.

use crate::text::Span;

pub struct Slip {
    pub span: Span,
    pub why: String,
    /// What to put in place of `span`.
    pub meant: Option<String>,
}
