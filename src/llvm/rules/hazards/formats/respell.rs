//! The fix that makes a directive suit its argument.

use super::call::{Pair, shown};
use crate::ir::{Fix, Module, Source};
use crate::llvm::edit::globals::Home;
use crate::llvm::literals::float::Format;
use crate::llvm::literals::format_string::Kind;
use crate::llvm::model::Type;
use crate::llvm::tables::c_library::Family;
use crate::text::printable;

/// Works out the fix that ends the directive in `ending`. There is none if other calls share the format.
pub fn fixer(pair: Pair<'_, '_>, ending: Option<String>) -> impl Fn(Source<'_>, &dyn Module) -> Option<Fix> + use<> {
    let Pair { text, directive, .. } = pair;
    let is_number = |kind| matches!(kind, Kind::Integer(_));
    // A precision means something else for each kind of value.
    let keeps_precision = is_number(directive.kind) && ending.as_ref().is_some_and(|it| !it.ends_with(['f', 's', 'p']));
    let format = &text.whole[text.start..];
    let has_star = format[directive.whole.clone()].contains(&b'*');
    let kept = if keeps_precision { directive.length } else { directive.precision };
    let spelt = ending.filter(|_| !has_star).map(|it| [&format[directive.whole.start..kept], it.as_bytes()].concat());
    let place = text.start + directive.whole.start..text.start + directive.whole.end;
    let key = text.key.clone();
    let old = text.whole.to_vec();
    let was = shown(text, directive);
    move |source, module| {
        let spelt = spelt.as_ref()?;
        let home = Home::of(source, module, &key).filter(|home| home.has_one_use())?;
        let rewrite = home.holding(&old, &[&old[..place.start], spelt, &old[place.end..]].concat())?;
        Some(Fix::new(format!("Change `{was}` to `{}`", printable(spelt)), rewrite))
    }
}

/// The length and the letter that print a number of a type, or read one. An integer keeps its base.
pub fn ending_for(pair: Pair<'_, '_>, ty: &Type) -> Option<String> {
    let letter = if b"iuoxX".contains(&pair.directive.letter) { char::from(pair.directive.letter) } else { 'd' };
    Some(match (ty, pair.call.family) {
        (Type::Integer(8), _) => format!("hh{letter}"),
        (Type::Integer(16), _) => format!("h{letter}"),
        (Type::Integer(32), _) => letter.to_string(),
        (Type::Integer(64), _) => format!("ll{letter}"),
        (Type::Float(Format::Double), Family::Print) | (Type::Float(Format::Float), Family::Scan) => "f".to_owned(),
        (Type::Float(Format::Double), Family::Scan) => "lf".to_owned(),
        (Type::Float(Format::X86Fp80), _) => "Lf".to_owned(),
        _ => return None,
    })
}
