//! Lowers metadata.

use super::Lowerer;
use super::values::Locals;
use crate::ir::{Code, Key, Reference, Space};
use crate::llvm::model::{self, Metadata, MetadataOperand, Type, thin};
use crate::llvm::syntax::{Element, Node, SyntaxKind, SyntaxKind::*, Token, names};
use crate::llvm::tables::debug_info;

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

    /// Records the node, and what its fields refer to.
    pub(super) fn specialised_node(&mut self, node: Node<'_>, locals: Locals, distinct: bool) -> Metadata {
        let Some(head) = node.children().next().and_then(Element::token) else { return Metadata::Unknown };
        let metadata = if head.text == "!DIArgList" {
            let labelled = |after: &[Element<'_>; 2]| after[0].kind() == FieldName;
            let children: Vec<Element<'_>> = node.children().collect();
            let unlabelled = children.array_windows().filter(|pair| !labelled(pair)).filter_map(|[_, it]| it.node());
            let arguments = unlabelled.filter(|child| child.kind == Operand);
            Metadata::Arguments(thin(arguments.map(|it| self.value_as_metadata(it, locals)).collect::<Vec<_>>()))
        } else {
            node.all_children().for_each(|child| self.field_value(child));
            let is_known = head.text == "!DIExpression" || debug_info::lookup(&head.text[1..]).is_some();
            if is_known { Metadata::Specialised } else { Metadata::Unknown }
        };
        self.tables.specialised.push(model::Specialised { span: node.span, distinct });
        metadata
    }

    #[inline]
    fn field_value(&mut self, value: Element<'_>) {
        match value {
            Element::Token(token) if token.kind == MetadataId => _ = self.refer_to_node(token),
            Element::Token(_) => {}
            Element::Node(_) => {
                if let Metadata::Value(operand) = self.metadata(value, None).metadata {
                    self.tables.field_values.push(*operand);
                }
            }
        }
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
