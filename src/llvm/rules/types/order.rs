//! LLVM reads a file once, from the top. Until its definition, a named type is an opaque struct.

use crate::ir::{Code, Defined, Diagnostic, Key, Module, Source, Space};
use crate::llvm::model::{Type, TypeSummary, Value, View};
use crate::llvm::rules::checker::Checker;
use crate::llvm::tables::restrictions;
use crate::text::Span;

pub fn check(checker: Checker<'_>, module: &dyn Module) {
    let source = checker.source;
    let mut types = source.unit.needs.iter().filter(|key| key.space == Space::Type).peekable();
    let Some(own) = types.peek().and_then(|_| position(source, module)) else { return };
    if !types.any(|key| module.lookup(key).is_some_and(|it| it.chunk >= own)) {
        return;
    }
    let below = |key: &Key, span: Span| {
        let defined = module.lookup(key)?;
        let is_here = defined.chunk == own && source.unit.symbols[defined.symbol as usize].span.start > span.start;
        defined.get::<TypeSummary>().filter(|_| is_here || defined.chunk > own)
    };
    let too_early = |key: &Key, span: Span, reason: &str| {
        let error = Diagnostic::new(Code::InvalidType, span, format!("`{key}` must be defined above this: {reason}"));
        checker.report(Err(error.related_symbol(key.clone(), "move this up").once_for(key.clone()).into()));
    };
    for reference in source.unit.references.in_space(Space::Type).filter(|it| !it.doubtful) {
        if let Some(TypeSummary::Alias(_)) = below(&reference.key, reference.span) {
            too_early(&reference.key, reference.span, "only a struct can be named before its definition");
        }
    }
    visit_complete_types(checker, |ty, span| {
        if let Type::Named(key) = innermost(ty)
            && let Some(TypeSummary::Struct(_)) = below(key, span)
        {
            too_early(key, span, "LLVM needs its fields here");
        }
    });
}

/// Calls `visit` with each type whose size or fields LLVM's parser asks for.
fn visit_complete_types(checker: Checker<'_>, mut visit: impl FnMut(&Type, Span)) {
    let tables = checker.tables;
    for global in &tables.globals {
        let has_fields = |value: &Value| matches!(value, Value::Aggregate(_, parts) if !parts.is_empty());
        let is_named = |ty: &Type| matches!(ty, Type::Named(_));
        if global.value.as_ref().is_some_and(|it| has_fields(&it.value) || matches!(it.value, Value::Zero))
            && is_named(&global.ty.ty)
        {
            visit(&global.ty.ty, global.ty.span);
        }
        let parameters = global
            .parameters
            .iter()
            .filter(|it| is_named(&it.ty) && checker.enforces(restrictions::EARLY_PARAMETER_TYPES));
        parameters.for_each(|parameter| visit(&parameter.ty, parameter.span));
    }
    for instruction in tables.instructions() {
        match instruction.view() {
            View::Alloca { ty, .. } | View::Load { ty, .. } if instruction.alignment.is_none() => {
                visit(&ty.ty, ty.span)
            }
            View::ElementPointer { ty, indices: [_, ..], .. } => visit(&ty.ty, ty.span),
            _ => {}
        }
    }
}

fn innermost(mut ty: &Type) -> &Type {
    while let Type::Array(array) = ty {
        ty = &array.1;
    }
    ty
}

/// Whether a symbol's definition is over before `span` of this chunk.
pub fn ends_above(source: Source<'_>, module: &dyn Module, symbol: &Defined, span: Span) -> bool {
    position(source, module).is_some_and(|own| {
        symbol.chunk < own
            || (symbol.chunk == own && source.unit.symbols[symbol.symbol as usize].span.end <= span.start)
    })
}

/// This chunk's place in its module, which it learns from a symbol that it was the first to define.
fn position(source: Source<'_>, module: &dyn Module) -> Option<u32> {
    let is_first = |index: &u32| module.clashes().binary_search_by_key(index, |clash| clash.symbol).is_err();
    let mut first_defined = (0..).zip(&source.unit.symbols).filter(|(index, _)| is_first(index));
    let (_, symbol) = first_defined.find(|(_, it)| it.key.space != Space::Fact && !it.key.is_unnamed_global())?;
    Some(module.lookup(&symbol.key)?.chunk)
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn a_type_is_defined_before_its_size_is_needed() {
        check(
            "
            %outer = type { %pair, %int }
            ;                      ^^^^ error: invalid-type only a struct
            @g = external global %pair
            define void @f() {
              %a = alloca %pair
              ;           ^^^^^ error: invalid-type must be defined above
              %b = alloca %pair
              ret void
            }
            %pair = type { i8, i8 }
            %int = type i32
            @h = global %pair zeroinitializer",
        );
    }
}
