//! Mends an instruction that reads, writes or indexes one type through a pointer to another.
//!
//! Either side may be right, and a `bitcast` would silence all of them. So it comes last, unless the pointer is
//! to bytes of no known kind.

use super::mismatch::{Mismatch, Offers, change_type};
use super::places::{inst_at, is_variable};
use crate::ir::{Fix, Source};
use crate::llvm::model::{Access, Instruction, Tables, Type, Types, View};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::{ResultTypes, own_type, result_through, result_type};
use crate::text::Span;

/// So many readers of a result are asked which type they expect.
const MOST_READERS: usize = 16;

pub struct Address {
    /// The pointer, as one to what the instruction states.
    pointer: Mismatch,
    /// What is stored, as what the pointer points to.
    stored: Option<Mismatch>,
    restated: Option<Restated>,
    /// The pointer's own type and where another is written, for the fixes that leave the pointer as it is.
    retyped: Option<(Span, Type)>,
    is_raw: bool,
}

/// The instruction with the pointee in place of the type that it states.
struct Restated {
    fix: Fix,
    opcode_span: Span,
    result: Type,
    keeps_result: bool,
}

impl Address {
    /// `None` unless the instruction has an address, and that is a typed pointer.
    pub fn new(source: Source<'_>, types: &Types<'_>, instruction: &Instruction) -> Option<Address> {
        let Access { pointer, ty, ty_span } = instruction.addressed()?;
        let own = own_type(source, types, pointer).unwrap_or_else(|| pointer.ty.clone());
        let Type::Pointer(space, _) = types.scalar(&own) else { return None };
        let pointee = types.pointee(&own).filter(|it| it.is_known())?;
        let wanted = types.pointer_to(ty, *space).repeated(types.length(&own));
        let stored = match instruction.view() {
            View::Store { value, .. } => Some(Mismatch::new(source, types, value, pointee)),
            _ => None,
        };
        let can_restate = instruction.opcode != Opcode::AtomicRmw && types.is_sized(pointee);
        let restated = result_through(types, instruction, pointee).filter(|_| can_restate).map(|result| Restated {
            fix: change_type(ty_span, pointee),
            opcode_span: instruction.opcode_span,
            keeps_result: result_type(types, instruction).is_some_and(|now| types.same(&now, &result)),
            result,
        });
        let is_at_odds = !types.same(pointee, ty);
        Some(Address {
            pointer: Mismatch::new(source, types, pointer, &wanted),
            stored: stored.filter(|_| is_at_odds),
            restated: restated.filter(|_| is_at_odds),
            retyped: (own != pointer.ty).then(|| (pointer.ty_span, own.clone())),
            is_raw: *types.resolve(pointee) == Type::Integer(8) && !is_variable(source, pointer),
        })
    }

    pub fn offers(&self, source: Source<'_>) -> Offers {
        let keeping_pointer = |mut fix: Fix| {
            self.retyped.iter().for_each(|(span, ty)| fix.rewrite.replace(*span, ty.to_string()));
            fix
        };
        let Offers { mut likely, others: casts } = self.pointer.offers(source);
        let mut others = Vec::new();
        if let Some(stored) = &self.stored {
            others.extend(stored.offers(source).ranked().into_iter().map(keeping_pointer));
        }
        if let Some(restated) = &self.restated {
            let fix = keeping_pointer(restated.fix.clone());
            if restated.is_expected(source) { likely.insert(0, fix) } else { others.push(fix) }
        }
        let is_cast_first = self.is_raw || self.stored.is_none();
        Offers { likely, others: if is_cast_first { [casts, others] } else { [others, casts] }.concat() }
    }
}

impl Restated {
    /// Whether those that read the result expect what it would then be.
    fn is_expected(&self, source: Source<'_>) -> bool {
        let types = Types::of(source);
        let are_readers_content = || {
            let cx = source.context_at(self.opcode_span.start)?;
            let inst = inst_at(cx, self.opcode_span)?;
            Tables::instruction(cx, inst).filter(|it| it.opcode_span == self.opcode_span)?;
            let readers = cx.uses_of(cx.body[inst].def?);
            let results = ResultTypes::of(cx.function);
            Some(
                !readers.is_empty()
                    && readers.iter().take(MOST_READERS).all(|&at| types.same(results.expected(at), &self.result)),
            )
        };
        are_readers_content().unwrap_or(false) || self.keeps_result
    }
}
