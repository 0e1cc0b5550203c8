//! Walks over all that a chunk writes, into its constants too.

use crate::ir::Unit;
use crate::llvm::model::{Instruction, Metadata, Operand, Statement, Tables, Type, Value};
use crate::llvm::tables::opcodes::Opcode;

#[derive(Clone, Copy)]
pub enum Part<'a> {
    /// Also a constant expression.
    Instruction(&'a Instruction),
    Operand(&'a Operand),
}

/// An instruction comes before its operands.
pub fn parts(unit: &Unit) -> impl Iterator<Item = Part<'_>> {
    let tables = Tables::of(unit);
    let in_headers = tables.globals.iter().flat_map(|global| {
        global.value.iter().chain(global.clauses.iter().filter_map(|clause| clause.operand.as_ref()))
    });
    let statements = tables.definitions.iter().flat_map(|definition| definition.statements.iter());
    let instructions = statements.filter_map(Statement::instruction).map(Part::Instruction);
    let mut roots = instructions.chain(in_headers.chain(&tables.field_values).map(Part::Operand));
    let mut pending = Vec::new();
    std::iter::from_fn(move || {
        let part = pending.pop().or_else(|| roots.next())?;
        match part {
            Part::Instruction(instruction) => pending.extend(instruction.all_operands().map(Part::Operand)),
            Part::Operand(operand) => match &operand.value {
                Value::Aggregate(_, inner) | Value::PtrAuth(inner) => pending.extend(inner.iter().map(Part::Operand)),
                Value::Splat(inner) => pending.push(Part::Operand(inner)),
                Value::Expression(expression) => pending.push(Part::Instruction(expression)),
                Value::Metadata(metadata) if let Metadata::Value(inner) = &**metadata => {
                    pending.push(Part::Operand(inner))
                }
                _ => {}
            },
        }
        Some(part)
    })
}

/// The address that an instruction reads or writes, and the type of what lies there.
pub fn access(instruction: &Instruction) -> Option<(&Operand, &Type)> {
    match (instruction.opcode, &*instruction.operands) {
        (Opcode::Load, [address]) => Some((address, &instruction.ty.as_ref()?.ty)),
        (Opcode::Store, [value, address]) | (Opcode::AtomicRmw | Opcode::CmpXchg, [address, value, ..]) => {
            Some((address, &value.ty))
        }
        _ => None,
    }
}
