//! The addresses within a constant. Neither an intrinsic nor one of LLVM's own lists has one that a program can use.

use super::body::Site;
use super::checker::Checker;
use super::types::layout;
use super::verdict::Checked;
use crate::llvm::model::{GlobalKind, Operand, Value};
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::keywords::{CONSTRUCTOR_LISTS, USED_LISTS};
use crate::llvm::tables::{intrinsics, restrictions};

pub fn check_instruction(site: Site<'_>) -> Checked {
    // This one bundle names a function to be called.
    let bundles = site.instruction.call().into_iter().flat_map(|call| &call.bundles);
    let bundled = bundles.filter(|bundle| bundle.tag != "clang.arc.attachedcall").flat_map(|bundle| &bundle.operands);
    site.instruction.operands.iter().chain(bundled).try_for_each(|operand| check(site.checker, operand))
}

pub fn check(checker: Checker<'_>, operand: &Operand) -> Checked {
    match &operand.value {
        Value::Aggregate(..) | Value::Splat(_) | Value::PtrAuth(_) => {}
        Value::Zero => return layout::check_zero(checker, operand),
        Value::Expression(expression) => layout::check_expression(checker, expression)?,
        Value::Global(key) | Value::NoCfi(key) | Value::DsoLocalEquivalent(key) => {
            let Some(name) = reserved(&key.name) else { return Ok(()) };
            let is_function = match checker.types.global(key) {
                Some(global) => global.kind == GlobalKind::Function && global.is_declaration,
                None => intrinsics::latest(name).is_some(),
            };
            demand!(!is_function, InvalidIntrinsic, operand.span, "`{key}` has no address: it can only be called");
            let is_list = USED_LISTS.contains(&name) || CONSTRUCTOR_LISTS.contains(&name);
            demand!(
                !is_list || !checker.enforces(restrictions::USES_OF_LISTS),
                InvalidGlobal,
                operand.span,
                "only LLVM may refer to `{key}`"
            );
            return Ok(());
        }
        _ => return Ok(()),
    }
    operand.parts().iter().try_for_each(|part| check(checker, part))
}
