//! The grammar of a module's top level.

use super::SyntaxKind::{self, *};
use super::parser::{Parsed, Parser};
use super::types::{address_space, ty, ty_and_pointee};
use super::values::{keyword_then, operand, value};
use super::{attributes, functions, instructions, metadata, names, old_forms};
use crate::ir::{Code, Diagnostic};
use crate::llvm::tables::keywords::*;

pub fn module(p: &mut Parser<'_>) {
    while !p.at(End) {
        let start = p.checkpoint();
        let first = p.span();
        let parsed = item(p).and_then(|kind| {
            let is_over =
                p.at(End) || p.at_line_start() || p.at_item() || p.word() == "uselistorder" || p.previous_text() == "}";
            if is_over { Ok(kind) } else { attributes::unknown(p, "the end of this item").map(|()| kind) }
        });
        if parsed.is_err() {
            if p.span() == first {
                p.bump();
            }
            p.skip_item();
        }
        p.conclude(start, parsed, Broken);
    }
}

fn item(p: &mut Parser<'_>) -> Parsed<SyntaxKind> {
    let (kind, rule): (SyntaxKind, fn(&mut Parser<'_>) -> Parsed) = match (p.kind(), p.word()) {
        (_, "define") => {
            functions::definition(p);
            return Ok(Function);
        }
        (Global, _) => return global(p),
        (_, "declare") => (Function, functions::declaration),
        (MetadataId | Bang, _) => (MetadataDefinition, numbered_metadata),
        (MetadataName, _) => (MetadataDefinition, named_metadata),
        (Local, _) => (TypeDefinition, type_definition),
        (ComdatName, _) => (ComdatDefinition, comdat_definition),
        (SummaryId, _) => (SummaryEntry, summary_entry),
        (_, "attributes") => (AttributeGroup, attribute_group),
        (_, "target" | "source_filename") => (Setting, setting),
        (_, "module") => (ModuleAsm, module_asm),
        (_, "uselistorder" | "uselistorder_bb") => (UseListOrder, use_list_order),
        (_, "deplibs") => (Broken, old_forms::libraries),
        _ if p.at_statement() => return outside_function(p),
        _ => {
            return p
                .unexpected("a top-level item such as `define`, `declare` or `@name =`", ITEM_WORDS.iter().copied());
        }
    };
    rule(p).map(|()| kind)
}

fn outside_function<T>(p: &mut Parser<'_>) -> Parsed<T> {
    let message = match p.kind() {
        CloseBrace => "this `}` closes nothing",
        Label => "this label is outside any function",
        _ => "this instruction is outside any function",
    };
    p.report(Diagnostic::new(Code::Syntax, p.span(), message))
}

fn name_and_equals(p: &mut Parser<'_>, kind: SyntaxKind) -> Parsed {
    p.bump_as(kind);
    p.expect(Equals)
}

fn setting(p: &mut Parser<'_>) -> Parsed {
    if p.eat_word("target") {
        p.expect_one_of(&["triple", "datalayout"], Word, "a property of the target")?;
    } else {
        p.bump();
    }
    p.expect(Equals)?;
    p.expect(String)
}

fn module_asm(p: &mut Parser<'_>) -> Parsed {
    p.bump();
    p.expect_word("asm")?;
    if p.at(OpenParen) {
        summary_value(p)?;
    }
    p.expect(String)?;
    while p.eat(String) {}
    Ok(())
}

fn type_definition(p: &mut Parser<'_>) -> Parsed {
    if p.at_definition() && super::chunks::starts_instruction(p.peek(2).1.as_bytes()) {
        return outside_function(p);
    }
    name_and_equals(p, TypeName)?;
    p.expect_word("type")?;
    if p.eat_word("opaque") { Ok(()) } else { ty(p) }
}

fn comdat_definition(p: &mut Parser<'_>) -> Parsed {
    name_and_equals(p, ComdatName)?;
    p.expect_word("comdat")?;
    p.expect_one_of(COMDAT_KINDS, Word, "a way to select")
}

fn attribute_group(p: &mut Parser<'_>) -> Parsed {
    p.bump();
    p.expect(GroupId)?;
    p.expect(Equals)?;
    attributes::group(p)
}

fn numbered_metadata(p: &mut Parser<'_>) -> Parsed {
    if p.eat(Bang) && !(p.at(Integer) && p.bytes().iter().all(u8::is_ascii_digit)) {
        return p.expected("a metadata node's number or name");
    }
    name_and_equals(p, MetadataId)?;
    old_forms::metadata_word(p);
    p.eat_word("distinct");
    if p.at(MetadataId) || (p.at(Bang) && p.peek(1).0 != OpenBrace) {
        return p.fail("a numbered node is a list such as `!{...}`, or a specialised node such as `!DIFile(...)`");
    }
    metadata::node(p)
}

fn named_metadata(p: &mut Parser<'_>) -> Parsed {
    name_and_equals(p, MetadataName)?;
    p.node(MetadataTuple, |p| {
        p.expect(Bang)?;
        p.list(OpenBrace, CloseBrace, |p| match (p.kind(), p.text()) {
            (MetadataId, _) => metadata::node(p),
            (MetadataName, head) if names::node_kind(head) == "DIExpression" => metadata::node(p),
            (Bang, _) if p.peek(1).0 == Integer => metadata::node(p),
            _ => p.expected("a numbered node such as `!0`"),
        })
    })
}

/// The optional words that start a global or a function. Tells whether they make it external.
pub fn linkage(p: &mut Parser<'_>) -> bool {
    let is_external = matches!(p.word(), "external" | "extern_weak");
    old_forms::linkage(p);
    for words in [LINKAGES, PREEMPTIONS, VISIBILITIES, DLL_STORAGES] {
        p.eat_one_of(words, Word);
    }
    is_external
}

fn global(p: &mut Parser<'_>) -> Parsed<SyntaxKind> {
    name_and_equals(p, Global)?;
    let start = p.span().start;
    let import = (p.word() == "dllimport").then(|| p.span());
    let is_external = linkage(p);
    if p.word() == "thread_local" {
        keyword_then(p, Clause, |p| match p.kind() {
            OpenParen => p.in_parens(|p| p.expect_one_of(TLS_MODELS, Word, "a model of thread-local storage")),
            _ => Ok(()),
        })?;
    }
    p.eat_one_of(UNNAMED_ADDRESSES, Word);
    if matches!(p.word(), "alias" | "ifunc") {
        return alias(p, start).map(|()| Alias);
    }
    let space = p.span().start;
    address_space(p)?;
    old_forms::unnamed_address_after_space(p, space);
    p.eat_word("externally_initialized");
    if !p.eat_one_of(&["global", "constant"], Word) {
        return p.expected("`global` or `constant`");
    }
    ty(p)?;
    let lacks_value = |p: &Parser<'_>| p.at(End) || p.at(Comma) || p.at_item();
    if let Some(word) = import.filter(|_| lacks_value(p)) {
        old_forms::imported_variable(p, word);
    } else if !is_external {
        if lacks_value(p) {
            let message = "this global needs an initial value, or `external` if it is defined elsewhere";
            return p.report(Diagnostic::new(Code::Syntax, p.previous(), message));
        }
        value(p)?;
    }
    while p.eat(Comma) {
        property(p)?;
    }
    attributes::of_function(p).map(|()| GlobalVariable)
}

fn property(p: &mut Parser<'_>) -> Parsed {
    match p.word() {
        "align" => instructions::alignment(p),
        "comdat" => comdat_clause(p),
        "section" | "partition" | "code_model" => keyword_then(p, Clause, |p| p.expect(String)),
        _ if metadata::at_attachment(p) => metadata::attachment(p),
        _ if p.eat_one_of(SANITIZER_MARKS, Word) => Ok(()),
        _ => p.expected("a property such as `align`, `section` or `comdat`"),
    }
}

pub fn comdat_clause(p: &mut Parser<'_>) -> Parsed {
    keyword_then(p, Clause, |p| {
        if p.at(OpenParen) {
            return p.in_parens(|p| p.expect(ComdatName));
        }
        old_forms::bare_comdat(p);
        Ok(())
    })
}

/// `start` is where its linkage stands, or would.
fn alias(p: &mut Parser<'_>, start: u32) -> Parsed {
    let is_ifunc = p.word() == "ifunc";
    p.bump();
    old_forms::linkage_after_alias(p, start);
    aliasee(p)?;
    while p.eat(Comma) {
        if p.word() != "partition" && !(is_ifunc && p.at(MetadataName)) {
            return p.expected("`partition`");
        }
        property(p)?;
    }
    Ok(())
}

/// `i32, ptr @g`
fn aliasee(p: &mut Parser<'_>) -> Parsed {
    if p.word() == "bitcast" {
        return old_forms::lone_cast(p);
    }
    let pointee = ty_and_pointee(p)?;
    let is_old = old_forms::lone_aliasee(p, pointee);
    if is_old {
        return value(p);
    }
    p.expect(Comma)?;
    // These expressions tell their own type.
    if matches!(p.word(), "bitcast" | "getelementptr" | "addrspacecast" | "inttoptr") { value(p) } else { operand(p) }
}

/// `uselistorder ptr @g, { 1, 0 }` or `uselistorder_bb @f, %block, { 1, 0 }`
pub fn use_list_order(p: &mut Parser<'_>) -> Parsed {
    if p.eat_word("uselistorder_bb") {
        [Global, Comma, Local].into_iter().try_for_each(|kind| p.expect(kind))?;
    } else {
        p.bump();
        operand(p)?;
    }
    p.expect(Comma)?;
    p.list(OpenBrace, CloseBrace, |p| p.number(u32::MAX.into()).map(drop))
}

/// `^0 = module: (path: "a.o", hash: (0, 0, 0, 0, 0))`
fn summary_entry(p: &mut Parser<'_>) -> Parsed {
    const KINDS: &[&str] = &["module", "gv", "typeid", "typeidCompatibleVTable", "flags", "blockcount"];
    name_and_equals(p, SummaryId)?;
    if !KINDS.contains(&p.text().trim_end_matches(':')) {
        return p.expected(&format!("a kind of summary ({})", KINDS.join(", ")));
    }
    summary_value(p)
}

fn summary_value(p: &mut Parser<'_>) -> Parsed {
    p.nested(|p| match p.kind() {
        Label | Word if p.at(Label) || p.peek(1).0 == Colon => p.node(SummaryField, |p| {
            p.bump_as(FieldName);
            p.eat(Colon);
            summary_value(p)
        }),
        OpenParen => p.node(SummaryList, |p| p.list(OpenParen, CloseParen, summary_value)),
        OpenBracket => p.node(SummaryList, |p| p.list(OpenBracket, CloseBracket, summary_value)),
        Word | Integer | String | SummaryId if !p.at_definition() => {
            // A reference may be qualified: `readonly ^3`.
            if p.eat_one_of(&["readonly", "writeonly"], Word) { summary_value(p) } else { p.expect(p.kind()) }
        }
        _ => p.expected("a value"),
    })
}
