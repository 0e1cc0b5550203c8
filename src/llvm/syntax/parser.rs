//! The cursor over tokens, on which the grammar is written.
//!
//! A rule that meets something unexpected records one error and returns [`Failed`]. That unwinds
//! by `?` to the item or instruction, which skips the rest of its line.

use std::cell::OnceCell;

use super::SyntaxKind::{self, *};
use super::scan::Scan;
use super::{Parse, Token, plain_fields};
use crate::ir::{Code, Diagnostic};
use crate::text::Span;
use crate::tree::{Builder, Checkpoint};

/// The deepest nesting of types, constants or metadata that is read.
const MAX_DEPTH: usize = 1000;

/// An error has been recorded.
pub struct Failed;

pub type Parsed<T = ()> = Result<T, Failed>;

/// Whether the plain fields of a node have a token each, or one for all.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fields {
    Spelt,
    Folded,
}

pub struct Parser<'t> {
    fields: Fields,
    bytes: &'t [u8],
    text: &'t str,
    tokens: Vec<(SyntaxKind, Span)>,
    /// The position of the next token, and a copy of it with its text.
    position: usize,
    next: Token<'t>,
    previous: Span,
    comments: Vec<Span>,
    /// How many comments are in the tree. They wait, so that no node starts or ends with one.
    comments_built: usize,
    /// Where the first of the others starts.
    next_comment: u32,
    depth: usize,
    builder: Builder<'t>,
    errors: Vec<Diagnostic>,
    /// The item, header or instruction that is being read has an error that was read past.
    is_flawed: bool,
    /// The offsets of the `{` that nothing closes. Only an item within a function asks.
    unclosed: OnceCell<Vec<u32>>,
}

impl<'t> Parser<'t> {
    pub fn new(bytes: &'t [u8], text: &'t str, scan: Scan, fields: Fields) -> Parser<'t> {
        let Scan { tokens, comments, errors } = scan;
        let next = token_at(text, tokens[0]);
        let previous = Span::at(0);
        let builder = Builder::new(text);
        Parser {
            fields,
            bytes,
            text,
            tokens,
            position: 0,
            next,
            previous,
            next_comment: start_of(comments.first()),
            comments,
            comments_built: 0,
            depth: 0,
            builder,
            errors,
            is_flawed: false,
            unclosed: OnceCell::new(),
        }
    }

    pub fn finish(mut self) -> Parse {
        self.build_comments();
        Parse { tree: self.builder.finish(Root), tokens: self.tokens, comments: self.comments, errors: self.errors }
    }

    pub fn kind(&self) -> SyntaxKind {
        self.next.kind
    }

    pub fn span(&self) -> Span {
        self.next.span
    }

    pub fn text(&self) -> &'t str {
        self.next.text
    }

    pub fn bytes(&self) -> &'t [u8] {
        self.span().of(self.bytes)
    }

    /// The next token's text if it is a word, and else nothing.
    pub fn word(&self) -> &'t str {
        if self.at(Word) { self.text() } else { "" }
    }

    pub fn at(&self, kind: SyntaxKind) -> bool {
        self.kind() == kind
    }

    /// The kind and text of the token `ahead` places after the next.
    pub fn peek(&self, ahead: usize) -> (SyntaxKind, &'t str) {
        let token = token_at(self.text, self.tokens[(self.position + ahead).min(self.tokens.len() - 1)]);
        (token.kind, token.text)
    }

    /// The tokens from the next one on.
    pub fn ahead(&self) -> impl Iterator<Item = Token<'t>> + '_ {
        self.tokens[self.position..].iter().map(|&token| token_at(self.text, token))
    }

    /// Whether the `{` or `[` at `open` is closed.
    pub fn is_closed(&self, open: Span) -> bool {
        let unclosed = self.unclosed.get_or_init(|| {
            let mut braces = Vec::new();
            let mut brackets = Vec::new();
            for (kind, span) in &self.tokens {
                match kind {
                    OpenBrace => braces.push(span.start),
                    CloseBrace => _ = braces.pop(),
                    OpenBracket => brackets.push(span.start),
                    CloseBracket => _ = brackets.pop(),
                    _ => {}
                }
            }
            let mut unclosed = [braces, brackets].concat();
            unclosed.sort_unstable();
            unclosed
        });
        unclosed.binary_search(&open.start).is_err()
    }

    /// The last token that was taken.
    pub fn previous(&self) -> Span {
        self.previous
    }

    pub fn previous_text(&self) -> &'t str {
        &self.text[self.previous.range()]
    }

    pub fn at_line_start(&self) -> bool {
        let gap = Span::new(self.previous.end, self.span().start).of(self.bytes);
        self.previous.is_empty() || gap.iter().any(|byte| matches!(byte, b'\n' | b'\r'))
    }

    pub fn bump(&mut self) {
        self.bump_as(self.kind());
    }

    pub fn bump_as(&mut self, kind: SyntaxKind) {
        if self.at(End) {
            return;
        }
        self.build_comments();
        self.builder.token(kind, self.span());
        self.previous = self.span();
        self.position += 1;
        self.next = token_at(self.text, self.tokens[self.position]);
    }

    pub fn eat(&mut self, kind: SyntaxKind) -> bool {
        self.bump_if(self.at(kind), kind)
    }

    /// Takes a list of plain fields as one token, if they are to be folded and no comment stands among them.
    pub fn eat_plain_fields(&mut self) -> bool {
        if self.fields == Fields::Spelt {
            return false;
        }
        let Some(count) = plain_fields::count(self.bytes, &self.tokens[self.position..]) else { return false };
        let last = self.position + count - 1;
        let (_, close) = self.tokens[last];
        if self.next_comment < close.end {
            return false;
        }
        self.builder.token(PlainFields, self.span().cover(close));
        self.previous = close;
        self.position = last + 1;
        self.next = token_at(self.text, self.tokens[self.position]);
        true
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.bump_if(self.word() == word, Word)
    }

    pub fn eat_one_of(&mut self, words: &[&str], kind: SyntaxKind) -> bool {
        self.bump_if(self.at(Word) && words.contains(&self.text()), kind)
    }

    pub fn expect(&mut self, kind: SyntaxKind) -> Parsed {
        if self.eat(kind) { Ok(()) } else { self.expected(describe(kind)) }
    }

    pub fn expect_word(&mut self, word: &str) -> Parsed {
        if self.eat_word(word) { Ok(()) } else { self.expected(&format!("`{word}`")) }
    }

    /// Takes one of `words`, which a message calls `what`.
    pub fn expect_one_of(&mut self, words: &[&str], kind: SyntaxKind, what: &str) -> Parsed {
        if self.eat_one_of(words, kind) { Ok(()) } else { self.expected(&format!("{what} ({})", words.join(", "))) }
    }

    /// Takes an integer without a sign.
    pub fn number(&mut self, most: u64) -> Parsed<u64> {
        if !self.at(Integer) || self.text().starts_with(['-', 's']) {
            return self.expected("a number");
        }
        let value = match self.text().strip_prefix("u0x") {
            Some(hex) => u64::from_str_radix(hex, 16),
            None => self.text().parse(),
        };
        // LLVM takes a number beyond 64 bits for the largest.
        let value = value.unwrap_or(u64::MAX);
        if value > most {
            return self.fail(format!("this number may be at most {most}"));
        }
        self.bump();
        Ok(value)
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        self.build_comments();
        self.builder.checkpoint(self.span().start)
    }

    pub fn wrap(&mut self, from: Checkpoint, kind: SyntaxKind) {
        self.builder.wrap(from, kind);
    }

    /// Makes a node of what `rule` takes, unless it fails.
    pub fn node<T>(&mut self, kind: SyntaxKind, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let start = self.checkpoint();
        rule(self).inspect(|_| self.wrap(start, kind))
    }

    /// Runs a rule that may recurse.
    pub fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer = self.depth;
        let result = self.deepen().and_then(|()| rule(self));
        self.depth = outer;
        result
    }

    /// Counts one more level until the [`Parser::nested`] around it ends.
    pub fn deepen(&mut self) -> Parsed {
        self.depth += 1;
        if self.depth <= MAX_DEPTH + 1 {
            return Ok(());
        }
        self.report(Diagnostic::new(
            Code::Limit,
            self.span(),
            format!("this is nested more than {MAX_DEPTH} levels deep"),
        ))
    }

    /// `open`, then items with commas between them, then `close`.
    pub fn list(&mut self, open: SyntaxKind, close: SyntaxKind, mut item: impl FnMut(&mut Self) -> Parsed) -> Parsed {
        self.expect(open)?;
        if self.eat(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if self.eat(close) {
                return Ok(());
            }
            if !self.eat(Comma) {
                return self.expected(&format!("`,` or {}", describe(close)));
            }
        }
    }

    pub fn in_parens<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        self.expect(OpenParen)?;
        let result = rule(self)?;
        self.expect(CloseParen).map(|()| result)
    }

    /// Fails at the next token.
    pub fn fail<T>(&mut self, message: impl Into<std::string::String>) -> Parsed<T> {
        self.report(Diagnostic::new(Code::Syntax, self.span(), message))
    }

    pub fn report<T>(&mut self, error: Diagnostic) -> Parsed<T> {
        self.errors.push(error);
        Err(Failed)
    }

    /// Records an error and reads on. What holds it still counts as broken.
    pub fn tolerate(&mut self, error: Diagnostic) {
        self.errors.push(error);
        self.is_flawed = true;
    }

    pub fn is_flawed(&self) -> bool {
        self.is_flawed
    }

    /// Makes the node of an item, a header or an instruction: of its `kind` if it has no error, else `broken`.
    pub fn conclude(&mut self, from: Checkpoint, kind: Parsed<SyntaxKind>, broken: SyntaxKind) {
        let is_flawed = std::mem::take(&mut self.is_flawed);
        self.wrap(from, kind.ok().filter(|_| !is_flawed).unwrap_or(broken));
    }

    fn bump_if(&mut self, matches: bool, kind: SyntaxKind) -> bool {
        if matches {
            self.bump_as(kind);
        }
        matches
    }

    /// Adds the comments that stand before the next token.
    #[inline]
    fn build_comments(&mut self) {
        while self.next_comment < self.next.span.start {
            self.build_comment();
        }
    }

    #[inline(never)]
    fn build_comment(&mut self) {
        self.builder.token(Comment, self.comments[self.comments_built]);
        self.comments_built += 1;
        self.next_comment = start_of(self.comments.get(self.comments_built));
    }
}

fn start_of(comment: Option<&Span>) -> u32 {
    comment.map_or(u32::MAX, |span| span.start)
}

#[inline]
fn token_at(text: &str, (kind, span): (SyntaxKind, Span)) -> Token<'_> {
    Token { kind, span, text: text.get(span.range()).unwrap_or_default() }
}

/// What a message calls a token of this kind.
fn describe(kind: SyntaxKind) -> &'static str {
    match kind {
        Comma => "`,`",
        Equals => "`=`",
        Star => "`*`",
        Bang => "`!`",
        Colon => "`:`",
        OpenParen => "`(`",
        CloseParen => "`)`",
        OpenBracket => "`[`",
        CloseBracket => "`]`",
        OpenBrace => "`{`",
        CloseBrace => "`}`",
        OpenAngle => "`<`",
        CloseAngle => "`>`",
        String => "a quoted string",
        Integer => "an integer",
        Local => "a name that starts with `%`",
        Global => "a name that starts with `@`",
        ComdatName => "a name that starts with `$`",
        GroupId => "a group's number, such as `#0`",
        MetadataId => "a metadata node's number, such as `!0`",
        _ => "something else",
    }
}
