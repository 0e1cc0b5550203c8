//! The grammar of attributes. Whether one may stand where it does is checked later.

use super::SyntaxKind::*;
use super::old_forms;
use super::parser::{Parsed, Parser};
use super::types::ty;
use crate::llvm::tables::attributes::{
    self, ATTRIBUTES, CAPTURE_COMPONENTS, DENORMAL_MODES, FLOAT_CLASSES, MEMORY_ACCESSES, MEMORY_LOCATIONS, Shape,
};
use crate::text::Span;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Owner {
    /// With the text of its pointee.
    Value(Option<Span>),
    Function,
    Group,
}

/// The attributes of a result.
pub fn of_value(p: &mut Parser<'_>) -> Parsed {
    attributes(p, Owner::Value(None))
}

/// The attributes of a parameter or an argument, whose type may have a `pointee`.
pub fn of_parameter(p: &mut Parser<'_>, pointee: Option<Span>) -> Parsed {
    attributes(p, Owner::Value(pointee))
}

/// The attributes of a function, a call or a global, among which groups may be named.
pub fn of_function(p: &mut Parser<'_>) -> Parsed {
    attributes(p, Owner::Function)
}

pub fn group(p: &mut Parser<'_>) -> Parsed {
    p.expect(OpenBrace)?;
    if p.at(CloseBrace) {
        return p.fail("an attribute group may not be empty");
    }
    attributes(p, Owner::Group)?;
    match p.kind() {
        Word if !p.at_item() => unknown(p, "an attribute or `}`"),
        _ => p.expect(CloseBrace),
    }
}

/// Fails at a word that may be a misspelt attribute.
pub fn unknown(p: &mut Parser<'_>, what: &str) -> Parsed {
    p.unexpected(what, ATTRIBUTES.iter().map(|info| info.name))
}

fn attributes(p: &mut Parser<'_>, owner: Owner) -> Parsed {
    loop {
        match p.kind() {
            GroupId if owner == Owner::Function => p.bump(),
            String => p.node(Attribute, |p| {
                p.bump();
                if p.eat(Equals) { p.expect(String) } else { Ok(()) }
            })?,
            Word => match attributes::lookup(p.text()).map(|info| (info.name, info.shape)) {
                None => return Ok(()),
                Some((_, Shape::Bare)) => p.bump_as(AttributeWord),
                Some((_, Shape::OptionalNumber | Shape::UnwindTable)) if p.peek(1).0 != OpenParen => {
                    p.bump_as(AttributeWord)
                }
                Some((_, Shape::Type)) if let (Owner::Value(pointee), false) = (owner, p.peek(1).0 == OpenParen) => {
                    old_forms::untyped_attribute(p, pointee)?
                }
                Some((name, shape)) => p.node(Attribute, |p| {
                    p.bump_as(AttributeWord);
                    match (name, owner) {
                        ("align" | "alignstack", Owner::Group) => p.expect(Equals).and_then(|()| small_number(p)),
                        ("align", _) if !p.at(OpenParen) => p.number(u64::MAX).map(drop),
                        _ => p.in_parens(|p| arguments(p, shape)),
                    }
                })?,
            },
            _ => return Ok(()),
        }
    }
}

fn arguments(p: &mut Parser<'_>, shape: Shape) -> Parsed {
    match shape {
        Shape::Bare => Ok(()),
        Shape::Alignment | Shape::Number | Shape::OptionalNumber => p.number(u64::MAX).map(drop),
        Shape::OneOrTwoNumbers => small_number(p).and_then(|()| if p.eat(Comma) { small_number(p) } else { Ok(()) }),
        Shape::Type => ty(p),
        Shape::Text => p.expect(String),
        Shape::UnwindTable => p.expect_one_of(&["sync", "async"], Word, "a kind of unwind table"),
        Shape::Range => ty(p).and_then(|()| bounds(p)),
        Shape::Ranges => separated(p, |p| p.in_parens(bounds)),
        Shape::Memory => memory(p),
        Shape::FloatClasses if p.at(Integer) => p.number(0x3FF).map(drop),
        Shape::FloatClasses => {
            p.expect_one_of(FLOAT_CLASSES, Word, "a class of floating-point values")?;
            while p.eat_one_of(FLOAT_CLASSES, Word) {}
            Ok(())
        }
        Shape::Captures => separated(p, |p| {
            location(p, |name| name == "ret")?;
            p.expect_one_of(CAPTURE_COMPONENTS, Word, "what is captured")
        }),
        Shape::Denormals => separated(p, |p| {
            location(p, |name| name == "float")?;
            let mode = |p: &mut Parser<'_>| p.expect_one_of(DENORMAL_MODES, Word, "a denormal mode");
            mode(p).and_then(|()| if p.eat(Bar) { mode(p) } else { Ok(()) })
        }),
    }
}

fn memory(p: &mut Parser<'_>) -> Parsed {
    let mut had_location = false;
    separated(p, |p| {
        let has_location = location(p, |name| MEMORY_LOCATIONS.iter().any(|(known, _)| *known == name))?;
        if had_location && !has_location && MEMORY_ACCESSES.contains(&p.word()) {
            return p.fail("the access to all other memory comes first, before any location");
        }
        had_location |= has_location;
        p.expect_one_of(MEMORY_ACCESSES, Word, "a kind of access")
    })
}

/// An optional `name:`, in which a space may stand before the colon.
fn location(p: &mut Parser<'_>, is_known: fn(&str) -> bool) -> Parsed<bool> {
    let name = p.text().trim_end_matches(':');
    let has_colon = p.at(Label);
    if !matches!(p.kind(), Label | Word) || !is_known(name) {
        return Ok(false);
    }
    p.bump_as(FieldName);
    if has_colon { Ok(true) } else { p.expect(Colon).map(|()| true) }
}

fn bounds(p: &mut Parser<'_>) -> Parsed {
    [Integer, Comma, Integer].into_iter().try_for_each(|kind| p.expect(kind))
}

fn small_number(p: &mut Parser<'_>) -> Parsed {
    p.number(u32::MAX.into()).map(drop)
}

fn separated(p: &mut Parser<'_>, mut item: impl FnMut(&mut Parser<'_>) -> Parsed) -> Parsed {
    item(p)?;
    while p.eat(Comma) {
        item(p)?;
    }
    Ok(())
}
