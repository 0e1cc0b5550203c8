//! `pointee-mismatch`: with no release named, what only the releases with typed pointers reject is a warning.

use rustc_hash::FxHashSet;

use crate::ir::{Code, Diagnostic, Place, Severity, Source};
use crate::llvm::edit::inst_at;
use crate::llvm::tables::releases::{LAST_WITH_POINTEES, OLDEST};
use crate::text::Span;

/// Joins what the rules find with pointees `compared` to what they find with pointees `ignored`.
pub fn soften(source: Source<'_>, compared: Vec<Diagnostic>, mut ignored: Vec<Diagnostic>) -> Vec<Diagnostic> {
    let statement = |span: Span| {
        let in_body = source.context_at(span.start).and_then(|cx| Some(cx.body[inst_at(cx, span)?].span));
        in_body.unwrap_or(span).start
    };
    // One mistake may be blamed on a use in one reading, and on the definition in the other.
    let errors = ignored.iter().filter(|it| it.severity == Severity::Error);
    let at_fault: FxHashSet<u32> = errors.flat_map(places).map(statement).collect();
    let is_new = |it: &Diagnostic| it.severity == Severity::Error && !at_fault.contains(&statement(it.span));
    let warnings: Vec<Diagnostic> = compared.into_iter().filter(is_new).map(as_warning).collect();

    let warned: FxHashSet<u32> = warnings.iter().map(|it| statement(it.span)).collect();
    ignored.retain(|it| it.code != Code::CallSignature || !warned.contains(&statement(it.span)));
    [ignored, warnings].concat()
}

fn places(error: &Diagnostic) -> impl Iterator<Item = Span> {
    let related =
        error.related.iter().filter_map(|it| if let Place::Here(span) = it.place { Some(span) } else { None });
    related.chain([error.span])
}

fn as_warning(mut error: Diagnostic) -> Diagnostic {
    if error.code != Code::CallSignature {
        error.code = Code::PointeeMismatch;
    }
    error.message += &format!("; LLVM {OLDEST} and {LAST_WITH_POINTEES} reject that");
    error.severity(Severity::Warning)
}
