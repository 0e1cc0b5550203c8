//! The grammar of metadata. Which fields a specialised node has is checked later, from a table.

use super::SyntaxKind::*;
use super::old_forms;
use super::parser::{Parsed, Parser};
use super::types::at_type;
use super::values::operand;

/// Any metadata: a node, a string, or a typed value.
pub fn metadata(p: &mut Parser<'_>) -> Parsed {
    old_forms::metadata_word(p);
    match p.kind() {
        Bang if p.peek(1).0 == String => p.node(MetadataString, |p| {
            p.bump();
            p.expect(String)
        }),
        Bang | MetadataId | MetadataName => node(p),
        _ if at_type(p) => operand(p),
        _ => p.expected("metadata"),
    }
}

/// `!7`, `!{...}` or `!DILocation(...)`
pub fn node(p: &mut Parser<'_>) -> Parsed {
    match p.kind() {
        MetadataId if !p.at_definition() => p.expect(MetadataId),
        MetadataName if !p.at_definition() => p.nested(|p| {
            p.node(SpecialisedNode, |p| {
                // Lowering reads the entries of these two from the tree, and an escape may spell either.
                let is_list = matches!(p.text(), "!DIExpression" | "!DIArgList") || p.text().contains('\\');
                p.bump();
                if !is_list && p.eat_plain_fields() { Ok(()) } else { p.list(OpenParen, CloseParen, field) }
            })
        }),
        // LLVM allows a space in `! 7`.
        Bang if p.peek(1).0 == Integer && p.peek(1).1.bytes().all(|byte| byte.is_ascii_digit()) => {
            p.bump();
            p.bump_as(MetadataId);
            Ok(())
        }
        Bang => p.nested(|p| {
            p.node(MetadataTuple, |p| {
                p.bump();
                elements(p)
            })
        }),
        _ => p.expected("a metadata node"),
    }
}

fn elements(p: &mut Parser<'_>) -> Parsed {
    p.list(OpenBrace, CloseBrace, |p| if p.eat_one_of(&["null"], ConstantWord) { Ok(()) } else { metadata(p) })
}

/// `name: value`, or a value alone as in `!DIExpression` and `!DIArgList`. It gets no node of its
/// own, since fields are most of a module with debug information.
fn field(p: &mut Parser<'_>) -> Parsed {
    if !p.at(Label) {
        return field_value(p);
    }
    let holds_list = p.text() == "operands:";
    p.bump_as(FieldName);
    if holds_list && p.at(OpenBrace) { p.node(MetadataTuple, elements) } else { field_value(p) }
}

fn field_value(p: &mut Parser<'_>) -> Parsed {
    if p.at(MetadataId) {
        return node(p);
    }
    let at_word = |p: &Parser<'_>| p.at(Integer) || (p.at(Word) && !at_type(p) && !p.at_item());
    if p.eat(String) || p.eat_one_of(&["null", "true", "false"], ConstantWord) {
        return Ok(());
    }
    if !at_word(p) {
        return if matches!(p.kind(), Comma | CloseParen | Label) { p.expected("a value") } else { metadata(p) };
    }
    p.bump();
    while p.eat(Bar) {
        if !at_word(p) {
            return p.expected("a flag");
        }
        p.bump();
    }
    Ok(())
}

/// `!dbg !7`
pub fn attachment(p: &mut Parser<'_>) -> Parsed {
    p.node(Attachment, |p| {
        p.bump();
        node(p)
    })
}

pub fn at_attachment(p: &Parser<'_>) -> bool {
    p.at(MetadataName) && !p.at_definition()
}
