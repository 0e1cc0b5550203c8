//! Calls of the C library: which arguments are strings, formats and places to write to.

use super::memory::check_written;
use super::scene::Scene;
use super::{formats, unterminated_string};
use crate::ir::unquoted;
use crate::llvm::model::{GlobalKind, Value};
use crate::llvm::rules::body::Site;
use crate::llvm::tables::c_library;

pub fn check<'a>(scene: &'a Scene<'a>, site: Site<'a>) {
    let Some(Value::Global(key)) = site.instruction.call().map(|call| &call.callee.uncast().value) else { return };
    let Some(function) = key.name.text().map(unquoted).and_then(c_library::function) else { return };
    // A module that defines the name may mean anything by it.
    let declared = scene.types.global(key).filter(|it| it.kind == GlobalKind::Function && it.is_declaration);
    let Some(signature) = declared.and_then(|it| scene.types.function(&it.ty)) else { return };
    if scene.types.triple().is_some_and(|triple| triple.is_graphical()) {
        return;
    }
    let arguments = site.instruction.arguments();
    for string in function.strings.iter().filter_map(|&position| arguments.get(position)) {
        unterminated_string::check(scene, site, string, key);
    }
    if let Some(target) = function.written.and_then(|position| arguments.get(position)) {
        check_written(scene, site, target);
    }
    if let Some((family, position)) = function.format
        && let Some([format, values @ ..]) = arguments.get(position..)
    {
        unterminated_string::check(scene, site, format, key);
        // On the smallest processors, even `int` and `double` have other widths.
        let has_usual_types = scene.sizes.pointer_bits().is_none_or(|bits| bits >= 32);
        if has_usual_types && signature.variadic && signature.parameters.len() <= position + 1 {
            formats::check(formats::Formatted { scene, site, callee: key, family, format, values });
        }
    }
}
