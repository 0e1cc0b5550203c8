//! LLVM reads a file once, from the top. Until its definition, a named type is an opaque struct.

use super::{Report, Verifier};
use crate::ir::{Code, Defined, Diagnostic, Key, Module, Source, Space};
use crate::llvm::model::{Instruction, Statement, Tables, Type, TypeSummary, Value};
use crate::llvm::tables::opcodes::Opcode;
use crate::text::Span;

pub fn check(verifier: Verifier<'_>, module: &dyn Module, report: &mut Report<'_>) {
    let source = verifier.source;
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
    let mut too_early = |key: &Key, span: Span, reason: &str| {
        let error = Diagnostic::new(Code::InvalidType, span, format!("`{key}` must be defined above this: {reason}"));
        report.add(Err(error.related_symbol(key.clone(), "move this up").once_for(key.clone()).into()));
    };
    for reference in source.unit.references.in_space(Space::Type).filter(|it| !it.doubtful) {
        if let Some(TypeSummary::Alias(_)) = below(&reference.key, reference.span) {
            too_early(&reference.key, reference.span, "only a struct can be named before its definition");
        }
    }
    visit_complete_types(verifier, |ty, span| {
        if let Type::Named(key) = innermost(ty)
            && let Some(TypeSummary::Struct(_)) = below(key, span)
        {
            too_early(key, span, "LLVM needs its fields here");
        }
    });
}

/// Calls `visit` with each type whose size or fields LLVM's parser asks for.
fn visit_complete_types(verifier: Verifier<'_>, mut visit: impl FnMut(&Type, Span)) {
    let tables = Tables::of(verifier.source.unit);
    for global in &tables.globals {
        let has_fields = |value: &Value| matches!(value, Value::Aggregate(_, parts) if !parts.is_empty());
        let is_named = |ty: &Type| matches!(ty, Type::Named(_));
        if global.value.as_ref().is_some_and(|it| has_fields(&it.value) || matches!(it.value, Value::Zero))
            && is_named(&global.ty.ty)
        {
            visit(&global.ty.ty, global.ty.span);
        }
        let parameters = global.parameters.iter().filter(|it| is_named(&it.ty) && verifier.enforces(22));
        parameters.for_each(|parameter| visit(&parameter.ty, parameter.span));
    }
    let statements = tables.definitions.iter().flat_map(|definition| definition.statements.iter());
    for Instruction { opcode, ty, alignment, operands, .. } in statements.filter_map(Statement::instruction) {
        let needs_size = match opcode {
            Opcode::Alloca | Opcode::Load => alignment.is_none(),
            Opcode::GetElementPtr => operands.len() > 1,
            _ => false,
        };
        ty.iter().filter(|_| needs_size).for_each(|written| visit(&written.ty, written.span));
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
    let mut clashes = module.clashes().iter().map(|clash| clash.symbol).peekable();
    let mut first_defined = (0..).zip(&source.unit.symbols).filter(|(index, _)| clashes.next_if_eq(index).is_none());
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
