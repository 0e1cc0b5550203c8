//! An alias or an ifunc ends at a definition.

use crate::ir::{Code, Diagnostic, Key, Module, Space};
use crate::llvm::model::{Global, GlobalKind, GlobalSummary, Type, Value};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;

/// A chain of aliases is followed no further, so that many long ones still take linear time.
const LONGEST_CHAIN: usize = 256;

pub fn check(checker: Checker<'_>, module: &dyn Module, global: &Global) -> Checked {
    let (GlobalKind::Alias | GlobalKind::IFunc, Some(value)) = (global.kind, &global.value) else { return Ok(()) };
    let is_address = !matches!(value.value, Value::Null | Value::Zero | Value::Undef | Value::Poison);
    demand!(is_address && checker.types.is_pointer(&value.ty), InvalidGlobal, value.span, "this must be a global");

    let summary = |key: &Key| module.lookup(key)?.get::<GlobalSummary>();
    let own = Key::new(Space::Global, global.name.clone());
    let Some((alias, key)) = summary(&own).and_then(|it| Some((it, it.target.as_deref()?))) else { return Ok(()) };
    let Some(target) = summary(key) else { return Ok(()) };
    let problem = if global.kind == GlobalKind::IFunc {
        resolver_problem(checker, target)
    } else {
        let chain = std::iter::successors(Some(key), |key| {
            summary(key).filter(|it| it.kind == GlobalKind::Alias)?.target.as_deref()
        });
        // Of the aliases in a cycle, the first by name reports it.
        let closes = chain.take(LONGEST_CHAIN).find(|&next| *next <= own && (*next == own || is_alias(summary(next))));
        demand!(closes != Some(&own), InvalidGlobal, value.span, "`{own}` is an alias of itself, by way of `{key}`");
        aliasee_problem(alias, target)
    };
    problem.map_or(Ok(()), |problem| {
        let error = Diagnostic::new(Code::InvalidGlobal, value.span, format!("`{key}` {problem}"));
        Err(error.related_symbol(key.clone(), "it is here").into())
    })
}

fn is_alias(global: Option<&GlobalSummary>) -> bool {
    global.is_some_and(|it| it.kind == GlobalKind::Alias)
}

fn aliasee_problem(alias: &GlobalSummary, target: &GlobalSummary) -> Option<&'static str> {
    let is_borrowed = |global: &GlobalSummary| global.linkage == "available_externally";
    if is_borrowed(alias) {
        (!is_borrowed(target)).then_some("must be `available_externally`, as its alias is")
    } else if target.is_declaration || is_borrowed(target) {
        Some("is not defined in this module, so it cannot have an alias")
    } else {
        (target.kind == GlobalKind::Alias && matches!(target.linkage, "weak" | "linkonce"))
            .then_some("is an alias that the linker may replace, so it cannot have an alias itself")
    }
}

fn resolver_problem(checker: Checker<'_>, resolver: &GlobalSummary) -> Option<&'static str> {
    match (resolver.kind, &resolver.ty) {
        (GlobalKind::Variable, _) => Some("is a variable, but an ifunc's resolver is a function"),
        (GlobalKind::Function, _) if resolver.is_declaration || resolver.linkage == "available_externally" => {
            Some("is not defined in this module, so it cannot be a resolver")
        }
        (GlobalKind::Function, Type::Function(signature)) if !checker.types.is_pointer(&signature.result) => {
            Some("is a resolver, so it must return a pointer")
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn a_cycle_is_one_error() {
        check(
            "
            @a = alias i8, ptr @b
            ;                  ^^ error: invalid-global alias of itself
            @b = alias i8, ptr @a
            @c = alias i8, ptr @b",
        );
    }

    #[test]
    fn the_target_is_a_definition() {
        check(
            "
            declare ptr @f()
            @g = global [2 x i8] zeroinitializer
            @a = alias i8, ptr @f
            ;                  ^^ error: invalid-global not defined in this module
            @b = alias i8, getelementptr (i8, ptr @g, i64 1)
            @c = ifunc void (), ptr @g
            ;                       ^^ error: invalid-global resolver",
        );
    }
}
