//! What LLVM once read and old tutorials still show, each with the fix that brings it up to date.
//!
//! The parser reads on after each, so that one round of fixes mends all those of a line.

use super::SyntaxKind::*;
use super::parser::{Parsed, Parser};
use super::types::{is_type_word, ty_and_pointee};
use super::values::operand;
use crate::ir::{Code, Diagnostic, Fix, Piece, Rewrite, snippet};
use crate::llvm::tables::keywords::{LINKAGES, OLD_LINKAGES, UNNAMED_ADDRESSES};
use crate::llvm::tables::opcodes::Opcode as Op;
use crate::rules::symbols::with_lines;
use crate::text::Span;

/// Reports an old form, which the releases up to `last` read.
fn outdated(p: &mut Parser<'_>, span: Span, message: impl Into<std::string::String>, last: &str, fix: Fix) {
    let error = Diagnostic::new(Code::Syntax, span, message).label(format!("as written up to LLVM {last}"));
    p.tolerate(error.with_fix(fix));
}

/// The next token, with the blanks after it.
fn with_gap(p: &Parser<'_>) -> Span {
    Span::new(p.span().start, p.ahead().nth(1).map_or(p.span().end, |next| next.span.start))
}

/// Puts the next word at `offset`, which lies before it.
fn move_back(p: &Parser<'_>, offset: u32) -> Rewrite {
    let mut rewrite = Rewrite::replacing(Span::at(offset), format!("{} ", p.text()));
    rewrite.remove(with_gap(p));
    rewrite
}

/// Whether a pointer's value is next, and not a type whose comma was forgotten.
fn at_pointer(p: &Parser<'_>) -> bool {
    match p.kind() {
        Global => !p.at_definition(),
        Local => !matches!(p.peek(1).0, Equals | Star),
        Word => !p.at_line_start() && !is_type_word(p.text()),
        _ => false,
    }
}

fn write_pointee(title: impl Into<std::string::String>, at: u32, pointee: Span) -> Fix {
    Fix::new(title, Rewrite::replacing(Span::at(at), snippet![Piece::Source(pointee), ", "]))
}

/// `load i32* %p` and `getelementptr i32* %p`, after the type. Tells whether it is so.
pub fn lone_pointer(p: &mut Parser<'_>, opcode: Op, pointee: Option<Span>) -> bool {
    let Some(pointee) = pointee.filter(|_| at_pointer(p)) else { return false };
    let name = opcode.name();
    let what = if opcode == Op::Load { "loaded" } else { "indexed" };
    let message = format!("`{name}` names the type that is {what} and then the pointer, as in `{name} i32, i32* %p`");
    let fix = write_pointee(format!("Write the type that is {what}"), pointee.start, pointee);
    outdated(p, p.span(), message, "3.6", fix);
    true
}

/// `alias i32* @g`, after the type. Tells whether it is so.
pub fn lone_aliasee(p: &mut Parser<'_>, pointee: Option<Span>) -> bool {
    let Some(pointee) = pointee.filter(|_| at_pointer(p)) else { return false };
    untyped_alias(p, p.span(), pointee.start, pointee);
    true
}

/// `alias bitcast (i8* @g to i32*)`, from the `bitcast` on.
pub fn lone_cast(p: &mut Parser<'_>) -> Parsed {
    let cast = p.span();
    p.bump();
    let pointee = p.in_parens(|p| operand(p).and_then(|()| p.expect_word("to")).and_then(|()| ty_and_pointee(p)))?;
    match pointee {
        Some(pointee) => untyped_alias(p, cast, cast.start, pointee),
        None => p.tolerate(Diagnostic::new(Code::Syntax, cast, UNTYPED_ALIAS)),
    }
    Ok(())
}

const UNTYPED_ALIAS: &str = "an alias names the type of its value and then the pointer, as in `alias i32, i32* @g`";

fn untyped_alias(p: &mut Parser<'_>, span: Span, at: u32, pointee: Span) {
    outdated(p, span, UNTYPED_ALIAS, "3.7", write_pointee("Write the type of the value", at, pointee));
}

/// `alias weak`. The linkage belongs at `start`.
pub fn linkage_after_alias(p: &mut Parser<'_>, start: u32) {
    if LINKAGES.contains(&p.word()) {
        let fix = Fix::new(format!("Move `{}` before `alias`", p.text()), move_back(p, start));
        outdated(p, p.span(), "the linkage stands before `alias`", "3.5", fix);
        p.bump();
    }
}

/// `addrspace(1) unnamed_addr`. The address space begins at `start`.
pub fn unnamed_address_after_space(p: &mut Parser<'_>, start: u32) {
    if p.span().start != start && p.previous_text() == ")" && UNNAMED_ADDRESSES.contains(&p.word()) {
        let fix = Fix::new(format!("Move `{}` before `addrspace`", p.text()), move_back(p, start));
        outdated(p, p.span(), format!("`{}` stands before the address space", p.text()), "3.4", fix);
        p.bump();
    }
}

/// `linker_private` and its kin.
pub fn linkage(p: &mut Parser<'_>) {
    if let Some(&(old, last, new)) = OLD_LINKAGES.iter().find(|(old, ..)| *old == p.word()) {
        let fix = Fix::new(format!("Replace with `{new}`"), Rewrite::replacing(p.span(), new));
        outdated(p, p.span(), format!("the linkage `{old}` is now `{new}`"), last, fix);
        p.bump();
    }
}

/// A variable without a value that starts with the `dllimport` at `word`, when that was a linkage.
pub fn imported_variable(p: &mut Parser<'_>, word: Span) {
    let fix = Fix::new("Insert `external`", Rewrite::replacing(Span::at(word.start), "external "));
    outdated(p, word, "a variable that is `dllimport` must be `external` too", "3.4", fix);
}

/// `byval`, `sret` or `inalloca` without a type, on a pointer to `pointee`.
pub fn untyped_attribute(p: &mut Parser<'_>, pointee: Option<Span>) -> Parsed {
    let name = p.text();
    let message = format!("`{name}` needs the type that the pointer points to, as in `{name}(i32)`");
    let Some(pointee) = pointee else { return p.fail(message) };
    let rewrite = Rewrite::replacing(Span::at(p.span().end), snippet!["(", Piece::Source(pointee), ")"]);
    outdated(p, p.span(), message, "11", Fix::new(format!("Write the type of `{name}`"), rewrite));
    p.bump();
    Ok(())
}

/// `volatile load`
pub fn volatile_first(p: &mut Parser<'_>) {
    if p.word() == "volatile" && matches!(p.peek(1).1, "load" | "store") {
        let opcode = p.peek(1).1;
        let words = Span::new(p.span().start, with_gap(p).end + opcode.len() as u32);
        let fix = Fix::new("Swap the two words", Rewrite::replacing(words, format!("{opcode} volatile")));
        outdated(p, p.span(), format!("`volatile` stands after `{opcode}`"), "2.9", fix);
        p.bump();
    }
}

/// `singlethread` before an ordering.
pub fn single_thread(p: &mut Parser<'_>) {
    const NEW: &str = "syncscope(\"singlethread\")";
    if p.word() == "singlethread" {
        let fix = Fix::new(format!("Replace with `{NEW}`"), Rewrite::replacing(p.span(), NEW));
        outdated(p, p.span(), format!("`singlethread` is now `{NEW}`"), "4", fix);
        p.bump();
    }
}

/// `comdat $name`, after the keyword.
pub fn bare_comdat(p: &mut Parser<'_>) {
    if p.at(ComdatName) && !p.at_definition() {
        let name = Span::new(p.previous().end, p.span().end);
        let rewrite = Rewrite::replacing(name, snippet!["(", p.bytes(), ")"]);
        outdated(p, p.span(), "a comdat's name stands in parentheses", "3.5", Fix::new("Add parentheses", rewrite));
        p.bump();
    }
}

/// `deplibs = [ "c" ]`
pub fn libraries(p: &mut Parser<'_>) -> Parsed {
    let keyword = p.span();
    p.bump();
    p.expect(Equals)?;
    p.list(OpenBracket, CloseBracket, |p| p.expect(String))?;
    let item = keyword.cover(p.previous());
    let error = Diagnostic::new(Code::Syntax, keyword, "`deplibs` is gone: name the libraries when you link");
    p.tolerate(error.fixed_by(move |source, _| {
        vec![Fix::new("Remove `deplibs`", Rewrite::replacing(with_lines(source.text, item), ""))]
    }));
    Ok(())
}

/// The word `metadata` before a node or a string, within metadata. All those of one node are one error.
pub fn metadata_word(p: &mut Parser<'_>) {
    if p.word() != "metadata" || !matches!(p.peek(1).0, Bang | MetadataId | MetadataName) {
        return;
    }
    if !p.is_flawed() {
        let mut rewrite = Rewrite::default();
        let is_element = matches!(p.previous_text(), "{" | ",");
        let mut depth = 0;
        for (token, next) in p.ahead().zip(p.ahead().skip(1)) {
            match token.kind {
                Equals => break,
                Comma if depth == 0 && !is_element => break,
                CloseBrace | CloseParen if depth == 0 => break,
                CloseBrace if depth == 1 && !is_element => break,
                CloseBrace => depth -= 1,
                OpenBrace => depth += 1,
                Word if token.text == "metadata" && matches!(next.kind, Bang | MetadataId | MetadataName) => {
                    rewrite.remove(Span::new(token.span.start, next.span.start));
                }
                _ => {}
            }
        }
        let message = "within metadata, the word `metadata` is not written";
        outdated(p, p.span(), message, "3.5", Fix::new("Remove the word `metadata`", rewrite));
    }
    p.bump();
}

/// `metadata !{i32 %x}` as an argument, after the type.
pub fn wrapped_local(p: &mut Parser<'_>) {
    if !p.at(Bang) || p.peek(1).0 != OpenBrace {
        return;
    }
    let mut depth = 0;
    let mut inside = p.ahead().skip(2).take_while(|token| {
        depth += i32::from(matches!(token.kind, OpenBrace | OpenParen));
        depth -= i32::from(matches!(token.kind, CloseBrace | CloseParen));
        depth >= 0 && token.kind != Equals && (depth > 0 || token.kind != Comma)
    });
    let Some(first) = inside.next() else { return };
    let Some((count, last)) = (2..).zip(inside).last() else { return };
    let Some(close) = p.ahead().nth(2 + count).filter(|it| it.kind == CloseBrace && last.kind == Local) else { return };
    let mut rewrite = Rewrite::replacing(Span::new(p.span().start, first.span.start), "");
    rewrite.remove(Span::new(last.span.end, close.span.end));
    let message = "a node cannot hold a local value, which stands directly after `metadata`";
    outdated(p, p.span().cover(close.span), message, "3.5", Fix::new("Remove the braces", rewrite));
}
