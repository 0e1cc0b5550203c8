//! A named type may not contain itself, except behind a pointer, and an opaque one has no values.

use rustc_hash::FxHashMap;

use crate::ir::{Code, Diagnostic, Key, Summary};
use crate::llvm::model::{Type, TypeSummary, Types, View};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::releases::{OPAQUE_VALUES, RECURSIVE_STRUCTS};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Visit {
    Open,
    /// The search came back to it while it was open.
    Recursive,
    Done,
}

pub fn check(checker: Checker<'_>) {
    let Checker { types, tables, .. } = checker;
    let opaque = tables.globals.iter().flat_map(|global| &global.parameters).filter(|it| !types.is_first_class(&it.ty));
    opaque.filter_map(|it| checker.unreadable(OPAQUE_VALUES, it.span)).for_each(|error| checker.note(error));

    let mut visits = FxHashMap::default();
    for definition in &tables.types {
        search(types, &definition.key, &mut visits);
        let key = &definition.key;
        let span = definition.name_span;
        let is_struct = matches!(types.definition(key), Some(TypeSummary::Struct(_)));
        let is_rejected = || !is_struct || checker.unreadable(RECURSIVE_STRUCTS, span).is_some();
        if visits.get(&**key) == Some(&Visit::Recursive) && is_rejected() {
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

fn search(types: &Types<'_>, start: &Key, visits: &mut FxHashMap<Key, Visit>) {
    let mut path: Vec<(Option<Key>, Vec<Key>)> = vec![(None, vec![start.clone()])];
    while let Some((owner, parts)) = path.last_mut() {
        let Some(part) = parts.pop() else {
            if let Some(visit @ Visit::Open) = owner.as_ref().and_then(|owner| visits.get_mut(owner)) {
                *visit = Visit::Done;
            }
            path.pop();
            continue;
        };
        match visits.get_mut(&part) {
            Some(visit @ Visit::Open) => *visit = Visit::Recursive,
            Some(_) => {}
            None => {
                let mut parts = Vec::new();
                types.definition(&part).inspect(|definition| definition.needs(&mut parts));
                visits.insert(part.clone(), Visit::Open);
                path.push((Some(part), parts));
            }
        }
    }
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
