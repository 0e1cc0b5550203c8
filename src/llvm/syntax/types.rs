//! The grammar of types.

use super::SyntaxKind::*;
use super::parser::{Parsed, Parser};
use crate::text::Span;

const SIMPLE_TYPES: &[&str] = &[
    "ptr",
    "void",
    "label",
    "double",
    "float",
    "metadata",
    "half",
    "bfloat",
    "fp128",
    "x86_fp80",
    "ppc_fp128",
    "token",
    "x86_amx",
    "x86_mmx",
];

/// Whether a word is a type by itself.
pub fn is_type_word(word: &str) -> bool {
    match word.as_bytes() {
        [b'i' | b'b', width @ ..] if width.first().is_some_and(u8::is_ascii_digit) => {
            width.iter().all(u8::is_ascii_digit)
        }
        _ => SIMPLE_TYPES.contains(&word),
    }
}

pub fn at_type(p: &Parser<'_>) -> bool {
    match p.kind() {
        Word => is_type_word(p.text()) || p.text() == "target",
        Local => !p.at_definition(),
        OpenBrace | OpenBracket | OpenAngle => true,
        _ => false,
    }
}

pub fn ty(p: &mut Parser<'_>) -> Parsed {
    ty_and_pointee(p).map(drop)
}

/// Gives the text of its pointee, if it is a typed pointer.
pub fn ty_and_pointee(p: &mut Parser<'_>) -> Parsed<Option<Span>> {
    p.nested(|p| {
        let start = p.checkpoint();
        let first = p.span();
        base(p)?;
        let mut pointee = None;
        loop {
            let kind = match p.kind() {
                Star => PointerType,
                Word if p.text() == "addrspace" => PointerType,
                OpenParen => FunctionType,
                _ => return Ok(pointee),
            };
            pointee = (kind == PointerType).then(|| first.cover(p.previous()));
            p.deepen()?;
            if kind == FunctionType {
                parameter_types(p)?;
            } else {
                address_space(p)?;
                p.expect(Star)?;
            }
            p.wrap(start, kind);
        }
    })
}

fn base(p: &mut Parser<'_>) -> Parsed {
    match p.kind() {
        Word if p.text() == "ptr" && p.peek(1) == (Word, "addrspace") => p.node(PointerType, |p| {
            p.bump_as(TypeWord);
            address_space(p)
        })?,
        Word if is_type_word(p.text()) => p.bump_as(TypeWord),
        Word if p.text() == "target" && !p.at_item() => p.node(TargetType, target)?,
        Local if !p.at_definition() => p.bump_as(TypeName),
        OpenBrace => p.node(StructType, |p| p.list(OpenBrace, CloseBrace, ty))?,
        OpenAngle if p.peek(1).0 == OpenBrace => p.node(StructType, |p| {
            p.bump();
            p.list(OpenBrace, CloseBrace, ty)?;
            p.expect(CloseAngle)
        })?,
        OpenAngle => p.node(VectorType, |p| {
            p.bump();
            if p.eat_word("vscale") {
                p.expect_word("x")?;
            }
            elements(p, u32::MAX.into())?;
            p.expect(CloseAngle)
        })?,
        OpenBracket => p.node(ArrayType, |p| {
            p.bump();
            elements(p, u64::MAX)?;
            p.expect(CloseBracket)
        })?,
        Word if !p.at_line_start() => return p.unexpected("a type", SIMPLE_TYPES.iter().copied()),
        _ => return p.expected("a type"),
    }
    Ok(())
}

/// `4 x i8`
fn elements(p: &mut Parser<'_>, most: u64) -> Parsed {
    p.number(most)?;
    p.expect_word("x")?;
    ty(p)
}

fn parameter_types(p: &mut Parser<'_>) -> Parsed {
    p.list(OpenParen, CloseParen, |p| if p.at(Ellipsis) { ellipsis(p) } else { parameter_type(p) })
}

/// A name is refused here, but a number is not.
fn parameter_type(p: &mut Parser<'_>) -> Parsed {
    ty(p)?;
    let is_nameless = p.text() == "%\"\"" || p.bytes().get(1).is_some_and(u8::is_ascii_digit);
    if p.at(Local) && is_nameless && !p.at_definition() {
        p.bump_as(Word);
    }
    Ok(())
}

/// `...`, which ends its list.
pub fn ellipsis(p: &mut Parser<'_>) -> Parsed {
    p.bump();
    if p.at(CloseParen) { Ok(()) } else { p.expected("`)`") }
}

/// `target("name", i8, 1)`: the types come before the numbers.
fn target(p: &mut Parser<'_>) -> Parsed {
    p.bump();
    p.in_parens(|p| {
        p.expect(String)?;
        let mut in_numbers = false;
        while p.eat(Comma) {
            in_numbers |= p.at(Integer);
            if in_numbers { p.number(u32::MAX.into()).map(drop)? } else { ty(p)? }
        }
        Ok(())
    })
}

/// An optional `addrspace(1)` or `addrspace("A")`.
pub fn address_space(p: &mut Parser<'_>) -> Parsed {
    if p.word() != "addrspace" {
        return Ok(());
    }
    p.node(AddressSpace, |p| {
        p.bump();
        p.in_parens(|p| if p.eat(String) { Ok(()) } else { p.number(u32::MAX.into()).map(drop) })
    })
}
