//! Reads tuples, wherever in the module they are defined.

use crate::ir::{Code, Diagnostic, Key, Name, Space};
use crate::llvm::model::{Graph, Metadata, MetadataOperand, Node, Operand, Type, Value};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::node_kinds::Kind;
use crate::text::Span;

/// A rule's verdict on a node.
pub type Judged<T = ()> = Result<T, Stop>;

pub enum Stop {
    /// Something is undefined or broken, and is reported as that.
    Unknown,
    /// What the node should be like, and the numbered node that is not.
    Flaw(&'static str, Option<u32>),
}

#[derive(Clone, Copy)]
pub struct Nodes<'a> {
    pub graph: &'a Graph,
}

#[derive(Clone, Copy)]
pub struct Tuple<'a> {
    /// `None` if it is written in place.
    pub number: Option<u32>,
    pub distinct: bool,
    pub parts: &'a [MetadataOperand],
}

pub fn key(number: u32) -> Key {
    Key::new(Space::Metadata, Name::Number(number))
}

impl<'a> Nodes<'a> {
    /// The tuple that an operand is or names. `None` for a string, a value or `null`.
    pub fn tuple(self, metadata: &'a Metadata) -> Judged<Option<Tuple<'a>>> {
        match metadata {
            Metadata::Node(number) => Tuple::of(self.graph.node(*number).ok_or(Stop::Unknown)?).map(Some),
            Metadata::Tuple(parts) => Ok(Some(Tuple { number: None, distinct: false, parts })),
            Metadata::Null | Metadata::String(_) | Metadata::Value(_) => Ok(None),
            _ => Err(Stop::Unknown),
        }
    }

    /// The tuple that a part of `owner` must be.
    pub fn child(self, owner: Tuple<'a>, part: &'a MetadataOperand, rule: &'static str) -> Judged<Tuple<'a>> {
        self.tuple(&part.metadata)?.ok_or(Stop::Flaw(rule, owner.number))
    }
}

impl<'a> Tuple<'a> {
    /// A specialised node holds nothing that these rules look for, and so counts as empty.
    pub fn of(node: Node<'a>) -> Judged<Tuple<'a>> {
        let tuple = Tuple { number: node.number, distinct: node.distinct, parts: node.parts() };
        if node.kind() == Kind::Unknown { Err(Stop::Unknown) } else { Ok(tuple) }
    }

    pub fn require(self, holds: bool, rule: &'static str) -> Judged {
        if holds { Ok(()) } else { Err(Stop::Flaw(rule, self.number)) }
    }
}

/// The error for a verdict on what is named at `span`. A node's flaw is reported for its first user.
fn report(verdict: Judged, span: Span) -> Checked {
    let Err(Stop::Flaw(rule, culprit)) = verdict else { return Ok(()) };
    let error = Diagnostic::new(Code::InvalidMetadata, span, rule);
    Err(Box::new(match culprit.map(key) {
        Some(key) => error.related_symbol(key.clone(), "this node is not so").once_for(key),
        None => error,
    }))
}

pub fn text(part: &MetadataOperand) -> Option<&[u8]> {
    if let Metadata::String(text) = &part.metadata { Some(text) } else { None }
}

pub fn value(part: &MetadataOperand) -> Option<&Operand> {
    if let Metadata::Value(operand) = &part.metadata { Some(operand) } else { None }
}

pub fn is_node(part: &MetadataOperand) -> bool {
    !matches!(part.metadata, Metadata::Null | Metadata::String(_) | Metadata::Value(_))
}

/// The width and the bits of an integer constant. `None` for anything that is plainly not one.
pub fn integer(part: &MetadataOperand) -> Judged<Option<(u32, u128)>> {
    let Some(operand) = value(part) else { return Ok(None) };
    match (&operand.ty, &operand.value) {
        (_, Value::Undef | Value::Poison) => Ok(None),
        (&Type::Integer(bits), value) => value.unsigned(bits).map(|it| Some((bits, it))).ok_or(Stop::Unknown),
        (Type::Unknown | Type::Named(_) | Type::Vector(..), _) | (_, Value::Integer(_)) => Err(Stop::Unknown),
        _ => Ok(None),
    }
}

pub fn judge<'a>(nodes: Nodes<'a>, node: &'a Metadata, span: Span, rule: impl FnOnce(Tuple<'a>) -> Judged) -> Checked {
    report(nodes.tuple(node).and_then(|tuple| tuple.map_or(Ok(()), rule)), span)
}

/// The value of a node's only part, if that is an integer of this width.
pub fn only(node: Tuple<'_>, bits: u32) -> Judged<Option<u128>> {
    let [part] = node.parts else { return Ok(None) };
    Ok(integer(part)?.filter(|&(width, _)| width == bits).map(|(_, value)| value))
}

/// Whether two parts are surely not the same metadata. Nodes with equal parts are one node, whatever their numbers.
pub fn differ<'a>(nodes: Nodes<'a>, one: &'a MetadataOperand, other: &'a MetadataOperand) -> Judged<bool> {
    if !is_node(one) || !is_node(other) {
        let is_plain = is_node(one) != is_node(other) || one.metadata.is_null() != other.metadata.is_null();
        return Ok(is_plain || text(one) != text(other) || integer(one)? != integer(other)?);
    }
    let (Some(one), Some(other)) = (nodes.tuple(&one.metadata)?, nodes.tuple(&other.metadata)?) else {
        return Ok(true);
    };
    if one.number.is_some() && one.number == other.number {
        return Ok(false);
    }
    let mut leaves = one.parts.iter().zip(other.parts).filter(|(one, other)| !is_node(one) || !is_node(other));
    let is_unlike = leaves.any(|(one, other)| matches!(differ(nodes, one, other), Ok(true)));
    Ok(one.distinct || other.distinct || one.parts.len() != other.parts.len() || is_unlike)
}
