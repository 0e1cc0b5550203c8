//! Lowers global variables, aliases and the headers of functions, which share most of their parts.

use std::sync::Arc;

use super::types::types_in;
use super::{Lowerer, number, word_in};
use crate::ir::{Key, Name, Reference, Space, SymbolKind};
use crate::llvm::model::{self, GlobalKind, GlobalSummary, PlacedAttribute, Slot, Type, Written};
use crate::llvm::syntax::{Element, Node, SyntaxKind::*, Token};
use crate::llvm::tables::keywords::{self, *};
use crate::llvm::tables::opcodes::Form;
use crate::text::Span;

const OTHER_WORDS: &[&str] = &["constant", "externally_initialized"];
const CLAUSES: &[&str] = &[
    "section",
    "partition",
    "comdat",
    "code_model",
    "thread_local",
    "prefalign",
    "gc",
    "prefix",
    "prologue",
    "personality",
];

impl Lowerer<'_> {
    pub(super) fn function(&mut self, node: Node<'_>) {
        let Some(header) = node.nodes().next() else { return };
        let body = node.node(Body);
        let (name, position) = if header.kind == Body {
            (None, None)
        } else if header.kind == Header {
            let position = self.global(header, node.span, body.map(|_| self.tables.definitions.len()));
            (position.map(|position| self.tables.globals[position].name.clone()), position)
        } else {
            (self.broken_item(header, node.span).map(|key| key.name), None)
        };
        if let Some(body) = body {
            self.body(node, name.unwrap_or("\"\"".into()), position, body);
        }
    }

    /// Adds a global to the tables, and gives its position. `span` is that of the whole item.
    pub(super) fn global(&mut self, node: Node<'_>, span: Span, definition: Option<usize>) -> Option<usize> {
        let name = node.token(Global)?;
        let key = Key::clone(&self.key(name));
        let kind = match node.kind {
            Header => GlobalKind::Function,
            GlobalVariable => GlobalKind::Variable,
            _ if node.tokens().any(|token| token.text == "ifunc") => GlobalKind::IFunc,
            _ => GlobalKind::Alias,
        };
        let mut global = model::Global {
            kind,
            name: key.name.clone(),
            name_span: name.span,
            words: node
                .tokens()
                .filter(|token| token.kind == Word)
                .filter_map(|token| self.global_word(token))
                .collect(),
            ty: Written { ty: Type::Unknown, span: name.span },
            address_space: if node.kind == Header {
                model::AddressSpace::Program
            } else {
                model::AddressSpace::Number(0)
            },
            value: None,
            definition,
            parameters: Box::default(),
            convention: None,
            attributes: Box::default(),
            alignment: None,
            clauses: Box::default(),
            attachments: Box::default(),
        };
        self.global_parts(node, &mut global);

        let symbol_kind = match kind {
            GlobalKind::Function if definition.is_some() => SymbolKind::Function,
            GlobalKind::Function => SymbolKind::Declaration,
            GlobalKind::Variable if global.word("constant").is_some() => SymbolKind::Constant,
            GlobalKind::Variable => SymbolKind::Variable,
            GlobalKind::Alias | GlobalKind::IFunc => SymbolKind::Alias,
        };
        self.define(key, symbol_kind, name.span, span, Some(Arc::new(GlobalSummary::of(&global, self.text))));
        self.tables.globals.push(global);
        Some(self.tables.globals.len() - 1)
    }

    fn global_word(&mut self, token: Token<'_>) -> Option<model::Word> {
        let tables =
            [LINKAGES, PREEMPTIONS, VISIBILITIES, DLL_STORAGES, UNNAMED_ADDRESSES, SANITIZER_MARKS, OTHER_WORDS];
        let word = tables.into_iter().find_map(|table| word_in(table, token))?;
        self.dated_keyword(word);
        Some(word)
    }

    fn dated_keyword(&mut self, word: model::Word) {
        if let Some(releases) = keywords::releases_of(word.text) {
            self.keyword_since(word.text, releases.first, word.span);
        }
    }

    fn global_parts(&mut self, node: Node<'_>, global: &mut model::Global) {
        let mut attributes = Vec::new();
        let mut clauses = Vec::new();
        let mut attachments = Vec::new();
        let name_span = global.name_span;
        for child in node.children().filter(|child| child.span() != name_span) {
            match (child.kind(), child) {
                (Word | Equals | Comma, _) => {}
                (Parameters, Element::Node(list)) => self.signature(list, global, &mut attributes),
                (CallingConvention, Element::Node(node)) => global.convention = self.convention(node),
                (AddressSpace, Element::Node(node)) => global.address_space = self.address_space(node),
                (Alignment, Element::Node(node)) => global.alignment = node.token(Integer).map(number),
                (Attachment, Element::Node(node)) => attachments.extend(self.attachment(node)),
                (Clause, Element::Node(node)) => clauses.extend(self.clause(node, &global.name)),
                (Operand, Element::Node(node)) => global.value = Some(self.operand(node, None)),
                (kind, _) if kind.is_attribute() => {
                    let slot = if child.span() < global.name_span { Slot::Result } else { Slot::Function };
                    attributes.extend(self.attribute(child, slot));
                }
                (kind, _) if kind.is_type() && node.kind == Header => {
                    global.ty = Written { ty: self.returned(child), span: child.span() };
                }
                (kind, _) if kind.is_type() => global.ty = self.written(child),
                _ if node.kind == Alias => {
                    let implied = Written { ty: Type::Unknown, span: Span::at(child.span().start) };
                    global.value = Some(self.typed(implied, child, None));
                }
                _ => global.value = Some(self.typed(global.ty.clone(), child, None)),
            }
        }
        if node.kind == Alias {
            global.address_space = global.value.as_ref().map_or(model::AddressSpace::Unknown, address_space_of);
        }
        global.attributes = attributes.into();
        global.clauses = clauses.into();
        global.attachments = attachments.into();
    }

    /// Turns the function's type so far, its result's, into the whole signature.
    fn signature(&mut self, list: Node<'_>, global: &mut model::Global, attributes: &mut Vec<PlacedAttribute>) {
        if global.definition.is_none() {
            self.check_declared_parameters(list);
        }
        let mut parameters = Vec::new();
        for (index, parameter) in (0..).zip(list.nodes()) {
            parameters.extend(types_in(parameter).map(|ty| Written { ty: self.parameter_type(ty), span: ty.span() }));
            let written = parameter.children().filter(|child| child.kind().is_attribute());
            attributes.extend(written.filter_map(|child| self.attribute(child, Slot::Parameter(index))));
        }
        global.ty.ty = Type::Function(Arc::new(model::FunctionType {
            result: global.ty.ty.clone(),
            parameters: parameters.iter().map(|parameter| parameter.ty.clone()).collect(),
            variadic: list.token(Ellipsis).is_some(),
        }));
        global.parameters = parameters.into();
        self.parameter_numbers(list, global.definition.is_some());
    }

    fn clause(&mut self, node: Node<'_>, owner: &Name) -> Option<model::Clause> {
        let keyword = word_in(CLAUSES, node.token(Word)?)?;
        self.dated_keyword(keyword);
        if node.span == keyword.span && keyword.text == "comdat" {
            // It means the comdat of its owner's name. `verify` says so if there is none.
            let key = Key::new(Space::Comdat, owner.clone());
            self.unit.references.push(Reference { key, span: keyword.span, doubtful: true });
        }
        Some(model::Clause {
            keyword: keyword.text,
            span: node.span,
            text: node.token(String).map(|text| self.string(text)),
            comdat: node.token(ComdatName).map(|name| self.refer(name).name.clone()),
            operand: node.node(Operand).map(|operand| self.operand(operand, None)),
        })
    }
}

/// An alias lives in the address space of what it stands for.
fn address_space_of(aliasee: &model::Operand) -> model::AddressSpace {
    let ty = match &aliasee.value {
        model::Value::Expression(expression) if aliasee.ty_span.is_empty() => match expression.opcode.form() {
            Form::Cast => expression.ty.as_ref().map(|to| &to.ty),
            _ => expression.base().map(|base| &base.ty),
        },
        _ => Some(&aliasee.ty),
    };
    if let Some(Type::Pointer(space, _)) = ty { *space } else { model::AddressSpace::Unknown }
}
