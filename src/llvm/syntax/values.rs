//! The grammar of operands and constants.

use super::SyntaxKind::*;
use super::parser::{Parsed, Parser};
use super::types::{ty, ty_and_pointee};
use super::{instructions, metadata, old_forms};
use crate::llvm::tables::keywords::ASM_FLAGS;
use crate::llvm::tables::opcodes::{self, Form};
use crate::text::Span;

pub const CONSTANT_WORDS: &[&str] = &["true", "false", "null", "poison", "undef", "zeroinitializer", "none"];

/// A type and a value.
pub fn operand(p: &mut Parser<'_>) -> Parsed {
    p.node(Operand, |p| ty(p).and_then(|()| value(p)))
}

/// So many operands, with commas between them.
pub fn operands(p: &mut Parser<'_>, count: usize) -> Parsed {
    for index in 0..count {
        if index > 0 {
            p.expect(Comma)?;
        }
        operand(p)?;
    }
    Ok(())
}

/// An operand of a call, a bundle or a pad, which may be metadata. `between` reads what may stand
/// after its type, and is given its pointee.
pub fn argument(p: &mut Parser<'_>, between: fn(&mut Parser<'_>, Option<Span>) -> Parsed) -> Parsed {
    p.node(Operand, |p| {
        let is_metadata = p.word() == "metadata";
        let pointee = ty_and_pointee(p)?;
        if is_metadata {
            old_forms::wrapped_local(p);
            return metadata::metadata(p);
        }
        between(p, pointee).and_then(|()| value(p))
    })
}

pub fn value(p: &mut Parser<'_>) -> Parsed {
    match p.kind() {
        Local | Global if !p.at_definition() => p.bump(),
        Integer | Float => p.bump(),
        Word if CONSTANT_WORDS.contains(&p.text()) => p.bump_as(ConstantWord),
        // A level of a constant takes many calls to lower, and a browser allows only so many within each other.
        _ if cfg!(target_family = "wasm") => p.nested(|p| p.nested(compound))?,
        _ => p.nested(compound)?,
    }
    Ok(())
}

fn compound(p: &mut Parser<'_>) -> Parsed {
    match (p.kind(), p.word()) {
        (OpenBracket, _) => p.node(ArrayConstant, |p| p.list(OpenBracket, CloseBracket, operand)),
        (OpenBrace, _) => p.node(StructConstant, |p| p.list(OpenBrace, CloseBrace, operand)),
        (OpenAngle, _) if p.peek(1).0 == OpenBrace => p.node(StructConstant, |p| {
            p.bump();
            p.list(OpenBrace, CloseBrace, operand)?;
            p.expect(CloseAngle)
        }),
        (OpenAngle, _) => p.node(VectorConstant, |p| p.list(OpenAngle, CloseAngle, operand)),
        (_, "c") => keyword_then(p, StringConstant, |p| p.expect(String)),
        (_, "splat") => keyword_then(p, Splat, |p| p.in_parens(operand)),
        (_, "ptrauth") => keyword_then(p, PtrAuth, |p| p.list(OpenParen, CloseParen, operand)),
        (_, "dso_local_equivalent" | "no_cfi") => keyword_then(p, GlobalWrapper, |p| p.expect(Global)),
        (_, "blockaddress") => keyword_then(p, BlockAddress, |p| {
            p.in_parens(|p| [Global, Comma, Local].into_iter().try_for_each(|kind| p.expect(kind)))
        }),
        (_, "asm") => keyword_then(p, InlineAsm, |p| {
            for flag in ASM_FLAGS {
                p.eat_word(flag);
            }
            [String, Comma, String].into_iter().try_for_each(|kind| p.expect(kind))
        }),
        (_, word) => match opcodes::Opcode::from_name(word).filter(|opcode| opcode.as_constant().is_some()) {
            Some(opcode) if !p.at_line_start() || opens_expression(p) => p.node(Expression, |p| expression(p, opcode)),
            _ if p.at(Word) && !p.at_line_start() => p.unexpected("a value", CONSTANT_WORDS.iter().copied()),
            _ => p.expected("a value"),
        },
    }
}

/// A node that starts with the word that is next.
pub fn keyword_then(
    p: &mut Parser<'_>,
    kind: super::SyntaxKind,
    rest: impl FnOnce(&mut Parser<'_>) -> Parsed,
) -> Parsed {
    p.node(kind, |p| {
        p.bump();
        rest(p)
    })
}

/// Tells an expression that continues a line from the instruction after a half-typed one.
fn opens_expression(p: &Parser<'_>) -> bool {
    let after_flags = (1..6).map(|ahead| p.peek(ahead)).find(|&(kind, text)| kind != Word || super::is_type_word(text));
    matches!(after_flags, Some((OpenParen, _)))
}

fn expression(p: &mut Parser<'_>, opcode: opcodes::Opcode) -> Parsed {
    p.bump_as(Opcode);
    if matches!(opcode.form(), Form::Binary | Form::Special) {
        instructions::flags(p, opcode);
    }
    if opcode.form() == Form::Compare {
        instructions::predicate(p, opcode)?;
    }
    if opcode.form() == Form::Special && p.word() == "inrange" {
        keyword_then(p, Clause, |p| {
            p.in_parens(|p| [Integer, Comma, Integer].into_iter().try_for_each(|kind| p.expect(kind)))
        })?;
    }
    p.in_parens(|p| match opcode.form() {
        Form::Binary | Form::Compare => operands(p, 2),
        Form::Special => {
            instructions::pointee_and_pointer(p, opcode)?;
            while p.eat(Comma) {
                p.eat_word("inrange");
                operand(p)?;
            }
            Ok(())
        }
        form => instructions::regular(p, opcode, form),
    })
}
