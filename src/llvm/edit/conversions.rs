//! Mends a value whose type is not the one that its place calls for.

use crate::ir::{Context, Fix, Point, Rewrite, Source, UseId, snippet};
use crate::llvm::literals::float::{self, Fit};
use crate::llvm::model::{Operand, Type, Types, Value};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::casts;
use crate::rules::edit::Lines;
use crate::text::Span;

/// Works out the fixes that make `operand` one of type `wanted`.
pub fn mender(types: &Types<'_>, operand: &Operand, wanted: &Type) -> impl Fn(Source<'_>) -> Vec<Fix> + use<> {
    let suits = match (&operand.value, types.resolve(wanted)) {
        (Value::Integer(_), Type::Integer(_)) | (Value::Null | Value::Global(_), Type::Pointer(..)) => true,
        (Value::Float(literal), Type::Float(format)) => float::judge(literal, *format) == Fit::Exact,
        (Value::Undef | Value::Poison | Value::Zero, wanted) => wanted.zero().is_some(),
        _ => false,
    };
    let local = if let Value::Local(at) = operand.value { Some(at) } else { None };
    let ty_span = operand.ty_span;
    let actual = operand.ty.clone();
    let wanted = wanted.clone();
    move |source| match local.zip(source.context_at(ty_span.start)) {
        Some((at, cx)) => conversions(cx, at, &actual, &wanted, Some(ty_span)),
        None => Vec::from_iter(suits.then(|| change_type(ty_span, &wanted))),
    }
}

pub fn change_type(span: Span, to: &Type) -> Fix {
    Fix::new(format!("Change type to `{to}`"), Rewrite::replacing(span, to.to_string()))
}

/// Converts the value of a use just before it is read. `retype` is where its old type is written.
pub fn conversions(cx: Context<'_>, at: UseId, from: &Type, to: &Type, retype: Option<Span>) -> Vec<Fix> {
    let (Some(def), Some(point)) = (cx.def_of(at), cx.point_of(at)) else { return Vec::new() };
    let types = Types::new(cx.source.imports);
    let lines = Lines::new(cx);
    let name = cx.show(def);
    let slot = lines.at(point);
    // Nothing can stand between a terminator and the edge on which its result is read.
    let terminator = cx.body.terminator(cx.block_at(point));
    if matches!(point, Point::Edge(..)) && terminator.is_some_and(|last| cx.body[last].def == Some(def)) {
        return Vec::new();
    }
    let fix = |title: String, suffix: &str, before: String, after: String| {
        let mut rewrite = Rewrite::default();
        let converted = rewrite.fresh(cx.body[cx.body[at].name].with_suffix(suffix));
        lines.insert(&mut rewrite, slot, snippet![converted, " = ", before, def, after]);
        retype.into_iter().for_each(|span| rewrite.replace(span, to.to_string()));
        rewrite.replace(cx.body[at].span, converted);
        Fix::new(title, rewrite)
    };

    if types.same(to, &Type::BOOL) {
        let comparison = if types.is_float(from) { "fcmp une" } else { "icmp ne" };
        let zero = types
            .resolve(from)
            .zero()
            .filter(|_| types.is_integer(from) || types.is_float(from) || types.is_pointer(from));
        let title = format!("Insert conversion: compare `{name}` with zero");
        return Vec::from_iter(
            zero.map(|zero| fix(title, ".nonzero", format!("{comparison} {from} "), format!(", {zero}"))),
        );
    }
    let convert = |opcode: Opcode| {
        let opcode = opcode.name();
        fix(
            format!("Insert conversion `{opcode}` from `{from}` to `{to}`"),
            ".conv",
            format!("{opcode} {from} "),
            format!(" to {to}"),
        )
    };
    casts::between(&types, from, to).into_iter().map(convert).collect()
}
