//! LLVM's instructions as the [`Operation`]s from which a value is guessed.

use crate::flow::Id;
use crate::ir::{Argument, Context, InstId, Operation, Purpose, Term};
use crate::llvm::model::{Instruction, Metadata, Operand, Tables, Type, Value, View};
use crate::llvm::tables::opcodes::Opcode;
use crate::text::Span;

pub fn operation(cx: Context<'_>, inst: InstId) -> Option<Operation> {
    let statement = &Tables::of(cx.source.unit).definitions[cx.index].statements[inst.index()];
    if let Some(description) = statement.description(cx.source.text) {
        let (value, expression) = description.value?;
        let Metadata::Value(value) = value.metadata else { return None };
        let variable = Argument { term: Term::Written(description.subject.span), ty: Span::at(0) };
        // The parts of one variable differ in their expressions.
        let part = expression.span.of(cx.source.text);
        return Some(Operation::new(Purpose::Describe, part, vec![variable, argument(cx, value)]));
    }
    let instruction = statement.instruction()?;
    let operands: Vec<&Operand> = match instruction.view() {
        View::Store { value, pointer } => vec![pointer, value],
        View::Call { call, arguments, .. } => [&call.callee].into_iter().chain(arguments).collect(),
        _ => instruction.operands.iter().filter(|operand| operand.ty != Type::Label).collect(),
    };
    let arguments = operands.into_iter().map(|operand| argument(cx, operand)).collect();
    Some(Operation::new(purpose(instruction), kind(cx, instruction), arguments))
}

fn purpose(instruction: &Instruction) -> Purpose {
    match (instruction.view(), instruction.opcode) {
        (_, Opcode::ICmp) if instruction.word("eq").is_some() => Purpose::Equal,
        (_, Opcode::ICmp) if instruction.word("ne").is_some() => Purpose::Unequal,
        (View::Compare { .. }, _) => Purpose::Order,
        (_, Opcode::Add | Opcode::Sub | Opcode::FAdd | Opcode::FSub | Opcode::GetElementPtr) => Purpose::Step,
        (View::Cast { .. }, _) | (_, Opcode::Freeze) => Purpose::Copy,
        (View::Select { .. }, _) => Purpose::Select,
        (View::Phi { .. }, _) => Purpose::Phi,
        (View::Load { .. }, _) => Purpose::Load,
        (View::Store { .. }, _) => Purpose::Store,
        (View::Call { .. }, _) => Purpose::Call,
        (View::Branch { .. }, _) => Purpose::Branch,
        (View::Switch(_), _) => Purpose::Switch,
        (View::Return { .. }, _) => Purpose::Return,
        _ => Purpose::Other,
    }
}

/// The opcode, the type that stands by itself, and the member of an aggregate.
fn kind<'a>(cx: Context<'a>, instruction: &Instruction) -> (&'static str, Option<&'a [u8]>, Option<u64>) {
    let opcode = if instruction.opcode.is_call() { Opcode::Call } else { instruction.opcode };
    let member = match instruction.view() {
        View::ExtractValue { indices, .. } | View::InsertValue { indices, .. } => indices.last().map(|it| it.value),
        _ => None,
    };
    (opcode.name(), instruction.ty.as_ref().map(|ty| ty.span.of(cx.source.text)), member)
}

fn argument(cx: Context<'_>, operand: &Operand) -> Argument {
    let term = match &operand.value {
        Value::Local(id) => cx.def_meant(cx.body[*id].name, operand.span.start).map_or(Term::Unknown, Term::Local),
        Value::Integer(number) => Term::Number(*number),
        Value::Bool(truth) => Term::Number((*truth).into()),
        Value::Null | Value::Zero => Term::Number(0),
        Value::Float(text) if let Some(number) = zero_or_one(text) => Term::Number(number),
        Value::Undef => Term::Placeholder("undef"),
        Value::Poison => Term::Placeholder("poison"),
        Value::Unknown | Value::Metadata(_) | Value::InlineAsm(_) => Term::Unknown,
        _ => Term::Written(operand.span),
    };
    Argument { term, ty: operand.ty_span }
}

fn zero_or_one(float: &str) -> Option<i64> {
    let bits = float.parse::<f64>().ok()?.to_bits();
    [0, 1].into_iter().find(|&number| bits == f64::from(number).to_bits()).map(i64::from)
}
