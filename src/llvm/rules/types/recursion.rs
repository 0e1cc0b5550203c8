//! A named type may not contain itself, except behind a pointer, and an opaque one has no values.

use crate::ir::{Code, Diagnostic, Key};
use crate::llvm::model::{Type, TypeSummary, View};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::releases::{OPAQUE_VALUES, RECURSIVE_STRUCTS};

pub fn check(checker: Checker<'_>) {
    let Checker { types, tables, .. } = checker;
    let opaque = tables.globals.iter().flat_map(|global| &global.parameters).filter(|it| !types.is_first_class(&it.ty));
    opaque.filter_map(|it| checker.unreadable(OPAQUE_VALUES, it.span)).for_each(|error| checker.note(error));

    for definition in &tables.types {
        let key = &definition.key;
        let span = definition.name_span;
        let is_struct = matches!(types.definition(key), Some(TypeSummary::Struct(_)));
        let is_rejected = || !is_struct || checker.unreadable(RECURSIVE_STRUCTS, span).is_some();
        if types.named(key).is_some_and(|named| named.closes_cycle) && is_rejected() {
            let error = Diagnostic::new(Code::InvalidType, span, format!("`{key}` contains itself, so it has no size"));
            checker.note(error.label("a type can refer to itself only through a pointer"));
        }
    }
}

/// Older releases let a struct contain itself until its size is needed.
pub fn check_instruction(site: Site<'_>) -> Checked {
    let Site { checker, instruction, .. } = site;
    let (ty, span) = match (instruction.view(), instruction.addressed()) {
        (View::Alloca { ty, .. }, _) => (&ty.ty, ty.span),
        (View::ElementPointer { indices: [], .. }, _) | (_, None) => return Ok(()),
        (_, Some(access)) => (access.ty, access.ty_span),
    };
    let Type::Named(key) = ty.innermost() else { return Ok(()) };
    let is_struct = matches!(checker.types.definition(key), Some(TypeSummary::Struct(_)));
    if !is_struct || !checker.types.contents(ty).has_cycle || checker.unreadable(RECURSIVE_STRUCTS, span).is_some() {
        return Ok(());
    }
    let error = Diagnostic::new(Code::InvalidType, span, format!("`{key}` has no size: it or a part contains itself"))
        .related_symbol(Key::clone(key), "a type can refer to itself only through a pointer");
    Err(error.once_for(Key::clone(key)).into())
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn a_cycle_is_one_error_and_hangs_nothing() {
        check(
            "
            %a = type { [2 x %b] }
            ^^ error: invalid-type contains itself
            %b = type { %a }
            %c = type [1 x %c]
            ^^ error: invalid-type
            %list = type { ptr }
            @g = global { %a, %c } zeroinitializer",
        );
    }

    #[test]
    fn a_chain_of_types_is_followed_to_its_end() {
        let chain: String = (0..3000).map(|n| format!("%t{} = type {{ %t{n} }}\n", n + 1)).collect();
        let function = "define void @f() {\n  %a = alloca %t3000\n";
        check(&format!("%t0 = type {{ i8 }}\n{chain}{function}  ret void\n}}"));
        check(&format!("%t0 = type opaque\n{chain}{function};             ^^^^^^ error: invalid-type\n  ret void\n}}"));
    }

    #[test]
    fn an_opaque_struct_is_no_parameter() {
        check("%t = type opaque\ndeclare void @f(%t)\n;               ^^ error: wrong-release");
    }

    #[test]
    fn an_alias_is_the_type_that_it_names() {
        check(
            "%int = type i32\n%f = type void ()\ndefine i32 @f(%int %n, ptr %p) {\n  call %f %p()\n  %1 = add i32 %n, 1\n  ret %int %1\n}",
        );
    }
}
