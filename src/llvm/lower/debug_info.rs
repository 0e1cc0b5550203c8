//! Lowers specialised metadata nodes such as `!DILocation(...)`.

use super::Lowerer;
use super::metadata::metadata_in;
use super::values::Locals;
use crate::llvm::model::Metadata;
use crate::llvm::syntax::{Node, SyntaxKind::*};
use crate::llvm::tables::debug_info;

impl Lowerer<'_> {
    pub(super) fn specialised_node(&mut self, node: Node<'_>, locals: Locals, _distinct: bool) -> Metadata {
        let name = node.token(MetadataName).map_or("", |token| &token.text[1..]);
        if name == "DIArgList" {
            let arguments = node.nodes().filter(|argument| argument.kind == Operand);
            return Metadata::Arguments(arguments.map(|argument| self.value_as_metadata(argument, locals)).collect());
        }
        for value in node.nodes().filter(|field| field.kind == Field).flat_map(metadata_in) {
            if let Metadata::Value(operand) = self.metadata(value, None).metadata {
                self.tables.field_values.push(*operand);
            }
        }
        match debug_info::lookup(name) {
            Some(info) => Metadata::Specialised(info.name),
            None if name == "DIExpression" => Metadata::Specialised("DIExpression"),
            None => Metadata::Unknown,
        }
    }
}
