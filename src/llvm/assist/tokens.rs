//! Reading brackets, commas and types from bare tokens, which need not be complete.

use crate::ir::Name;
use crate::llvm::syntax::SyntaxKind::{self, *};
use crate::llvm::syntax::{is_type_word, lexer, names};
use crate::text::{Span, printable};
use crate::tree::Kind;

#[derive(Clone, Copy, Debug)]
pub struct Lexeme<'a> {
    pub kind: SyntaxKind,
    pub span: Span,
    pub text: &'a [u8],
}

impl<'a> Lexeme<'a> {
    /// Empty unless it is a bare word.
    pub fn word(&self) -> &'a str {
        std::str::from_utf8(self.text).ok().filter(|_| self.kind == Word).unwrap_or_default()
    }

    pub fn is(&self, word: &str) -> bool {
        self.text == word.as_bytes()
    }

    /// The name after its sigil.
    pub fn name(&self) -> Name {
        names::read(&self.text[1..])
    }

    pub fn opens(&self) -> bool {
        matches!(self.kind, OpenParen | OpenBracket | OpenBrace | OpenAngle)
    }

    pub fn closes(&self) -> bool {
        matches!(self.kind, CloseParen | CloseBracket | CloseBrace | CloseAngle)
    }
}

/// The tokens of a span, trivia included, as they are asked for.
pub fn lexemes(text: &[u8], span: Span) -> impl Iterator<Item = Lexeme<'_>> {
    let mut rest = span;
    std::iter::from_fn(move || {
        let (kind, length) = (!rest.is_empty()).then(|| lexer::token(rest.of(text)))?;
        let span = Span::new(rest.start, rest.start + length as u32);
        rest.start = span.end;
        Some(Lexeme { kind, span, text: span.of(text) })
    })
}

pub fn lex(text: &[u8], span: Span) -> Vec<Lexeme<'_>> {
    lexemes(text, span).filter(|token| !token.kind.is_trivia()).collect()
}

/// The tokens on one line, with a space wherever the author left any.
pub fn spell(tokens: &[Lexeme<'_>]) -> std::string::String {
    let mut text = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if index > 0 && tokens[index - 1].span.end < token.span.start {
            text.push(b' ');
        }
        text.extend(token.text);
    }
    printable(&text)
}

/// The positions of the brackets that are still open after the last token, outermost first.
pub fn open_brackets(tokens: &[Lexeme<'_>]) -> Vec<usize> {
    let mut open = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if token.opens() {
            open.push(at);
        } else if token.closes() {
            open.pop();
        }
    }
    open
}

/// The length of the first token or, if that opens a bracket, of all up to the one that closes it.
pub fn group_length(tokens: &[Lexeme<'_>]) -> Option<usize> {
    let mut depth = 0;
    let last = tokens.iter().position(|token| {
        depth += i32::from(token.opens()) - i32::from(token.closes());
        depth <= 0
    })?;
    Some(last + 1)
}

/// The parts between the commas that no bracket encloses. There is at least one.
pub fn split_at_commas<'t, 'a>(tokens: &'t [Lexeme<'a>]) -> Vec<&'t [Lexeme<'a>]> {
    let mut depth = 0;
    let is_divider = |token: &Lexeme<'_>| {
        depth += i32::from(token.opens()) - i32::from(token.closes());
        depth <= 0 && token.kind == Comma
    };
    tokens.split(is_divider).collect()
}

/// The first whole type, past any flags and attributes before it, and the tokens after it.
pub fn first_type<'t, 'a>(tokens: &'t [Lexeme<'a>]) -> Option<(&'t [Lexeme<'a>], &'t [Lexeme<'a>])> {
    let mut rest = tokens;
    loop {
        let first = rest.first()?;
        if first.kind == Local
            || first.is("target")
            || is_type_word(first.word())
            || (first.opens() && first.kind != OpenParen)
        {
            break;
        }
        rest = &rest[group_length(rest)?..];
    }
    let mut length = group_length(rest)?;
    while let Some(next) = rest.get(length).filter(|next| matches!(next.kind, Star | OpenParen) || next.is("addrspace"))
    {
        length += if next.opens() { group_length(&rest[length..])? } else { 1 };
    }
    Some(rest.split_at(length))
}
