//! A type that cannot stand in its place, as `void` in `void*` or `label` in an array.

use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Misplaced, Place, Type};
use crate::llvm::rules::checker::Checker;

const NO_VOID: &str = "there is no pointer to `void`";

pub fn check(checker: Checker<'_>) {
    for Misplaced { ty, place, span } in &checker.tables.misplaced_types {
        let is_typed_void = (*place, ty) == (Place::Pointee, &Type::Void) && checker.types.writes_pointees();
        let message = if is_typed_void { format!("{NO_VOID}; write `i8*`") } else { complaint(*place, ty) };
        let error = Diagnostic::new(Code::InvalidType, *span, message);
        let instead = match (place, ty) {
            (Place::Pointee, Type::Pointer(..)) => Some("ptr"),
            (Place::Pointee, Type::Void) => Some("i8*"),
            _ => None,
        };
        let fix = instead.map(|new| Fix::new(format!("Change type to `{new}`"), Rewrite::replacing(*span, new)));
        checker.note(fix.into_iter().fold(error, Diagnostic::with_fix));
    }
}

pub fn complaint(place: Place, ty: &Type) -> String {
    match (place, ty) {
        (Place::Value, _) => "only a function's result can be `void`".to_owned(),
        (Place::Pointee, Type::Pointer(..)) => "`ptr` points to anything, and takes no `*`".to_owned(),
        (Place::Pointee, Type::Void) => {
            format!("{NO_VOID}; write `ptr`, or `i8*` with typed pointers")
        }
        (Place::Pointee, _) => "nothing can point to this type".to_owned(),
        (Place::VectorElement, _) => format!("a vector holds integers, floats or pointers, not `{ty}`"),
        (Place::ArrayElement, _) => format!("an array cannot hold `{ty}`"),
        (Place::Field, _) => format!("a struct cannot hold `{ty}`"),
        (Place::Result, _) => format!("a function cannot return `{ty}`"),
        (Place::Parameter, Type::Void) => "a parameter cannot be `void`; for no parameters, write `()`".to_owned(),
        (Place::Parameter, _) => format!("a parameter cannot be `{ty}`"),
    }
}
