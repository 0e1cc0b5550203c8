//! How fixes and refactorings are written in LLVM IR.

use crate::ir::{Context, Diagnostic, Fix, Module, Source, Spelling};
use crate::text::Span;

pub fn spelling<'a>(_cx: Context<'a>) -> Box<dyn Spelling + 'a> {
    unimplemented!()
}

/// Checks each block's `; preds =` comment.
pub fn check_preds_comments(_cx: Context<'_>, _found: &mut Vec<Diagnostic>) {}

pub fn refactorings(_source: Source<'_>, _module: &dyn Module, _selection: Span) -> Vec<Fix> {
    Vec::new()
}
