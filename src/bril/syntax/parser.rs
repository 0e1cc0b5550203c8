//! A cursor over tokens that builds the tree as it goes, and keeps trivia outside the nodes it borders.

use super::{Kind, Lexer};
use crate::ir::{Code, Diagnostic, Fix, Key, Rewrite, Space};
use crate::text::{Span, odd_space, printable};
use crate::tree::{Builder, Checkpoint, GreenNode, Kind as _};

#[derive(Clone, Copy)]
struct Lexeme {
    kind: Kind,
    span: Span,
    starts_line: bool,
}

pub struct Parser<'a> {
    bytes: &'a [u8],
    text: &'a str,
    /// The tokens that are not trivia.
    tokens: Vec<Lexeme>,
    next: usize,
    /// How much of the text is in the tree.
    built: u32,
    builder: Builder<'a>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Parser<'a> {
    /// `text` is `bytes` with stand-ins for what is not UTF-8.
    pub fn new(bytes: &'a [u8], text: &'a str) -> Parser<'a> {
        let mut tokens = Vec::new();
        let mut odd_spaces = Vec::new();
        let mut starts_line = true;
        for (kind, span) in Lexer::new(bytes) {
            if !kind.is_trivia() {
                tokens.push(Lexeme { kind, span, starts_line: std::mem::take(&mut starts_line) });
            } else if kind == Kind::Whitespace {
                starts_line |= span.of(bytes).iter().any(|byte| matches!(byte, b'\n' | b'\r'));
                odd_spaces.extend(odd_space(span.of(bytes)).map(|(_, name)| (span, name)));
            }
        }
        let diagnostics = odd_spaces_error(bytes, &odd_spaces).into_iter().collect();
        Parser { bytes, text, tokens, next: 0, built: 0, builder: Builder::new(text), diagnostics }
    }

    pub fn finish(mut self) -> (GreenNode, Vec<Diagnostic>) {
        self.add_comments();
        (self.builder.finish(Kind::Root), self.diagnostics)
    }

    /// The kind of the token that lies `ahead` of the cursor.
    pub fn peek(&self, ahead: usize) -> Option<Kind> {
        self.tokens.get(self.next + ahead).map(|token| token.kind)
    }

    pub fn at(&self, kind: Kind) -> bool {
        self.peek(0) == Some(kind)
    }

    pub fn at_end(&self) -> bool {
        self.next == self.tokens.len()
    }

    /// Whether the token at the cursor is the first of its line, or there is none.
    pub fn at_line_start(&self) -> bool {
        self.tokens.get(self.next).is_none_or(|token| token.starts_line)
    }

    /// The kinds from the cursor to the end of its line.
    pub fn rest_of_line(&self) -> impl Iterator<Item = Kind> {
        let rest = self.tokens[self.next..].iter().enumerate();
        rest.take_while(|(ahead, token)| *ahead == 0 || !token.starts_line).map(|(_, token)| token.kind)
    }

    /// The same tokens, with their text and place.
    pub fn spellings(&self) -> impl Iterator<Item = (Kind, &str, Span)> {
        let spans = self.tokens[self.next..].iter().map(|token| token.span);
        self.rest_of_line().zip(spans).map(|(kind, span)| (kind, &self.text[span.range()], span))
    }

    pub fn span(&self) -> Span {
        self.tokens.get(self.next).map_or(Span::at(self.bytes.len() as u32), |token| token.span)
    }

    pub fn previous_span(&self) -> Span {
        self.tokens[..self.next].last().map_or(Span::at(0), |token| token.span)
    }

    /// The text of the token at the cursor.
    pub fn word(&self) -> &str {
        &self.text[self.span().range()]
    }

    /// The words that stand before a `:` or a `=` anywhere in the text.
    pub fn assigned_words(&self) -> impl Iterator<Item = &str> {
        let assigns = |pair: &&[Lexeme]| matches!(pair[1].kind, Kind::Colon | Kind::Equals);
        self.tokens.windows(2).filter(assigns).map(|pair| &self.text[pair[0].span.range()])
    }

    pub fn bump(&mut self) {
        self.bump_as(self.tokens[self.next].kind);
    }

    pub fn bump_as(&mut self, kind: Kind) {
        self.add_comments();
        self.add(kind, self.span());
        self.next += 1;
    }

    pub fn eat(&mut self, kind: Kind) -> bool {
        let found = self.at(kind);
        if found {
            self.bump();
        }
        found
    }

    /// Begins a node at the token at the cursor.
    pub fn open(&mut self) -> Checkpoint {
        self.add_comments();
        self.builder.checkpoint(self.span().start)
    }

    pub fn close(&mut self, start: Checkpoint, kind: Kind) {
        self.builder.wrap(start, kind);
    }

    /// Reports a mistake, and takes tokens into a `Junk` node for as long as `goes_on` holds.
    pub fn recover(&mut self, mistake: Diagnostic, mut goes_on: impl FnMut(&Parser<'_>) -> bool) {
        self.diagnostics.push(mistake);
        let mut start = None;
        while !self.at_end() && goes_on(self) {
            start.get_or_insert_with(|| self.open());
            self.bump();
        }
        let start = start.unwrap_or_else(|| self.builder.checkpoint(self.built));
        self.close(start, Kind::Junk);
    }

    /// The error for a missing `what`. Where the line just ends, it points there and not at the next.
    pub fn expected(&self, what: &str) -> Diagnostic {
        if self.at_line_start() {
            let last = self.previous_span();
            Diagnostic::new(Code::Syntax, last, format!("expected {what} after `{}`", self.show(last)))
        } else {
            self.unexpected(what)
        }
    }

    /// The error for the token at the cursor, which stands in place of `what`.
    pub fn unexpected(&self, what: &str) -> Diagnostic {
        Diagnostic::new(Code::Syntax, self.span(), format!("expected {what}, found `{}`", self.show(self.span())))
    }

    fn show(&self, span: Span) -> String {
        printable(&span.of(self.bytes)[..span.len().min(60) as usize])
    }

    fn add_comments(&mut self) {
        let gap = Span::new(self.built, self.span().start);
        for (kind, span) in Lexer::new(gap.of(self.bytes)).filter(|(kind, _)| *kind == Kind::Comment) {
            self.add(kind, span.shifted(gap.start));
        }
    }

    fn add(&mut self, kind: Kind, span: Span) {
        self.builder.token(kind, span);
        self.built = span.end;
    }
}

/// One error for all odd spaces, since a pasted text has one on every line.
fn odd_spaces_error(text: &[u8], spaces: &[(Span, &'static str)]) -> Option<Diagnostic> {
    let &(first, name) = spaces.first()?;
    let mut rewrite = Rewrite::default();
    let mut is_safe = true;
    for &(span, name) in spaces {
        let takes_room = !matches!(name, "byte order mark" | "zero-width space");
        rewrite.replace(span, if takes_room { " " } else { "" });
        // What the author sees as one word may have been meant as two.
        let is_blank =
            |byte: Option<&u8>| byte.is_none_or(|byte| byte.is_ascii_whitespace() || b":;,=(){}".contains(byte));
        is_safe &= takes_room || is_blank(text[..span.start as usize].last()) || is_blank(text.get(span.end as usize));
    }
    let error = Diagnostic::new(Code::NotText, first, format!("Bril does not allow a {name} here"));
    let fix = Fix::new("Replace invisible characters", rewrite).safe_if(is_safe);
    Some(error.with_fix(fix).once_for(Key::new(Space::Fact, "odd space")))
}
