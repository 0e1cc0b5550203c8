//! Instructions that allocate, read or write memory, atomically or not.

use super::{Checked, Checker, fail};
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Instruction, Number, Operand, Type, Word, Written};
use crate::llvm::tables::opcodes::{ATOMIC_OPERATIONS, ORDERINGS, Opcode};

impl Checker<'_> {
    pub(super) fn memory(&self, instruction: &Instruction) -> Checked {
        if let Some(error) = instruction.alignment.and_then(check_alignment) {
            return Err(error.into());
        }
        let of = |operand: &Operand| Written { ty: operand.ty.clone(), span: operand.ty_span };
        let (pointer, value, verb) = match (instruction.opcode, &instruction.operands[..], &instruction.ty) {
            (Opcode::Alloca, counts, Some(allocated)) => {
                self.sized(allocated, "allocated")?;
                return counts
                    .iter()
                    .try_for_each(|it| self.kind(it, self.types.is_integer(&it.ty), "a count is an integer"));
            }
            (Opcode::Load, [pointer], Some(loaded)) => (pointer, loaded.clone(), "loaded"),
            (Opcode::Store, [value, pointer], _) | (Opcode::AtomicRmw, [pointer, value], _) => {
                (pointer, of(value), "stored")
            }
            (Opcode::CmpXchg, [pointer, old, new], _) => {
                self.expect(new, &old.ty, "the new value", Some(old.ty_span))?;
                (pointer, of(old), "stored")
            }
            _ => return orderings(instruction),
        };
        self.kind(pointer, self.types.is_pointer(&pointer.ty), "the address is a pointer")?;
        self.sized(&value, verb)?;
        if instruction.words.iter().any(|word| ORDERINGS.contains(&word.text)) {
            orderings(instruction)?;
            self.atomic(instruction, &value)?;
        }
        Ok(())
    }

    pub(super) fn sized(&self, written: &Written, verb: &str) -> Checked {
        demand!(
            self.types.is_sized(&written.ty),
            InvalidType,
            written.span,
            "`{}` has no size, so it cannot be {verb}",
            written.ty
        );
        Ok(())
    }

    fn atomic(&self, instruction: &Instruction, value: &Written) -> Checked {
        let (types, ty, name) = (self.types, &value.ty, instruction.opcode.name());
        if let (Some(atomic), None) = (instruction.word("atomic"), instruction.alignment) {
            return fail(Code::InvalidAtomic, atomic.span, format!("an atomic `{name}` must state its alignment"));
        }
        let operation = instruction.words.iter().find(|word| ATOMIC_OPERATIONS.iter().any(|(it, _)| *it == word.text));
        let whole = if instruction.word("elementwise").is_some() { types.scalar(ty) } else { ty };
        let is_simple = |ty: &Type| {
            types.is_integer(ty) || types.is_float(ty) || types.is_pointer(ty) || matches!(ty, Type::Byte(_))
        };
        let (is_right, kinds) = match operation.map(|word| word.text) {
            Some("xchg") => (is_simple(whole), "an integer, a floating-point value or a pointer"),
            Some(operation) if operation.starts_with('f') => {
                (types.is_float(types.scalar(ty)), "a floating-point value")
            }
            Some(_) => (types.is_integer(whole), "an integer"),
            None if instruction.opcode == Opcode::CmpXchg => {
                (types.is_integer(ty) || types.is_pointer(ty), "an integer or a pointer")
            }
            None => (is_simple(types.scalar(ty)), "an integer, a floating-point value, a pointer or a vector of them"),
        };
        demand!(
            is_right && !types.is_scalable(ty),
            InvalidAtomic,
            value.span,
            "this `{name}` works on {kinds}, not on `{ty}`"
        );
        demand!(
            types.bits(ty).is_none_or(|bits| bits >= 8 && bits.is_power_of_two()),
            InvalidAtomic,
            value.span,
            "`{ty}` cannot be accessed atomically: its size must be a power of two of at least 8 bits"
        );
        Ok(())
    }
}

fn orderings(instruction: &Instruction) -> Checked {
    let written = instruction.words.iter().filter(|word| ORDERINGS.contains(&word.text));
    written.enumerate().try_for_each(|(index, &Word { text, span })| {
        let (what, forbidden): (&str, &[&str]) = match instruction.opcode {
            Opcode::Load => ("a load", &["release", "acq_rel"]),
            Opcode::Store => ("a store", &["acquire", "acq_rel"]),
            Opcode::Fence => ("a fence", &["unordered", "monotonic"]),
            Opcode::CmpXchg if index == 1 => ("a failed `cmpxchg`", &["unordered", "release", "acq_rel"]),
            _ => ("an atomic update", &["unordered"]),
        };
        demand!(!forbidden.contains(&text), InvalidAtomic, span, "{what} cannot have the ordering `{text}`");
        Ok(())
    })
}

pub fn check_alignment(alignment: Number) -> Option<Diagnostic> {
    let problem = match alignment.value {
        value if !value.is_power_of_two() => "an alignment must be a power of two",
        value if value > 1 << 32 => "an alignment may be at most 4294967296",
        _ => return None,
    };
    Some(Diagnostic::new(Code::InvalidAlignment, alignment.span, problem))
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn accesses_are_sized_aligned_and_ordered() {
        check(
            "
            %hidden = type opaque
            define void @f(ptr %p) {
              %a = alloca %hidden
              ;           ^^^^^^^ error: invalid-type has no size
              %b = load i32, ptr %p, align 3
              ;                            ^ error: invalid-alignment
              store ptr %p, i32 1
              ;             ^^^^^ error: type-mismatch
              %c = load atomic i32, ptr %p release, align 4
              ;                            ^^^^^^^ error: invalid-atomic
              %d = atomicrmw add ptr %p, float 1.0 seq_cst
              ;                          ^^^^^ error: invalid-atomic
              %e = cmpxchg ptr %p, i1 0, i1 1 seq_cst monotonic
              ;                    ^^ error: invalid-atomic at least 8 bits
              ret void
            }",
        );
    }
}
