//! Lowers the top level of a chunk, and the items that are neither globals nor functions.

use std::ops::Range;
use std::sync::Arc;

use super::metadata::metadata_key;
use super::types::types_in;
use super::{Lowerer, number};
use crate::ir::{Code, Key, SymbolKind, directive};
use crate::llvm::literals::data_layout::{DataLayout, Reading};
use crate::llvm::literals::triple::Triple;
use crate::llvm::model::{
    self, Fact, GroupSummary, Metadata, MetadataOperand, OrderOf, Producer, Slot, Stated, Type, TypeSummary,
};
use crate::llvm::syntax::{Element, Node, SyntaxKind::*};
use crate::llvm::tables::{relaxations, releases};
use crate::text::{Span, printable};

impl Lowerer<'_> {
    pub(super) fn items(&mut self, root: Node<'_>) {
        // A chunk starts with its module or with an item that is no setting, so this is enough.
        let mut is_at_top = true;
        for item in root.nodes() {
            is_at_top &= matches!(item.kind, Setting | Broken);
            if item.kind == Setting && !is_at_top {
                self.error(Code::Syntax, item.span, "this must stand at the top of the module, above every other item");
            }
            match item.kind {
                MetadataDefinition => _ = self.metadata_definition(item),
                Function => self.function(item),
                GlobalVariable | Alias => _ = self.global(item, item.span, None),
                TypeDefinition => _ = self.type_definition(item),
                AttributeGroup => _ = self.attribute_group(item),
                ComdatDefinition => _ = self.comdat_definition(item),
                Setting => _ = self.setting(item),
                UseListOrder => self.use_list_order(item),
                ModuleAsm if item.children().count() > 3 => self.feature(releases::MODULE_ASM_BLOCKS, item.span),
                Broken => _ = self.broken_item(item, item.span),
                _ => {}
            }
        }
    }

    pub(super) fn comment(&mut self, span: Span) {
        let text = span.of(self.text);
        let words = &text[text.iter().take_while(|byte| b"; \t".contains(byte)).count()..];
        if text.starts_with(b"/*") {
            self.feature(releases::BLOCK_COMMENTS, span);
        } else if words.strip_prefix(directive::MARK.as_bytes()).is_some_and(|rest| rest.trim_ascii() == b"fragment") {
            self.state(Fact::Fragment, span, Stated);
        }
    }

    fn setting(&mut self, node: Node<'_>) -> Option<()> {
        let property = node.tokens().find(|token| matches!(token.text, "datalayout" | "triple"))?;
        let string = node.token(String)?;
        let text = self.string(string);
        if property.text == "triple" {
            self.state(Fact::Triple, node.span, Triple(text));
            return Some(());
        }
        let is_verbatim = text.len() + 2 == string.text.len();
        let place = |range: Range<usize>| {
            if is_verbatim { Span::from(range).shifted(string.span.start + 1) } else { string.span }
        };
        match DataLayout::parse(&text) {
            Ok(Reading { layout, flaw, pointer_property }) => {
                self.state(Fact::DataLayout, node.span, layout);
                if let Some((restriction, error)) = flaw {
                    let message = printable(error.message.as_bytes());
                    self.error_since(restriction, Code::InvalidDataLayout, place(error.range), message);
                }
                if let Some(range) = pointer_property {
                    self.feature(relaxations::POINTER_PROPERTIES, place(range));
                }
            }
            Err(error) => self.error(Code::InvalidDataLayout, place(error.range), printable(error.message.as_bytes())),
        }
        Some(())
    }

    fn type_definition(&mut self, node: Node<'_>) -> Option<()> {
        let name = node.token(TypeName)?;
        let key = self.key(name);
        let summary = match types_in(node).nth(1).map(|body| self.ty(body)) {
            None => TypeSummary::Opaque,
            Some(Type::Struct(structure)) => TypeSummary::Struct(structure),
            Some(other) => TypeSummary::Alias(other),
        };
        self.define(Key::clone(&key), SymbolKind::Type, name.span, node.span, Some(Arc::new(summary)));
        self.tables.types.push(model::TypeDefinition { key, name_span: name.span });
        Some(())
    }

    fn comdat_definition(&mut self, node: Node<'_>) -> Option<()> {
        let name = node.token(ComdatName)?;
        let key = Key::clone(&self.key(name));
        self.define(key, SymbolKind::Comdat, name.span, node.span, None);
        Some(())
    }

    fn attribute_group(&mut self, node: Node<'_>) -> Option<()> {
        let name = node.token(GroupId)?;
        let key = Key::clone(&self.key(name));
        let written = node.children().filter(|child| child.kind().is_attribute() && child.kind() != GroupId);
        let attributes: Box<[_]> = written.filter_map(|child| self.attribute(child, Slot::Function)).collect();
        let summary = GroupSummary(attributes.iter().map(|placed| placed.attribute.clone()).collect());
        self.define(key, SymbolKind::Attributes, name.span, node.span, Some(Arc::new(summary)));
        self.tables.groups.push(model::AttributeGroup { attributes });
        Some(())
    }

    fn metadata_definition(&mut self, item: Node<'_>) -> Option<()> {
        let mut parts = item.children().filter(|child| child.kind() != Bang);
        let name = parts.next()?.token()?;
        let distinct = parts.nth(1)?.kind() == Word;
        let value = item.last_child()?.node()?;
        let node = match value.kind {
            SpecialisedNode => {
                MetadataOperand { metadata: self.specialised_node(value, None, distinct), span: value.span }
            }
            _ => self.metadata(Element::Node(value), None),
        };
        if let Metadata::Tuple(parts) = &node.metadata
            && let [MetadataOperand { metadata: Metadata::String(ident), .. }] = &parts[..]
            && let Some(release) = std::str::from_utf8(ident).ok().and_then(releases::of_producer)
        {
            self.state(Fact::Producer, item.span, Producer(release));
        }
        self.tables.metadata.push(model::MetadataDefinition { symbol: self.unit.symbols.len() as u32, distinct, node });
        self.define(metadata_key(name), SymbolKind::Metadata, name.span, item.span, None);
        Some(())
    }

    pub(super) fn use_list_order(&mut self, node: Node<'_>) {
        let indexes = node.tokens().filter(|token| token.kind == Integer).map(number).collect();
        if let Some(of) = self.ordered_value(node) {
            self.tables.use_list_orders.push(model::UseListOrder { span: node.span, of, indexes });
        }
    }

    fn ordered_value(&mut self, node: Node<'_>) -> Option<OrderOf> {
        let Some(operand) = node.node(Operand) else {
            let function = self.refer(node.token(Global)?);
            let label = self.label_reference(&function.name, node.token(Local)?);
            return Some(OrderOf::Block((function.name.clone(), label)));
        };
        let Some(local) = operand.token(Local).filter(|_| self.function.is_some()) else {
            return Some(OrderOf::Constant(self.operand(operand, None)));
        };
        let ty = self.written(types_in(operand).next()?);
        let name = self.local_name(local);
        self.builder().mention(name, local.span);
        Some(OrderOf::Local(name, ty))
    }
}
