//! How messages speak of nodes.

use crate::ir::{Diagnostic, Key, Name, Space};
use crate::llvm::model::Node;
use crate::llvm::syntax::names;
use crate::llvm::tables::debug_info;
use crate::llvm::tables::node_kinds::Kind;
use crate::text::{cut_short, printable};

pub fn key(number: u32) -> Key {
    Key::new(Space::Metadata, Name::Number(number))
}

/// "a `!DIFile`", "a list"
pub fn kind_of(node: Node<'_>) -> String {
    match node.kind() {
        Kind::Tuple if node.parts().is_empty() => "an empty list".to_owned(),
        Kind::Tuple => "a list".to_owned(),
        Kind::Text => "a string".to_owned(),
        Kind::Value => "a value".to_owned(),
        Kind::Null => "`null`".to_owned(),
        Kind::Expression => "a `!DIExpression`".to_owned(),
        Kind::ArgList => "a `!DIArgList`".to_owned(),
        kind => debug_info::of_kind(kind).map_or_else(|| "a node".to_owned(), |info| format!("a `!{}`", info.name)),
    }
}

/// "`!7`", or "this" for what is written in place.
pub fn shown(node: Node<'_>) -> String {
    node.number.map_or_else(|| "this".to_owned(), |number| format!("`!{number}`"))
}

/// "`!7` is a `!DIFile`"
pub fn what_it_is(node: Node<'_>) -> String {
    format!("{} is {}", shown(node), kind_of(node))
}

/// The bytes of a field that holds a string.
pub fn string_in(node: Node<'_>, field: &str) -> Option<Vec<u8>> {
    let text = node.field(field)?.value.text;
    text.starts_with(b"\"").then(|| names::string(text).to_vec())
}

/// "`main` (`!4`)", or the number alone for what has no name.
pub fn named(node: Node<'_>) -> String {
    let name = string_in(node, "name").filter(|name| !name.is_empty()).map(|name| cut_short(printable(&name), 40));
    match (name, node.number) {
        (Some(name), Some(number)) => format!("`{name}` (`!{number}`)"),
        (Some(name), None) => format!("`{name}`"),
        (None, _) => shown(node),
    }
}

/// Adds a numbered node's definition as a related place.
pub fn pointing_to(diagnostic: Diagnostic, node: Node<'_>, message: impl Into<String>) -> Diagnostic {
    match node.number {
        Some(number) => diagnostic.related_symbol(key(number), message),
        None => diagnostic,
    }
}

/// Makes a wrong node one mistake, however many others use it in the same role.
pub fn blaming(diagnostic: Diagnostic, node: Node<'_>, role: &str) -> Diagnostic {
    let Some(number) = node.number else { return diagnostic };
    let subject = Key::new(Space::Fact, format!("{role} {number}").as_str());
    pointing_to(diagnostic, node, "it is defined here").once_for(subject)
}
