//! Runs the lexer over a chunk, and sorts out what the grammar does not see.

use super::SyntaxKind::{self, Comment, End, Whitespace};
use super::lexer;
use crate::ir::{Code, Diagnostic, Fix, Key, Rewrite, Space};
use crate::text::{Span, odd_space};

pub struct Scan {
    /// Every token but blanks and comments, and then `End`.
    pub tokens: Vec<(SyntaxKind, Span)>,
    pub comments: Vec<Span>,
    /// Of characters that only look like blanks.
    pub errors: Vec<Diagnostic>,
}

pub fn scan(text: &[u8]) -> Scan {
    let mut tokens = Vec::with_capacity(text.len() / 4 + 1);
    let mut comments = Vec::new();
    let mut errors = Vec::new();
    let mut start = lexer::blanks(text, 0);
    while start < text.len() {
        let (kind, length) = lexer::token(&text[start..]);
        let span = Span::from(start..start + length);
        match kind {
            Comment => comments.push(span),
            Whitespace => errors.extend(odd_space(&text[start..]).map(|(_, name)| odd_space_error(span, name))),
            _ => tokens.push((kind, span)),
        }
        start = lexer::blanks(text, start + length);
    }
    tokens.push((End, Span::at(start as u32)));
    Scan { tokens, comments, errors }
}

/// Takes `asides` for comments.
pub fn scan_around(text: &[u8], asides: Vec<Span>) -> Scan {
    let mut rest = text.to_vec();
    for aside in &asides {
        // A line break ends whatever comment or stray quote stands before it.
        rest[aside.range()].fill(b' ');
        rest[aside.start as usize] = b'\n';
    }
    let mut scan = scan(&rest);
    let is_in_token = |aside: &Span| {
        let token = scan.tokens.partition_point(|(_, span)| span.end <= aside.start);
        let comment = scan.comments.partition_point(|span| span.end <= aside.start);
        scan.tokens.get(token).is_some_and(|(_, span)| span.start < aside.end)
            || scan.comments.get(comment).is_some_and(|span| span.start < aside.end)
    };
    let free: Vec<Span> = asides.into_iter().filter(|aside| !is_in_token(aside)).collect();
    scan.comments.extend(free);
    scan.comments.sort();
    scan
}

fn odd_space_error(span: Span, name: &'static str) -> Diagnostic {
    let fix = match name {
        "byte order mark" | "zero-width space" => Fix::new(format!("Remove the {name}"), Rewrite::replacing(span, "")),
        _ => Fix::new("Replace with a plain space", Rewrite::replacing(span, " ")),
    };
    Diagnostic::new(Code::NotText, span, format!("LLVM cannot read a {name}"))
        .label("it is here, though it does not show")
        .once_for(Key::new(Space::Fact, name))
        .with_fix(fix)
}
