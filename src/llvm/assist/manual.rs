//! What a hover says of an instruction, an attribute or an intrinsic.

use super::intrinsics::usage;
use super::statement::Statement;
use crate::ir::assist::Explanation;
use crate::ir::unquoted;
use crate::llvm::syntax::SyntaxKind;
use crate::llvm::tables::{intrinsics, manual};
use crate::text::Span;

/// A flag or a predicate is explained by its instruction.
pub fn word(statement: &Statement<'_>) -> Option<(Span, Explanation)> {
    let token = statement.current?;
    let explanation = match (token.kind, statement.opcode()) {
        (SyntaxKind::String, _) => attribute(unquoted(std::str::from_utf8(token.text).ok()?)),
        (_, Some(opcode))
            if opcode.predicates().contains(&token.word()) || opcode.flags().iter().any(|(flag, _)| token.is(flag)) =>
        {
            instruction(opcode.name())
        }
        _ => instruction(token.word()).or_else(|| attribute(token.word())),
    };
    Some((token.span, explanation?))
}

pub fn instruction(name: &str) -> Option<Explanation> {
    manual::instruction(name).map(explanation)
}

pub fn attribute(name: &str) -> Option<Explanation> {
    manual::attribute(name).map(explanation)
}

/// `name` may have its sigil and its type suffixes.
pub fn intrinsic(name: &str) -> Option<Explanation> {
    let intrinsic = intrinsics::latest(name.trim_start_matches('@'))?;
    let unlisted = || manual::Entry {
        summary: "An intrinsic function: LLVM itself gives it its meaning.",
        url: "https://llvm.org/docs/LangRef.html#intrinsic-functions".to_owned(),
    };
    let entry = manual::intrinsic(&intrinsic.name).unwrap_or_else(unlisted);
    Some(Explanation { usage: usage(intrinsic), ..explanation(entry) })
}

fn explanation(entry: manual::Entry) -> Explanation {
    Explanation { summary: entry.summary, usage: None, manual: ("LangRef", entry.url) }
}
