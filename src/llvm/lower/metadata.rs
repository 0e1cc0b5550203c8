//! Lowers metadata.

use super::Lowerer;
use super::values::Locals;
use crate::ir::{Code, Key, Reference, Space};
use crate::llvm::model::{self, Metadata, MetadataOperand, Type, thin};
use crate::llvm::syntax::{Element, Node, SyntaxKind, SyntaxKind::*, Token, names};

impl Lowerer<'_> {
    pub(super) fn metadata(&mut self, element: Element<'_>, locals: Locals) -> MetadataOperand {
        let metadata = match element {
            Element::Token(token) if token.kind == MetadataId => Metadata::Node(self.refer_to_node(token)),
            Element::Token(_) => Metadata::Null,
            Element::Node(node) => match node.kind {
                MetadataString => node
                    .token(String)
                    .map_or(Metadata::Unknown, |token| Metadata::String(thin(names::string(token.span.of(self.text))))),
                MetadataTuple => {
                    let mut parts = Vec::with_capacity(metadata_in(node).count());
                    parts.extend(metadata_in(node).map(|part| self.metadata(part, None)));
                    Metadata::Tuple(thin(parts))
                }
                SpecialisedNode => self.specialised_node(node, locals, false),
                _ => Metadata::Value(Box::new(self.value_as_metadata(node, locals))),
            },
        };
        MetadataOperand { metadata, span: element.span() }
    }

    pub(super) fn value_as_metadata(&mut self, node: Node<'_>, locals: Locals) -> model::Operand {
        let mut operand = self.operand(node, locals);
        if operand.ty == Type::Metadata {
            self.error(Code::InvalidMetadata, operand.ty_span, "within metadata, the word `metadata` is not written");
            operand.ty = Type::Unknown;
        }
        operand
    }

    /// Records a use of `!7`.
    pub(super) fn refer_to_node(&mut self, token: Token<'_>) -> u32 {
        let key = metadata_key(token);
        let number = key.name.number().unwrap_or(u32::MAX);
        self.unit.references.push(Reference { key, span: token.span, doubtful: false });
        number
    }

    pub(super) fn attachment(&mut self, node: Node<'_>) -> Option<model::Attachment> {
        let kind_span = node.children().next()?.span();
        Some(model::Attachment { kind_span, node: self.metadata(node.last_child()?, None) })
    }
}

/// The key of `!7` or `!name`.
pub(super) fn metadata_key(token: Token<'_>) -> Key {
    Key::new(Space::Metadata, names::read(token.text.strip_prefix('!').unwrap_or(token.text).as_bytes()))
}

/// The children that are metadata or `null`.
pub(super) fn metadata_in(node: Node<'_>) -> impl Iterator<Item = Element<'_>> {
    let is_metadata = |kind: SyntaxKind| {
        matches!(kind, MetadataId | ConstantWord | MetadataString | MetadataTuple | SpecialisedNode | Operand)
    };
    node.all_children().filter(move |child| is_metadata(child.kind()))
}
