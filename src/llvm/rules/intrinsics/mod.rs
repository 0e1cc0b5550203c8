//! Declarations and single calls of intrinsics.
//!
//! Each release has its own table, so a call is judged once for each release that its module may be for.

mod amdgpu;
mod arguments;
mod assumptions;
mod call;
mod call_type;
mod context;
mod control;
mod conversions;
pub mod debug_style;
pub mod declarations;
mod immediates;
pub mod names;
mod old_forms;
mod reading;
mod retype;
mod signature;
mod targets;
mod vectors;

use call::Use;
pub use immediates::may_be_literal;
use reading::{Callee, Known, Reading};

use super::body::Site;
use super::checker::Checker;
use super::verdict::Checked;
use crate::ir::Key;
use crate::llvm::model::{Call, GlobalKind, Instruction};
use crate::llvm::tables::upgrades;
use crate::llvm::typing::{call_signature, callee_signature};

/// What single intrinsics demand beyond their signatures.
const CONDITIONS: &[fn(Use<'_>) -> Checked] = &[
    arguments::check,
    assumptions::check,
    conversions::check,
    vectors::check,
    context::check,
    targets::check,
    amdgpu::check,
];

/// Whether LLVM may replace a call of this name by something else as it reads it.
pub fn may_be_rewritten(site: Site<'_>, name: &str) -> bool {
    let checker = site.checker;
    let ty = &call_signature(checker.types, site.instruction);
    reading::releases(checker).any(|release| match (Callee { checker, name, ty }).read(release) {
        Reading::Unknown => false,
        Reading::Sound(known) => known.is_renamed || known.form.reshape.is_some() || upgrades::may_be_old(name),
        Reading::Exempt | Reading::Flawed(..) => true,
    })
}

/// Whether a call is of an intrinsic whose declaration is wrong, and is blamed for that.
pub fn is_misdeclared(checker: Checker<'_>, call: &Instruction) -> bool {
    let (Some(name), Some(ty)) = (call.intrinsic(), callee_signature(checker.types, call)) else { return false };
    reading::releases(checker).all(|release| matches!(Callee { checker, name, ty }.read(release), Reading::Flawed(..)))
}

pub fn check_call(site: Site<'_>, call: &Call, key: &Key, name: &str) -> Checked {
    let global = site.checker.types.global(key);
    if reading::is_debug(name) || global.is_some_and(|it| it.kind != GlobalKind::Function || !it.is_declaration) {
        return Ok(());
    }
    let mut verdicts = reading::releases(site.checker).map(|release| check_in_release(site, call, key, name, release));
    let first = verdicts.next().unwrap_or(Ok(()));
    if first.is_err() && verdicts.any(|verdict| verdict.is_ok()) { Ok(()) } else { first }
}

fn check_in_release(site: Site<'_>, call: &Call, key: &Key, name: &str, release: u8) -> Checked {
    let checker = site.checker;
    let called = call_signature(checker.types, site.instruction);
    let declared = callee_signature(checker.types, site.instruction);
    let callee = Callee { checker, name, ty: declared.unwrap_or(&called) };
    let known = match callee.read(release) {
        Reading::Exempt => return old_forms::check(site, key, name),
        Reading::Flawed(..) if declared.is_some() => return Ok(()),
        Reading::Flawed(known, flaw) => return Err(call_type::undeclared(site, call, callee, known, flaw)),
        Reading::Unknown if declared.is_none() => return Ok(()),
        Reading::Unknown => None,
        Reading::Sound(known) => Some(known),
    };
    if declared.is_some() {
        call_type::check_against(site, call, key, callee, release)?;
    }
    let Some(Known { intrinsic, form, is_renamed }) = known else {
        return control::check(site, call, &name["llvm.".len()..], release);
    };
    let successor = upgrades::successor(&intrinsic.name);
    let it = Use {
        site,
        call,
        release,
        name: &successor.unwrap_or(&intrinsic.name)["llvm.".len()..],
        is_old: is_renamed || successor.is_some() || form.reshape.is_some(),
        arguments: site.instruction.arguments(),
        result: &called.result,
    };
    control::check(site, call, it.name, release)?;
    immediates::check(it, name, form)?;
    CONDITIONS.iter().try_for_each(|condition| condition(it))
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_with};
    use crate::ir::Options;

    #[test]
    fn a_call_follows_the_table_and_its_declaration() {
        check(
            "
            declare i32 @llvm.ctpop.i32(i32)
            declare void @llvm.sqrt.f32(i8)
            declare i8 @llvm.mine(i8)
            define void @f(i1 %c, ptr %p) {
              %a = call i64 @llvm.ctpop.i32(i64 1)
              ;         ^^^ error: invalid-intrinsic is declared as `i32 (i32)`
              %b = call i8 @llvm.ctlz.i8(i8 1, i1 %c)
              ;                                   ^^ error: invalid-intrinsic literal
              %d = call i8 @llvm.ctlz.i8(i8 1)
              %e = call i8 @llvm.mine(i8 1)
              call void @llvm.lifetime.start.p0(i64 1, ptr %p)
              ret void
            }",
        );
    }

    #[test]
    fn an_old_signature_depends_on_the_release() {
        let text = "define void @f() {\n  %a = call i1 @llvm.coro.end(ptr null, i1 false, token none)\n  ret void\n}";
        check_with(Options { release: Some(21), ..Options::default() }, text);
        check(&text.replace("none)\n", "none)\n;           ^^ error: wrong-release removed in LLVM 22\n"));
    }

    #[test]
    fn only_a_debug_intrinsic_that_llvm_replaces_may_have_any_attribute() {
        check(
            "
            declare void @llvm.dbg.mine(i32)
            define void @f() {
              call void @llvm.dbg.mine(i32 nonnull 1)
              ;                            ^^^^^^^ error: invalid-attribute
              ret void
            }",
        );
    }
}
