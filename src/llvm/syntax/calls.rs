//! The grammar that `call`, `invoke` and `callbr` share.

use super::SyntaxKind::*;
use super::attributes;
use super::parser::{Parsed, Parser};
use super::types::{address_space, ellipsis, ty};
use super::values::{argument, keyword_then, value};
use crate::llvm::literals::integer;
use crate::llvm::tables::keywords;

/// From the calling convention to the operand bundles.
pub fn call_site(p: &mut Parser<'_>) -> Parsed {
    calling_convention(p)?;
    attributes::of_value(p)?;
    address_space(p)?;
    ty(p)?;
    value(p)?;
    p.node(Arguments, |p| {
        p.list(
            OpenParen,
            CloseParen,
            |p| if p.at(Ellipsis) { ellipsis(p) } else { argument(p, attributes::of_parameter) },
        )
    })?;
    attributes::of_function(p)?;
    if p.at(OpenBracket) {
        p.node(Bundles, bundles)?;
    }
    Ok(())
}

/// An optional `fastcc` or `cc 10`.
pub fn calling_convention(p: &mut Parser<'_>) -> Parsed {
    let number = |p: &mut Parser<'_>| p.number(u32::MAX.into()).map(drop);
    match p.word() {
        "cc" => keyword_then(p, CallingConvention, number),
        "riscv_vls_cc" => keyword_then(p, CallingConvention, |p| p.in_parens(vector_length)),
        word if keywords::calling_convention(word).is_some() => keyword_then(p, CallingConvention, |_| Ok(())),
        _ => Ok(()),
    }
}

fn vector_length(p: &mut Parser<'_>) -> Parsed {
    let is_length = |bits: i128| (32..=65536).contains(&bits) && bits.count_ones() == 1;
    if p.at(Integer) && !integer::parse(p.text()).is_some_and(is_length) {
        return p.fail("the length of a vector register is a power of two from 32 to 65536");
    }
    p.expect(Integer)
}

fn bundles(p: &mut Parser<'_>) -> Parsed {
    if p.peek(1).0 == CloseBracket {
        return p.fail("a list of operand bundles may not be empty");
    }
    p.list(OpenBracket, CloseBracket, |p| {
        p.node(Bundle, |p| {
            p.expect(String)?;
            p.list(OpenParen, CloseParen, |p| argument(p, |_, _| Ok(())))
        })
    })
}
