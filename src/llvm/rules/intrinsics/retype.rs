//! The fixes that give an intrinsic's declaration and its calls another type.

use crate::ir::{Fix, Key, Module, Rewrite, Source, Space, Symbol};
use crate::llvm::model::{FunctionType, Instruction, Operand, Tables, Type, Types, Value, View};
use crate::llvm::syntax::names;
use crate::text::{Span, newline};

/// Changes the declaration, and every call.
pub fn everywhere(source: Source<'_>, module: &dyn Module, key: &Key, ty: &FunctionType) -> Option<Fix> {
    let (home, declaration) = declaration_of(module, key)?;
    let mut rewrite = Rewrite::default();
    rewrite.elsewhere.push((home, declaration.span, declare(key, ty)));
    for (position, unit) in module.users_of_global(key) {
        let is_callee = |value: &Value| matches!(value, Value::Global(callee) if **callee == *key);
        let calls =
            Tables::of(unit).instructions().filter(|it| it.call().is_some_and(|it| is_callee(&it.callee.value)));
        for call in calls {
            for (span, text) in edits(call, ty)? {
                // Only the spans of its own chunk keep this fix apart from the others there.
                if std::ptr::eq(unit, source.unit) {
                    rewrite.replace(span, text);
                } else {
                    rewrite.elsewhere.push((position, span, text));
                }
            }
        }
    }
    can_spell(source, ty).then(|| Fix::new(format!("Change type of `{key}` to `{ty}`"), rewrite))
}

/// Changes one call, unless that would only move the error to an argument whose type is settled elsewhere.
pub fn call(source: Source<'_>, call: &Instruction, ty: &FunctionType) -> Option<Fix> {
    let mut changed = call.arguments().iter().zip(&ty.parameters).filter(|(argument, ty)| argument.ty != **ty);
    if changed.any(|(argument, _)| matches!(argument.value, Value::Local(_))) {
        return None;
    }
    let mut rewrite = Rewrite::default();
    edits(call, ty)?.into_iter().for_each(|(span, text)| rewrite.replace(span, text));
    can_spell(source, ty).then(|| Fix::new(format!("Change type of the call to `{ty}`"), rewrite))
}

/// Makes the call at `callee` one of another overload, which is declared below `old` unless it is there.
pub fn redirect(
    source: Source<'_>,
    module: &dyn Module,
    callee: Span,
    old: &Key,
    name: &str,
    ty: &FunctionType,
) -> Option<Fix> {
    let key = Key::new(Space::Global, names::of_bytes(name.as_bytes()));
    let mut rewrite = Rewrite::replacing(callee, key.to_string());
    if module.lookup(&key).is_none() {
        let (home, above) = declaration_of(module, old)?;
        let line = format!("{}{}", declare(&key, ty), newline(source.text, callee.start));
        rewrite.elsewhere.push((home, Span::at(above.span.start), line));
    }
    (key != *old).then(|| Fix::new(format!("Replace with `{key}`"), rewrite))
}

/// With the position of its chunk.
fn declaration_of<'a>(module: &'a dyn Module, key: &Key) -> Option<(usize, &'a Symbol)> {
    let defined = module.lookup(key)?;
    Some((defined.chunk as usize, module.unit_of(defined).symbols.get(defined.symbol as usize)?))
}

/// It needs no attributes, since LLVM gives an intrinsic its own.
fn declare(key: &Key, ty: &FunctionType) -> String {
    let parameters = ty.parameters.iter().map(Type::to_string).chain(ty.variadic.then(|| "...".to_owned()));
    format!("declare {} {key}({})", ty.result, parameters.collect::<Vec<_>>().join(", "))
}

/// A file of typed pointers gets no `ptr`.
fn can_spell(source: Source<'_>, ty: &FunctionType) -> bool {
    let is_opaque = |ty: &Type| match ty {
        Type::Vector(vector) => matches!(vector.element, Type::Pointer(_, None)),
        _ => matches!(ty, Type::Pointer(_, None)),
    };
    !Types::of(source).writes_pointees() || !ty.parameters.iter().chain([&ty.result]).any(is_opaque)
}

/// Missing arguments become zeros, and extra ones go. `None` if the call would gain or lose its result.
fn edits(instruction: &Instruction, wanted: &FunctionType) -> Option<Vec<(Span, String)>> {
    let View::Call { call, ty: written, arguments, .. } = instruction.view() else { return None };
    let (result, is_spelt_out) = match &written.ty {
        Type::Function(function) => (&function.result, true),
        result => (result, false),
    };
    if (*result == Type::Void) != (wanted.result == Type::Void) {
        return None;
    }
    let mut edits = Vec::new();
    if is_spelt_out || wanted.variadic {
        edits.push((written.span, wanted.to_string()));
    } else if *result != wanted.result {
        edits.push((written.span, wanted.result.to_string()));
    }
    if let Some(position) = gap(arguments, &wanted.parameters) {
        edits.push((Span::at(arguments[position].ty_span.start), format!("{}, ", zero(&wanted.parameters[position])?)));
        return Some(edits);
    }
    let changed = arguments.iter().zip(&wanted.parameters).filter(|(argument, ty)| argument.ty != **ty);
    edits.extend(changed.map(|(argument, ty)| (argument.ty_span, ty.to_string())));

    let inside = Span::new(call.arguments_span.start + 1, call.arguments_span.end - 1);
    let kept = &arguments[..arguments.len().min(wanted.parameters.len())];
    let end = kept.last().map_or(inside.start, |last| last.span.end);
    let missing = &wanted.parameters[kept.len()..];
    if !missing.is_empty() {
        let added = missing.iter().map(zero).collect::<Option<Vec<_>>>()?.join(", ");
        edits.push((Span::at(end), if kept.is_empty() { added } else { format!(", {added}") }));
    } else if kept.len() < arguments.len() && !wanted.variadic {
        edits.push((Span::new(end, inside.end), String::new()));
    }
    Some(edits)
}

/// The position of the one argument that is missing, where the types show that it is not the last.
fn gap(arguments: &[Operand], parameters: &[Type]) -> Option<usize> {
    let position = arguments.iter().zip(parameters).position(|(argument, ty)| argument.ty != *ty)?;
    arguments[position..].iter().map(|argument| &argument.ty).eq(&parameters[position + 1..]).then_some(position)
}

fn zero(ty: &Type) -> Option<String> {
    Some(format!("{ty} {}", if *ty == Type::Token { "none" } else { ty.zero()? }))
}

#[cfg(test)]
mod tests {
    use crate::fixture::check_fix_all;
    use crate::ide::fix_all::Boldness;

    #[test]
    fn a_declaration_is_mended_before_the_uses_of_its_result() {
        let wrong = "
            define i64 @f(i64 %w) {
              %r = call i32 @llvm.smax.i64(i64 %w, i64 0)
              ret i64 %r
            }
            declare i32 @llvm.smax.i64(i64, i64)";
        check_fix_all(Boldness::Guess, wrong, &wrong.replace("i32", "i64"));
    }
}
