//! The comdat that has a global's own name, which is what a bare `comdat` means.

use crate::ir::{Code, Diagnostic, Fix, Key, Module, Reference, Rewrite, Space};
use crate::llvm::edit::declare;
use crate::llvm::literals::triple::Triple;
use crate::llvm::model::{Clause, Global};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::names::may_be_defined_unseen;
use crate::llvm::rules::verdict::Checked;

pub fn check(checker: Checker<'_>, module: &dyn Module, global: &Global) -> Checked {
    let is_bare = |clause: &&Clause| clause.comdat.is_none() && global.name.text().is_some();
    let Some(clause) = global.clause("comdat").filter(is_bare) else { return Ok(()) };
    let key = Key::new(Space::Comdat, global.name.clone());
    if module.lookup(&key).is_some() || may_be_defined_unseen(checker.source, module, &key) {
        return Ok(());
    }
    let error = Diagnostic::new(Code::UndefinedComdat, clause.span, format!("the comdat `{key}` is not defined"));
    let reference = Reference { key: key.clone(), span: clause.span, doubtful: true };
    Err(Box::new(error.once_for(key).fixed_by(move |source, module| declare::fixes(source, module, &reference, None))))
}

/// In the object files of Windows, a comdat is found by the symbol of its name, and what is `private` has none.
pub fn check_leader(checker: Checker<'_>, module: &dyn Module, global: &Global) -> Checked {
    let is_coff = || checker.types.triple().is_some_and(Triple::is_coff);
    let Some(word) = global.word("private").filter(|_| is_coff()) else { return Ok(()) };
    let key = Key::new(Space::Comdat, global.name.clone());
    if global.name.text().is_none() || module.lookup(&key).is_none() {
        return Ok(());
    }
    let message = format!("`@{}` names the comdat `{key}`, so on Windows it cannot be `private`", global.name);
    let error = Diagnostic::new(Code::InvalidGlobal, word.span, message).related_symbol(key, "the comdat is here");
    Err(error.with_fix(Fix::new("Replace with `internal`", Rewrite::replacing(word.span, "internal"))).into())
}

#[cfg(test)]
mod tests {
    use crate::fixture::check_fix;

    #[test]
    fn a_bare_comdat_is_declared() {
        check_fix("Declare `$g`", "@g = global i8 0, comdat\n", "$g = comdat any\n\n@g = global i8 0, comdat\n");
    }
}
