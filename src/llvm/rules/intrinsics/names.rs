//! Without a declaration, the name of an intrinsic must be one that LLVM knows.

use rustc_hash::FxHashSet;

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

fn is_known(name: &str, release: u8) -> bool {
    let is_upgraded = Restriction(release) >= restrictions::UNDECLARED_OLD_FORMS && upgrades::may_be_old(name);
    is_upgraded || intrinsics::lookup(name, release).is_some()
}

/// The name with a slip in its stem mended, and its suffixes kept.
fn near_name(name: &str, release: u8) -> Option<String> {
    let family = intrinsics::target_of(name).unwrap_or(&GENERIC);
    let written = name.strip_prefix(family.prefix)?;
    let dots: Vec<usize> = written.match_indices('.').map(|(dot, _)| dot).collect();
    let mend = |known: &str| {
        let components = known.bytes().filter(|&byte| byte == b'.').count();
        let (stem, suffixes) = written.split_at(dots.get(components).copied().unwrap_or(written.len()));
        let distance = slips(stem, known)?;
        let mended = [family.prefix, known, suffixes].concat();
        intrinsics::lookup(&mended, release).map(|_| (distance, mended))
    };
    family.stems(release).filter_map(mend).min().map(|(_, mended)| mended)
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
