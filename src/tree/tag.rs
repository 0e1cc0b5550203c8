//! What a green element's `SyntaxKind` holds: its kind, and the width of the blanks before it.
//!
//! Nearly half of all tokens would be blanks, and rowan counts references to each. So blanks are
//! stored at the front of the next token, and views leave them out of its span and its text.

use rowan::SyntaxKind;

#[derive(Clone, Copy)]
pub(super) struct Tag {
    pub kind: u8,
    pub blanks: u8,
}

impl From<Tag> for SyntaxKind {
    fn from(tag: Tag) -> SyntaxKind {
        SyntaxKind(u16::from_le_bytes([tag.kind, tag.blanks]))
    }
}

impl From<SyntaxKind> for Tag {
    fn from(raw: SyntaxKind) -> Tag {
        let [kind, blanks] = raw.0.to_le_bytes();
        Tag { kind, blanks }
    }
}
