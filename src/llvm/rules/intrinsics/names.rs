//! Without a declaration, the name of an intrinsic must be one that LLVM knows.

use rustc_hash::FxHashSet;

use crate::ir::{Code, Diagnostic, Fix, Key, Module, Rewrite, Severity, Space};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::names::may_be_defined_unseen;
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::intrinsics::{self, GENERIC};
use crate::llvm::tables::releases::REFEREE;
use crate::llvm::tables::upgrades;
use crate::rules::near_names::slips;

/// Only for the table's own release is that certain; for any other, a near miss is a warning.
pub fn check(checker: Checker<'_>, module: &dyn Module) {
    let source = checker.source;
    let has = |key: &Key| module.lookup(key).is_some();
    let mut seen = FxHashSet::default();
    for first in source.unit.references.in_space(Space::Global).filter(|it| !it.doubtful) {
        let key = &first.key;
        let Some(name) = reserved(&key.name).filter(|_| !has(key)) else { continue };
        let is_first = seen.insert(key.clone());
        if !is_first || !is_unknown(name) {
            continue;
        }
        let near = near_name(name);
        let severity = match source.options.release {
            _ if may_be_defined_unseen(source, module, key) => continue,
            Some(REFEREE) => Severity::Error,
            None if near.is_some() && intrinsics::latest(name).is_none() => Severity::Warning,
            _ => continue,
        };
        let message = format!("`{key}` is not declared, and LLVM {REFEREE} has no such intrinsic");
        let error =
            Diagnostic::new(Code::UndefinedGlobal, first.span, message).severity(severity).once_for(key.clone());
        let replace =
            |near| Fix::new(format!("Replace with `@{near}`"), Rewrite::replacing(first.span, format!("@{near}")));
        checker.report(Err(Box::new(near.map(replace).into_iter().fold(error, Diagnostic::with_fix))));
    }
}

fn is_unknown(name: &str) -> bool {
    intrinsics::lookup(name, REFEREE).is_none() && !upgrades::may_be_old(name)
}

/// The name with a slip in its stem mended, and its suffixes kept.
fn near_name(name: &str) -> Option<String> {
    let mend = |known: String| {
        let end = name.match_indices('.').nth(known.matches('.').count()).map_or(name.len(), |(dot, _)| dot);
        let distance = slips(&name["llvm.".len()..end], &known["llvm.".len()..])?;
        let mended = format!("{known}{}", &name[end..]);
        intrinsics::lookup(&mended, REFEREE).map(|_| (distance, mended))
    };
    intrinsics::target_of(name).unwrap_or(&GENERIC).names(REFEREE).filter_map(mend).min().map(|(_, mended)| mended)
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
