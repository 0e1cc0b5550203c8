//! A bare `comdat` means the one with the global's own name, which must be defined.

use crate::ir::{Code, Diagnostic, Key, Module, Reference, Space};
use crate::llvm::edit::declare;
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

#[cfg(test)]
mod tests {
    use crate::fixture::check_fix;

    #[test]
    fn a_bare_comdat_is_declared() {
        check_fix("Declare `$g`", "@g = global i8 0, comdat\n", "$g = comdat any\n\n@g = global i8 0, comdat\n");
    }
}
