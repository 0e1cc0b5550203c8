//! LLVM reads a file once, from the top. Until its definition, a named type is an opaque struct.

use crate::ir::{Code, Defined, Diagnostic, Key, Module, Source, Space};
use crate::llvm::model::{Part, Type, TypeSummary, Value, View};
use crate::llvm::rules::checker::Checker;
use crate::llvm::tables::releases::OPAQUE_VALUES;
use crate::llvm::tables::restrictions::{self, Restriction};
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
    visit_complete_types(checker, &mut |ty, span| {
        if let Type::Named(key) = ty
            && let Some(TypeSummary::Struct(_)) = below(key, span)
        {
            too_early(key, span, "LLVM needs its fields here");
        }
    });
}

/// Calls `visit` with each type whose size or fields LLVM's parser asks for.
fn visit_complete_types(checker: Checker<'_>, visit: &mut dyn FnMut(&Type, Span)) {
    let tables = checker.tables;
    let has_no_values = checker.enforces(Restriction(OPAQUE_VALUES.releases.last + 1));
    let is_no_parameter = checker.enforces(restrictions::EARLY_PARAMETER_TYPES);
    let parameters = tables.globals.iter().flat_map(|global| &global.parameters).filter(|_| is_no_parameter);
    parameters.for_each(|parameter| visit(&parameter.ty, parameter.span));
    for part in tables.parts() {
        match part {
            Part::Operand(operand) => match &operand.value {
                Value::Aggregate(_, parts) if !parts.is_empty() => visit(&operand.ty, operand.ty_span),
                Value::Zero | Value::Undef | Value::Poison if has_no_values => visit(&operand.ty, operand.ty_span),
                _ => {}
            },
            Part::Instruction(instruction) => match instruction.view() {
                View::Alloca { ty, .. } | View::Load { ty, .. } if instruction.alignment.is_none() => {
                    visit_parts(&ty.ty, ty.span, visit)
                }
                View::Store { value, .. } if instruction.alignment.is_none() => {
                    visit_parts(&value.ty, value.ty_span, visit)
                }
                View::ElementPointer { ty, indices: [_, ..], .. } => visit_parts(&ty.ty, ty.span, visit),
                View::ExtractValue { aggregate, .. } | View::InsertValue { aggregate, .. } => {
                    visit(&aggregate.ty, aggregate.ty_span)
                }
                View::Load { ty, .. } | View::VaArg { ty } | View::Phi { ty, .. } if has_no_values => {
                    visit(&ty.ty, ty.span)
                }
                View::Call { arguments, .. } if is_no_parameter => {
                    arguments.iter().for_each(|it| visit(&it.ty, it.ty_span))
                }
                _ => {}
            },
        }
    }
}

/// Visits the types on whose sizes that of `ty` depends.
fn visit_parts(ty: &Type, span: Span, visit: &mut dyn FnMut(&Type, Span)) {
    match ty.innermost() {
        Type::Struct(structure) => structure.fields.iter().for_each(|field| visit_parts(field, span, visit)),
        other => visit(other, span),
    }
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
