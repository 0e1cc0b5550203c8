//! Linkage, visibility and the other properties of globals, and the variables that LLVM itself reads.

use super::{Checked, Verifier, functions, reserved, types};
use crate::ir::{Code, Diagnostic, Fix, Key, Module, Reference, Rewrite, Source, Space};
use crate::llvm::check::{check_alignment, may_be_defined_unseen};
use crate::llvm::declare;
use crate::llvm::model::{Aggregate, Clause, Global, GlobalKind, Operand, Type, Value, Word};
use crate::llvm::tables::intrinsics;
use crate::llvm::tables::keywords::{CODE_MODELS, DLL_STORAGES, LINKAGES};

const USED_LISTS: [&str; 2] = ["llvm.used", "llvm.compiler.used"];
const CONSTRUCTOR_LISTS: [&str; 2] = ["llvm.global_ctors", "llvm.global_dtors"];

pub fn check(verifier: Verifier<'_>, global: &Global) -> Checked {
    let linkage = global.word_among(LINKAGES).unwrap_or(Word { text: "external", span: global.name_span });
    check_linkage(verifier, global, linkage)?;
    check_reach(verifier, global, linkage.text)?;
    check_clauses(global, linkage.text)?;
    if let Some(error) = global.alignment.and_then(check_alignment) {
        return Err(error.into());
    }
    types::check_written(verifier, &global.ty)?;
    match global.kind {
        GlobalKind::Variable => check_variable(verifier, global, linkage)?,
        GlobalKind::Function => functions::check_header(verifier, global)?,
        GlobalKind::Alias | GlobalKind::IFunc => {}
    }
    let operands = global.clauses.iter().filter_map(|clause| clause.operand.as_ref());
    global.value.iter().chain(operands).try_for_each(|operand| check_addresses(verifier, operand))
}

fn check_linkage(verifier: Verifier<'_>, global: &Global, Word { text, span }: Word) -> Checked {
    let subject = match (global.kind, text) {
        (_, "external") | (GlobalKind::Variable, _) => return Ok(()),
        (GlobalKind::Function, "common" | "appending") => "a function",
        (GlobalKind::Function, "extern_weak") if global.is_declaration() => return Ok(()),
        (GlobalKind::Function, "extern_weak") => "a function with a body",
        (GlobalKind::Function, _) if global.is_declaration() => "a function that is only declared",
        (GlobalKind::Alias, "common" | "appending" | "extern_weak") => "an alias",
        (GlobalKind::IFunc, "common" | "appending" | "extern_weak" | "available_externally") => "an ifunc",
        _ => return Ok(()),
    };
    Err(verifier.removable(Diagnostic::new(Code::InvalidGlobal, span, format!("{subject} cannot be `{text}`"))))
}

/// Visibility and DLL storage say who else can reach a symbol.
fn check_reach(verifier: Verifier<'_>, global: &Global, linkage: &str) -> Checked {
    let refuse = |word: Word, reason: String| {
        let message = format!("`@{}` {reason}, so it cannot be `{}`", global.name, word.text);
        Err(verifier.removable(Diagnostic::new(Code::InvalidGlobal, word.span, message)))
    };
    let (visibility, storage) = (global.word_among(&["hidden", "protected"]), global.word_among(DLL_STORAGES));
    if matches!(linkage, "private" | "internal")
        && let Some(word) = visibility.or(storage.filter(|_| verifier.enforces(16)))
    {
        return refuse(word, format!("is `{linkage}`"));
    }
    let Some(storage) = storage else { return Ok(()) };
    let is_imported = storage.text == "dllimport";
    let clash = match visibility {
        _ if is_imported => global.word("dso_local").or(visibility),
        hidden => hidden.filter(|word| word.text == "hidden" && verifier.enforces(16)),
    };
    match clash {
        Some(word) => refuse(word, format!("is `{}`", storage.text)),
        None if is_imported && !global.is_declaration() && linkage != "available_externally" => {
            refuse(storage, "is defined here".to_owned())
        }
        None => Ok(()),
    }
}

fn check_clauses(global: &Global, linkage: &str) -> Checked {
    if let Some(comdat) = global.clause("comdat") {
        let is_defined = !global.is_declaration() && linkage != "available_externally";
        demand!(is_defined, InvalidGlobal, comdat.span, "only what is defined in this module can be in a comdat");
        demand!(linkage != "common", InvalidGlobal, comdat.span, "a `common` global cannot be in a comdat");
        let is_named = comdat.comdat.is_some() || global.name.text().is_some_and(|name| name != "\"\"");
        demand!(is_named, InvalidGlobal, comdat.span, "a global without a name must name its comdat: `comdat($name)`");
    }
    if let Some(clause) = global.clause("code_model") {
        let is_known = clause.text.as_deref().is_none_or(|model| CODE_MODELS.contains(&model));
        demand!(is_known, InvalidGlobal, clause.span, "a code model is one of {}", CODE_MODELS.join(", "));
    }
    Ok(())
}

/// A bare `comdat` means the one with the global's own name.
pub fn check_comdat(source: Source<'_>, module: &dyn Module, global: &Global) -> Checked {
    let is_bare = |clause: &&Clause| clause.comdat.is_none() && global.name.text().is_some();
    let Some(clause) = global.clause("comdat").filter(is_bare) else { return Ok(()) };
    let key = Key::new(Space::Comdat, global.name.clone());
    if module.lookup(&key).is_some() || may_be_defined_unseen(source, module, &key) {
        return Ok(());
    }
    let error = Diagnostic::new(Code::UndefinedComdat, clause.span, format!("the comdat `{key}` is not defined"));
    let reference = Reference { key: key.clone(), span: clause.span, doubtful: true };
    Err(Box::new(error.once_for(key).fixed_by(move |source, module| declare::fixes(source, module, &reference, None))))
}

fn check_variable(verifier: Verifier<'_>, global: &Global, linkage: Word) -> Checked {
    let (types, written, span) = (verifier.types, &global.ty.ty, global.ty.span);
    let ty = types.resolve(written);
    let is_storable = !matches!(ty, Type::Function(_) | Type::Label | Type::Metadata | Type::Token | Type::X86Amx);
    demand!(
        is_storable && types::may_be_global(verifier, ty),
        InvalidType,
        span,
        "a global variable cannot hold `{written}`"
    );
    let is_fixed = !types.is_scalable(ty) || (types.length(ty).is_none() && !verifier.enforces(20));
    demand!(is_fixed, InvalidType, span, "a global variable needs a fixed size, which `{written}` lacks");
    let is_array = matches!(ty, Type::Array(_) | Type::Unknown);
    demand!(is_array || linkage.text != "appending", InvalidGlobal, linkage.span, "only an array can be `appending`");
    let Some(value) = &global.value else { return Ok(()) };

    // A constant of an opaque type is already an error.
    let is_sized = types.is_sized(ty) || !types.is_first_class(ty) || !verifier.enforces(21);
    demand!(is_sized, InvalidType, span, "`{written}` has no size, so this global can only be `external`");
    types::check_zero(verifier, value)?;
    if linkage.text == "common" {
        demand!(may_be_zero(&value.value), InvalidGlobal, value.span, "a `common` global must start as zero");
        if let Some(constant) = global.word("constant") {
            let error = Diagnostic::new(Code::InvalidGlobal, constant.span, "a `common` global cannot be `constant`");
            return Err(error
                .with_fix(Fix::new("Replace with `global`", Rewrite::replacing(constant.span, "global")))
                .into());
        }
    }
    match reserved(&global.name) {
        Some(name) if USED_LISTS.contains(&name) || CONSTRUCTOR_LISTS.contains(&name) => {
            demand!(linkage.text == "appending", InvalidGlobal, linkage.span, "`@{name}` must be `appending`");
            let Type::Array(array) = ty else { return Ok(()) };
            if USED_LISTS.contains(&name) {
                return check_used(verifier, name, value, &array.1);
            }
            let is_entry = types.structure(&array.1).is_some_and(|entry| match &entry.fields[..] {
                [priority, function, data] => {
                    types.same(priority, &Type::Integer(32)) && types.is_pointer(function) && types.is_pointer(data)
                }
                _ => false,
            });
            let is_entry = is_entry || types.is_unknown(&array.1);
            demand!(is_entry, InvalidGlobal, span, "`@{name}` is an array of `{{ i32, ptr, ptr }}`");
            Ok(())
        }
        _ => Ok(()),
    }
}

fn may_be_zero(value: &Value) -> bool {
    match value {
        // A wider literal may wrap round to zero.
        Value::Integer(number) => number % 256 == 0,
        Value::Float(literal) => literal.parse::<f64>().is_ok_and(|it| it.to_bits() == 0) || literal.contains('x'),
        Value::Bytes(bytes) => bytes.iter().all(|&byte| byte == 0),
        Value::Aggregate(_, parts) => parts.iter().all(|part| may_be_zero(&part.value)),
        Value::Bool(true) | Value::Undef | Value::Poison | Value::Global(_) => false,
        _ => true,
    }
}

fn check_used(verifier: Verifier<'_>, name: &str, list: &Operand, element: &Type) -> Checked {
    demand!(verifier.types.is_pointer(element), InvalidGlobal, list.ty_span, "`@{name}` is an array of pointers");
    let members: &[Operand] = match &list.value {
        Value::Aggregate(Aggregate::Array, members) => members,
        Value::Zero | Value::Undef | Value::Poison => &[],
        _ => return Ok(()),
    };
    demand!(!members.is_empty(), InvalidGlobal, list.span, "`@{name}` must list at least one global");
    for member in members {
        let is_named = match &member.value {
            Value::Global(key) => key.name.text().is_some(),
            other => !matches!(other, Value::Null | Value::Zero | Value::Undef | Value::Poison),
        };
        demand!(is_named, InvalidGlobal, member.span, "each member of `@{name}` is a global with a name");
    }
    Ok(())
}

/// The addresses within a constant. Neither an intrinsic nor one of LLVM's own lists has an address
/// that a program can use.
pub fn check_addresses(verifier: Verifier<'_>, operand: &Operand) -> Checked {
    let parts = match &operand.value {
        Value::Aggregate(_, parts) => parts,
        Value::Expression(expression) => {
            types::check_expression(verifier, expression)?;
            &expression.operands
        }
        Value::Global(key) => {
            let Some(name) = reserved(&key.name) else { return Ok(()) };
            let is_function = match verifier.types.global(key) {
                Some(global) => global.kind == GlobalKind::Function && global.is_declaration,
                None => intrinsics::lookup(name).is_some(),
            };
            demand!(!is_function, InvalidIntrinsic, operand.span, "`{key}` has no address: it can only be called");
            let is_list = USED_LISTS.contains(&name) || CONSTRUCTOR_LISTS.contains(&name);
            demand!(!is_list || !verifier.enforces(17), InvalidGlobal, operand.span, "only LLVM may refer to `{key}`");
            return Ok(());
        }
        _ => return Ok(()),
    };
    parts.iter().try_for_each(|part| check_addresses(verifier, part))
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix};

    #[test]
    fn the_linker_must_be_able_to_comply() {
        check(
            "
            @a = internal hidden global i8 0
            ;             ^^^^^^ error: invalid-global `@a` is `internal`
            @b = common global i8 1
            ;                     ^ error: invalid-global zero
            @c = appending global i8 0
            ;    ^^^^^^^^^ error: invalid-global array
            @d = dllimport global i8 0
            ;    ^^^^^^^^^ error: invalid-global defined here
            @e = external global i8, align 3
            ;                              ^ error: invalid-alignment
            @f = external global token
            ;                    ^^^^^ error: invalid-type
            @g = common hidden global [2 x i8] zeroinitializer
            declare extern_weak dllimport void @h()",
        );
        check_fix("Remove `internal`", "declare internal void @f()", "declare void @f()");
    }

    #[test]
    fn llvms_own_lists_have_a_shape() {
        check(
            "
            @llvm.used = appending global [1 x ptr] [ptr null]
            ;                                            ^^^^ error: invalid-global
            @llvm.global_ctors = appending global [0 x { i32, ptr }] []
            ;                                     ^^^^^^^^^^^^^^^^^^ error: invalid-global
            @p = global ptr @llvm.trap
            ;               ^^^^^^^^^^ error: invalid-intrinsic no address",
        );
    }

    #[test]
    fn a_bare_comdat_is_declared() {
        check_fix("Declare `$g`", "@g = global i8 0, comdat\n", "$g = comdat any\n\n@g = global i8 0, comdat\n");
    }
}
