//! Follows debug information from a node to a file, a line and a column.

use super::tokens::{Lexeme, lex};
use crate::ir::assist::SourcePlace;
use crate::ir::{Key, Space};
use crate::llvm::syntax::{SyntaxKind, names};
use crate::text::Span;

/// Scopes may be written in a circle.
const MOST_SCOPES: usize = 64;

/// The tokens of a node's definition.
struct Fields<'a>(Vec<Lexeme<'a>>);

pub fn of<'a>(key: &Key, read: &dyn Fn(&Key) -> Option<&'a [u8]>) -> Option<SourcePlace> {
    let node = |key: &Key| {
        let text = read(key).filter(|_| key.space == Space::Metadata)?;
        Some(Fields(lex(text, Span::from(0..text.len()))))
    };
    let follow = |from: &Fields<'_>, name: &str| {
        node(&Key::new(Space::Metadata, from.get(name, SyntaxKind::MetadataId)?.name()))
    };
    let first = node(key)?;
    let located = follow(&first, "var:").unwrap_or(first);
    let line = located.number("line:")?;
    let column = located.number("column:").unwrap_or(0);
    let scopes = std::iter::successors(Some(located), |inner| follow(inner, "scope:"));
    let file = scopes.take(MOST_SCOPES).find_map(|scope| follow(&scope, "file:"))?;
    Some(SourcePlace {
        directory: file.string("directory:").unwrap_or_default(),
        file: file.string("filename:")?,
        line,
        column,
    })
}

impl Fields<'_> {
    fn get(&self, name: &str, kind: SyntaxKind) -> Option<Lexeme<'_>> {
        self.0.windows(2).find(|pair| pair[0].is(name)).map(|pair| pair[1]).filter(|value| value.kind == kind)
    }

    fn number(&self, name: &str) -> Option<u32> {
        std::str::from_utf8(self.get(name, SyntaxKind::Integer)?.text).ok()?.parse().ok()
    }

    fn string(&self, name: &str) -> Option<String> {
        Some(String::from_utf8_lossy(&names::string(self.get(name, SyntaxKind::String)?.text)).into_owned())
    }
}
