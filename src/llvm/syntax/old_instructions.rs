//! The old forms of instructions whose fixes change more than their own line.

use super::SyntaxKind::*;
use super::lexer;
use super::parser::{Parsed, Parser};
use super::values::operand;
use crate::flow::Id;
use crate::ir::{Code, Context, Diagnostic, Fix, InstId, Piece, Rewrite, snippet};
use crate::rules::edit::Lines;
use crate::text::Span;

/// `malloc T` or `free T* %p`, to the end of its line. A call needs a size and a declaration, so there is no fix.
pub fn heap_instruction(p: &mut Parser<'_>) {
    let word = p.word();
    let error = Diagnostic::new(Code::Syntax, p.span(), format!("the instruction `{word}` was removed in LLVM 2.7"));
    p.tolerate(error.label(format!("declare the function `@{word}`, and `call` that")));
    p.bump();
    while !(p.at(End) || p.at_line_start() || p.at(CloseBrace) && p.peek(1).0 == End) {
        p.bump();
    }
}

/// `landingpad T personality ptr @p`, from the keyword on.
pub fn personality(p: &mut Parser<'_>) -> Parsed {
    let before = p.previous().end;
    let keyword = p.span();
    p.bump();
    operand(p)?;
    let clause = keyword.cover(p.previous());
    let error = Diagnostic::new(Code::Syntax, keyword, "`personality` stands in the function's header");
    p.tolerate(error.label("as written up to LLVM 3.6").fixed_by(move |source, _| {
        let Some(cx) = source.context_at(clause.start) else { return Vec::new() };
        let mut rewrite = Rewrite::replacing(Span::new(before, clause.end), "");
        let is_place = |&(kind, span): &_| {
            kind == MetadataName || Span::of(span, source.text) == b"personality" || span.end == cx.body.inside.start
        };
        let title = match header_tokens(cx).find(is_place) {
            Some((Word, _)) => "Remove it, since the header has one",
            // It takes the token in, so that the fixes of two pads are never applied together.
            Some((OpenBrace | MetadataName, next)) => {
                rewrite.replace(next, snippet![Piece::Source(clause), " ", next.of(source.text)]);
                "Move it to the header"
            }
            _ => return Vec::new(),
        };
        vec![Fix::new(title, rewrite)]
    }));
    Ok(())
}

fn header_tokens(cx: Context<'_>) -> impl Iterator<Item = (super::SyntaxKind, Span)> {
    let header = &cx.source.text[..cx.body.inside.start as usize];
    let token_at = move |start: u32| {
        let (kind, length) = lexer::token(header.get(start as usize..).filter(|rest| !rest.is_empty())?);
        Some((kind, Span::new(start, start + length as u32)))
    };
    std::iter::successors(token_at(cx.body.span.start), move |(_, span)| token_at(span.end))
}

/// A `cmpxchg` with one ordering, after that. It then gave the old value alone, and now gives a pair.
pub fn lone_ordering(p: &mut Parser<'_>, opcode: Span) {
    let success = p.previous();
    let failure = match p.previous_text() {
        "acq_rel" => "acquire",
        "release" => "monotonic",
        same => same,
    };
    let second = format!(" {failure}");
    let message = "`cmpxchg` takes two orderings, one for success and one for failure";
    p.tolerate(Diagnostic::new(Code::Syntax, success, message).fixed_by(move |source, _| {
        let Some(cx) = source.context_at(opcode.start) else { return Vec::new() };
        let inst = InstId::new(cx.body.insts.partition_point(|inst| inst.span.end <= opcode.start));
        let readers = cx.body[inst].def.map_or(&[][..], |def| cx.uses_of(def));
        let expected = readers.iter().find_map(|&reader| cx.typing.expected_by(reader));
        // Only a reader that can be parsed tells which result it counts on.
        if expected.is_none() && readers.iter().any(|&reader| cx.body[cx.body[reader].inst].broken) {
            return Vec::new();
        }
        let Some(value) = expected.filter(|ty| !ty.ends_with("i1 }")) else {
            let rewrite = Rewrite::replacing(Span::at(success.end), second.as_str());
            return vec![Fix::new("Add the ordering for failure", rewrite)];
        };
        let lines = Lines::new(cx);
        let mut rewrite = Rewrite::default();
        let pair = rewrite.fresh("pair".into());
        let head = Span::new(opcode.start, success.end);
        let tail = Span::new(success.end, cx.body[inst].span.end);
        let exchange = snippet![pair, " = ", Piece::Source(head), second.as_str(), Piece::Source(tail)];
        lines.insert(&mut rewrite, lines.before(inst), exchange);
        rewrite.replace(head.cover(tail), snippet![format!("extractvalue {{ {value}, i1 }} "), pair, ", 0"]);
        vec![Fix::new("Add the ordering for failure, and take the old value from the result", rewrite)]
    }));
}
