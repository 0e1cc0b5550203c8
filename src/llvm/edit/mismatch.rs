//! Mends a value whose type is not the one that its place calls for.

use super::conversions::{self, Conversion};
use crate::flow::Id;
use crate::ir::{Context, Fix, InstId, InstKind, Name, Point, Rewrite, Snippet, Source, UseId, snippet};
use crate::llvm::literals::float::{self, Fit};
use crate::llvm::model::{Operand, Tables, Type, Types, Value};
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::tables::releases::Releases;
use crate::llvm::typing::own_type;
use crate::rules::edit::Lines;
use crate::text::Span;

/// Fixes in two ranks, so that a rule can put its own between them.
#[derive(Default)]
pub struct Offers {
    pub likely: Vec<Fix>,
    pub others: Vec<Fix>,
}

impl Offers {
    pub fn ranked(self) -> Vec<Fix> {
        [self.likely, self.others].concat()
    }
}

/// An operand that has one type and should have another. It holds all that the fixes need later.
pub struct Mismatch {
    /// `None` for a literal, which needs no conversion.
    from: Option<Type>,
    to: Type,
    written: Type,
    ty_span: Span,
    span: Span,
    value: Converted,
    /// To write the wanted type is enough.
    suits: bool,
}

enum Converted {
    Local(UseId),
    /// With a name for what is loaded from it.
    Constant(Name),
}

impl Mismatch {
    pub fn new(source: Source<'_>, types: &Types<'_>, operand: &Operand, wanted: &Type) -> Mismatch {
        let is_local = matches!(operand.value, Value::Local(_));
        let from = own_type(source, types, operand).filter(|_| is_local || types.writes_pointees());
        let from = from.map(|own| if is_local && types.is_unknown(&own) { operand.ty.clone() } else { own });
        let value = match &operand.value {
            Value::Local(at) => Converted::Local(*at),
            Value::Global(key) => Converted::Constant(key.name.clone()),
            _ => Converted::Constant("address".into()),
        };
        Mismatch {
            from,
            to: wanted.clone(),
            written: operand.ty.clone(),
            ty_span: operand.ty_span,
            span: operand.span,
            value,
            suits: suits(source, types, operand, wanted),
        }
    }

    pub fn offers(&self, source: Source<'_>) -> Offers {
        let types = Types::of(source);
        let mut offers = Offers::default();
        let must_retype = !self.ty_span.is_empty() && self.written != self.to;
        if self.suits && must_retype && self.to.is_known() {
            offers.likely.push(change_type(self.ty_span, &self.to));
        }
        let Some(from) = &self.from else { return offers };
        for conversion in conversions::between(&types, from, &self.to) {
            let Some(mut fix) = self.convert(source, &types, from, &conversion) else { continue };
            if must_retype {
                fix.rewrite.replace(self.ty_span, self.to.to_string());
            }
            if conversion.reaches() { offers.likely.push(fix) } else { offers.others.push(fix) }
        }
        offers
    }

    fn convert(&self, source: Source<'_>, types: &Types<'_>, from: &Type, conversion: &Conversion) -> Option<Fix> {
        let (opcode, before, after) = conversion.spell(types, from, &self.to);
        let title = |name: String| conversion.title(&name, from, &self.to);
        let insert = |cx: Context<'_>, point: Point, name: &Name, value: Snippet| {
            let lines = Lines::new(cx);
            let mut rewrite = Rewrite::default();
            let converted = rewrite.fresh(name.with_suffix(conversion.suffix()));
            let instruction = snippet![converted, format!(" = {opcode} {before}"), value, after.as_str()];
            lines.insert(&mut rewrite, lines.at(point), instruction);
            rewrite.replace(self.span, converted);
            rewrite
        };
        let constant = || Snippet::from(self.span.of(source.text));
        match (&self.value, conversion) {
            (Converted::Local(at), _) => {
                let cx = source.context_at(self.span.start)?;
                let def = cx.def_of(*at)?;
                let rewrite = insert(cx, point_for(cx, *at)?, &cx.body[cx.body[*at].name], def.into());
                Some(Fix::new(title(cx.show(def)), rewrite))
            }
            (Converted::Constant(name), Conversion::Load) => {
                let cx = source.context_at(self.span.start)?;
                let rewrite = insert(cx, Point::Before(reader_of(cx, self.span)?), name, constant());
                Some(Fix::new(title(source.excerpt(self.span)), rewrite))
            }
            (Converted::Constant(_), Conversion::NonZero(..)) => None,
            (Converted::Constant(_), Conversion::Cast(cast)) if cast.as_constant() != Some(Releases::ALL) => None,
            (Converted::Constant(_), _) => {
                let expression = snippet![format!("{opcode} ({before}"), constant(), format!("{after})")];
                Some(Fix::new(title(source.excerpt(self.span)), Rewrite::replacing(self.span, expression)))
            }
        }
    }
}

/// Works out the fixes that make `operand` one of type `wanted`.
pub fn mender(
    source: Source<'_>,
    types: &Types<'_>,
    operand: &Operand,
    wanted: &Type,
) -> impl Fn(Source<'_>) -> Vec<Fix> + use<> {
    let mismatch = Mismatch::new(source, types, operand, wanted);
    move |source| mismatch.offers(source).ranked()
}

/// Writes the `elementtype` that an argument lacks, if its type is a pointer that says so.
pub fn add_element_type(argument: &Operand) -> Option<Fix> {
    let Type::Pointer(_, Some(pointee)) = &argument.ty else { return None };
    let attribute = format!("elementtype({pointee})");
    let rewrite = Rewrite::replacing(Span::at(argument.ty_span.end), format!(" {attribute}"));
    pointee.is_known().then(|| Fix::new(format!("Add `{attribute}`"), rewrite))
}

pub fn change_type(span: Span, to: &Type) -> Fix {
    Fix::new(format!("Change type to `{to}`"), Rewrite::replacing(span, to.to_string()))
}

/// Whether an operand's value could stand as it is behind the type `ty`.
pub fn suits(source: Source<'_>, types: &Types<'_>, operand: &Operand, ty: &Type) -> bool {
    match (&operand.value, types.resolve(ty)) {
        (Value::Integer(_), Type::Integer(_)) | (Value::Null, Type::Pointer(..)) => true,
        (Value::Float(literal), Type::Float(format)) => float::judge(literal, *format) == Fit::Exact,
        (Value::Undef | Value::Poison | Value::Zero, ty) => ty.zero().is_some(),
        (Value::Global(key), Type::Pointer(..)) if types.global(key).is_none() => true,
        _ => own_type(source, types, operand).is_some_and(|own| !types.is_unknown(&own) && types.same(&own, ty)),
    }
}

/// The instruction in whose text `span` starts.
pub fn inst_at(cx: Context<'_>, span: Span) -> Option<InstId> {
    let index = cx.body.insts.partition_point(|inst| inst.span.end <= span.start);
    cx.body.insts.get(index).filter(|inst| inst.span.start <= span.start).map(|_| InstId::new(index))
}

/// The instruction that has the constant at `span` as an operand, if a local could stand there as well.
fn reader_of(cx: Context<'_>, span: Span) -> Option<InstId> {
    let inst = inst_at(cx, span).filter(|&inst| cx.body[inst].kind != InstKind::Phi)?;
    let instruction = Tables::instruction(cx, inst).filter(|it| it.opcode != Opcode::LandingPad)?;
    instruction.all_operands().any(|operand| operand.span == span).then_some(inst)
}

/// Nothing can stand between a terminator and the edge on which its result is read.
fn point_for(cx: Context<'_>, at: UseId) -> Option<Point> {
    let point = cx.point_of(at)?;
    let terminator = cx.body.terminator(cx.block_at(point));
    let is_tight =
        matches!(point, Point::Edge(..)) && terminator.is_some_and(|last| cx.body[last].def == cx.def_of(at));
    (!is_tight).then_some(point)
}
