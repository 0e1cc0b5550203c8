//! Replacing parts of a text.

use super::Span;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: Vec<u8>,
}

impl Edit {
    pub fn new(span: Span, text: impl Into<Vec<u8>>) -> Edit {
        Edit { span, text: text.into() }
    }

    pub fn shifted(self, origin: u32) -> Edit {
        Edit::new(self.span.shifted(origin), self.text)
    }
}

/// Applies edits that do not overlap. Insertions at one offset keep their order.
pub fn apply(text: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut ordered: Vec<&Edit> = edits.iter().collect();
    ordered.sort_by_key(|edit| edit.span);
    let mut result = Vec::with_capacity(text.len());
    let mut copied = 0;
    for edit in ordered {
        result.extend_from_slice(&text[copied..edit.span.start as usize]);
        result.extend_from_slice(&edit.text);
        copied = edit.span.end as usize;
    }
    result.extend_from_slice(&text[copied..]);
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn insertions_keep_their_order_and_precede_a_replacement() {
        let edits = [Edit::new(Span::new(1, 2), "X"), Edit::new(Span::at(1), "1"), Edit::new(Span::at(1), "2")];
        assert_eq!(apply(b"abc", &edits), b"a12Xc");
    }
}
