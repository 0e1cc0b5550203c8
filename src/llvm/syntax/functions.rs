//! The grammar of functions.

use super::SyntaxKind::{self, *};
use super::parser::{Parsed, Parser};
use super::stray_items::stray_item;
use super::types::{address_space, ellipsis, ty, ty_and_pointee};
use super::values::{keyword_then, operand};
use super::{attributes, calls, instructions, items, metadata};
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::tables::keywords::UNNAMED_ADDRESSES;
use crate::text::{Span, line_end, newline};

pub fn declaration(p: &mut Parser<'_>) -> Parsed {
    p.node(Header, |p| {
        p.bump();
        attachments(p)?;
        header(p)
    })
}

/// A definition recovers by itself, so that its body is checked whatever its header is like.
pub fn definition(p: &mut Parser<'_>) {
    let start = p.checkpoint();
    p.bump();
    let parsed = header(p).and_then(|()| attachments(p)).and_then(|()| match p.kind() {
        OpenBrace => Ok(()),
        Word if !p.at_line_start() => attributes::unknown(p, "an attribute or `{`"),
        _ => p.expected("`{` and the function's body"),
    });
    if parsed.is_err() {
        skip_header(p);
    }
    let is_sound = parsed.is_ok();
    p.conclude(start, parsed.map(|()| Header), BrokenHeader);
    if !p.at(End) && !p.at_item() {
        let start = p.checkpoint();
        body(p, is_sound);
        p.wrap(start, Body);
    }
}

/// The blocks that a log shows without the header and the braces of their function.
pub fn headless(p: &mut Parser<'_>) {
    if !p.at(End) && !p.at_item() {
        let function = p.checkpoint();
        let blocks = p.checkpoint();
        body(p, false);
        p.wrap(blocks, Body);
        p.wrap(function, Function);
    }
}

fn skip_header(p: &mut Parser<'_>) {
    while !(p.at(End) || p.at_line_start() && (p.at_statement() || p.at_item())) {
        p.bump();
    }
}

fn header(p: &mut Parser<'_>) -> Parsed {
    items::linkage(p);
    calls::calling_convention(p)?;
    attributes::of_value(p)?;
    ty(p)?;
    p.expect(Global)?;
    p.node(Parameters, |p| p.list(OpenParen, CloseParen, parameter))?;
    p.eat_one_of(UNNAMED_ADDRESSES, Word);
    address_space(p)?;
    attributes::of_function(p)?;
    for keyword in ["section", "partition", "comdat", "align", "prefalign", "gc", "prefix", "prologue", "personality"] {
        match keyword {
            _ if p.word() != keyword => {}
            "comdat" => items::comdat_clause(p)?,
            "align" => instructions::alignment(p)?,
            "prefalign" => keyword_then(p, Clause, |p| p.in_parens(|p| p.number(u64::MAX).map(drop)))?,
            "section" | "partition" | "gc" => keyword_then(p, Clause, |p| p.expect(String))?,
            _ => keyword_then(p, Clause, operand)?,
        }
    }
    Ok(())
}

fn parameter(p: &mut Parser<'_>) -> Parsed {
    if p.at(Ellipsis) {
        return ellipsis(p);
    }
    p.node(Parameter, |p| {
        let pointee = ty_and_pointee(p)?;
        attributes::of_parameter(p, pointee)?;
        if p.at(Word) && !p.at_line_start() && !super::is_type_word(p.word()) {
            return attributes::unknown(p, "an attribute or a name that starts with `%`");
        }
        if !p.at_definition() {
            p.eat(Local);
        }
        Ok(())
    })
}

fn attachments(p: &mut Parser<'_>) -> Parsed {
    while metadata::at_attachment(p) {
        metadata::attachment(p)?;
    }
    Ok(())
}

fn body(p: &mut Parser<'_>, header_is_sound: bool) {
    let open = p.at(OpenBrace).then(|| p.span());
    if p.eat(OpenBrace) && p.at(CloseBrace) {
        _ = p.fail::<()>("a function's body needs at least one instruction; without a body, write `declare`");
    }
    while !p.eat(CloseBrace) {
        match p.kind() {
            Label => p.bump(),
            RecordName => statement(p, DebugRecord, instructions::debug_record),
            Word if p.text() == "uselistorder" => statement(p, UseListOrder, items::use_list_order),
            kind if kind != End && !p.at_item() => statement(p, Instruction, instructions::instruction),
            kind if kind != End && open.is_some_and(|open| p.is_closed(open)) => stray_item(p),
            _ => {
                if header_is_sound {
                    never_closed(p);
                }
                return;
            }
        }
    }
}

fn statement(p: &mut Parser<'_>, kind: SyntaxKind, rule: fn(&mut Parser<'_>) -> Parsed) {
    let start = p.checkpoint();
    let first = p.span();
    let parsed = rule(p).and_then(|()| {
        let is_over = p.at(End) || p.at_line_start() || p.at_statement() || p.at_item();
        if is_over { Ok(()) } else { attributes::unknown(p, "the end of the instruction") }
    });
    if parsed.is_err() {
        if p.span() == first {
            p.bump();
        }
        p.skip_statement();
    }
    let broken = if parsed.is_ok() && kind == Instruction { OutdatedInstruction } else { BrokenInstruction };
    p.conclude(start, parsed.map(|()| kind), broken);
}

fn never_closed(p: &mut Parser<'_>) {
    let last = p.previous();
    let error = Diagnostic::new(Code::Syntax, last, "this function is never closed: expected `}`")
        .label("it must end before the next global, type or function");
    _ = p.report::<()>(error.fixed_by(move |source, _| {
        // Otherwise the body probably goes on, below an item that does not belong in it.
        let is_complete =
            source.context_at(last.start).is_some_and(|cx| cx.body.insts.last().is_some_and(|it| it.kind.ends_block()));
        let end = line_end(source.text, last.end);
        let brace = Rewrite::replacing(Span::at(end), format!("{}}}", newline(source.text, end)));
        Vec::from_iter(is_complete.then(|| Fix::new("Add the closing `}`", brace)))
    }));
}
