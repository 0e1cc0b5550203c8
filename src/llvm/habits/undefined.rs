//! A name that is not defined, because its sigil is wrong or because it belongs to another function.

use rustc_hash::FxHashMap;

use super::nothing::name_each;
use super::python::printed_nothing;
use super::scope::{Known, Scope};
use crate::ir::{
    Code, Context, DefId, Diagnostic, Fix, Key, Name, Point, Rewrite, Role, Space, UseId, snippet, unquoted,
};
use crate::llvm::edit::inst_at;
use crate::llvm::model::Type;
use crate::llvm::syntax::names;
use crate::llvm::tables::habits;
use crate::llvm::typing::ResultTypes;
use crate::rules::edit::Lines;
use crate::rules::scope::{is_idle, values_at};
use crate::text::Span;

/// Gives the places at which any other error follows from one that is explained here.
pub fn explain(scope: &Scope<'_>, found: &mut [Diagnostic]) -> Vec<Span> {
    let source = scope.source;
    let mut explained = Vec::new();
    let mut globals = None;
    for error in found {
        let Some(cx) = source.context_at(error.span.start) else { continue };
        let name = || names::read(&error.span.of(source.text)[1..]);
        let better = match error.code {
            Code::UndefinedValue => undefined_local(scope, cx, error, &name()),
            Code::UndefinedLabel => nameless(scope, cx, error, &name(), "a block"),
            Code::UndefinedGlobal => {
                let uses = globals.get_or_insert_with(|| uses_of_globals(scope)).get(&(cx.index, name()));
                let better = uses.and_then(|uses| local_for_global(scope, cx, &name(), uses));
                explained.extend(uses.filter(|_| better.is_some()).into_iter().flatten());
                better
            }
            _ => None,
        };
        if let Some(better) = better {
            *error = better;
        }
    }
    explained
}

/// By the position of their function, and their name.
fn uses_of_globals(scope: &Scope<'_>) -> FxHashMap<(usize, Name), Vec<Span>> {
    let mut uses: FxHashMap<(usize, Name), Vec<Span>> = FxHashMap::default();
    for reference in scope.source.unit.references.in_space(Space::Global).filter(|it| !it.doubtful) {
        if let Some(cx) = scope.source.context_at(reference.span.start) {
            uses.entry((cx.index, reference.key.name)).or_default().push(reference.span);
        }
    }
    uses
}

/// `@x` for `%x`.
fn local_for_global(scope: &Scope<'_>, cx: Context<'_>, name: &Name, uses: &[Span]) -> Option<Diagnostic> {
    let local = scope.local(cx, name, uses[0].start).filter(|_| name.text().is_some())?;
    // A result is often named after the function that gives it.
    let is_called = cx.source.text.get(uses[0].end as usize) == Some(&b'(');
    if is_called && !matches!(local.ty, Type::Pointer(..)) || is_result_of(cx, name, uses[0]) {
        return None;
    }
    let what = if local.ty == Type::Label { "a block" } else { "a local value" };
    let message = format!("there is no `@{name}`: `%{name}` is {what}, whose name starts with `%`");
    let mut rewrite = Rewrite::default();
    uses.iter().for_each(|span| rewrite.replace(Span::new(span.start, span.start + 1), "%"));
    let error = Diagnostic::new(Code::UndefinedGlobal, uses[0], message);
    Some(error.with_fix(Fix::new(format!("Replace with `%{name}`"), rewrite)))
}

/// Whether the instruction at `place` defines the name.
fn is_result_of(cx: Context<'_>, name: &Name, place: Span) -> bool {
    let def = inst_at(cx, place).and_then(|inst| cx.body[inst].def);
    def.and_then(|def| cx.name_of(def)).as_ref() == Some(name)
}

fn undefined_local(scope: &Scope<'_>, cx: Context<'_>, error: &Diagnostic, name: &Name) -> Option<Diagnostic> {
    let uses = scope.uses(cx, name);
    let reworded = |message: String| {
        let mut reworded = error.clone();
        reworded.message = message;
        reworded
    };
    if let Some(global) = scope.global(name).filter(|_| name.text().is_some()) {
        let error = reworded(format!("there is no `%{name}`: `@{name}` is a global, whose name starts with `@`"));
        let is_read = |at: &UseId| {
            global.held.as_ref() == Some(ResultTypes::of(&cx).expected(*at))
                && !scope.types.is_pointer(ResultTypes::of(&cx).expected(*at))
        };
        if !uses.iter().any(is_read) {
            return Some(error);
        }
        let uses: Vec<(UseId, bool)> = uses.iter().map(|at| (*at, is_read(at))).collect();
        return Some(error.fixed_in(cx, move |cx| Vec::from_iter(load_global(cx, &global, &uses))));
    }
    if let Some(error) = nameless(scope, cx, error, name, "a name") {
        return Some(error);
    }
    let function = scope.module.lookup(&Key::new(Space::Global, cx.body.name.clone()));
    let owner = function.and_then(|function| scope.module.function_with_local(name, function));
    if let Some(constant) = constant_for(scope, cx, name, uses).filter(|_| owner.is_none()) {
        let mut rewrite = Rewrite::default();
        uses.iter().for_each(|&at| rewrite.replace(cx.body[at].span, constant.as_str()));
        let error = reworded(format!("`%{name}` is not defined: the constant `{constant}` is written without a `%`"));
        return Some(error.with_fix(Fix::new(format!("Replace with `{constant}`"), rewrite)));
    }
    // Most functions have the same numbers.
    let owner = Key::new(Space::Global, owner.filter(|_| name.text().is_some())?);
    let message = format!("`%{name}` is a local of `{owner}`, and does not exist in this function");
    let foreign = reworded(message).label("pass it as an argument, or make it a global");
    let foreign = foreign.related_symbol(owner, format!("`%{name}` belongs to this function"));
    // Functions share many names, so this may still be a slip of the hand. That leaves a value without a use.
    let is_long = name.text().is_some_and(|text| text.len() > 1);
    let error = error.clone();
    let index = cx.index;
    Some(foreign.fixed_by(move |source, module| {
        let function = &source.functions[index];
        let takes_unread_value = |fix: &Fix| fix.rewrite.named_defs().all(|def| !function.is_used(def));
        error.fixes(source, module).into_iter().filter(|fix| is_long && takes_unread_value(fix)).collect()
    }))
}

/// `%None`, which resembles other names only by chance.
fn nameless(scope: &Scope<'_>, cx: Context<'_>, error: &Diagnostic, name: &Name, what: &str) -> Option<Diagnostic> {
    let word = name.text().filter(|word| habits::nothing(word).is_some())?;
    let uses = scope.uses(cx, name).to_vec();
    let mut error = error.clone();
    error.message = printed_nothing(word, what);
    // A phi's block is told by the edge that lacks an entry, as for any other name.
    if uses.iter().all(|&at| matches!(cx.body[at].role, Role::Source(_))) {
        return Some(error);
    }
    Some(error.fixed_in(cx, move |cx| Vec::from_iter(name_each(cx, &uses))))
}

/// Names the global in each of the `uses`, and loads from it for those that are marked.
fn load_global(cx: Context<'_>, global: &Known, uses: &[(UseId, bool)]) -> Option<Fix> {
    let name = &cx.body[cx.body[uses.first()?.0].name];
    let address = cx.spelling().local(name).replacen('%', "@", 1);
    let lines = Lines::new(cx);
    let mut rewrite = Rewrite::default();
    for &(at, is_read) in uses {
        if is_read {
            let value = rewrite.fresh(name.with_suffix(".value"));
            let load = format!(" = load {}, {} {address}", global.held.as_ref()?, global.ty);
            lines.insert(&mut rewrite, lines.at(cx.point_of(at)?), snippet![value, load]);
            rewrite.replace(cx.body[at].span, value);
        } else {
            rewrite.replace(cx.body[at].span, address.as_str());
        }
    }
    Some(Fix::new(format!("Replace with `@{name}`, and `load` its value"), rewrite))
}

/// The constant that a template's `%` has made a name of.
fn constant_for(scope: &Scope<'_>, cx: Context<'_>, name: &Name, uses: &[UseId]) -> Option<String> {
    let first = *uses.first()?;
    let results = ResultTypes::of(&cx);
    let ty = results.expected(first);
    let text = unquoted(&name.to_string()).to_owned();
    // Otherwise the number is more probably that of a lost or misnamed definition.
    let is_no_name = || {
        let mut above = values_at(cx, cx.point_of(first).unwrap_or(Point::Before(cx.body[first].inst)));
        let is_unnamed = |def: DefId| cx.body[def].span.is_empty();
        !scope.writes_numbers(cx)
            && !above.any(|def| (is_idle(cx, def) || is_unnamed(def)) && cx.typing.fits(def, first))
    };
    let constant = match ty {
        Type::Integer(1) if let Some(truth) = habits::truth(&text) => truth.to_string(),
        Type::Pointer(..) if text == "null" => text,
        _ if text.parse::<i64>().is_err() || (name.number().is_some() && !is_no_name()) => return None,
        Type::Integer(_) => text,
        Type::Float(_) => format!("{text}.0"),
        _ => return None,
    };
    uses.iter().all(|&at| results.expected(at) == ty).then_some(constant)
}
