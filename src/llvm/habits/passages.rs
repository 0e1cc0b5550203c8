//! Which text is read again for an error.

use rustc_hash::FxHashSet;

use super::scope::{Scope, assigned_slot};
use super::words::{self, Word};
use crate::ir::{Code, Diagnostic, Source};
use crate::llvm::edit::inst_at;
use crate::llvm::model::{Tables, Type, Unparsed, UnparsedKind, View};
use crate::llvm::syntax::{is_guess_at_word, names};
use crate::text::Span;

/// So many operands of an instruction are searched for the one that has an error.
const MOST_OPERANDS: usize = 64;

/// The text that one error spoils. The parser may have skipped several statements for it.
pub struct Passage<'a> {
    /// The position of the error among those that were found.
    pub error: usize,
    pub doubt: Doubt,
    pub kind: UnparsedKind,
    pub words: Vec<Word<'a>>,
}

/// Why an error may come from a habit.
#[derive(Clone, Copy)]
pub enum Doubt {
    Syntax,
    /// The text could be parsed, but as something else than was meant.
    Misread,
    /// A number does not suit its type. The rule's message stays, and its fix becomes one for all such numbers.
    Number,
    /// An opcode does not suit its type. Likewise.
    Opcode,
}

/// A passage before it is split into words.
struct Suspect {
    error: usize,
    doubt: Doubt,
    place: Unparsed,
}

/// In the order of the text.
pub fn find<'a>(scope: &Scope<'a>, found: &[Diagnostic]) -> Vec<Passage<'a>> {
    let source = scope.source;
    let suspect = |(error, diagnostic): (usize, &Diagnostic)| {
        let (doubt, place) = spoilt_by(source, diagnostic)?;
        Some(Suspect { error, doubt, place })
    };
    let mut suspects: Vec<Suspect> = found.iter().enumerate().filter_map(suspect).collect();
    // An old form that the parser has recognised is mended first, by its own fix.
    let is_recognised =
        |error: &Diagnostic| error.code == Code::Syntax && error.has_fixer() && !is_guess_at_word(error);
    // It cannot tell `@g = i32 1` from a misplaced global.
    let assigns = |place: &Unparsed, at: Span| {
        let global = at.of(source.text).strip_prefix(b"@").filter(|_| at.start == place.span.start);
        matches!(place.kind, UnparsedKind::Instruction)
            && global.is_some_and(|name| scope.is_defined_global(&names::read(name)))
    };
    let recognised =
        suspects.iter().filter(|it| is_recognised(&found[it.error]) && !assigns(&it.place, found[it.error].span));
    let recognised: FxHashSet<Span> = recognised.map(|it| it.place.span).collect();
    suspects.retain(|it| !recognised.contains(&it.place.span));
    suspects.sort_by_key(|it| (it.place.span, found[it.error].span));
    suspects.dedup_by_key(|it| it.place.span);
    let passage = |Suspect { error, doubt, place }: Suspect| {
        let text = str::from_utf8(place.span.of(source.text)).ok()?;
        Some(Passage { error, doubt, kind: place.kind, words: words::split(text, place.span.start) })
    };
    suspects.into_iter().filter_map(passage).collect()
}

fn spoilt_by(source: Source<'_>, error: &Diagnostic) -> Option<(Doubt, Unparsed)> {
    let at = error.span;
    let doubt = match (error.code, at.of(source.text)) {
        (Code::TypeMismatch, [b'0', b'x', ..]) => Some(Doubt::Misread),
        (Code::TypeMismatch, [b'0'..=b'9' | b'-', ..]) => Some(Doubt::Number),
        (Code::TypeMismatch, [b'c', b'"', ..]) | (Code::InvalidType, b"void") => Some(Doubt::Misread),
        _ => None,
    };
    let item = |span| Unparsed { span, kind: UnparsedKind::Item };
    match (error.code, source.context_at(at.start)) {
        (Code::Syntax, _) => {
            let unparsed = &Tables::of(source.unit).unparsed;
            let place = unparsed.get(unparsed.partition_point(|it| it.span.end <= at.start))?;
            (place.span.start <= at.start).then_some((Doubt::Syntax, *place))
        }
        (Code::InvalidType | Code::UndefinedType, Some(cx)) if at.end < cx.body.inside.start => {
            Some((Doubt::Misread, item(Span::new(cx.body.span.start, cx.body.inside.start))))
        }
        (Code::DuplicateDefinition, Some(cx)) => {
            let inst = inst_at(cx, at).filter(|&inst| !cx.body[inst].broken)?;
            assigned_slot(cx, cx.body[inst].def?)?;
            Some((Doubt::Misread, Unparsed { span: cx.body[inst].span, kind: UnparsedKind::Instruction }))
        }
        (Code::TypeMismatch, Some(cx)) => {
            let inst = inst_at(cx, at)?;
            let names_block = Tables::instruction(cx, inst)?
                .operands
                .iter()
                .take(MOST_OPERANDS)
                .any(|it| it.span == at && it.ty == Type::Label);
            let doubt = doubt.map(|doubt| if names_block { Doubt::Misread } else { doubt });
            let doubt = doubt.or(match Tables::instruction(cx, inst)?.view() {
                View::Unary { operand: first }
                | View::Binary { left: first, .. }
                | View::Compare { left: first, .. } => (first.ty_span == at).then_some(Doubt::Opcode),
                View::Phi { .. } => Some(Doubt::Misread),
                View::Store { value, .. } => (value.span == at).then_some(Doubt::Misread),
                _ => None,
            });
            Some((doubt?, Unparsed { span: cx.body[inst].span, kind: UnparsedKind::Instruction }))
        }
        (_, None) => {
            let symbols = &source.unit.symbols;
            let above = symbols[..symbols.partition_point(|it| it.span.start <= at.start)].last()?;
            Some((doubt.filter(|_| above.span.contains(at))?, item(above.span)))
        }
        _ => None,
    }
}
