//! The old forms of x86 that LLVM turns into calls of present intrinsics, which then demand what they always do.

use super::immediates::may_be_literal;
use crate::ir::{Code, Diagnostic, Key};
use crate::llvm::literals::float::Format;
use crate::llvm::model::{Type, Types};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::retired::{self, Forwarded};

pub fn check(site: Site<'_>, key: &Key, name: &str) -> Checked {
    let Some(Forwarded { vectors, immediate }) = retired::forwarded(name) else { return Ok(()) };
    let arguments = site.instruction.arguments();
    if let Some(odd) = arguments.iter().find(|it| vectors && !fills_register(site.checker.types, &it.ty)) {
        let message = format!("`{key}` works on the vectors of x86's registers, and `{}` is none", odd.ty);
        return Err(Diagnostic::new(Code::InvalidIntrinsic, odd.ty_span, message).once_for(key.clone()).into());
    }
    if let Some(argument) = immediate.and_then(|position| arguments.get(position)) {
        let is_literal = may_be_literal(site, argument);
        demand!(is_literal, InvalidIntrinsic, argument.span, "this argument of `{key}` must be a literal");
    }
    Ok(())
}

/// Anything but a vector passes, and so does a mask.
fn fills_register(types: &Types<'_>, ty: &Type) -> bool {
    match types.scalar(ty) {
        _ if types.length(ty).is_none() => true,
        Type::Unknown | Type::Integer(1) => true,
        Type::Integer(8 | 16 | 32 | 64) | Type::Float(Format::Half | Format::Float | Format::Double) => {
            matches!(types.bits(ty), Some(128 | 256 | 512))
        }
        _ => false,
    }
}
