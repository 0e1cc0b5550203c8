//! Lowers operands and constants.

use super::{Lowerer, integer};
use crate::ir::{Code, LabelReference, Name, Role};
use crate::llvm::model::{self, Aggregate, PlacedAttribute, Slot, Thin, Type, Value, Written, thin};
use crate::llvm::syntax::{Element, Node, SyntaxKind::*, Token, names};
use crate::llvm::tables::{relaxations, releases};
use crate::text::Span;

/// What a local name may be where a value stands. `None` within a constant, where it may not be.
pub(super) type Locals = Option<Role>;

impl Lowerer<'_> {
    pub(super) fn operand(&mut self, node: Node<'_>, locals: Locals) -> model::Operand {
        self.argument(node, locals, Slot::Function, &mut Vec::new())
    }

    /// An operand, and the attributes between its type and its value.
    pub(super) fn argument(
        &mut self,
        node: Node<'_>,
        locals: Locals,
        slot: Slot,
        attributes: &mut Vec<PlacedAttribute>,
    ) -> model::Operand {
        let mut written = Written { ty: Type::Unknown, span: Span::at(node.span.start) };
        for child in node.children() {
            match child.kind() {
                kind if kind.is_type() => written = self.written(child),
                kind if kind.is_attribute() => attributes.extend(self.attribute(child, slot)),
                Bang => {}
                _ => return self.typed(written, child, locals),
            }
        }
        model::Operand { ty: written.ty, ty_span: written.span, value: Value::Unknown, span: node.span }
    }

    /// A value whose type is written elsewhere.
    pub(super) fn typed(&mut self, written: Written, element: Element<'_>, locals: Locals) -> model::Operand {
        let locals = match locals {
            Some(Role::Operand | Role::Described) if written.ty == Type::Label => Some(Role::Label),
            other => other,
        };
        let value = match element {
            Element::Token(token) if token.kind != MetadataId => self.simple_value(token, locals),
            Element::Node(node) if !matches!(node.kind, Operand | MetadataString | MetadataTuple | SpecialisedNode) => {
                self.constant(node)
            }
            _ => Value::Metadata(Box::new(self.metadata(element, locals.and(Some(Role::Described))).metadata)),
        };
        model::Operand { ty: written.ty, ty_span: written.span, value, span: element.span() }
    }

    fn simple_value(&mut self, token: Token<'_>, locals: Locals) -> Value {
        match (token.kind, token.text) {
            (Local, _) => self.local(token, locals),
            (Global, _) => Value::Global(self.refer(token)),
            (Integer, _) => match integer(token).map(|value| (value, i64::try_from(value))) {
                Some((_, Ok(small))) => Value::Integer(small),
                wide => Value::WideInteger(wide.map(|(value, _)| Box::new(value))),
            },
            (Float, text) => Value::Float(thin(text)),
            (_, "true") => Value::Bool(true),
            (_, "false") => Value::Bool(false),
            (_, "null") => Value::Null,
            (_, "none") => Value::None,
            (_, "undef") => Value::Undef,
            (_, "poison") => Value::Poison,
            _ => Value::Zero,
        }
    }

    pub(super) fn local(&mut self, token: Token<'_>, locals: Locals) -> Value {
        let Some(role) = locals.filter(|_| self.function.is_some()) else {
            let name = self.name(token);
            self.error(
                Code::InvalidOperand,
                token.span,
                format!("`%{name}` is a local value, but only a constant may stand here"),
            );
            return Value::Unknown;
        };
        let name = self.local_name(token);
        Value::Local(self.builder().operand(name, token.span, role))
    }

    fn constant(&mut self, node: Node<'_>) -> Value {
        let mut aggregate = |kind| Value::Aggregate(kind, self.elements(node));
        match node.kind {
            ArrayConstant => aggregate(Aggregate::Array),
            VectorConstant => aggregate(Aggregate::Vector),
            StructConstant if node.token(OpenAngle).is_some() => aggregate(Aggregate::PackedStruct),
            StructConstant => aggregate(Aggregate::Struct),
            StringConstant => node
                .token(String)
                .map_or(Value::Unknown, |token| Value::Bytes(thin(names::string(token.span.of(self.text))))),
            Splat => {
                self.feature(releases::SPLAT, node.span);
                node.node(Operand).map_or(Value::Unknown, |element| Value::Splat(Box::new(self.operand(element, None))))
            }
            PtrAuth => {
                self.feature(releases::PTRAUTH, node.span);
                if let Some(symbol) = node.nodes().nth(4) {
                    self.feature(relaxations::DEACTIVATION_SYMBOLS, symbol.span);
                }
                Value::PtrAuth(self.elements(node))
            }
            Expression => {
                self.expression(node).map_or(Value::Unknown, |expression| Value::Expression(Box::new(expression)))
            }
            BlockAddress => self.block_address(node).unwrap_or(Value::Unknown),
            GlobalWrapper => match (node.token(Word), node.token(Global)) {
                (Some(word), Some(global)) if word.text == "no_cfi" => Value::NoCfi(self.refer(global)),
                (_, global) => global.map_or(Value::Unknown, |global| Value::DsoLocalEquivalent(self.refer(global))),
            },
            _ => node.tokens().last().map_or(Value::Unknown, |constraints| {
                Value::InlineAsm(Box::new(model::InlineAsm {
                    constraints: self.string(constraints),
                    constraints_span: constraints.span,
                    may_unwind: node.tokens().any(|token| token.text == "unwind"),
                }))
            }),
        }
    }

    fn elements(&mut self, node: Node<'_>) -> Thin<[model::Operand]> {
        let mut elements = Vec::with_capacity(node.node_count());
        elements.extend(node.nodes().map(|element| self.operand(element, None)));
        thin(elements)
    }

    fn block_address(&mut self, node: Node<'_>) -> Option<Value> {
        let function = self.refer(node.token(Global)?);
        let label = self.label_reference(&function.name, node.token(Local)?);
        Some(Value::BlockAddress(Box::new((function, label))))
    }

    pub(super) fn label_reference(&mut self, function: &Name, token: Token<'_>) -> Name {
        if self.function.as_ref().is_some_and(|open| open.body().name == *function) {
            let name = self.local_name(token);
            self.builder().mention(name, token.span);
        }
        let label = self.name(token);
        self.unit.label_references.push(LabelReference {
            function: function.clone(),
            label: label.clone(),
            span: token.span,
        });
        label
    }
}
