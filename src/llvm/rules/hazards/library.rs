//! Calls of functions that are written in C: which arguments are strings, formats and places to write to.

use super::formats::{self, Formatted};
use super::memory::check_written;
use super::scene::Scene;
use super::unterminated_string;
use crate::llvm::literals::float::Format;
use crate::llvm::model::{Operand, Type};
use crate::llvm::rules::body::Site;
use crate::llvm::tables::c_library;

pub fn check<'a>(scene: &'a Scene<'a>, site: Site<'a>) {
    let Some(callee) = scene.foreign_callee(site) else { return };
    let arguments = site.instruction.arguments();
    // On the smallest processors, even `int` and `double` have other widths.
    let has_usual_types = scene.sizes.pointer_bits().is_none_or(|bits| bits >= 32);
    let Some(function) = c_library::function(callee.name()) else {
        let variable = site.result_and_fixed_count().and_then(|(_, fixed)| arguments.get(fixed..)).unwrap_or_default();
        let is_float = |value: &&Operand| has_usual_types && value.ty == Type::Float(Format::Float);
        let warnings = variable.iter().filter(is_float).filter_map(|it| formats::unpromoted(site, callee.key, it));
        return warnings.for_each(|warning| scene.warn(site, warning));
    };
    for string in function.strings.iter().filter_map(|&position| arguments.get(position)) {
        unterminated_string::check(scene, site, string, callee.key);
    }
    if let Some(target) = function.written.and_then(|position| arguments.get(position)) {
        check_written(scene, site, target);
    }
    if let Some((family, position)) = function.format
        && let Some([format, values @ ..]) = arguments.get(position..)
    {
        unterminated_string::check(scene, site, format, callee.key);
        let takes_any = callee.signature.variadic && callee.signature.parameters.len() <= position + 1;
        if has_usual_types {
            formats::check(Formatted { scene, site, callee: callee.key, family, format, values, takes_any });
        }
    }
}
