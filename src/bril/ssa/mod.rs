//! Conversion to and from SSA.
//!
//! Both edit the text in place, so comments and layout stay. Both keep what a program prints on
//! every run in which it reads no undefined value.

mod from;
mod names;
#[cfg(test)]
mod tests;
mod to;

use super::Bril;
use super::dataflow::{destination, is_overwritten};
use super::listing::Listing;
use super::ops::Op;
use crate::ir::{Code, Context, Diagnostic, Dialect, Fix, Function, Imports, Options, Rewrite, Role, Severity, Source};
use crate::text::{Span, apply};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    To(Form),
    From,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    SetGet,
    Phi,
}

/// The converted program, or the reason for refusing it, with spans in `text`.
///
/// A function that is in SSA form already, wholly or in part, leaves it before it enters it again.
#[expect(clippy::result_large_err, reason = "it is made at most once for a program")]
pub fn convert(text: &[u8], conversion: Conversion) -> Result<Vec<u8>, Diagnostic> {
    with_source(text, |source| {
        let first_obstacle = || source.contexts().find_map(|cx| obstacle(cx, conversion));
        if let Some(refusal) = first_error(source).or_else(first_obstacle) {
            return Err(refusal);
        }
        let is_plain = !source.contexts().any(has_ssa);
        let enter = |source: Source<'_>, form| rewrite_all(source, |cx| to::convert(cx, form));
        let leave = || rewrite_all(source, |cx| if has_ssa(cx) { from::convert(cx) } else { Rewrite::default() });
        Ok(match conversion {
            Conversion::From => leave(),
            Conversion::To(form) if is_plain => enter(source, form),
            Conversion::To(form) => with_source(&leave(), |plain| enter(plain, form)),
        })
    })
}

/// The conversions of one function, on offer in its header, at an SSA instruction, and at an
/// assignment to a variable that has several.
pub fn refactorings(source: Source<'_>, selection: Span) -> Vec<Fix> {
    let Some(cx) = source.context_at(selection.start) else { return Vec::new() };
    let listing = Listing::of(cx);
    let is_reassigned = |inst| destination(cx, inst).is_some_and(|name| cx.bindings.defs(name).len() > 1);
    let at_cursor = cx.body.inst_ids().iter().find(|&inst| cx.body[inst].span.touches(selection.start));
    let is_invited = selection.start < cx.body.inside.start
        || at_cursor.is_some_and(|inst| listing[inst].op.is_some_and(Op::is_ssa) || is_reassigned(inst));
    if !is_invited {
        return Vec::new();
    }
    let is_single = !cx.body.inst_ids().iter().any(is_reassigned);
    let is_done = |form| is_single && has_ssa(cx) && form_of(cx) == form;
    let entering = [Form::SetGet, Form::Phi].into_iter().filter(|&form| !is_done(form)).map(Conversion::To);
    entering.chain([Conversion::From]).filter_map(|conversion| action(cx, conversion)).collect()
}

/// A conversion of one function, if it is possible and changes something.
pub fn action(cx: Context<'_>, conversion: Conversion) -> Option<Fix> {
    let lenient = Source { options: Options::default(), ..cx.source };
    if (conversion == Conversion::From && !has_ssa(cx)) || first_error(lenient).or(obstacle(cx, conversion)).is_some() {
        return None;
    }
    let rewrite = match conversion {
        Conversion::From => from::convert(cx),
        Conversion::To(form) if !has_ssa(cx) => to::convert(cx, form),
        Conversion::To(_) => {
            Rewrite::replacing(cx.body.span, convert(cx.body.span.of(cx.source.text), conversion).ok()?.as_slice())
        }
    };
    let title = match conversion {
        Conversion::To(Form::SetGet) => "Convert to SSA with `set` and `get`",
        Conversion::To(Form::Phi) => "Convert to SSA with `phi`",
        Conversion::From => "Convert out of SSA",
    };
    (!rewrite.render(cx.source.text, Some(cx)).edits.is_empty()).then(|| Fix::new(title, rewrite))
}

/// The form that a function uses, or would by default.
pub fn form_of(cx: Context<'_>) -> Form {
    if Listing::of(cx).has(|op| op == Op::Phi) { Form::Phi } else { Form::SetGet }
}

fn has_ssa(cx: Context<'_>) -> bool {
    Listing::of(cx).has(Op::is_ssa)
}

/// Reads a text as one chunk. Every type is written, so the callees' signatures are not needed.
fn with_source<R>(text: &[u8], work: impl FnOnce(Source<'_>) -> R) -> R {
    let unit = &Bril.lower(text);
    let imports = &Imports::default();
    let resolve = |index: usize| {
        Function::new(index, unit.bodies[index].clone(), Bril.typing(unit, index, imports, Options::default()))
    };
    let functions: Vec<Function> = (0..unit.bodies.len()).map(resolve).collect();
    work(Source { dialect: &Bril, options: Options::default(), text, unit, imports, functions: &functions })
}

fn rewrite_all(source: Source<'_>, rewrite: impl Fn(Context<'_>) -> Rewrite) -> Vec<u8> {
    let edits: Vec<_> = source.contexts().flat_map(|cx| rewrite(cx).render(source.text, Some(cx)).edits).collect();
    apply(source.text, &edits)
}

fn first_error(source: Source<'_>) -> Option<Diagnostic> {
    let mut found = source.unit.diagnostics.clone();
    source.dialect.check(source, &mut found);
    found.into_iter().filter(|it| it.severity == Severity::Error).min_by_key(|error| error.span)
}

/// What keeps a well-formed function from being converted.
fn obstacle(cx: Context<'_>, conversion: Conversion) -> Option<Diagnostic> {
    let body = &cx.body;
    let name = &cx.body.name;
    let guard = body.inst_ids().iter().find(|&inst| Listing::of(cx)[inst].op == Some(Op::Guard));
    if let Some(guard) = guard.filter(|_| conversion != Conversion::From || has_ssa(cx)) {
        let message = format!("`@{name}` cannot be converted, because it speculates");
        let refusal = Diagnostic::new(Code::Limit, body[guard].span, message);
        return Some(refusal.label("a failing `guard` restores every variable, which SSA cannot say"));
    }
    let late =
        body.use_ids().iter().find(|&id| matches!(body[id].role, Role::Incoming(_)) && is_overwritten(cx, id))?;
    let message = format!("`@{name}` cannot be converted, because this phi reads a variable that its block assigns");
    Some(Diagnostic::new(Code::Limit, body[late].span, message).label("move the phi to the top of its block"))
}
