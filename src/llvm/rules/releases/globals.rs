//! The globals and headers that older releases reject and newer ones accept.

use super::attributes;
use super::instructions::check_stored;
use crate::llvm::model::{Global, GlobalKind, Type, Types};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::relaxations::*;

/// A struct may contain itself in these releases, so the search for a field ends after so many.
const DEEPEST: usize = 64;

pub fn check(checker: Checker<'_>) {
    for error in checker.tables.globals.iter().filter_map(|global| check_global(checker, global).err()) {
        checker.report_within(error.span, Err(error));
    }
}

fn check_global(checker: Checker<'_>, global: &Global) -> Checked {
    match global.kind {
        GlobalKind::Variable => check_variable(checker, global),
        GlobalKind::Function => match global.signature().filter(|_| reserved(&global.name).is_none()) {
            Some(signature) => attributes::check(checker, &global.attributes, signature),
            None => Ok(()),
        },
        GlobalKind::Alias => {
            let linkage = global.word("available_externally");
            linkage.map_or(Ok(()), |word| checker.needs(true, BORROWED_ALIASES, word.span))
        }
        GlobalKind::IFunc => {
            let first = global.attachments.first();
            first.map_or(Ok(()), |attachment| checker.needs(true, IFUNC_ATTACHMENTS, attachment.kind_span))
        }
    }
}

fn check_variable(checker: Checker<'_>, global: &Global) -> Checked {
    let types = checker.types;
    let written = &global.ty.ty;
    let ty = match types.resolve(written) {
        Type::Target(_) => return check_stored(checker, written, global.ty.span),
        // The release that brought such arrays looks into them.
        Type::Array(array) if checker.chosen_among(SCALABLE_ARRAYS.releases).is_some() => &array.1,
        other => other,
    };
    let is_fixed = checker.chosen_among(SCALABLE_FIELDS).is_none() || !has_scalable_field(types, ty);
    demand!(is_fixed, InvalidType, global.ty.span, "a global variable needs a fixed size, which `{written}` lacks");
    Ok(())
}

fn has_scalable_field<'t>(types: &Types<'t>, ty: &'t Type) -> bool {
    let leads_on = |field: &&Type| types.is_scalable(field) && !matches!(types.resolve(field), Type::Array(_));
    let fields = std::iter::successors(Some(ty), |ty| types.structure(ty)?.fields.iter().find(leads_on));
    fields.take(DEEPEST).any(|field| types.length(field).is_some_and(|length| length.scalable))
}
