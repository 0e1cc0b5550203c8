//! Without a declaration, the name of an intrinsic must be one that LLVM knows. With one, it should be.

use rustc_hash::FxHashSet;

use super::reading::{Callee, Reading};
use crate::ir::{Code, Diagnostic, Fix, Key, Module, Rewrite, Severity, Space};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::names::may_be_defined_unseen;
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::intrinsics::{self, GENERIC};
use crate::llvm::tables::releases::REFEREE;
use crate::llvm::tables::restrictions::{self, Restriction};
use crate::llvm::tables::upgrades;
use crate::rules::near_names::slips;

/// That is certain only where a release is named. Without one, a near miss is a warning.
pub fn check(checker: Checker<'_>, module: &dyn Module) {
    let source = checker.source;
    let release = source.options.release.unwrap_or(REFEREE);
    if !(restrictions::KNOWN_NAMES.0..=REFEREE).contains(&release) {
        return;
    }
    let has = |key: &Key| module.lookup(key).is_some();
    let mut seen = FxHashSet::default();
    for first in source.unit.references.in_space(Space::Global).filter(|it| !it.doubtful) {
        let key = &first.key;
        let Some(name) = reserved(&key.name).filter(|_| !has(key)) else { continue };
        let is_first = seen.insert(key.clone());
        if !is_first || is_known(name, release) || may_be_defined_unseen(source, module, key) {
            continue;
        }
        let severity = match source.options.release {
            Some(_) => Severity::Error,
            None if intrinsics::latest(name).is_none() && near_name(name, release).is_some() => Severity::Warning,
            None => continue,
        };
        let message = format!("`{key}` is not declared, and LLVM {release} has no such intrinsic");
        let error =
            Diagnostic::new(Code::UndefinedGlobal, first.span, message).severity(severity).once_for(key.clone());
        let span = first.span;
        let replace =
            move |near| Fix::new(format!("Replace with `@{near}`"), Rewrite::replacing(span, format!("@{near}")));
        let name = name.to_owned();
        checker.note(error.fixed_by(move |_, _| Vec::from_iter(near_name(&name, release).map(replace))));
    }
}

/// LLVM takes a declaration under a name that it does not know for an ordinary function, which nothing defines.
pub fn check_declared(checker: Checker<'_>, module: &dyn Module) {
    let release = checker.source.options.release.unwrap_or(REFEREE).min(REFEREE);
    for global in checker.tables.globals.iter().filter(|global| global.is_declaration()) {
        let (Some(name), Some(ty)) = (reserved(&global.name), global.signature()) else { continue };
        if intrinsics::latest(name).is_some() || upgrades::may_be_old(name) {
            continue;
        }
        let fits = |near: &String| matches!(Callee { checker, name: near, ty }.read(release), Reading::Sound(_));
        let Some(near) = near_name(name, release).filter(fits) else { continue };
        let key = Key::new(Space::Global, global.name.clone());
        if !module.is_used(&key) {
            continue;
        }
        let message = format!("LLVM {release} has no intrinsic `{key}`, so nothing defines it");
        let warning = Diagnostic::new(Code::InvalidIntrinsic, global.name_span, message).severity(Severity::Warning);
        let meant = Key::new(Space::Global, near.as_str());
        checker.note(warning.fixed_by(move |_, module| Vec::from_iter(rename(module, &key, &meant))));
    }
}

/// In the declaration and in every use, unless the new name is taken.
fn rename(module: &dyn Module, old: &Key, new: &Key) -> Option<Fix> {
    let defined = module.lookup(old).filter(|_| module.lookup(new).is_none())?;
    let declaration = module.unit_of(defined).symbols.get(defined.symbol as usize)?.name_span;
    let mut rewrite = Rewrite::default();
    rewrite.elsewhere.push((defined.chunk as usize, declaration, new.to_string()));
    for (position, unit) in module.users_of_global(old) {
        let uses = unit.references.in_space(Space::Global).filter(|it| it.key == *old);
        rewrite.elsewhere.extend(uses.map(|it| (position, it.span, new.to_string())));
    }
    Some(Fix::new(format!("Replace with `{new}`"), rewrite))
}

fn is_known(name: &str, release: u8) -> bool {
    let is_upgraded = Restriction(release) >= restrictions::UNDECLARED_OLD_FORMS && upgrades::may_be_old(name);
    is_upgraded || intrinsics::lookup(name, release).is_some()
}

/// The name with a slip in its stem mended, and its suffixes kept.
fn near_name(name: &str, release: u8) -> Option<String> {
    let family = intrinsics::target_of(name).unwrap_or(&GENERIC);
    let written = name.strip_prefix(family.prefix)?;
    let redotted = || family.stems(release).find(|known| undotted(known).eq(undotted(written)));
    let dots: Vec<usize> = written.match_indices('.').map(|(dot, _)| dot).collect();
    let mend = |known: &str| {
        let components = known.bytes().filter(|&byte| byte == b'.').count();
        let (stem, suffixes) = written.split_at(dots.get(components).copied().unwrap_or(written.len()));
        let distance = slips(stem, known)?;
        let mended = [family.prefix, known, suffixes].concat();
        intrinsics::lookup(&mended, release).map(|_| (distance, mended))
    };
    let misspelt = || family.stems(release).filter_map(mend).min().map(|(_, mended)| mended);
    redotted().map(|known| [family.prefix, known].concat()).or_else(misspelt)
}

fn undotted(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(|&byte| byte != b'.')
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix};

    #[test]
    fn only_a_near_miss_is_reported_without_a_release() {
        let right = "define void @f() {\n  %a = call float @llvm.sqrt.f32(float 1.0)\n  ret void\n}";
        check_fix("Replace with `@llvm.sqrt.f32`", &right.replace("sqrt", "sqtr"), right);
        check(&right.replace("sqrt", "future"));
    }
}
