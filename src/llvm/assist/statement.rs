//! The instruction or top-level item at the cursor, as tokens on either side of it.

use super::tokens::{Lexeme, lex, lexemes, open_brackets, split_at_commas};
use crate::ir::{Context, Damage, Key, Source, Space, SymbolKind};
use crate::llvm::syntax::SyntaxKind::*;
use crate::llvm::tables::opcodes::{self, TAIL_KINDS};
use crate::text::{Span, line_end, line_start};
use crate::tree::Kind;

pub struct Statement<'a> {
    pub offset: u32,
    pub start: u32,
    pub in_body: bool,
    pub before: Vec<Lexeme<'a>>,
    /// The word, name, literal or comment that the cursor is in, or at the end of.
    pub current: Option<Lexeme<'a>>,
    pub after: Vec<Lexeme<'a>>,
}

impl<'a> Statement<'a> {
    pub fn at(source: Source<'a>, offset: u32) -> Statement<'a> {
        let function = source.contexts().take_while(|cx| cx.body.span.start <= offset).last();
        let body = function.filter(|cx| is_in_body(*cx, offset));
        let span = extent(source, body, offset);
        let mut statement = Statement {
            offset,
            start: span.start,
            in_body: body.is_some(),
            before: vec![],
            current: None,
            after: vec![],
        };
        for token in lexemes(source.text, span) {
            let is_punctuation = token.opens() || token.closes() || matches!(token.kind, Comma | Equals | Star | Bar);
            let is_at_cursor = token.span.touches(offset) && (token.kind != Comment || token.span.start < offset);
            match token.kind {
                Whitespace => {}
                _ if is_at_cursor && !is_punctuation && statement.current.is_none() => statement.current = Some(token),
                kind if kind.is_trivia() => {}
                _ if token.span.start >= offset => statement.after.push(token),
                Label if statement.before.is_empty() && statement.in_body => statement.start = token.span.end,
                _ => statement.before.push(token),
            }
        }
        statement
    }

    fn has_result(&self) -> bool {
        self.before.get(1).is_some_and(|token| token.kind == Equals)
    }

    /// What stands before the cursor, from the opcode on.
    pub fn operation(&self) -> &[Lexeme<'a>] {
        match &self.before[if self.has_result() { 2 } else { 0 }..] {
            [first, rest @ ..] if TAIL_KINDS.contains(&first.word()) => rest,
            all => all,
        }
    }

    pub fn opcode(&self) -> Option<opcodes::Opcode> {
        opcodes::Opcode::from_name(self.operation().first().filter(|_| self.in_body)?.word())
    }

    /// The callee, and how many arguments stand before the one at the cursor.
    pub fn call(&self) -> Option<(Key, usize)> {
        let operation = self.operation();
        let open = *open_brackets(operation).first().filter(|_| self.opcode().is_some_and(|it| it.is_call()))?;
        let callee = Some(operation[open - 1]).filter(|it| it.kind == Global && operation[open].kind == OpenParen)?;
        Some((Key::new(Space::Global, callee.name()), split_at_commas(&operation[open + 1..]).len() - 1))
    }
}

/// A body that is never closed ends at its last token, and the cursor may be past that.
fn is_in_body(cx: Context<'_>, offset: u32) -> bool {
    let body = &cx.body;
    let is_unclosed = body.damage == Damage::Frame && body.inside.end == body.span.end;
    let has_begun = body.inside.start <= offset && cx.source.text[..body.inside.start as usize].ends_with(b"{");
    (has_begun || body.insts.first().is_some_and(|first| first.span.start <= offset))
        && (offset <= body.inside.end || is_unclosed)
}

/// The last statement that begins above the cursor, if it goes on to there, and else the cursor's line.
fn extent(source: Source<'_>, body: Option<Context<'_>>, offset: u32) -> Span {
    let line = Span::new(line_start(source.text, offset), line_end(source.text, offset));
    let above = match body {
        Some(cx) => {
            cx.body.insts[..cx.body.insts.partition_point(|it| it.span.start <= offset)].last().map(|it| it.span)
        }
        None => (source.unit.symbols.iter().take_while(|it| it.span.start <= offset).last())
            .filter(|it| it.kind != SymbolKind::Function || offset < it.span.end)
            .map(|it| Span::new(it.span.start, it.span.end.min(line.end))),
    };
    let awaits_more = |span: Span| {
        let tokens = lex(source.text, span);
        let is_switch = tokens.first().is_some_and(|first| first.is("switch"));
        tokens.last().is_some_and(|last| last.kind == Comma) || (is_switch && !open_brackets(&tokens).is_empty())
    };
    match above.filter(|&span| span.end > line.start || awaits_more(span)) {
        Some(span) if offset < span.end => span,
        Some(span) => Span::new(span.start, line.end),
        None => Span::new(body.map_or(0, |cx| cx.body.inside.start).max(line.start), line.end),
    }
}
