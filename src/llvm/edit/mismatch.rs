//! Mends a value whose type is not the one that its place calls for.

use super::conversions::{self, Conversion};
use super::places::{is_variable, point_for, point_of_constant};
use crate::ir::{Context, Fix, Name, Rewrite, Snippet, Source, UseId, snippet};
use crate::llvm::literals::float::{self, Fit};
use crate::llvm::model::{Operand, Type, Types, Value};
use crate::llvm::tables::releases::Releases;
use crate::llvm::typing::{own_type, slots};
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
    /// What it points to.
    held: Option<Type>,
    /// It is the address of a variable, and so of no interest as a number.
    is_variable: bool,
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
        let held = slots::held_at(source, types, operand);
        let from = own_type(source, types, operand).filter(|_| is_local || types.writes_pointees() || held.is_some());
        let from = from.map(|own| if is_local && types.is_unknown(&own) { operand.ty.clone() } else { own });
        let value = match &operand.value {
            Value::Local(at) => Converted::Local(*at),
            Value::Global(key) => Converted::Constant(key.name.clone()),
            Value::Integer(_) | Value::Bool(_) | Value::Float(_) => Converted::Constant("literal".into()),
            _ => Converted::Constant("address".into()),
        };
        Mismatch {
            from,
            to: wanted.clone(),
            held,
            is_variable: is_variable(source, operand),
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
        let retyped = |mut fix: Fix| {
            if must_retype {
                fix.rewrite.replace(self.ty_span, self.to.to_string());
            }
            fix
        };
        offers.likely.extend(self.load_and_convert(source, &types, from).into_iter().map(retyped));
        for conversion in conversions::between(&types, from, self.held.as_ref(), &self.to) {
            let Some(fix) = self.convert(source, &types, from, &conversion).map(retyped) else { continue };
            if conversion.reaches() { offers.likely.push(fix) } else { offers.others.push(fix) }
        }
        offers
    }

    /// The one fix of a conversion that the caller has chosen.
    pub fn converted_by(&self, source: Source<'_>, conversion: &Conversion) -> Option<Fix> {
        let types = Types::of(source);
        let from = self.from.as_ref().unwrap_or(&self.written);
        let rewrite = self.insert(source, &types, &[(conversion, from, &self.to)])?;
        let mut fix = Fix::new(conversion.title(&self.shown(source), from, &self.to), rewrite);
        fix.rewrite.replace(self.ty_span, self.to.to_string());
        Some(fix)
    }

    fn convert(&self, source: Source<'_>, types: &Types<'_>, from: &Type, conversion: &Conversion) -> Option<Fix> {
        let title = conversion.title(&self.shown(source), from, &self.to);
        let rewrite = match (&self.value, conversion) {
            (Converted::Local(_), _) | (_, Conversion::Load) => {
                self.insert(source, types, &[(conversion, from, &self.to)])?
            }
            (_, Conversion::NonZero(..)) => return None,
            (_, Conversion::Cast(cast)) if cast.as_constant() != Some(Releases::ALL) => return None,
            _ => {
                let (opcode, before, after) = conversion.spell(types, from, &self.to);
                let expression =
                    snippet![format!("{opcode} ({before}"), self.span.of(source.text), format!("{after})")];
                Rewrite::replacing(self.span, expression)
            }
        };
        Some(Fix::new(title, rewrite))
    }

    /// For a variable that holds one kind of number, where another is wanted.
    fn load_and_convert(&self, source: Source<'_>, types: &Types<'_>, from: &Type) -> Vec<Fix> {
        let is_number = |ty: &Type| types.bits(ty).is_some();
        let Some(held) = self.held.as_ref().filter(|held| self.is_variable && is_number(held) && is_number(&self.to))
        else {
            return Vec::new();
        };
        let fix = |then: Conversion| {
            let rewrite = self.insert(source, types, &[(&Conversion::Load, from, held), (&then, held, &self.to)])?;
            let load = Conversion::Load.title(&self.shown(source), from, held);
            Some(Fix::new(format!("{load}, then `{}`", then.spell(types, held, &self.to).0), rewrite))
        };
        conversions::between(types, held, None, &self.to).into_iter().filter_map(fix).collect()
    }

    /// Puts instructions above the operand's reader. Each step is a conversion with its two types.
    fn insert(&self, source: Source<'_>, types: &Types<'_>, steps: &[(&Conversion, &Type, &Type)]) -> Option<Rewrite> {
        let cx = source.context_at(self.span.start)?;
        let (point, name, mut value) = match &self.value {
            Converted::Local(at) => (point_for(cx, *at)?, &cx.body[cx.body[*at].name], Snippet::from(cx.def_of(*at)?)),
            Converted::Constant(name) => (point_of_constant(cx, self.span)?, name, self.span.of(source.text).into()),
        };
        let lines = Lines::new(cx);
        let mut rewrite = Rewrite::default();
        for (conversion, from, to) in steps {
            let (opcode, before, after) = conversion.spell(types, from, to);
            let converted = rewrite.fresh(name.with_suffix(conversion.suffix()));
            lines.insert(
                &mut rewrite,
                lines.at(point),
                snippet![converted, format!(" = {opcode} {before}"), value, after],
            );
            value = converted.into();
        }
        rewrite.replace(self.span, value);
        Some(rewrite)
    }

    fn shown(&self, source: Source<'_>) -> String {
        match (&self.value, source.context_at(self.span.start)) {
            (Converted::Local(at), Some(cx)) => cx.show_name(&cx.body[cx.body[*at].name]),
            _ => source.excerpt(self.span),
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

/// An operand's value, to be written again in another place.
pub fn repeated(cx: Context<'_>, operand: &Operand) -> Option<Snippet> {
    Some(match operand.value {
        Value::Local(at) => cx.def_of(at)?.into(),
        _ => operand.span.of(cx.source.text).into(),
    })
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
