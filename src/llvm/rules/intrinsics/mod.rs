//! Calls of intrinsics. One that the table does not know may be called in any way.

mod arguments;
mod call;
mod context;
pub mod debug_style;
pub mod names;
mod signature;

use call::{Use, demand_element_type};

use super::body::Site;
use super::verdict::Checked;
use crate::ir::{Code, Diagnostic, Key};
use crate::llvm::model::{Call, FunctionType, GlobalKind, Operand, Type, Value};
use crate::llvm::tables::intrinsics::{self, Intrinsic};
use crate::llvm::tables::releases::{Feature, Releases, Syntax};
use crate::llvm::tables::{restrictions, upgrades};
use crate::llvm::typing::call_signature;

/// Whether LLVM may replace a call of this name by something else as it reads it.
pub fn may_be_rewritten(site: Site<'_>, name: &str) -> bool {
    intrinsics::is_target_specific(name) || upgrades::upgrade(name, site.instruction.arguments().len()).is_some()
}

pub fn check_call(site: Site<'_>, call: &Call, key: &Key, name: &str) -> Checked {
    let checker = site.checker;
    let arguments = site.instruction.arguments();
    let declared = checker.types.global(key);
    if name.starts_with("llvm.dbg.") || declared.is_some_and(|it| it.kind != GlobalKind::Function || !it.is_declaration)
    {
        return Ok(());
    }
    if intrinsics::is_target_specific(name) {
        return check_target_specific(site, call, name);
    }
    let declared = declared.and_then(|it| checker.types.function(&it.ty));
    let intrinsic = match upgrades::upgrade(name, declared.map_or(arguments.len(), |it| it.parameters.len())) {
        Some(old) if old.params.is_some() || old.name.ends_with("splice") => {
            return arguments::check_old(site, old.name);
        }
        Some(old) => old.replacement.and_then(intrinsics::lookup),
        None => intrinsics::lookup(name),
    };
    let Some(intrinsic) = intrinsic else { return Ok(()) };
    if !upgrades::is_settled(intrinsic.name) && !checker.is_for_referee() {
        return Ok(());
    }
    let called = call_signature(checker.types, site.instruction);
    check_signature(site, key, intrinsic, &called, declared)?;
    for (argument, _) in arguments.iter().zip(&intrinsic.params).filter(|(_, parameter)| parameter.immarg) {
        let is_constant = !matches!(argument.value, Value::Local(_) | Value::Global(_) | Value::Undef | Value::Poison);
        demand!(
            is_constant,
            InvalidIntrinsic,
            argument.span,
            "this argument of `@{}` must be a literal",
            intrinsic.name
        );
    }
    let it = Use { site, call, name: &intrinsic.name["llvm.".len()..], arguments, result: &called.result };
    arguments::check(it).and_then(|()| context::check(it))
}

fn check_signature(
    site: Site<'_>,
    key: &Key,
    intrinsic: &'static Intrinsic,
    called: &FunctionType,
    declared: Option<&FunctionType>,
) -> Checked {
    let types = site.checker.types;
    let instruction = site.instruction;
    let (Some(call), Some(written)) = (instruction.call(), &instruction.ty) else { return Ok(()) };
    let place = |part| match part {
        signature::Part::Result => written.span,
        signature::Part::Parameter(index) => {
            instruction.arguments().get(index).map_or(written.span, Operand::whole_span)
        }
        signature::Part::Count => call.arguments_span,
    };
    if let Some((part, wanted)) = signature::mismatch(types, intrinsic, called) {
        let span = place(part);
        if let Some(release) = upgrades::changed_in(intrinsic.name) {
            let old = Feature { what: Syntax::Signature(intrinsic.name), releases: Releases::until(release - 1) };
            let error = site.checker.unreadable(old, span);
            return error.map_or(Ok(()), |error| Err(error.once_for(key.clone()).into()));
        }
        let error = Diagnostic::new(Code::InvalidIntrinsic, span, format!("`@{}` {wanted}", intrinsic.name));
        // The calls that follow a wrong declaration share its mistake.
        return Err(match declared.filter(|it| signature::difference(types, it, called).is_none()) {
            Some(_) => {
                error.related_symbol(key.clone(), "the declaration must change too").once_for(key.clone()).into()
            }
            None => error.into(),
        });
    }
    let Some((declared, part)) = declared.and_then(|it| Some((it, signature::difference(types, it, called)?))) else {
        return Ok(());
    };
    let message = format!("`{key}` is declared as `{declared}`, but called as `{called}`");
    let error =
        Diagnostic::new(Code::InvalidIntrinsic, place(part), message).related_symbol(key.clone(), "declared here");
    Err(error.once_for(key.clone()).into())
}

/// Their signatures are unknown, but a few rules need none.
fn check_target_specific(site: Site<'_>, call: &Call, name: &str) -> Checked {
    let arguments = site.instruction.arguments();
    for argument in arguments.iter().filter(|it| it.ty == Type::X86Amx) {
        let is_computed = matches!(argument.value, Value::Local(_) | Value::Unknown)
            || !site.checker.enforces(restrictions::AMX_CONSTANTS);
        demand!(is_computed, InvalidIntrinsic, argument.span, "an argument of type `x86_amx` cannot be a constant");
    }
    let mut words = name.split('.').skip(1);
    let address = match (words.next(), words.next()) {
        (Some("aarch64"), Some("ldxr" | "ldaxr")) | (Some("arm"), Some("ldrex" | "ldaex")) => 0,
        (Some("aarch64"), Some("stxr" | "stlxr")) | (Some("arm"), Some("strex" | "stlex")) => 1,
        _ => return Ok(()),
    };
    demand_element_type(site, call, address)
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
              call void @llvm.mine()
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
