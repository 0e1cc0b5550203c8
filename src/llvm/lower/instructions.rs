//! Lowers instructions and constant expressions, which share one shape.

use super::values::Locals;
use super::{Lowerer, integer, number, word_in};
use crate::ir::{Code, Entry, Role, exact};
use crate::llvm::model::{self, Call, Extra, PlacedAttribute, Slot, Type, Value, Written};
use crate::llvm::syntax::{Element, Node, SyntaxKind::*, Token};
use crate::llvm::tables::opcodes::{self, ATOMIC_OPERATIONS, ORDERINGS, Opcode as Op, TAIL_KINDS};
use crate::llvm::tables::relaxations;
use crate::llvm::tables::releases::{self, Releases, Syntax};
use crate::text::Span;

/// An instruction's parts, gathered from left to right.
struct Parts {
    opcode: Op,
    locals: Locals,
    lists: Lists,
    ty: Option<Written>,
    alignment: Option<model::Number>,
    indices: Vec<model::Number>,
    address_space: Option<model::AddressSpace>,
    convention: Option<model::Convention>,
    callee: Option<model::Operand>,
    /// The number of arguments, their span and their `...`.
    arguments: (u32, Span, Option<Span>),
    bundles: Vec<model::Bundle>,
    unwinds: bool,
}

/// The lists that most instructions have. Their room passes from one instruction to the next.
#[derive(Default)]
pub(super) struct Lists {
    words: Vec<model::Word>,
    operands: Vec<model::Operand>,
    attachments: Vec<model::Attachment>,
    attributes: Vec<PlacedAttribute>,
}

pub(super) fn opcode_of(node: Node<'_>) -> Option<(Op, Span)> {
    let token = node.token(Opcode)?;
    Some((Op::from_name(token.text)?, token.span))
}

impl Lowerer<'_> {
    pub(super) fn expression(&mut self, node: Node<'_>) -> Option<model::Instruction> {
        let (opcode, span) = opcode_of(node)?;
        self.dated(Syntax::Expression(opcode.name()), opcode.as_constant()?, span);
        Some(self.instruction(node, (opcode, span), None))
    }

    pub(super) fn instruction(
        &mut self,
        node: Node<'_>,
        (opcode, opcode_span): (Op, Span),
        locals: Locals,
    ) -> model::Instruction {
        self.keyword_since(opcode.name(), opcode.releases().first, opcode_span);
        let mut parts = Parts {
            opcode,
            locals,
            lists: std::mem::take(&mut self.spare_lists),
            ty: None,
            alignment: None,
            indices: Vec::new(),
            address_space: None,
            convention: None,
            callee: None,
            arguments: Default::default(),
            bundles: Vec::new(),
            unwinds: false,
        };
        for child in node.all_children() {
            match child.kind() {
                Whitespace | Comment | Comma | OpenParen | CloseParen => {}
                kind if kind != Flag && child.span().start < opcode_span.end => {}
                _ => self.part(child, &mut parts),
            }
        }

        let (argument_count, arguments_span, ellipsis) = parts.arguments;
        self.spare_lists = parts.lists;
        let lists = &mut self.spare_lists;
        let convention = parts.convention;
        let attributes = exact(&mut lists.attributes).into();
        let bundles = parts.bundles.into();
        let extra = match (parts.callee, parts.address_space) {
            (Some(callee), _) => Some(Extra::Call(Call {
                callee,
                convention,
                attributes,
                argument_count,
                arguments_span,
                ellipsis,
                bundles,
            })),
            (None, Some(space)) => Some(Extra::AddressSpace(space)),
            (None, None) if parts.unwinds => Some(Extra::Unwinds),
            (None, None) => (!parts.indices.is_empty()).then_some(Extra::Indices(parts.indices)),
        };
        model::Instruction {
            opcode,
            opcode_span,
            words: exact(&mut lists.words).into(),
            ty: parts.ty,
            operands: exact(&mut lists.operands).into(),
            alignment: parts.alignment,
            attachments: exact(&mut lists.attachments).into(),
            extra: extra.map(Box::new),
        }
    }

    fn part(&mut self, child: Element<'_>, parts: &mut Parts) {
        match (child.kind(), child) {
            (Flag | Predicate | Ordering | Word, Element::Token(token)) => {
                let is_repeated = || parts.lists.words.iter().any(|word| word.text == token.text);
                if parts.opcode == Op::GetElementPtr && token.text == "inbounds" && is_repeated() {
                    self.feature(relaxations::REPEATED_FLAGS, token.span);
                }
                parts.lists.words.extend(self.word(token, parts.opcode))
            }
            (Operand, Element::Node(node)) => {
                // A `catchswitch` has its handlers in a list.
                parts.unwinds = parts.opcode == Op::CatchSwitch;
                self.push_operand(node, parts);
            }
            (OperandList, Element::Node(node)) => node.nodes().for_each(|node| self.push_operand(node, parts)),
            (Incoming, Element::Node(node)) => parts.lists.operands.extend(self.incoming(node, parts.ty.clone())),
            (Alignment, Element::Node(node)) => parts.alignment = node.token(Integer).map(number),
            (Attachment, Element::Node(node)) => parts.lists.attachments.extend(self.attachment(node)),
            (AddressSpace, Element::Node(node)) => parts.address_space = Some(self.address_space(node)),
            (CallingConvention, Element::Node(node)) => parts.convention = self.convention(node),
            (Arguments, Element::Node(node)) => self.arguments(node, parts),
            (Bundles, Element::Node(node)) => parts.bundles = node.nodes().map(|node| self.bundle(node)).collect(),
            (Clause, Element::Node(node)) => self.instruction_clause(node, parts),
            (Integer, Element::Token(token)) if matches!(parts.opcode.form(), opcodes::Form::Indexed(_)) => {
                parts.indices.push(number(token));
            }
            (kind, _) if kind.is_attribute() => {
                let slot = if parts.callee.is_some() { Slot::Function } else { Slot::Result };
                parts.lists.attributes.extend(self.attribute(child, slot));
            }
            (kind, _) if kind.is_type() => {
                let may_be_void = parts.opcode.is_call() || parts.opcode == Op::Ret;
                let ty = if may_be_void { self.result_type(child) } else { self.ty(child) };
                parts.ty = Some(Written { ty, span: child.span() });
            }
            _ => self.untyped_value(child, parts),
        }
    }

    fn word(&mut self, token: Token<'_>, opcode: Op) -> Option<model::Word> {
        let table = if token.kind == Flag { opcode.flags() } else { ATOMIC_OPERATIONS };
        if let Some(&(text, since)) = table.iter().find(|(text, _)| *text == token.text) {
            self.dated(Syntax::Flag(opcode.name(), text), Releases::since(since), token.span);
            return Some(model::Word { text, span: token.span });
        }
        if token.text == "inrange" {
            self.feature(releases::INRANGE_INDEX, token.span);
        }
        [opcode.predicates(), TAIL_KINDS, ORDERINGS, &["cleanup"]].into_iter().find_map(|table| word_in(table, token))
    }

    fn push_operand(&mut self, node: Node<'_>, parts: &mut Parts) {
        let is_jump = parts.opcode == Op::Br && node.token(TypeWord).is_some_and(|ty| ty.text == "label");
        let is_target = is_jump || model::Instruction::has_target_at(parts.opcode, parts.lists.operands.len());
        parts.lists.operands.push(self.operand(node, if is_target { Some(Role::Target) } else { parts.locals }));
    }

    /// A callee, the second operand of `add i32 a, b`, or the token after `within` or `from`.
    fn untyped_value(&mut self, child: Element<'_>, parts: &mut Parts) {
        let implied = |ty| Written { ty, span: Span::at(child.span().start) };
        if parts.opcode.is_call() {
            let pointer = Type::Pointer(parts.address_space.unwrap_or(model::AddressSpace::Program), None);
            parts.callee = Some(self.typed(implied(pointer), child, parts.locals));
        } else {
            let first = parts.lists.operands.first().map(|first| Written { ty: first.ty.clone(), span: first.ty_span });
            parts.lists.operands.push(self.typed(first.unwrap_or(implied(Type::Token)), child, parts.locals));
        }
    }

    fn incoming(&mut self, node: Node<'_>, ty: Option<Written>) -> Option<model::Operand> {
        let id = self.function.as_ref()?.next_entry();
        let mut children = node.children().skip(1).step_by(2);
        let operand = self.typed(ty?, children.next()?, Some(Role::Incoming(id)));
        let Value::Local(source) = self.local(children.next()?.token()?, Some(Role::Source(id))) else { return None };
        let value = if let Value::Local(value) = operand.value { Some(value) } else { None };
        self.function.as_mut()?.entry(Entry { span: node.span, value_span: operand.span, value, source });
        Some(operand)
    }

    fn arguments(&mut self, node: Node<'_>, parts: &mut Parts) {
        for (index, argument) in (0..).zip(node.nodes()) {
            let Lists { operands, attributes, .. } = &mut parts.lists;
            operands.push(self.argument(argument, parts.locals, Slot::Parameter(index), attributes));
        }
        parts.arguments = (parts.lists.operands.len() as u32, node.span, node.token(Ellipsis).map(|token| token.span));
    }

    fn bundle(&mut self, node: Node<'_>) -> model::Bundle {
        let tag = node.token(String).map(|tag| self.string(tag)).unwrap_or_default();
        model::Bundle {
            tag,
            span: node.span,
            operands: node.nodes().map(|it| self.operand(it, Some(Role::Operand))).collect(),
        }
    }

    fn instruction_clause(&mut self, node: Node<'_>, parts: &mut Parts) {
        let Some(keyword) = node.token(Word) else { return };
        if keyword.text == "inrange" {
            self.feature(releases::INRANGE_BOUNDS, node.span);
            let bounds: Vec<i128> = node.tokens().filter(|token| token.kind == Integer).filter_map(integer).collect();
            if matches!(bounds[..], [start, end] if start >= end && start <= i32::MAX.into()) {
                self.error(Code::InvalidOperand, node.span, "this range must end after it starts");
            }
        }
        parts.lists.words.extend(word_in(&["catch", "filter"], keyword));
        parts.lists.operands.extend(node.node(Operand).map(|operand| self.operand(operand, None)));
    }
}
