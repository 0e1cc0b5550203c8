//! What each instruction demands of the types that are written in it.
//!
//! The same holds for a constant expression. Whether each operand has its written type is for `constants` and
//! `types::uses` to say.

mod aggregates;
mod arithmetic;
mod casts;
mod memory;
pub mod returns;
mod switch;

use super::calls;
use super::checker::Checker;
use super::types::layout;
use super::verdict::Checked;
use crate::llvm::model::{Instruction, Type, View, Written};
use crate::llvm::tables::opcodes::Opcode;

pub fn check(checker: Checker<'_>, instruction: &Instruction) -> Checked {
    check_parts(checker, instruction)?;
    if instruction.opcode.kind().ends_block() {
        instruction.edges().into_iter().try_for_each(|(_, target)| checker.expect_label(target))?;
    }
    arithmetic::check_fast_math(checker, instruction)
}

fn check_parts(checker: Checker<'_>, instruction: &Instruction) -> Checked {
    match instruction.view() {
        View::Branch { condition, .. } => checker.expect(condition, &Type::BOOL, "a branch's condition", None),
        View::Switch(switch) => switch::check(checker, switch),
        View::IndirectBranch { address, .. } => {
            checker.kind(address, checker.types.is_pointer(&address.ty), "`indirectbr` jumps to a pointer")
        }
        View::Call { .. } => calls::check_arguments(checker, instruction),

        View::Unary { operand } if instruction.opcode == Opcode::FNeg => {
            arithmetic::check_kind(checker, instruction, operand)
        }
        View::Binary { left, right } | View::Compare { left, right } => {
            arithmetic::check_pair(checker, instruction, left, right)
        }
        View::Select { condition, then, otherwise } => arithmetic::check_select(checker, condition, then, otherwise),
        View::Cast { from, to } => casts::check(checker, instruction, from, to),
        View::Phi { ty, .. } | View::VaArg { ty } => check_result(checker, instruction.opcode, ty),

        View::ElementPointer { ty, base, indices } => aggregates::check_element_pointer(checker, ty, base, indices),
        View::ExtractValue { aggregate, indices } => aggregates::check_member(checker, aggregate, None, indices),
        View::InsertValue { aggregate, value, indices } => {
            aggregates::check_member(checker, aggregate, Some(value), indices)
        }
        View::ExtractElement { vector, index } => aggregates::check_element(checker, vector, None, index),
        View::InsertElement { vector, element, index } => {
            aggregates::check_element(checker, vector, Some(element), index)
        }
        View::Shuffle { first, second, mask } => aggregates::check_shuffle(checker, first, second, mask),

        View::Alloca { .. }
        | View::Load { .. }
        | View::Store { .. }
        | View::CompareExchange { .. }
        | View::AtomicUpdate { .. }
        | View::Fence => memory::check(checker, instruction),
        _ => Ok(()),
    }
}

fn check_result(checker: Checker<'_>, opcode: Opcode, Written { ty, span }: &Written) -> Checked {
    let is_value = checker.types.is_first_class(ty) && *ty != Type::Metadata;
    let is_token_phi = opcode == Opcode::Phi && layout::is_like_token(checker, ty);
    demand!(is_value && !is_token_phi, InvalidType, *span, "`{}` cannot give `{ty}`", opcode.name());
    Ok(())
}
