//! `from "file.bril" import @name;`: which files a text names, and whether they define what it asks for.

use super::syntax::{Kind, Lexer};
use crate::ir::{Absent, Code, Diagnostic, Imported, Module, Source};

/// Nothing but an import has a string.
pub fn paths(text: &[u8]) -> Vec<String> {
    if !text.contains(&b'"') {
        return Vec::new();
    }
    let strings = Lexer::new(text).filter(|(kind, _)| *kind == Kind::String);
    strings.filter_map(|(_, span)| Some(path_in(str::from_utf8(span.of(text)).ok()?))).collect()
}

pub fn path_in(string: &str) -> String {
    string.trim_matches('"').to_owned()
}

pub fn check(source: Source<'_>, module: &dyn Module, found: &mut Vec<Diagnostic>) {
    for symbol in &source.unit.symbols {
        if let Some(Imported { path, key }) = symbol.summary.as_deref().and_then(|it| it.get())
            && module.lookup(&symbol.key).is_some_and(|it| it.get::<Absent>().is_some())
        {
            let message = format!("`{}` does not define `{key}`", path.escape_debug());
            found.push(Diagnostic::new(Code::UndefinedGlobal, symbol.name_span, message));
        }
    }
}
