//! The entries of a phi that is being written.

use super::statement::Statement;
use super::tokens::{Lexeme, first_type, split_at_commas};
use crate::ir::assist::Part;
use crate::ir::{Name, Source};
use crate::llvm::syntax::SyntaxKind as Kind;
use crate::llvm::tables::opcodes::Opcode;
use crate::text::{Edit, Span};

/// The edit that leaves a phi with only its finished entries.
pub fn draft(source: Source<'_>, statement: &Statement<'_>) -> Option<Edit> {
    let operands = statement.operation().get(1..).filter(|_| statement.opcode() == Some(Opcode::Phi))?;
    let (ty, before) = first_type(operands)?;
    let tokens = [before, &statement.after].concat();
    let finished = |entry: &[Lexeme<'_>]| {
        let [open, _, .., comma, label, close] = entry else { return None };
        let span = open.span.cover(close.span);
        let is_whole = open.is("[") && comma.is(",") && label.kind == Kind::Local && close.is("]");
        let holds_cursor = span.start < statement.offset && statement.offset < span.end;
        (is_whole && !holds_cursor).then(|| span.of(source.text))
    };
    let entries: Vec<&[u8]> = split_at_commas(&tokens).into_iter().filter_map(finished).collect();
    let ends = tokens.iter().chain(&statement.current).map(|token| token.span.end);
    let start = ty.last()?.span.end;
    Some(Edit::new(Span::new(start, ends.max().unwrap_or(start)), [&b" "[..], &entries.join(&b',')].concat()))
}

pub fn labels_of_entries(tokens: &[Lexeme<'_>]) -> Vec<Name> {
    let is_label = |three: &&[Lexeme<'_>]| three[0].is(",") && three[1].kind == Kind::Local && three[2].is("]");
    tokens.windows(3).filter(is_label).map(|three| three[1].name()).collect()
}

pub fn write_entries(entries: Vec<(Part, String)>) -> Vec<Part> {
    let entry = |(value, label)| vec![Part::Text("[ ".to_owned()), value, Part::Text(format!(", {label} ]"))];
    entries.into_iter().map(entry).collect::<Vec<_>>().join(&Part::Text(", ".to_owned()))
}
