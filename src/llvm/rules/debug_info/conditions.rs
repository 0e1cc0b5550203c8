//! What a node's fields must hold together, once each refers to the right kind.

use super::flaw::Flaws;
use super::scopes::Scopes;
use super::wording::{kind_of, named, pointing_to, string_in};
use super::{expressions, links, repairs, subprograms, types};
use crate::llvm::model::{Node, PieceKind};
use crate::llvm::tables::debug_links::LOCAL_SCOPE;
use crate::llvm::tables::dwarf_meanings::{CHECKSUMS, MACRO_FILE_TYPES, MACRO_TYPES};
use crate::llvm::tables::node_kinds::Kind;

pub fn check(node: Node<'_>, scopes: &Scopes, flaws: &mut Flaws) {
    match node.kind() {
        Kind::Location | Kind::LexicalBlockFile => check_local_scope(node, flaws),
        Kind::LexicalBlock => {
            check_local_scope(node, flaws);
            check_column(node, flaws);
        }
        Kind::Subprogram => subprograms::check(node, scopes, flaws),
        Kind::Expression => expressions::check(node, flaws),
        Kind::CompileUnit => check_unit(node, flaws),
        Kind::File => check_checksum(node, flaws),
        Kind::GlobalVariable if node.is_definition() && !node.has("type") => {
            flaws.at_field(node, "type", "a global variable that is defined here needs a `type:`");
        }
        Kind::GlobalVariableExpression => check_global(node, flaws),
        Kind::Module => check_name(node, flaws),
        Kind::Macro => {
            check_macro_type(node, MACRO_TYPES, flaws);
            check_name(node, flaws);
        }
        Kind::MacroFile => check_macro_type(node, MACRO_FILE_TYPES, flaws),
        Kind::Generic if node.field("tag").is_some_and(|it| it.value.is_among(&[("DW_TAG_null", 0)])) => {
            flaws.at_field(node, "tag", "a `!GenericDINode` needs a tag other than 0");
        }
        _ => types::check(node, flaws),
    }
}

fn check_local_scope(node: Node<'_>, flaws: &mut Flaws) {
    let scope = node.link("scope");
    // A declaration that has a unit was meant for a definition, and is reported itself.
    if scope.kind() == Kind::Subprogram && !scope.is_definition() && !scope.has("unit") {
        let message = format!("{} must lie in a definition, but {} is only declared", kind_of(node), named(scope));
        links::wrong_field(node, "scope", LOCAL_SCOPE, message, flaws);
    }
}

fn check_column(block: Node<'_>, flaws: &mut Flaws) {
    if block.has("column") && block.number_in("line") == Some(0) && block.number_in("column").is_some_and(|it| it > 0) {
        let flaw = flaws.at_field(block, "column", "a block that has a column needs a line");
        flaw.offer(repairs::remove_field(block, "column"));
    }
}

fn check_name(node: Node<'_>, flaws: &mut Flaws) {
    if string_in(node, "name").is_some_and(|name| name.is_empty()) {
        flaws.at_field(node, "name", format!("the name of {} cannot be empty", kind_of(node)));
    }
}

fn check_macro_type(node: Node<'_>, allowed: &[(&str, i128)], flaws: &mut Flaws) {
    if node.field("type").is_some_and(|it| !it.value.is_among(allowed)) {
        let words: Vec<String> = allowed.iter().map(|(word, _)| format!("`{word}`")).collect();
        flaws.at_field(node, "type", format!("`type:` of {} must be {}", kind_of(node), words.join(" or ")));
    }
}

fn check_global(node: Node<'_>, flaws: &mut Flaws) {
    if !node.has("var") {
        flaws.at_field(node, "var", "`var:` must be a `!DIGlobalVariable`, but it is `null`");
    } else if let Some(message) = expressions::misfit(node.link("var"), node.link("expr")) {
        flaws.at_field(node, "expr", message);
    }
}

fn check_unit(unit: Node<'_>, flaws: &mut Flaws) {
    let file = unit.link("file");
    if file.kind() == Kind::File && string_in(file, "filename").is_some_and(|name| name.is_empty()) {
        let flaw = flaws.at_field(unit, "file", "the file of a compile unit needs a `filename:` that is not empty");
        flaw.amend(|diagnostic| pointing_to(diagnostic, file, "it is defined here"));
    }
    for (position, entry) in links::unjudged(unit.link("enums"), "enumerations", flaws) {
        if entry.kind() == Kind::CompositeType && entry.tag() != "DW_TAG_enumeration_type" {
            let message = format!("each entry of `enums:` must be an enumeration, but {} is not", named(entry));
            links::wrong_entry(unit, "enums", position, message, flaws);
        }
    }
    for (position, entry) in links::unjudged(unit.link("retainedTypes"), "declarations", flaws) {
        if entry.kind() == Kind::Subprogram && entry.is_definition() {
            let message = format!("`retainedTypes:` may hold declarations, but {} is a definition", named(entry));
            links::wrong_entry(unit, "retainedTypes", position, message, flaws);
        }
    }
}

fn check_checksum(file: Node<'_>, flaws: &mut Flaws) {
    let Some(kind) = file.has("checksum").then(|| file.field("checksumkind")).flatten() else { return };
    let Some(digits) = string_in(file, "checksum").filter(|_| kind.value.kind == PieceKind::Word) else { return };
    let Some((word, length)) = CHECKSUMS.iter().find(|(word, _)| word.as_bytes() == kind.value.text) else { return };
    if digits.len() != *length || !digits.iter().all(u8::is_ascii_hexdigit) {
        flaws.at_field(file, "checksum", format!("a checksum of the kind `{word}` is {length} hexadecimal digits"));
    }
}
