//! Visits operands at any depth: within constants, and within metadata.

use super::{Instruction, Metadata, Operand, Statement, Tables, Value};
use crate::ir::UseId;

#[derive(Clone, Copy)]
pub enum Part<'a> {
    /// Also a constant expression.
    Instruction(&'a Instruction),
    Operand(&'a Operand),
}

impl Operand {
    /// The operands that it is made of.
    pub fn parts(&self) -> &[Operand] {
        match &self.value {
            Value::Aggregate(_, parts) | Value::PtrAuth(parts) => parts,
            Value::Splat(element) => std::slice::from_ref(element),
            Value::Expression(expression) => &expression.operands,
            Value::Metadata(metadata) => metadata.operands(),
            _ => &[],
        }
    }

    /// Visits a whole before its parts.
    fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Operand)) {
        visit(self);
        self.parts().iter().for_each(|part| part.walk(visit));
    }
}

impl Metadata {
    /// The values that it wraps. A tuple wraps none: it holds more metadata.
    pub fn operands(&self) -> &[Operand] {
        match self {
            Metadata::Value(operand) => std::slice::from_ref(operand),
            Metadata::Arguments(operands) => operands,
            _ => &[],
        }
    }
}

impl Statement {
    fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Operand)) {
        match self {
            Statement::Instruction(instruction) => instruction.all_operands().for_each(|it| it.walk(visit)),
            Statement::Record(record) => {
                record.operands.iter().flat_map(|it| it.metadata.operands()).for_each(|it| it.walk(visit));
            }
            Statement::Broken => {}
        }
    }

    /// Calls `visit` with each operand that is a local value.
    pub fn visit_locals<'a>(&'a self, mut visit: impl FnMut(&'a Operand, UseId)) {
        self.walk(&mut |operand| {
            if let Value::Local(id) = operand.value {
                visit(operand, id);
            }
        });
    }
}

impl Tables {
    /// All that the chunk's instructions, initialisers and fields hold. An instruction comes before its operands.
    pub fn parts<'a>(&'a self) -> Vec<Part<'a>> {
        let mut parts = Vec::new();
        let add = |parts: &mut Vec<Part<'a>>, operand: &'a Operand| {
            operand.walk(&mut |operand| {
                parts.push(Part::Operand(operand));
                if let Value::Expression(expression) = &operand.value {
                    parts.push(Part::Instruction(expression));
                }
            });
        };
        for instruction in self.instructions() {
            parts.push(Part::Instruction(instruction));
            instruction.all_operands().for_each(|operand| add(&mut parts, operand));
        }
        let in_headers = self.globals.iter().flat_map(|global| global.operands());
        in_headers
            .chain(self.inline_fields.iter().flat_map(Metadata::operands))
            .for_each(|operand| add(&mut parts, operand));
        parts
    }
}
