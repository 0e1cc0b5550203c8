//! An item in the middle of a function, as a generator prints it at the moment when it first needs it.

use rustc_hash::FxHashSet;

use super::SyntaxKind::*;
use super::names;
use super::parser::Parser;
use crate::ir::{Code, Diagnostic, Fix, Key, Rewrite, Source, Space};
use crate::rules::symbols::with_lines;
use crate::text::{Span, indentation, line_end, line_start, newline};

/// Takes the item unread. Its name is still defined, and the rest is checked once it stands in its place.
pub fn stray_item(p: &mut Parser<'_>) {
    let error = take(p);
    _ = p.report::<()>(error);
}

fn take(p: &mut Parser<'_>) -> Diagnostic {
    let start = p.checkpoint();
    let first = p.span();
    let may_assign = at_assignment(p);
    let what = match (p.kind(), p.word()) {
        (_, "define") => "a function cannot be defined",
        (_, "declare") => "a function cannot be declared",
        (Global, _) => "a global cannot be defined",
        (Local, _) => "a type cannot be defined",
        (MetadataId | MetadataName, _) => "a metadata node cannot be defined",
        _ => "this item cannot stand",
    };
    let assigned = may_assign.then(|| Key::new(Space::Global, names::read(&p.bytes()[1..])));
    skip(p);
    let item = first.cover(p.previous());
    p.wrap(start, if may_assign { BrokenInstruction } else { Broken });
    let error = Diagnostic::new(Code::Syntax, first, format!("{what} inside a function"));
    let error = if may_assign { error.label("and only `store` gives a value to one that exists") } else { error };
    error.fixed_by(move |source, module| {
        let exists = assigned.as_ref().is_some_and(|key| module.lookup(key).is_some());
        Vec::from_iter(move_out(source, item).filter(|_| !exists))
    })
}

/// The same between the cases of a `switch`, which is printed piece by piece. Tells whether there was one.
pub fn item_among_cases(p: &mut Parser<'_>, open: Span) -> bool {
    let is_there = p.at_line_start() && p.at_item() && !at_assignment(p) && p.is_closed(open);
    if is_there {
        let error = take(p);
        p.tolerate(error);
    }
    is_there
}

/// `@g = i32 1`, which lacks the word that would define a global.
fn at_assignment(p: &Parser<'_>) -> bool {
    const MOST_KEYWORDS: usize = 16;
    let mut keywords = p.ahead().skip(2).take(MOST_KEYWORDS).take_while(|it| !matches!(it.kind, Equals | Label));
    p.at(Global) && !keywords.any(|it| matches!(it.text, "global" | "constant" | "alias" | "ifunc"))
}

/// Whether the next line goes on with the cases of a `switch`.
fn at_case(p: &Parser<'_>) -> bool {
    p.at(CloseBracket) || (p.peek(2).0 == Comma && p.peek(3) == (Word, "label"))
}

/// Up to the next line that starts something new outside the item's own braces, or to the function's `}`.
fn skip(p: &mut Parser<'_>) {
    let mut depth = 0;
    let mut brackets = 0;
    loop {
        depth += i32::from(p.at(OpenBrace)) - i32::from(p.at(CloseBrace));
        brackets += i32::from(p.at(OpenBracket)) - i32::from(p.at(CloseBracket));
        p.bump();
        let starts_another = p.at_line_start() && (p.at_statement() || p.at_item() || (brackets == 0 && at_case(p)));
        if p.at(End) || (depth == 0 && (starts_another || p.at(CloseBrace))) {
            return;
        }
    }
}

/// Above the function, since a type must be defined before it is allocated.
fn move_out(source: Source<'_>, item: Span) -> Option<Fix> {
    let text = source.text;
    let function = source.context_at(item.start)?.body.span;
    let rest = Span::new(item.end, line_end(text, item.end));
    let has_comment = rest.of(text).trim_ascii_start().starts_with(b";");
    let item = if has_comment { item.cover(rest) } else { item };

    let margin = indentation(text, function.start);
    let own_margin = indentation(text, item.start).as_bytes();
    let mut moved = Vec::new();
    for (index, line) in item.of(text).split_inclusive(|&byte| byte == b'\n').enumerate() {
        // A string may span lines, and then its blanks are data.
        match line.strip_prefix(own_margin).filter(|_| index > 0 && !item.of(text).starts_with(b"@")) {
            Some(unindented) => moved.extend([margin.as_bytes(), unindented].concat()),
            None => moved.extend(line),
        }
    }
    moved.extend(newline(text, line_start(text, item.start)).bytes().chain(margin.bytes()));
    let mut rewrite = Rewrite::replacing(Span::at(function.start), &moved[..]);
    rewrite.remove(with_lines(text, item));
    Some(Fix::new("Move it above the function", rewrite))
}

/// Leaves one error for an item in a function whose name is taken. It is of no use to move that.
pub fn drop_if_repeated(source: Source<'_>, found: &mut Vec<Diagnostic>) {
    let is_in_body = |at: Span| source.context_at(at.start).is_some_and(|cx| cx.body.inside.contains(at));
    let repeats = found.iter().filter(|it| it.code == Code::DuplicateDefinition && is_in_body(it.span));
    let names: FxHashSet<Span> = repeats.map(|it| it.span).collect();
    if !names.is_empty() {
        let items = source.unit.symbols.iter().filter(|it| names.contains(&it.name_span));
        let starts: FxHashSet<u32> = items.map(|it| it.span.start).collect();
        found.retain(|it| it.code != Code::Syntax || !starts.contains(&it.span.start));
    }
}
