//! Lowers the top level of a chunk, and the items that are neither globals nor functions.

use std::sync::Arc;

use memchr::memmem;

use super::metadata::metadata_key;
use super::types::types_in;
use super::{Lowerer, number};
use crate::ir::{Code, Key, SymbolKind};
use crate::llvm::data_layout::DataLayout;
use crate::llvm::model::{
    self, Fact, GroupSummary, Metadata, MetadataOperand, OrderOf, Producer, Slot, Stated, Type, TypeSummary,
};
use crate::llvm::syntax::{Element, Node, SyntaxKind::*};
use crate::llvm::tables::releases;
use crate::text::Span;

impl Lowerer<'_> {
    pub(super) fn items(&mut self, root: Node<'_>) {
        // A chunk starts with its module or with an item that is no setting, so this is enough.
        let late =
            root.nodes().skip_while(|item| matches!(item.kind, Setting | Broken)).filter(|item| item.kind == Setting);
        for setting in late {
            self.error(Code::Syntax, setting.span, "this must stand at the top of the module, above every other item");
        }
        for item in root.nodes() {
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
        self.comments(root);
    }

    /// Looks at the tree only where a search of the text shows that it may be worth it.
    fn comments(&mut self, root: Node<'_>) {
        if memmem::find(self.text, b"phiscope:").is_none() && memmem::find(self.text, b"/*").is_none() {
            return;
        }
        for comment in root.leaves().filter(|token| token.kind == Comment) {
            let directive = comment.text.trim_start_matches([';', ' ', '\t']).strip_prefix("phiscope:");
            if comment.text.starts_with("/*") {
                self.feature(releases::BLOCK_COMMENTS, comment.span);
            } else if directive.is_some_and(|rest| rest.trim() == "fragment") {
                self.state(Fact::Fragment, comment.span, Stated);
            }
        }
    }

    fn setting(&mut self, node: Node<'_>) -> Option<()> {
        node.tokens().find(|token| token.text == "datalayout")?;
        let string = node.token(String)?;
        let text = self.string(string);
        match DataLayout::parse(&text) {
            Ok(layout) => self.state(Fact::DataLayout, node.span, layout),
            Err(error) => {
                let is_verbatim = text.len() + 2 == string.text.len();
                let span =
                    if is_verbatim { Span::from(error.range).shifted(string.span.start + 1) } else { string.span };
                self.error(Code::InvalidDataLayout, span, crate::text::printable(error.message.as_bytes()));
            }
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
        let name = item.tokens().find(|token| token.kind != Bang)?;
        let distinct = item.token(Word).is_some();
        let value = item.nodes().next()?;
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
            self.label_reference(&function.name, node.token(Local)?);
            return Some(OrderOf::Block);
        };
        let Some(local) = operand.token(Local).filter(|_| self.function.is_some()) else {
            return Some(OrderOf::Constant(self.operand(operand, None)));
        };
        self.ty(types_in(operand).next()?);
        let spelling = self.spelling(local);
        let name = self.local_name(spelling);
        self.builder().mention(name, local.span);
        Some(OrderOf::Local(name))
    }
}
