//! A debug record, or the call of `@llvm.dbg.*` that older releases write for it.

use crate::flow::Id;
use crate::ir::{Context, InstId, Piece, Snippet, snippet};
use crate::llvm::model::{Instruction, Metadata, Statement, Tables, Value};
use crate::text::Span;

#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub inst: InstId,
    pub form: Form,
    /// With its type.
    pub value: Span,
    pub variable: Span,
    pub expression: (Span, &'a Metadata),
    location: Option<Span>,
    /// `None` for a record proper.
    pub call: Option<&'a Instruction>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// The variable lives at an address.
    Declare,
    /// It is given a value, which is stored too.
    Assign,
    Value,
}

/// Whether a statement is there only for debuggers.
pub fn is_debug(statement: &Statement) -> bool {
    match statement {
        Statement::Record(_) => true,
        Statement::Instruction(instruction) => instruction.intrinsic().is_some_and(is_debug_intrinsic),
        Statement::Broken => false,
    }
}

pub fn is_debug_intrinsic(name: &str) -> bool {
    name.starts_with("llvm.dbg.")
}

impl<'a> Record<'a> {
    /// `None` unless it tells of a variable.
    pub fn of(cx: Context<'a>, inst: InstId) -> Option<Record<'a>> {
        let (name, operands, location, call) =
            match &Tables::of(cx.source.unit).definitions[cx.index].statements[inst.index()] {
                Statement::Record(record) => {
                    let operands: Vec<_> = record.operands.iter().map(|it| (it.span, &it.metadata)).collect();
                    (record.form, operands, record.operands.last().map(|it| it.span), None)
                }
                Statement::Instruction(call) => {
                    let name = call.intrinsic()?.strip_prefix("llvm.dbg.")?;
                    let operands = call.arguments().iter().filter_map(|it| match &it.value {
                        Value::Metadata(metadata) => Some((it.span, &**metadata)),
                        _ => None,
                    });
                    (name, operands.collect(), call.location(cx.source.text).map(|it| it.node.span), Some(call))
                }
                Statement::Broken => return None,
            };
        let form = match name {
            "declare" | "addr" => Form::Declare,
            "assign" => Form::Assign,
            _ => Form::Value,
        };
        let [(value, _), (variable, _), expression, ..] = operands[..] else { return None };
        Some(Record { inst, form, value, variable, expression, location, call })
    }

    /// A record in the same style, which gives the variable a value. That comes with its type.
    pub fn with_value(self, text: &[u8], value: Snippet) -> Snippet {
        let [variable, expression] = [self.variable, self.expression.0].map(Piece::Source);
        let location = |lead: &str| self.location.map(|it| snippet![lead, Piece::Source(it)]).unwrap_or_default();
        let Some(call) = self.call.and_then(Instruction::call) else {
            return snippet!["#dbg_value(", value, ", ", variable, ", ", expression, location(", "), ")"];
        };
        let callee = if call.callee.span.of(text).contains(&b'"') { "@\"llvm.dbg.value\"" } else { "@llvm.dbg.value" };
        let arguments = snippet!["metadata ", value, ", metadata ", variable, ", metadata ", expression];
        snippet!["call void ", callee, "(", arguments, ")", location(", !dbg ")]
    }
}
