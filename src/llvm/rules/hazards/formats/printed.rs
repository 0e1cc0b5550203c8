//! Whether a value is what its directive prints.

use super::super::unterminated_string;
use super::call::Pair;
use super::respell;
use crate::ir::{Code, Diagnostic, Fix, Key, Source};
use crate::llvm::edit::{Conversion, Mismatch, mender};
use crate::llvm::literals::float::Format;
use crate::llvm::literals::format_string::{Kind, Width};
use crate::llvm::model::{Operand, Type, Value};
use crate::llvm::rules::attributes::OfCall;
use crate::llvm::rules::body::Site;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::casts;

const DOUBLE: Type = Type::Float(Format::Double);

pub fn check(pair: Pair<'_, '_>) -> Option<Diagnostic> {
    let Pair { call, directive, value, .. } = pair;
    let scene = call.scene;
    let ty = scene.types.resolve(&value.ty);
    match (directive.kind, ty) {
        (_, Type::Unknown) => None,
        (Kind::Double | Kind::LongDouble, Type::Float(Format::Half | Format::BFloat | Format::Float)) => {
            unpromoted(call.site, call.callee, value)
        }
        // Each system passes a `long double` in its own way.
        (Kind::Double, &DOUBLE) | (Kind::LongDouble, _) => None,
        (Kind::Double | Kind::Float, _) => Some(other_kind(pair, "a `double`", Some(DOUBLE))),
        (Kind::Integer(width), Type::Integer(bits)) => check_width(pair, width, *bits),
        (Kind::Star, Type::Integer(bits)) => check_width(pair, Width::Int, *bits),
        (Kind::Character, Type::Integer(8..)) => None,
        // An address may be printed as a number that is as wide.
        (Kind::Integer(Width::Long | Width::LongLong | Width::Size), Type::Pointer(..))
            if b"xXou".contains(&directive.letter) =>
        {
            None
        }
        (Kind::Integer(width), _) => {
            let wanted = pair.bits(width).map(|bits| Type::Integer(bits.max(32)));
            Some(other_kind(pair, "an integer", wanted))
        }
        (Kind::Star | Kind::Character, _) => Some(other_kind(pair, "an integer", Some(Type::Integer(32)))),
        (Kind::String, Type::Pointer(..)) => {
            unterminated_string::check(scene, call.site, value, call.callee);
            unloaded_string(pair)
        }
        (Kind::Memory | Kind::Address, Type::Pointer(..)) => None,
        // A front end may keep its addresses in integers.
        (_, Type::Integer(bits))
            if scene.sizes.pointer_bits().is_none_or(|it| it == *bits)
                && (directive.kind == Kind::Address || value.value.integer().is_none()) =>
        {
            None
        }
        (Kind::String | Kind::Memory | Kind::Address, _) => Some(other_kind(pair, "an address", None)),
    }
}

/// C widens a `float` that it passes through `...`, so the callee reads a `double` whatever the format is.
pub fn unpromoted(site: Site<'_>, callee: &Key, value: &Operand) -> Option<Diagnostic> {
    let types = site.checker.types;
    let Type::Float(Format::Half | Format::BFloat | Format::Float) = types.resolve(&value.ty) else { return None };
    let message = format!("`{callee}` reads a `double` from its `...`, so it gets garbage for this `{}`", value.ty);
    let mend = mender(site.checker.source, types, value, &DOUBLE);
    Some(Diagnostic::new(Code::FormatMismatch, value.whole_span(), message).fixed_by(move |source, _| mend(source)))
}

fn check_width(pair: Pair<'_, '_>, width: Width, given: u32) -> Option<Diagnostic> {
    let Pair { call, value, .. } = pair;
    let read = pair.bits(width).or((width == Width::Long && given < 32).then_some(32))?;
    // What is narrower than an `int` is passed as one, and cut short when it is printed.
    let passed = read.max(32);
    let is_extended = || {
        let index = call.site.instruction.arguments().partition_point(|it| it.span < value.span);
        OfCall::new(call.site)
            .is_some_and(|it| ["signext", "zeroext"].iter().any(|name| it.argument_may_have(index, name)))
    };
    let literal = value.signed(given);
    // A small literal fills its whole register on the usual machines.
    let is_small = literal.is_some_and(|it| (0..1 << 31).contains(&it));
    // So does whatever is as wide as an address. Its lower bits are then read, and they may be all that it has.
    let may_fit = literal.is_none_or(|it| i32::try_from(it).is_ok()) && call.scene.sizes.pointer_bits() == Some(given);
    let is_promoted = given < 32 && read <= 32 && is_extended();
    if (read..=passed).contains(&given) || is_small || (given > read && may_fit) || is_promoted {
        return None;
    }
    let outcome = if given > read {
        "its upper bits are lost, or taken for the next argument"
    } else {
        "the other bits may be garbage"
    };
    let warning = pair.warning(format!("takes {read} bits, but this is `{}`, so {outcome}", value.ty));
    let converted = converter(pair, pair.bits(width).map(|_| Type::Integer(passed)));
    let respelt = respell::fixer(pair, respell::ending_for(pair, &Type::Integer(given)));
    Some(warning.fixed_by(move |source, module| {
        let converted = converted(source);
        let respelt = Vec::from_iter(respelt(source, module));
        if given < read { [converted, respelt].concat() } else { [respelt, converted].concat() }
    }))
}

/// `wanted` is the type to which a number could be converted.
fn other_kind(pair: Pair<'_, '_>, kind: &str, wanted: Option<Type>) -> Diagnostic {
    let Pair { call, value, directive, .. } = pair;
    let scene = call.scene;
    let ty = scene.types.resolve(&value.ty);
    let outcome = if matches!(directive.kind, Kind::String | Kind::Memory) { "may crash" } else { "prints garbage" };
    let held = scene.variable_at(value).filter(|held| wanted.as_ref().is_some_and(|it| scene.types.same(it, held)));
    if let Some(held) = held {
        let complaint = format!("takes {kind}, but this is the address of one, so it {outcome}");
        return loaded(pair, pair.warning(complaint), held);
    }
    let ending = match ty {
        Type::Pointer(..) => Some(if scene.string_at(value).is_some() { "s" } else { "p" }.to_owned()),
        other => respell::ending_for(pair, other),
    };
    let respelt = respell::fixer(pair, ending);
    let converted = converter(pair, wanted);
    let warning = pair.warning(format!("takes {kind}, but this is `{}`, so it {outcome}", value.ty));
    warning.fixed_by(move |source, module| respelt(source, module).into_iter().chain(converted(source)).collect())
}

/// A variable that holds the address of a string is not that string.
fn unloaded_string(pair: Pair<'_, '_>) -> Option<Diagnostic> {
    let held = pair.call.scene.variable_at(pair.value).filter(|it| matches!(it, Type::Pointer(..)))?;
    let complaint =
        "takes the address of a string, but this is that of a variable which holds one, so it prints garbage";
    Some(loaded(pair, pair.warning(complaint.to_owned()), held))
}

fn loaded(pair: Pair<'_, '_>, warning: Diagnostic, held: &Type) -> Diagnostic {
    let checker = pair.call.site.checker;
    let is_readable = checker.types.pointee(&pair.value.ty).is_none_or(|pointee| checker.types.same(pointee, held));
    let load = is_readable.then(|| Mismatch::new(checker.source, checker.types, pair.value, held));
    warning.fixed_by(move |source, _| {
        Vec::from_iter(load.as_ref().and_then(|it| it.converted_by(source, &Conversion::Load)))
    })
}

/// Works out the casts of a number to the type `wanted`. The directive says whether it has a sign.
fn converter(pair: Pair<'_, '_>, wanted: Option<Type>) -> impl Fn(Source<'_>) -> Vec<Fix> + use<> {
    let Pair { call, value, directive, .. } = pair;
    let checker = call.site.checker;
    let is_number = checker.types.is_integer(&value.ty) || checker.types.is_float(&value.ty);
    let plan = wanted.filter(|_| is_number && !matches!(value.value, Value::Unknown)).map(|wanted| {
        let mut casts = casts::between(checker.types, &value.ty, &wanted);
        if b"uoxXc".contains(&directive.letter) {
            casts.sort_by_key(|cast| !matches!(cast, Opcode::ZExt | Opcode::FpToUi));
        }
        (Mismatch::new(checker.source, checker.types, value, &wanted), casts)
    });
    move |source| {
        let Some((mismatch, casts)) = &plan else { return Vec::new() };
        casts.iter().filter_map(|&cast| mismatch.converted_by(source, &Conversion::Cast(cast))).collect()
    }
}
