//! Turns the definition of a global into its declaration, in the author's own words as far as they hold.

use super::items::{Item, Items};
use crate::ir::Body;
use crate::llvm::model::{FunctionType, Global, GlobalKind, GlobalSummary, Type};
use crate::llvm::refactor::reduce::layout::{tokens, with_blanks_after, with_blanks_before, with_separator};
use crate::llvm::tables::keywords::LINKAGES;
use crate::text::{Edit, Span};

/// What only a definition may have.
const OF_DEFINITIONS: &[&str] = &["comdat", "personality", "prefix", "prologue"];

/// Nothing for any other item.
pub fn declaration(items: &Items<'_>, item: Item<'_>) -> Vec<Edit> {
    let Some(global) = item.global().filter(|global| !global.is_declaration()) else { return Vec::new() };
    match (global.kind, global.definition) {
        (GlobalKind::Function, Some(index)) => of_function(item, global, &item.chunk.unit.bodies[index]),
        (GlobalKind::Variable, _) => of_variable(item, global),
        _ => of_alias(items, item, global),
    }
}

fn of_function(item: Item<'_>, function: &Global, body: &Body) -> Vec<Edit> {
    let text = item.chunk.text;
    let header = tokens(text, Span::new(item.symbol.span.start, body.inside.start));
    let [define, .., last, _brace] = header[..] else { return Vec::new() };
    let names = body.parameters().map(|def| body[def].span).filter(|name| !name.is_empty());
    let mut removed = properties(text, function);
    removed.extend(names.map(|name| with_blanks_before(text, name)));
    removed.extend(function.word_among(LINKAGES).map(|word| with_blanks_after(text, word.span)));
    removed.push(Span::new(last.end, item.symbol.span.end));
    removed.into_iter().map(|span| Edit::new(span, "")).chain([Edit::new(define, "declare")]).collect()
}

fn of_variable(item: Item<'_>, variable: &Global) -> Vec<Edit> {
    let text = item.chunk.text;
    let head = tokens(text, Span::new(variable.name_span.end, variable.ty.span.start));
    let linkage = match (variable.word_among(LINKAGES), &head[..]) {
        (Some(word), _) => Edit::new(word.span, "external"),
        (None, [_equals, first, ..]) => Edit::new(Span::at(first.start), "external "),
        _ => return Vec::new(),
    };
    let mut removed = properties(text, variable);
    removed.extend(variable.value.as_ref().map(|value| Span::new(variable.ty.span.end, value.span.end)));
    removed.into_iter().map(|span| Edit::new(span, "")).chain([linkage]).collect()
}

fn properties(text: &[u8], global: &Global) -> Vec<Span> {
    let clauses = global.clauses.iter().filter(|clause| OF_DEFINITIONS.contains(&clause.keyword)).map(|it| it.span);
    let attachments = global.attachments.iter().map(|attachment| attachment.span());
    clauses.chain(attachments).map(|span| with_separator(text, span)).collect()
}

/// An alias or an ifunc cannot be declared, so it becomes the function or the variable that it looks like.
fn of_alias(items: &Items<'_>, item: Item<'_>, alias: &Global) -> Vec<Edit> {
    let text = item.chunk.text;
    let space = alias.address_space;
    let name = alias.name_span;
    let rest = Span::new(name.end, item.symbol.span.end);
    let convention = convention(items, item, alias).map(|it| format!("{it} ")).unwrap_or_default();
    if let Some(signature) = named_signature(items, &alias.ty.ty) {
        let parameters = signature.parameters.iter().map(Type::to_string);
        let parameters = Vec::from_iter(parameters.chain(signature.variadic.then(|| "...".to_owned()))).join(", ");
        let head = format!("declare {convention}{} ", signature.result);
        return vec![Edit::new(Span::at(name.start), head), Edit::new(rest, format!("({parameters}){space}"))];
    }
    let Type::Function(signature) = &alias.ty.ty else {
        let thread_local = alias.clause("thread_local").map(|it| [b" ", it.span.of(text)].concat()).unwrap_or_default();
        let head = [b" = external", &thread_local[..], format!("{space} global ").as_bytes()].concat();
        let around_type = [Span::new(rest.start, alias.ty.span.start), Span::new(alias.ty.span.end, rest.end)];
        return vec![Edit::new(around_type[0], head), Edit::new(around_type[1], "")];
    };
    // The type is in the order of a declaration, apart from the name. It is left in place, so that its names are needed.
    let ty = tokens(text, alias.ty.span);
    let Some(open) = parameter_list(text, &ty).filter(|_| signature.result.is_known()) else { return Vec::new() };
    vec![
        Edit::new(Span::new(name.start, alias.ty.span.start), format!("declare {convention}")),
        Edit::new(with_blanks_before(text, Span::at(open)), [b" ", name.of(text)].concat()),
        Edit::new(Span::new(alias.ty.span.end, rest.end), space.to_string()),
    ]
}

fn named_signature<'a>(items: &Items<'a>, ty: &Type) -> Option<&'a FunctionType> {
    let Type::Named(key) = ty else { return None };
    items.all[items.named(key).next()?].signature()
}

/// Where the last parentheses among some tokens open.
fn parameter_list(text: &[u8], tokens: &[Span]) -> Option<u32> {
    let mut depth = 0;
    for token in tokens.iter().rev() {
        match token.of(text) {
            b")" => depth += 1,
            b"(" if depth == 1 => return Some(token.start),
            b"(" => depth -= 1,
            _ => {}
        }
    }
    None
}

/// That of the function which an alias stands for, since its calls have it too.
fn convention<'a>(items: &Items<'a>, item: Item<'_>, alias: &Global) -> Option<&'a str> {
    let summary = item.symbol.summary.as_ref()?.get::<GlobalSummary>().filter(|_| alias.kind == GlobalKind::Alias)?;
    let target = items.all[items.named(summary.target.as_ref()?).next()?];
    std::str::from_utf8(target.global()?.convention?.span.of(target.chunk.text)).ok()
}
