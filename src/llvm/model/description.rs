//! One view of a debug record, and of the call of `@llvm.dbg.*` that says the same.

use super::{Attachment, Instruction, Metadata, MetadataOperand, Statement, Value};
use crate::llvm::syntax::names::reserved;
use crate::text::Span;

/// An operand of a description.
#[derive(Clone, Copy)]
pub struct Described<'a> {
    pub metadata: &'a Metadata,
    pub span: Span,
}

pub struct Description<'a> {
    /// `value`, `declare`, `assign`, `label` and so on.
    pub form: &'a str,
    /// The variable, or the label.
    pub subject: Described<'a>,
    /// The value, and the expression that leads from it to the variable's. A label has none.
    pub value: Option<(Described<'a>, Described<'a>)>,
    /// Of an `assign`: its identity, the address, and the address's expression.
    pub assignment: Option<[Described<'a>; 3]>,
    /// A call may lack it.
    pub location: Option<Described<'a>>,
}

impl<'a> From<&'a MetadataOperand> for Described<'a> {
    fn from(operand: &'a MetadataOperand) -> Described<'a> {
        Described { metadata: &operand.metadata, span: operand.span }
    }
}

impl Statement {
    /// `text` is that of its chunk.
    pub fn description(&self, text: &[u8]) -> Option<Description<'_>> {
        match self {
            Statement::Record(record) => {
                let (location, operands) = record.operands.split_last()?;
                Description::new(record.form, &Vec::from_iter(operands.iter().map(Described::from)), Some(location))
            }
            Statement::Instruction(call) => {
                let form = call.describes()?;
                // The oldest `value` has an offset as well, and LLVM deletes the call unless that is 0.
                if call.arguments().iter().any(|it| it.value.integer().is_some_and(|offset| offset != 0)) {
                    return None;
                }
                let operands = call.arguments().iter().filter_map(|argument| match &argument.value {
                    Value::Metadata(metadata) => Some(Described { metadata, span: argument.span }),
                    _ => None,
                });
                Description::new(form, &Vec::from_iter(operands), call.location(text).map(|it| &it.node))
            }
            Statement::Broken => None,
        }
    }
}

impl<'a> Description<'a> {
    fn new(form: &'a str, operands: &[Described<'a>], location: Option<&'a MetadataOperand>) -> Option<Self> {
        let (subject, value, assignment) = match (form, operands) {
            ("label", &[label]) => (label, None, None),
            ("value" | "declare" | "declare_value" | "addr", &[value, variable, expression]) => {
                (variable, Some((value, expression)), None)
            }
            ("assign", &[value, variable, expression, identity, address, offset]) => {
                (variable, Some((value, expression)), Some([identity, address, offset]))
            }
            _ => return None,
        };
        Some(Description { form, subject, value, assignment, location: location.map(Described::from) })
    }
}

impl Instruction {
    /// What follows `@llvm.dbg.`, if it calls such an intrinsic.
    pub fn describes(&self) -> Option<&str> {
        let Value::Global(callee) = &self.call()?.callee.value else { return None };
        reserved(&callee.name)?.strip_prefix("llvm.dbg.")
    }

    /// Its `!dbg`. Of two, LLVM keeps the later.
    pub fn location(&self, text: &[u8]) -> Option<&Attachment> {
        self.attachments.iter().rfind(|attachment| attachment.kind_span.of(text) == b"!dbg")
    }
}
