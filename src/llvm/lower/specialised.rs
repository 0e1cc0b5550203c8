//! Lowers specialised nodes such as `!DILocation(...)`.

use super::values::Locals;
use super::{Lowerer, integer};
use crate::llvm::model::{Link, Metadata, Specialised, thin};
use crate::llvm::syntax::{Element, Node, SyntaxKind::*, Token, names, plain_fields};
use crate::llvm::tables::debug_info::{self, Distinct, Value};
use crate::llvm::tables::dwarf::{self, Enumeration};
use crate::llvm::tables::dwarf_meanings::{DEFINITION, TAGS, flag_bits};
use crate::llvm::tables::node_kinds::Kind;
use crate::llvm::tables::releases::REFEREE;

impl Lowerer<'_> {
    /// Records the node, and what its fields refer to.
    pub(super) fn specialised_node(&mut self, node: Node<'_>, locals: Locals, distinct: bool) -> Metadata {
        let Some(head) = node.children().next().and_then(Element::token) else { return Metadata::Unknown };
        let mut lowered = Specialised { distinct, ..Specialised::at(node.span) };
        let kind = names::node_kind(head.text);
        let metadata = if kind == "DIArgList" {
            Metadata::Arguments(thin(self.listed_arguments(node, locals)))
        } else {
            self.fields(node, debug_info::lookup(&kind), &mut lowered);
            if kind == "DIExpression" {
                lowered.kind = Kind::Expression;
                lowered.given = node.all_children().any(|child| matches!(child.kind(), Word | Integer)).into();
                lowered.is_plain = node.children().skip(1).all(is_plain_in_expression);
            }
            Metadata::Specialised(self.tables.specialised.len() as u32)
        };
        self.tables.specialised.push(lowered);
        metadata
    }

    fn listed_arguments(&mut self, node: Node<'_>, locals: Locals) -> Vec<crate::llvm::model::Operand> {
        let labelled = |after: &[Element<'_>; 2]| after[0].kind() == FieldName;
        let children: Vec<Element<'_>> = node.children().collect();
        let unlabelled = children.array_windows().filter(|pair| !labelled(pair)).filter_map(|[_, it]| it.node());
        unlabelled.filter(|child| child.kind == Operand).map(|it| self.value_as_metadata(it, locals)).collect()
    }

    fn fields(&mut self, node: Node<'_>, info: Option<&'static debug_info::Node>, lowered: &mut Specialised) {
        let mut reader =
            Reader { node: lowered, info, position: None, written: 0, is_sound: true, is_plain: true, own_flags: None };
        // An inner node adds its links before this one is complete.
        let first = self.open_links.len();
        for child in node.all_children() {
            match child {
                Element::Token(list) if list.kind == PlainFields => self.plain_fields(list, &mut reader),
                Element::Token(token) => self.field_token(token, &mut reader),
                Element::Node(_) => {
                    let metadata = self.metadata(child, None).metadata;
                    let target = self.tables.inline_fields.len() as u32;
                    self.tables.inline_fields.push(metadata);
                    self.open_links.extend(reader.link().map(|field| Link { field, is_numbered: false, target }));
                }
            }
        }
        reader.finish();
        lowered.first_link = self.tables.links.len() as u32;
        lowered.link_count = (self.open_links.len() - first) as u8;
        self.tables.links.extend(self.open_links.drain(first..));
    }

    fn plain_fields(&mut self, list: Token<'_>, reader: &mut Reader<'_>) {
        let from = &self.tokens[self.tokens.partition_point(|(_, span)| span.start < list.span.start)..];
        for &(kind, span) in from.iter().take_while(|(_, span)| span.start < list.span.end) {
            let text = &list.text[(span.start - list.span.start) as usize..(span.end - list.span.start) as usize];
            self.field_token(Token { kind: plain_fields::kind_of(self.text, (kind, span)), span, text }, reader);
        }
    }

    #[inline]
    fn field_token(&mut self, token: Token<'_>, reader: &mut Reader<'_>) {
        if token.kind != MetadataId {
            return reader.token(token);
        }
        let target = self.refer_to_node(token);
        self.open_links.extend(reader.link().map(|field| Link { field, is_numbered: true, target }));
    }
}

/// Takes note of a node's fields, token by token.
struct Reader<'n> {
    node: &'n mut Specialised,
    info: Option<&'static debug_info::Node>,
    /// Of the field whose value is being read.
    position: Option<usize>,
    /// A bit for each field so far.
    written: u32,
    is_sound: bool,
    is_plain: bool,
    /// A subprogram's `spFlags`, which overrule its `isDefinition`.
    own_flags: Option<u32>,
}

impl Reader<'_> {
    #[inline]
    fn token(&mut self, token: Token<'_>) {
        match token.kind {
            FieldName => {
                let name = crate::ir::unquoted(&token.text[..token.text.len() - 1]);
                let position = self.info.and_then(|info| info.position(name));
                self.position = position.filter(|position| self.written & (1 << position) == 0);
                self.written |= self.position.map_or(0, |position| 1 << position);
                self.is_sound &= self.position.is_some();
                self.is_plain &= self.field().is_some_and(|field| field.since <= REFEREE);
            }
            Comma => self.position = None,
            Bar => self.is_plain &= self.field().is_some_and(|field| matches!(field.value, Value::Flags(_))),
            Word | Integer | String | ConstantWord => self.value(token),
            MetadataName | OpenParen | CloseParen => {}
            _ => self.is_plain = false,
        }
    }

    fn field(&self) -> Option<&'static debug_info::Field> {
        Some(&self.info?.fields[self.position?])
    }

    fn value(&mut self, token: Token<'_>) {
        let Some((info, position)) = self.info.zip(self.position) else {
            self.is_sound = false;
            return;
        };
        if !matches!(token.text, "null" | "false") {
            self.node.given |= 1 << position;
        }
        let field = &info.fields[position];
        self.is_plain &= plainly_suits(token, field.value);
        let (Value::Word(words) | Value::Flags(words)) = field.value else {
            self.node.is_definition &= token.text != "false" || field.name != "isDefinition";
            return;
        };
        let number = (token.kind == Integer).then(|| integer(token)).flatten();
        self.is_sound &= number.is_some() || words.contains(token.text);
        let bits = || number.map_or_else(|| flag_bits(token.text), |bits| bits as u32);
        match field.name {
            "flags" => self.node.flags |= bits(),
            "spFlags" => self.own_flags = Some(self.own_flags.unwrap_or(0) | bits()),
            "tag" => {
                let tag = TAGS.iter().find(|tag| tag.word == token.text || number == Some(tag.number.into()));
                self.node.tag = tag.map_or(0, |tag| tag.number);
            }
            _ => {}
        }
    }

    /// Notes that the field holds metadata, and gives its position.
    #[inline]
    fn link(&mut self) -> Option<u8> {
        self.is_sound &= self.position.is_some();
        self.is_plain &= self.field().is_some_and(|field| {
            matches!(field.value, Value::Metadata { .. } | Value::SignedOrNode { .. } | Value::UnsignedOrNode)
        });
        let position = self.position?;
        self.node.given |= 1 << position;
        Some(position as u8)
    }

    fn finish(self) {
        let Some(info) = self.info else { return };
        if let Some(flags) = self.own_flags {
            self.node.is_definition = flags & DEFINITION.bit != 0;
        }
        let mut fields = info.fields.iter().enumerate();
        let is_whole = fields.all(|(position, field)| !field.required || self.written & (1 << position) != 0);
        let must_be_distinct =
            info.distinct == Distinct::Always || (info.distinct == Distinct::IfDefinition && self.node.is_definition);
        if self.is_sound && is_whole && (self.node.distinct || !must_be_distinct) {
            self.node.kind = info.kind;
            self.node.is_plain = self.is_plain && info.since <= REFEREE && info.relations().is_empty();
        }
    }
}

/// True for what compilers write. Where it is false, the rule of fields decides.
fn plainly_suits(token: Token<'_>, value: Value) -> bool {
    let is_at_most = |max: u64| token.text.parse().is_ok_and(|number: u64| number <= max);
    match (token.kind, value) {
        (Integer, Value::Unsigned { max }) => is_at_most(max),
        (Integer, Value::UnsignedOrNode | Value::SignedOrNode { .. }) => is_at_most(u32::MAX.into()),
        (String, Value::Text { may_be_empty }) => may_be_empty || token.text != "\"\"",
        (Word, Value::Word(_) | Value::Flags(_)) => token.text != dwarf::REMOVED.0,
        (ConstantWord, Value::Bool) => matches!(token.text, "true" | "false"),
        (ConstantWord, Value::Metadata { may_be_null }) => may_be_null && token.text == "null",
        _ => false,
    }
}

fn is_plain_in_expression(element: Element<'_>) -> bool {
    element.token().is_some_and(|token| match token.kind {
        Word => Enumeration::Operation.contains(token.text),
        Integer => token.text.parse::<u64>().is_ok(),
        kind => matches!(kind, OpenParen | Comma | CloseParen),
    })
}
