//! The dump of a loop has each of its exit blocks once for every edge that leads there.

use rustc_hash::FxHashSet;

use super::SyntaxKind;
use super::lexer::token;
use crate::text::{Span, lines};

/// The lines of each block that stands above already, without blanks around them.
pub fn repeated_lines(blocks: &[u8]) -> Vec<Span> {
    let mut labels = FxHashSet::default();
    let mut is_repeat = false;
    let mut repeated = Vec::new();
    for span in lines(blocks, Span::from(0..blocks.len())) {
        let line = span.of(blocks).trim_ascii_end();
        if line.is_empty() {
            continue;
        }
        if let (SyntaxKind::Label, length) = token(line) {
            is_repeat = !labels.insert(&line[..length]);
        }
        let end = span.start + line.len() as u32;
        repeated.extend(is_repeat.then(|| Span::new(end - line.trim_ascii_start().len() as u32, end)));
    }
    repeated
}
