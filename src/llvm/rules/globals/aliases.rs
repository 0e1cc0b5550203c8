//! An alias or an ifunc ends at a definition.

use crate::ir::{Code, Diagnostic, Key, Module, Space};
use crate::llvm::model::{Global, GlobalKind, GlobalSummary, Operand, Type, Value};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::restrictions;
use crate::llvm::typing::result_type;

/// A chain of aliases is followed no further, so that many long ones still take linear time.
const LONGEST_CHAIN: usize = 256;

pub fn check(checker: Checker<'_>, module: &dyn Module, global: &Global) -> Checked {
    let (GlobalKind::Alias | GlobalKind::IFunc, Some(value)) = (global.kind, &global.value) else { return Ok(()) };
    check_form(checker, global, value)?;

    let summary = |key: &Key| module.lookup(key)?.get::<GlobalSummary>();
    let own = Key::new(Space::Global, global.name.clone());
    let Some((alias, key)) = summary(&own).and_then(|it| Some((it, it.target.as_deref()?))) else { return Ok(()) };
    let Some(target) = summary(key) else { return Ok(()) };
    let chain = std::iter::successors(Some(key), |key| {
        summary(key).filter(|it| it.kind == GlobalKind::Alias)?.target.as_deref()
    });
    let mut chain = chain.take(LONGEST_CHAIN);
    let is_direct = matches!(value.value, Value::Global(_));
    let problem = if global.kind == GlobalKind::IFunc {
        let end = if checker.enforces(restrictions::ALIASED_RESOLVERS) { chain.last() } else { Some(key) };
        end.and_then(summary).and_then(|resolver| resolver_problem(checker, resolver, is_direct))
    } else {
        // Of the aliases in a cycle, the first by name reports it.
        let closes = chain.find(|&next| *next <= own && (*next == own || is_alias(summary(next))));
        demand!(closes != Some(&own), InvalidGlobal, value.span, "`{own}` is an alias of itself, by way of `{key}`");
        aliasee_problem(alias, target, is_direct)
    };
    problem.map_or(Ok(()), |problem| {
        let error = Diagnostic::new(Code::InvalidGlobal, value.span, format!("`{key}` {problem}"));
        Err(error.related_symbol(key.clone(), "it is here").into())
    })
}

fn check_form(checker: Checker<'_>, global: &Global, value: &Operand) -> Checked {
    let types = checker.types;
    let is_ifunc = global.kind == GlobalKind::IFunc;
    let is_address = match &value.value {
        Value::Expression(expression) => {
            let is_null = expression.base().is_some_and(|from| from.value.integer() == Some(0));
            let must_be_plain = is_ifunc || global.word("available_externally").is_some();
            let is_pointer = result_type(types, expression).is_none_or(|ty| types.is_pointer(&ty));
            is_pointer && !is_null && !(must_be_plain && expression.is_other_address())
        }
        other => matches!(other, Value::Global(_) | Value::Unknown),
    };
    demand!(is_address && types.is_pointer(&value.ty), InvalidGlobal, value.span, "this must be a global");
    for attachment in global.attachments.iter().filter(|_| checker.enforces(restrictions::PLAIN_IFUNCS)) {
        let kind = checker.source.excerpt(attachment.kind_span);
        demand!(
            !matches!(&*kind, "!dbg" | "!prof"),
            InvalidGlobal,
            attachment.kind_span,
            "an ifunc cannot have `{kind}`"
        );
    }
    Ok(())
}

fn is_alias(global: Option<&GlobalSummary>) -> bool {
    global.is_some_and(|it| it.kind == GlobalKind::Alias)
}

/// Within an expression, LLVM looks through an alias without judging it.
fn aliasee_problem(alias: &GlobalSummary, target: &GlobalSummary, is_direct: bool) -> Option<&'static str> {
    let is_borrowed = |global: &GlobalSummary| global.linkage == "available_externally";
    if is_borrowed(alias) {
        (!is_borrowed(target)).then_some("must be `available_externally`, as its alias is")
    } else if target.is_declaration || is_borrowed(target) {
        Some("is not defined in this module, so it cannot have an alias")
    } else {
        (is_direct && target.kind == GlobalKind::Alias && matches!(target.linkage, "weak" | "linkonce"))
            .then_some("is an alias that the linker may replace, so it cannot have an alias itself")
    }
}

fn resolver_problem(checker: Checker<'_>, resolver: &GlobalSummary, is_direct: bool) -> Option<&'static str> {
    let must_return_pointer =
        (is_direct && checker.types.writes_pointees()) || checker.enforces(restrictions::RESOLVER_RESULTS);
    let is_elsewhere = resolver.is_declaration || resolver.linkage == "available_externally";
    match (resolver.kind, &resolver.ty) {
        (GlobalKind::Variable, _) => Some("is a variable, but an ifunc's resolver is a function"),
        (GlobalKind::IFunc, _) => Some("is an ifunc, but an ifunc's resolver is a function"),
        (GlobalKind::Function, _) if is_elsewhere && checker.enforces(restrictions::DEFINED_IFUNCS) => {
            Some("is not defined in this module, so it cannot be a resolver")
        }
        (GlobalKind::Function, Type::Function(signature))
            if must_return_pointer && !checker.types.is_pointer(&signature.result) =>
        {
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
