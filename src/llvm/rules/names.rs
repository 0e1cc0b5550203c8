//! LLVM's part in the rules on module-level names.

use super::checker::Checker;
use crate::ir::{Key, Module, Name, Source, Space};
use crate::llvm::edit::declare;
use crate::llvm::model::Fact;
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::releases::UNDECLARED_INTRINSICS;
use crate::rules::symbols;

pub fn check(checker: Checker<'_>, module: &dyn Module) {
    let source = checker.source;
    // Both add to what is there.
    let may_repeat =
        |key: &Key| matches!((key.space, &key.name), (Space::Attributes, _) | (Space::Metadata, Name::Text(_)));
    checker.note_all(|found| symbols::check_definitions(source, module, may_repeat, found));
    if is_fragment(source, module) {
        return;
    }
    checker.note_all(|found| symbols::check_references(source, module, is_intrinsic, declare::fixes, found));

    if source.options.release.is_some_and(|release| !UNDECLARED_INTRINSICS.releases.include(release)) {
        let undeclared =
            source.unit.references.iter().filter(|it| is_intrinsic(&it.key) && module.lookup(&it.key).is_none());
        let errors = undeclared.filter_map(|it| checker.unreadable(UNDECLARED_INTRINSICS, it.span));
        errors.for_each(|error| checker.note(error));
    }
}

/// Whether a name's definition may lie outside a fragment, or in text that could not be parsed.
pub fn may_be_defined_unseen(source: Source<'_>, module: &dyn Module, key: &Key) -> bool {
    is_fragment(source, module) || module.lookup(&key.doubted()).is_some()
}

pub fn is_fragment(source: Source<'_>, module: &dyn Module) -> bool {
    source.options.fragment || module.lookup(&Fact::Fragment.key()).is_some()
}

/// Whether a name is that of an intrinsic, which needs no declaration.
fn is_intrinsic(key: &Key) -> bool {
    key.space == Space::Global && reserved(&key.name).is_some()
}
