//! Instructions and constant expressions as they are written.

use super::{AddressSpace, MetadataOperand, Operand, PlacedAttribute, Value, Written};
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::opcodes::Opcode;
use crate::text::Span;

/// The LLVM side of one `ir::Inst`.
#[derive(Debug)]
pub enum Statement {
    Instruction(Instruction),
    Record(DebugRecord),
    Broken,
}

impl Statement {
    pub fn instruction(&self) -> Option<&Instruction> {
        match self {
            Statement::Instruction(instruction) => Some(instruction),
            Statement::Record(_) | Statement::Broken => None,
        }
    }
}

#[derive(Debug)]
pub struct Instruction {
    pub opcode: Opcode,
    pub opcode_span: Span,
    /// Its flags, predicate and orderings, and a landing pad's `cleanup`, `catch` and `filter`.
    pub words: Box<[Word]>,
    /// The type that stands by itself: what is loaded, allocated, indexed, merged or cast to, or a
    /// call's result or function type.
    pub ty: Option<Written>,
    /// In the order of the text. To tell them apart, ask for a [`Instruction::view`].
    pub operands: Box<[Operand]>,
    pub alignment: Option<Number>,
    pub attachments: Box<[Attachment]>,
    pub extra: Option<Box<Extra>>,
}

#[derive(Debug)]
pub enum Extra {
    Call(Call),
    /// Of `extractvalue` and `insertvalue`.
    Indices(Vec<Number>),
    /// Of `alloca`.
    AddressSpace(AddressSpace),
    /// Of a `catchswitch` whose last label is no handler.
    Unwinds,
}

#[derive(Debug)]
pub struct Call {
    pub callee: Operand,
    pub convention: Option<Convention>,
    pub attributes: Box<[PlacedAttribute]>,
    pub argument_count: u32,
    /// With the parentheses.
    pub arguments_span: Span,
    /// The `...` by which a `musttail` call passes on its caller's variable arguments.
    pub ellipsis: Option<Span>,
    pub bundles: Box<[Bundle]>,
}

impl Call {
    pub fn bundle(&self, tag: &str) -> Option<&Bundle> {
        self.bundles.iter().find(|bundle| bundle.tag == tag)
    }
}

#[derive(Debug)]
pub struct Bundle {
    pub tag: String,
    pub span: Span,
    pub operands: Box<[Operand]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Word {
    pub text: &'static str,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: u64,
    pub span: Span,
}

#[derive(Clone, Copy, Debug)]
pub struct Convention {
    /// `cc` for a number that has no name.
    pub name: &'static str,
    pub span: Span,
}

/// `!dbg !7`
#[derive(Debug)]
pub struct Attachment {
    /// Where its kind stands, with the `!`.
    pub kind_span: Span,
    pub node: MetadataOperand,
}

#[derive(Debug)]
pub struct DebugRecord {
    /// What follows `#dbg_`.
    pub form: &'static str,
    pub operands: Box<[MetadataOperand]>,
}

impl Attachment {
    pub fn span(&self) -> Span {
        self.kind_span.cover(self.node.span)
    }

    /// With the blanks and the comma before it.
    pub fn with_separator(&self, text: &[u8]) -> Span {
        let before = &text[..self.kind_span.start as usize];
        let start = match before.trim_ascii_end().strip_suffix(b",") {
            Some(rest) => rest.len(),
            None => before.iter().rposition(|byte| !matches!(byte, b' ' | b'\t')).map_or(0, |at| at + 1),
        };
        Span::new(start as u32, self.node.span.end)
    }
}

impl Instruction {
    pub fn word(&self, text: &str) -> Option<Word> {
        self.words.iter().copied().find(|word| word.text == text)
    }

    /// The text from the first to the last of them.
    pub fn opcode_and_words(&self) -> Span {
        self.words.iter().map(|word| word.span).fold(self.opcode_span, Span::cover)
    }

    pub fn call(&self) -> Option<&Call> {
        match self.extra.as_deref()? {
            Extra::Call(call) => Some(call),
            _ => None,
        }
    }

    /// The name of a call's callee, if it starts with `llvm.`.
    pub fn intrinsic(&self) -> Option<&str> {
        match &self.call()?.callee.value {
            Value::Global(key) => reserved(&key.name),
            _ => None,
        }
    }

    /// A call's arguments.
    pub fn arguments(&self) -> &[Operand] {
        &self.operands[..self.call().map_or(0, |call| call.argument_count as usize)]
    }

    /// With a call's callee and the operands of its bundles.
    pub fn all_operands(&self) -> impl Iterator<Item = &Operand> + Clone {
        let call = self.call().into_iter();
        let bundled = call.clone().flat_map(|call| &call.bundles).flat_map(|bundle| &bundle.operands);
        call.map(|call| &call.callee).chain(&self.operands).chain(bundled)
    }
}
