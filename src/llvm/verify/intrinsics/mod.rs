//! Calls of intrinsics. One that the table does not know may be called in any way.

mod arguments;
mod context;
mod signature;

use rustc_hash::FxHashSet;

use super::{Checked, Report, Site, attributes, reserved};
use crate::ir::{Code, Diagnostic, Fix, Key, Module, Rewrite, Severity, Source, Space};
use crate::llvm::check::{call_signature, may_be_defined_unseen, unreadable};
use crate::llvm::model::{Call, Fact, FunctionType, GlobalKind, Operand, Slot, Tables, Type, Value};
use crate::llvm::tables::intrinsics::{self, Intrinsic};
use crate::llvm::tables::releases::{Feature, REFEREE, Releases, Syntax};
use crate::llvm::tables::upgrades;
use crate::rules::near_names::slips;

/// A call whose types have been found to suit its intrinsic.
#[derive(Clone, Copy)]
struct Use<'a> {
    site: Site<'a>,
    call: &'a Call,
    /// Without `llvm.` and the type suffixes.
    name: &'static str,
    arguments: &'a [Operand],
    result: &'a Type,
}

/// Whether LLVM may replace a call of this name by something else as it reads it.
pub fn may_be_rewritten(site: Site<'_>, name: &str) -> bool {
    intrinsics::is_target_specific(name) || upgrades::upgrade(name, site.instruction.arguments().len()).is_some()
}

pub fn check_call(site: Site<'_>, call: &Call, key: &Key, name: &str) -> Checked {
    let (verifier, arguments) = (site.verifier, site.instruction.arguments());
    let declared = verifier.types.global(key);
    if name.starts_with("llvm.dbg.") || declared.is_some_and(|it| it.kind != GlobalKind::Function || !it.is_declaration)
    {
        return Ok(());
    }
    if intrinsics::is_target_specific(name) {
        return check_target_specific(site, call, name);
    }
    let declared = declared.and_then(|it| verifier.types.function(&it.ty));
    let intrinsic = match upgrades::upgrade(name, declared.map_or(arguments.len(), |it| it.parameters.len())) {
        Some(old) if old.params.is_some() || old.name.ends_with("splice") => {
            return arguments::check_old(site, old.name);
        }
        Some(old) => old.replacement.and_then(intrinsics::lookup),
        None => intrinsics::lookup(name),
    };
    let Some(intrinsic) = intrinsic else { return Ok(()) };
    if !upgrades::is_settled(intrinsic.name) && !verifier.is_for_referee() {
        return Ok(());
    }
    let called = call_signature(verifier.types, site.instruction);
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
    let (types, instruction) = (site.verifier.types, site.instruction);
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
            let error = unreadable(site.verifier.source, old, span);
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
        let is_computed = matches!(argument.value, Value::Local(_) | Value::Unknown) || !site.verifier.enforces(15);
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

fn demand_element_type(site: Site<'_>, call: &Call, index: u32) -> Checked {
    let Some(argument) = site.instruction.arguments().get(index as usize) else { return Ok(()) };
    let is_stated = attributes::find(&call.attributes, Slot::Parameter(index), "elementtype").is_some();
    let is_right = is_stated || !site.verifier.enforces(15);
    demand!(is_right, InvalidIntrinsic, argument.whole_span(), "this argument needs `elementtype(...)` after its type");
    Ok(())
}

/// Without a declaration, a name must be one that LLVM knows. Only for the table's own release is
/// that certain; for any other, a near miss is a warning.
pub fn check_names(source: Source<'_>, module: &dyn Module, report: &mut Report<'_>) {
    let has = |key: &Key| module.lookup(key).is_some();
    let mut seen = FxHashSet::default();
    for first in source.unit.references.in_space(Space::Global).filter(|it| !it.doubtful) {
        let key = &first.key;
        let Some(name) = reserved(&key.name).filter(|name| !has(key) && seen.insert(key.clone()) && is_unknown(name))
        else {
            continue;
        };
        let near = near_name(name);
        let severity = match source.options.release {
            _ if may_be_defined_unseen(source, module, key) => continue,
            Some(REFEREE) => Severity::Error,
            None if near.is_some() => Severity::Warning,
            _ => continue,
        };
        let message = format!("`{key}` is not declared, and LLVM {REFEREE} has no such intrinsic");
        let error =
            Diagnostic::new(Code::UndefinedGlobal, first.span, message).severity(severity).once_for(key.clone());
        let replace =
            |near| Fix::new(format!("Replace with `@{near}`"), Rewrite::replacing(first.span, format!("@{near}")));
        report.add(Err(Box::new(near.map(replace).into_iter().fold(error, Diagnostic::with_fix))));
    }
}

/// A module describes its variables by debug records or by calls of `@llvm.dbg.*`, never by both.
pub fn check_debug_style(source: Source<'_>, module: &dyn Module) -> Checked {
    let is_debug = |key: &Key| {
        reserved(&key.name)
            .and_then(|name| name.strip_prefix("llvm.dbg."))
            .is_some_and(|it| matches!(it, "declare" | "value" | "assign"))
    };
    let records = Fact::DebugRecords.key();
    if module.lookup(&records).is_none() || !source.unit.needs.iter().any(is_debug) {
        return Ok(());
    }
    let statements = Tables::of(source.unit).definitions.iter().flat_map(|it| it.statements.iter());
    let mut callees = statements.filter_map(|it| Some(&it.instruction()?.call()?.callee));
    let Some(callee) = callees.find(|it| matches!(&it.value, Value::Global(key) if is_debug(key))) else {
        return Ok(());
    };

    let message = "this module has debug records such as `#dbg_value`, so it cannot call debug intrinsics too";
    Err(Diagnostic::new(Code::InvalidIntrinsic, callee.span, message).once_for(records).into())
}

fn is_unknown(name: &str) -> bool {
    let may_be_old = upgrades::UPGRADES.iter().any(|old| name.starts_with(old.name));
    intrinsics::lookup(name).is_none() && !may_be_old && !intrinsics::is_target_specific(name)
}

/// The name with a slip in its stem mended, and its suffixes kept.
fn near_name(name: &str) -> Option<String> {
    let mend = |known: &'static str| {
        let end = name.match_indices('.').nth(known.matches('.').count()).map_or(name.len(), |(dot, _)| dot);
        let distance = slips(&name["llvm.".len()..end], &known["llvm.".len()..])?;
        let mended = format!("{known}{}", &name[end..]);
        intrinsics::lookup(&mended).map(|_| (distance, mended))
    };
    intrinsics::names().filter_map(mend).min().map(|(_, mended)| mended)
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix, check_with};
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

    #[test]
    fn debug_records_exclude_debug_intrinsics() {
        check(
            "
            define void @f() {
                #dbg_value(i8 0, !{}, !{}, !{})
              ret void
            }
            define void @g() {
              call void @llvm.dbg.value(metadata i8 0, metadata !{}, metadata !{})
              ;         ^^^^^^^^^^^^^^^ error: invalid-intrinsic has debug records
              ret void
            }",
        );
    }

    #[test]
    fn only_a_near_miss_is_reported_without_a_release() {
        let right = "define void @f() {\n  %a = call float @llvm.sqrt.f32(float 1.0)\n  ret void\n}";
        check_fix("Replace with `@llvm.sqrt.f32`", &right.replace("sqrt", "sqtr"), right);
        check(&right.replace("sqrt", "future"));
    }
}
