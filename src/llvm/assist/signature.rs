//! A function's signature, in parts that can be pointed at.

use super::tokens::{Lexeme, first_type, lex, lexemes, spell, split_at_commas};
use crate::ir::Symbol;
use crate::ir::assist::Signature;
use crate::llvm::syntax::SyntaxKind;
use crate::text::Span;
use crate::tree::Kind;

/// As a `define` or `declare` has it, without the linkage and the attributes of the function.
pub fn written(text: &[u8], symbol: &Symbol) -> Option<Signature> {
    let head = lex(text, Span::new(symbol.span.start, symbol.name_span.end));
    let (result, [name]) = first_type(&head)? else { return None };
    let mut rest = lexemes(text, Span::new(name.span.end, symbol.span.end)).filter(|it| !it.kind.is_trivia());
    rest.next().filter(|open| open.kind == SyntaxKind::OpenParen)?;
    let mut depth = 1;
    let is_inside = |token: &Lexeme<'_>| {
        depth += i32::from(token.opens()) - i32::from(token.closes());
        depth > 0
    };
    let inside: Vec<Lexeme<'_>> = rest.take_while(is_inside).collect();
    let parameters: Vec<_> = split_at_commas(&inside).into_iter().filter(|it| !it.is_empty()).map(spell).collect();
    let variadic = parameters.last().is_some_and(|last| last == "...");
    Some(Signature { head: format!("{} {}", spell(result), symbol.key), parameters, tail: String::new(), variadic })
}
