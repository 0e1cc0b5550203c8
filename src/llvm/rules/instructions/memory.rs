//! Instructions that allocate, read or write memory, atomically or not.

use crate::ir::{Code, Diagnostic, Fix, Piece, Rewrite};
use crate::llvm::model::{Access, Instruction, Operand, Type, View, Word, Written};
use crate::llvm::rules::alignment;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::{Checked, fail};
use crate::llvm::tables::opcodes::{ATOMIC_OPERATIONS, ORDERINGS, Opcode};

pub fn check(checker: Checker<'_>, instruction: &Instruction) -> Checked {
    instruction.alignment.map_or(Ok(()), alignment::check)?;
    match instruction.view() {
        View::Alloca { ty, count, .. } => {
            checker.sized(ty, "allocated")?;
            let Some(count) = count else { return Ok(()) };
            return checker.kind(count, checker.types.is_integer(&count.ty), "a count is an integer");
        }
        View::CompareExchange { expected, new, .. } => {
            checker.expect(new, &expected.ty, "the new value", Some(expected.ty_span))?
        }
        View::Store { value, pointer } => check_order(checker, value, pointer)?,
        _ => {}
    }
    let Some(Access { pointer, ty, ty_span }) = instruction.access() else { return orderings(instruction) };
    let value = Written { ty: ty.clone(), span: ty_span };
    checker.address(pointer, ty, checker.types.is_pointer(&pointer.ty), "the address is a pointer")?;
    checker.sized(&value, if instruction.opcode == Opcode::Load { "loaded" } else { "stored" })?;
    if instruction.words.iter().any(|word| ORDERINGS.contains(&word.text)) {
        orderings(instruction)?;
        atomic(checker, instruction, &value)?;
    }
    Ok(())
}

/// An assignment names its place first, and a `store` last.
fn check_order(checker: Checker<'_>, value: &Operand, pointer: &Operand) -> Checked {
    if checker.types.is_pointer(&pointer.ty) || !matches!(checker.types.resolve(&value.ty), Type::Pointer(..)) {
        return Ok(());
    }
    let [first, second] = [value, pointer].map(Operand::whole_span);
    let mut rewrite = Rewrite::replacing(first, Piece::Source(second));
    rewrite.replace(second, Piece::Source(first));
    let error = Diagnostic::new(Code::TypeMismatch, second, "`store` takes the value first, and then the address");
    Err(error.with_fix(Fix::new("Swap the operands", rewrite)).into())
}

fn atomic(checker: Checker<'_>, instruction: &Instruction, value: &Written) -> Checked {
    let types = checker.types;
    let ty = &value.ty;
    let name = instruction.opcode.name();
    if let (Some(atomic), None) = (instruction.word("atomic"), instruction.alignment) {
        return fail(Code::InvalidAtomic, atomic.span, format!("an atomic `{name}` must state its alignment"));
    }
    let operation = instruction.words.iter().find(|word| ATOMIC_OPERATIONS.iter().any(|(it, _)| *it == word.text));
    let whole = if instruction.word("elementwise").is_some() { types.scalar(ty) } else { ty };
    let is_simple =
        |ty: &Type| types.is_integer(ty) || types.is_float(ty) || types.is_pointer(ty) || matches!(ty, Type::Byte(_));
    let (is_right, kinds) = match operation.map(|word| word.text) {
        Some("xchg") => (is_simple(whole), "an integer, a floating-point value or a pointer"),
        Some(operation) if operation.starts_with('f') => (types.is_float(types.scalar(ty)), "a floating-point value"),
        Some(_) => (types.is_integer(whole), "an integer"),
        None if instruction.opcode == Opcode::CmpXchg => {
            (types.is_integer(ty) || types.is_pointer(ty), "an integer or a pointer")
        }
        None => (is_simple(types.scalar(ty)), "an integer, a floating-point value, a pointer or a vector of them"),
    };
    demand!(
        is_right && (operation.is_none() || !types.is_scalable(ty)),
        InvalidAtomic,
        value.span,
        "this `{name}` works on {kinds}, not on `{ty}`"
    );
    demand!(
        types.stored_bits(ty).is_none_or(|bits| bits >= 8 && bits.is_power_of_two()),
        InvalidAtomic,
        value.span,
        "`{ty}` cannot be accessed atomically: its size must be a power of two of at least 8 bits"
    );
    Ok(())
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
