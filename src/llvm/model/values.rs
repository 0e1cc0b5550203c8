//! Operands, constants and metadata as they are written.

use std::sync::Arc;

use super::{Instruction, Type};
use crate::ir::{Key, Name, UseId};
use crate::llvm::literals::integer;
use crate::llvm::tables::opcodes::Opcode;
use crate::text::Span;

/// A list or a text behind one word instead of two. It keeps the rare kinds of value from making
/// every operand larger.
pub type Thin<T> = Box<Box<T>>;

pub fn thin<T: ?Sized>(contents: impl Into<Box<T>>) -> Thin<T> {
    Box::new(contents.into())
}

#[derive(Debug)]
pub struct Operand {
    pub ty: Type,
    /// Where the type is written, which for `b` in `add i32 a, b` is before `a`. Empty if nowhere.
    pub ty_span: Span,
    pub value: Value,
    pub span: Span,
}

#[derive(Debug)]
pub enum Value {
    /// Already reported as invalid.
    Unknown,
    Local(UseId),
    Global(Arc<Key>),
    Integer(i64),
    /// `None` beyond 128 bits.
    WideInteger(Option<Box<i128>>),
    Float(Thin<str>),
    Bool(bool),
    Null,
    None,
    Undef,
    Poison,
    Zero,
    /// `c"..."`
    Bytes(Thin<[u8]>),
    Aggregate(Aggregate, Thin<[Operand]>),
    Splat(Box<Operand>),
    Expression(Box<Instruction>),
    /// The function and its label.
    BlockAddress(Box<(Arc<Key>, Name)>),
    DsoLocalEquivalent(Arc<Key>),
    NoCfi(Arc<Key>),
    PtrAuth(Thin<[Operand]>),
    InlineAsm(Box<InlineAsm>),
    Metadata(Box<Metadata>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aggregate {
    Array,
    Vector,
    Struct,
    PackedStruct,
}

#[derive(Debug)]
pub struct InlineAsm {
    pub constraints: String,
    /// With the quotes.
    pub constraints_span: Span,
    pub may_unwind: bool,
}

#[derive(Debug)]
pub enum Metadata {
    Null,
    /// `!7`
    Node(u32),
    String(Thin<[u8]>),
    Value(Box<Operand>),
    Tuple(Thin<[MetadataOperand]>),
    /// `!DIArgList(...)`
    Arguments(Thin<[Operand]>),
    /// Any other specialised node. A position in [`super::Tables::specialised`].
    Specialised(u32),
    /// Already reported as invalid.
    Unknown,
}

#[derive(Debug)]
pub struct MetadataOperand {
    pub metadata: Metadata,
    pub span: Span,
}

impl Operand {
    /// From the type, if it stands directly before the value or its attributes, to the value.
    pub fn whole_span(&self) -> Span {
        if self.ty_span.is_empty() { self.span } else { self.ty_span.cover(self.span) }
    }

    /// The constant under those casts and offsets that keep an address as it is.
    pub fn uncast(&self) -> &Operand {
        let mut operand = self;
        while let Value::Expression(expression) = &operand.value
            && let [base, indices @ ..] = &expression.operands[..]
            && matches!(expression.opcode, Opcode::BitCast | Opcode::AddrSpaceCast | Opcode::GetElementPtr)
            && indices.iter().all(|index| index.value.integer() == Some(0))
        {
            operand = base;
        }
        operand
    }

    /// An integer literal as the bits of its type mean it with a sign.
    pub fn signed(&self, bits: u32) -> Option<i128> {
        Some(integer::signed(self.value.integer()? as u128, bits))
    }

    /// Whether it is surely no literal, even after LLVM has folded it.
    pub fn is_variable(&self) -> bool {
        match &self.value {
            Value::Local(_) | Value::Global(_) | Value::BlockAddress(_) | Value::Undef | Value::Poison => true,
            Value::Expression(expression) if let [from] = &expression.operands[..] => from.is_variable(),
            _ => false,
        }
    }
}

impl Metadata {
    pub fn is_null(&self) -> bool {
        matches!(self, Metadata::Null)
    }

    /// The number of the node that it names.
    pub fn number(&self) -> Option<u32> {
        if let Metadata::Node(number) = self { Some(*number) } else { None }
    }
}

impl Value {
    /// The value of an integer literal, `true`, `false` or `zeroinitializer`, as it is written.
    pub fn integer(&self) -> Option<i128> {
        match self {
            Value::Integer(value) => Some((*value).into()),
            Value::WideInteger(value) => value.as_deref().copied(),
            Value::Bool(value) => Some((*value).into()),
            Value::Zero => Some(0),
            _ => None,
        }
    }

    /// The same, cut to `bits` bits and without a sign.
    pub fn unsigned(&self, bits: u32) -> Option<u128> {
        let value = self.integer()? as u128;
        Some(if bits < 128 { value & ((1 << bits) - 1) } else { value })
    }
}
