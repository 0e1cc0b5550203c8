//! Lowers specialised metadata nodes such as `!DILocation(...)`.
//!
//! They are most of a module with debug information, so their fields are judged in the one pass that
//! records their references, and are not kept. A node gets at most one error.

use std::ops::RangeInclusive;

use super::values::Locals;
use super::{Lowerer, integer};
use crate::ir::{Code, Diagnostic, Fix, Rewrite, unquoted};
use crate::llvm::model::{Metadata, thin};
use crate::llvm::syntax::{Element, Node, SyntaxKind as Kind, Token};
use crate::llvm::tables::debug_info::{self, Distinct, Relation, Value};
use crate::llvm::tables::dwarf::Enumeration;
use crate::llvm::tables::releases::{Releases, Syntax};
use crate::llvm::verdict::{Checked, fail};
use crate::rules::near_names::nearest;
use crate::text::{Span, printable};

const UNSIGNED: RangeInclusive<i128> = 0..=u64::MAX as i128;
/// `DISPFlagDefinition` as a number.
const DEFINITION_FLAG: i128 = 8;

/// What stands between two commas: a field's name and its value, or a value alone.
#[derive(Clone, Copy)]
struct Item<'a>(&'a [Element<'a>]);

impl<'a> Item<'a> {
    fn span(self) -> Span {
        self.0[0].span().cover(self.0[self.0.len() - 1].span())
    }

    fn label(self) -> Option<Token<'a>> {
        self.0[0].token().filter(|first| first.kind == Kind::FieldName)
    }

    /// The value, if it is one token.
    fn text(self) -> &'a str {
        self.values().next().map_or("", text_of)
    }

    /// The value, or each of its flags.
    fn values(self) -> impl Iterator<Item = Element<'a>> {
        self.0.iter().copied().filter(|it| !matches!(it.kind(), Kind::FieldName | Kind::Bar | Kind::Bang))
    }
}

/// A specialised node: its `!Name`, and all that is within its parentheses.
#[derive(Clone, Copy)]
struct Specialised<'a> {
    head: Token<'a>,
    inside: &'a [Element<'a>],
}

impl<'a> Specialised<'a> {
    fn items(self) -> impl Iterator<Item = Item<'a>> {
        self.inside.split(|it| it.kind() == Kind::Comma).filter(|item| !item.is_empty()).map(Item)
    }

    fn field(self, name: &str) -> Option<Item<'a>> {
        self.items().find(|item| item.label().is_some_and(|it| it.text.trim_matches([':', '"']) == name))
    }
}

impl Lowerer<'_> {
    pub(super) fn specialised_node(&mut self, node: Node<'_>, locals: Locals, distinct: bool) -> Metadata {
        let mut children = Vec::with_capacity(32);
        node.children().for_each(|child| children.push(child));
        let [Element::Token(head), _, ref inside @ .., _] = children[..] else { return Metadata::Unknown };
        let (node, name) = (Specialised { head, inside }, &head.text[1..]);
        let (metadata, verdict) = if name == "DIArgList" {
            self.argument_list(node, locals)
        } else {
            inside.iter().for_each(|&value| self.field_value(value));
            match debug_info::lookup(name) {
                Some(info) => {
                    (Metadata::Specialised, self.fields(node, info).and_then(|()| distinctness(node, info, distinct)))
                }
                None if name == "DIExpression" => (Metadata::Specialised, node.items().try_for_each(operation)),
                None => (Metadata::Unknown, unknown_node(head)),
            }
        };
        self.unit.diagnostics.extend(verdict.err().map(|error| *error));
        metadata
    }

    fn argument_list(&mut self, node: Specialised<'_>, locals: Locals) -> (Metadata, Checked) {
        let is_argument = |item: &Item<'_>| item.0[0].kind() == Kind::Operand;
        let arguments = node.items().filter(is_argument).filter_map(|item| item.0[0].node());
        let values: Vec<_> = arguments.map(|argument| self.value_as_metadata(argument, locals)).collect();
        let list = Metadata::Arguments(thin(values));
        let stray = node.items().find(|item| !is_argument(item));
        (list, stray.map_or(Ok(()), |it| wrong(it.span(), "`!DIArgList` holds typed values, such as `i32 %x`")))
    }

    fn fields(&mut self, node: Specialised<'_>, info: &debug_info::Node) -> Checked {
        let (head, mut seen) = (node.head, 0);
        self.dated(Syntax::Node(info.name), Releases::since(info.since), head.span);
        node.items().try_for_each(|item| self.field(item, info, &mut seen))?;
        match info.fields.iter().enumerate().find(|(index, field)| field.required && seen & (1 << index) == 0) {
            Some((_, field)) => wrong(head.span, format!("`{}` needs the field `{}:`", head.text, field.name)),
            None => info.relations().iter().try_for_each(|&relation| related_fields(node, relation)),
        }
    }

    /// `seen` has a bit for each of the node's fields that has been given.
    fn field(&mut self, item: Item<'_>, info: &debug_info::Node, seen: &mut u64) -> Checked {
        let Some(label) = item.label() else {
            return wrong(item.span(), format!("`!{}` takes only fields, written `name: value`", info.name));
        };
        let name = &label.text[..label.text.len() - 1];
        let Some(position) = info.position(name).or_else(|| info.position(unquoted(name))) else {
            let near = nearest(name, info.fields.iter().map(|field| field.name)).map(|near| format!("{near}:"));
            return misspelt(label.span, format!("`!{}` has no field `{}`", info.name, shown(label)), near);
        };
        let field = &info.fields[position];
        if *seen & (1 << position) != 0 {
            return wrong(item.span(), format!("the field `{}:` is given twice", field.name));
        }
        *seen |= 1 << position;
        self.dated(Syntax::Field(info.name, field.name), Releases::since(field.since), label.span);
        item.values().enumerate().try_for_each(|(index, value)| match field.value {
            Value::Flags(flags) => word(value, flags),
            _ if index > 0 => wrong(value.span(), format!("`{}:` takes a single value", field.name)),
            _ => suits(value, field),
        })
    }

    /// Records what a field's value refers to.
    #[inline]
    fn field_value(&mut self, value: Element<'_>) {
        match value {
            Element::Token(token) if token.kind == Kind::MetadataId => _ = self.refer_to_node(token),
            Element::Token(_) => {}
            Element::Node(_) => {
                if let Metadata::Value(operand) = self.metadata(value, None).metadata {
                    self.tables.field_values.push(*operand);
                }
            }
        }
    }
}

fn text_of(value: Element<'_>) -> &str {
    value.token().map_or("", |token| token.text)
}

fn suits(value: Element<'_>, field: &debug_info::Field) -> Checked {
    let (kind, text, name) = (value.kind(), text_of(value), field.name);
    let is_node = matches!(value, Element::Node(_)) || kind == Kind::MetadataId;
    let in_range = |range: RangeInclusive<i128>| match value.token().and_then(integer) {
        Some(number) if range.contains(&number) => Ok(()),
        _ => wrong(value.span(), format!("`{name}:` must be from {} to {}", range.start(), range.end())),
    };
    let wanted = match (field.value, kind == Kind::Integer) {
        (Value::Word(words) | Value::Flags(words), _) => return word(value, words),
        (Value::Unsigned { max }, true) => return in_range(0..=max.into()),
        (Value::Signed { min, max }, true) => return in_range(min.into()..=max.into()),
        (Value::SignedOrNode { min, .. }, true) => return in_range(min.into()..=i64::MAX.into()),
        (Value::UnsignedOrNode, true) => return in_range(UNSIGNED),
        (Value::Integer, true) => return Ok(()),
        (Value::Unsigned { .. } | Value::Signed { .. } | Value::Integer, false) => "a plain integer",
        (Value::Bool, _) if matches!(text, "true" | "false") => return Ok(()),
        (Value::Bool, _) => "`true` or `false`",
        (Value::Text { may_be_empty: false }, _) if text == "\"\"" => "a string that is not empty",
        (Value::Text { .. }, _) if kind == Kind::String => return Ok(()),
        (Value::Text { .. }, _) => "a quoted string, without a `!`",
        (Value::NodeList, _) if value.node().is_some_and(|list| list.token(Kind::OpenBrace).is_some()) => return Ok(()),
        (Value::NodeList, _) => "a list such as `{!0, null}`",
        _ if is_node => return Ok(()),
        (Value::Metadata { may_be_null: false } | Value::SignedOrNode { may_be_null: false, .. }, _)
            if text == "null" =>
        {
            return wrong(value.span(), format!("`{name}:` cannot be `null`"));
        }
        _ if text == "null" => return Ok(()),
        (Value::Metadata { .. }, _) => "a node such as `!0`",
        (Value::SignedOrNode { .. } | Value::UnsignedOrNode, _) => "an integer or a node",
    };
    wrong(value.span(), format!("`{name}:` takes {wanted}"))
}

/// One of an enumeration's words, or a number in its place.
fn word(value: Element<'_>, words: Enumeration) -> Checked {
    let (span, noun) = (value.span(), words.noun());
    match (value.token(), words.max()) {
        (Some(token), _) if token.kind == Kind::Word => {
            if words.contains(token.text) {
                return Ok(());
            }
            let known: Vec<String> = words.words().collect();
            let near = nearest(token.text, known.iter().map(String::as_str)).map(str::to_owned);
            misspelt(span, format!("there is no {noun} `{}`", shown(token)), near)
        }
        (Some(token), Some(max)) if token.kind == Kind::Integer => match integer(token) {
            Some(number) if (0..=max.into()).contains(&number) => Ok(()),
            _ => wrong(span, format!("the number of this {noun} must be from 0 to {max}")),
        },
        _ => wrong(span, format!("this is no {noun}, as `{}` is", words.words().next().unwrap_or_default())),
    }
}

/// An element of `!DIExpression`.
fn operation(item: Item<'_>) -> Checked {
    let &[value] = item.0 else { return wrong(item.span(), "`!DIExpression` holds single operations and numbers") };
    let is_encoding = text_of(value).starts_with(Enumeration::Encoding.prefix());
    word(value, if is_encoding { Enumeration::Encoding } else { Enumeration::Operation })
}

fn related_fields(node: Specialised<'_>, relation: Relation) -> Checked {
    let (Relation::ExactlyOne(one, other) | Relation::Needs(one, other) | Relation::UnsignedIf(one, other)) = relation;
    let head = node.head;
    match (relation, node.field(one), node.field(other)) {
        (Relation::ExactlyOne(..), None, None) => {
            wrong(head.span, format!("`{}` needs the field `{one}:` or `{other}:`", head.text))
        }
        (Relation::ExactlyOne(..), Some(_), Some(second)) => {
            wrong(second.span(), format!("`{other}:` cannot stand beside `{one}:`"))
        }
        (Relation::Needs(..), Some(first), None) => wrong(first.span(), format!("`{one}:` needs `{other}:` beside it")),
        (Relation::UnsignedIf(..), Some(number), Some(flag))
            if flag.text() == "true" && number.text().starts_with('-') && number.text() != "-0" =>
        {
            wrong(number.span(), format!("`{one}:` cannot be negative with `{other}: true`"))
        }
        _ => Ok(()),
    }
}

fn distinctness(node: Specialised<'_>, info: &debug_info::Node, distinct: bool) -> Checked {
    let which = match info.distinct {
        Distinct::Always if !distinct => "",
        Distinct::IfDefinition if !distinct && is_definition(node) => " that is a definition",
        _ => return Ok(()),
    };
    let head = node.head;
    let error =
        Diagnostic::new(Code::InvalidMetadata, head.span, format!("a `{}`{which} must be `distinct`", head.text));
    let start = head.span.start;
    Err(Box::new(error.fixed_by(move |source, _| {
        // Only a numbered node can be distinct.
        let is_numbered = source.text[..start as usize].trim_ascii_end().ends_with(b"=");
        Vec::from_iter(
            is_numbered.then(|| Fix::new("Add `distinct`", Rewrite::replacing(Span::at(start), "distinct "))),
        )
    })))
}

fn is_definition(subprogram: Specialised<'_>) -> bool {
    match subprogram.field("spFlags") {
        Some(flags) => flags.values().filter_map(Element::token).any(|flag| match flag.kind {
            Kind::Integer => integer(flag).is_some_and(|bits| bits & DEFINITION_FLAG != 0),
            _ => flag.text == "DISPFlagDefinition",
        }),
        None => subprogram.field("isDefinition").is_none_or(|field| field.values().all(|it| text_of(it) == "true")),
    }
}

fn unknown_node(head: Token<'_>) -> Checked {
    let known = debug_info::NODES.iter().map(|node| node.name).chain(["DIExpression", "DIArgList"]);
    let near = nearest(&head.text[1..], known).map(|near| format!("!{near}"));
    misspelt(head.span, format!("there is no kind of node called `{}`", shown(head)), near)
}

fn shown(token: Token<'_>) -> String {
    printable(token.text.chars().take(60).collect::<String>().as_bytes())
}

fn wrong(span: Span, message: impl Into<String>) -> Checked {
    fail(Code::InvalidMetadata, span, message)
}

#[cold]
fn misspelt(span: Span, message: String, near: Option<String>) -> Checked {
    let error = Diagnostic::new(Code::InvalidMetadata, span, message);
    Err(Box::new(match near {
        Some(near) => error.with_fix(Fix::new(format!("Replace with `{near}`"), Rewrite::replacing(span, near))),
        None => error,
    }))
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix, check_with};
    use crate::ir::Options;

    #[test]
    fn fields_follow_the_table() {
        check(
            r#"
            !0 = !DIFile(filename: "a.c")
            ;    ^^^^^^^ error: invalid-metadata needs the field `directory:`
            !1 = !DILocation(line: 1, line: 2, scope: !0)
            ;                         ^^^^^^^ error: invalid-metadata twice
            !2 = !DILocation(column: 65536, scope: null)
            ;                        ^^^^^ error: invalid-metadata from 0 to 65535
            !3 = !DIBasicType(name: !"int")
            ;                       ^^^^^^ error: invalid-metadata quoted string
            !4 = !DIExpression(DW_OP_LLVM_convert, 8, DW_ATE_signed, -1)
            ;                                                        ^^ error: invalid-metadata
            !5 = !DIEnumerator(name: "a", value: -1, isUnsigned: true)
            ;                             ^^^^^^^^^ error: invalid-metadata negative
            !6 = !DISubprogram(flags: DIFlagPublic | 64, spFlags: DISPFlagOptimized, scope: !9)
            ;                                                                               ^^ error: undefined-metadata"#,
        );
    }

    #[test]
    fn slips_are_mended() {
        let right = "!0 = distinct !DISubprogram(line: 1, flags: DIFlagPublic, spFlags: DISPFlagDefinition)";
        for (word, slip) in [("Subprogram", "SubProgram"), ("line", "lien"), ("Public", "Pubic")] {
            check_fix("Replace with", &right.replace(word, slip), right);
        }
        check_fix("Add `distinct`", &right.replace("distinct ", ""), right);
    }

    #[test]
    fn a_newer_field_is_reported_once() {
        check_with(
            Options { release: Some(20), ..Options::default() },
            "
            !0 = !DILocation(scope: !0, atomGroup: 1)
            ;                           ^^^^^^^^^^ error: wrong-release came with LLVM 21
            !1 = !DILocation(scope: !0, atomGroup: 2)",
        );
    }
}
