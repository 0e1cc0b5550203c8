//! Turns a formatter's wishes for the gaps between tokens into edits.
//!
//! A line break is never removed, so comments stay on their lines and blank lines stay too.

use crate::text::{Edit, Span, line_start};

/// What is to stand before a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gap {
    /// A line break, and this indentation.
    Line(usize),
    /// So many spaces. Where the author broke the line, the indentation `wrapped`, or else theirs.
    Inline { spaces: usize, wrapped: Option<usize> },
}

impl Gap {
    pub const TIGHT: Gap = Gap::Inline { spaces: 0, wrapped: None };
    pub const SPACE: Gap = Gap::Inline { spaces: 1, wrapped: None };
}

pub struct Spacing<'a> {
    text: &'a [u8],
    /// The end of the last token.
    end: u32,
    newline: &'static str,
    edits: Vec<Edit>,
}

impl<'a> Spacing<'a> {
    /// `text` begins at the start of a line, and `newline` ends the lines that are added to it.
    pub fn new(text: &'a [u8], newline: &'static str) -> Spacing<'a> {
        Spacing { text, end: 0, newline, edits: Vec::new() }
    }

    /// Places the next token, or a run of them whose inner gaps are to stay.
    pub fn token(&mut self, span: Span, before: Gap) {
        let gap = Span::new(self.end, span.start);
        self.end = span.end;
        let old = gap.of(self.text);
        let last_line = old.iter().rposition(is_break).map(|at| at + 1).or((gap.start == 0).then_some(0));
        let mut new: Vec<u8> = old.iter().copied().filter(is_break).collect();
        match (before, last_line) {
            (Gap::Inline { spaces, .. }, None) => new.resize(spaces, b' '),
            (Gap::Inline { wrapped: None, .. }, Some(start)) => new.extend(&old[start..]),
            (Gap::Inline { wrapped: Some(indent), .. } | Gap::Line(indent), _) => {
                if last_line.is_none() {
                    new.extend(self.newline.bytes());
                }
                new.resize(new.len() + indent, b' ');
            }
        }
        self.replace(gap, new);
    }

    /// Places a comment. One at the margin stays there, and one after code keeps its distance, since
    /// those are often aligned. Any other gets `indent`, if there is one.
    pub fn comment(&mut self, span: Span, indent: Option<usize>) {
        let gap = Span::new(self.end, span.start).of(self.text);
        if self.end > 0 && !gap.is_empty() && !gap.iter().any(is_break) {
            self.end = span.end;
        } else {
            let is_indented = !gap.is_empty() && line_start(self.text, span.start) < span.start;
            self.token(span, Gap::Inline { spaces: 1, wrapped: indent.filter(|_| is_indented) });
        }
    }

    /// Passes over an item and the gap before it.
    pub fn skip(&mut self, span: Span) {
        self.end = span.end;
    }

    pub fn finish(mut self) -> Vec<Edit> {
        let gap = Span::from(self.end as usize..self.text.len());
        let breaks: Vec<u8> = gap.of(self.text).iter().copied().filter(is_break).collect();
        self.replace(gap, if breaks.is_empty() && gap.start > 0 { self.newline.into() } else { breaks });
        self.edits
    }

    fn replace(&mut self, gap: Span, new: Vec<u8>) {
        let old = gap.of(self.text);
        // A no-break space and its like are errors, which have a fix of their own.
        if old == new || !old.is_ascii() {
            return;
        }
        // An edit that keeps out of the line breaks keeps an editor's marks on their lines.
        let same = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let head = if old[..same].ends_with(b"\r") { same - 1 } else { same };
        self.edits.push(Edit::new(Span::new(gap.start + head as u32, gap.end), &new[head..]));
    }
}

fn is_break(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}
