//! An item in the middle of a function, as a generator prints it at the moment when it first needs it.

use super::SyntaxKind::*;
use super::parser::Parser;
use crate::ir::{Code, Diagnostic, Fix, Rewrite, Source};
use crate::rules::symbols::with_lines;
use crate::text::{Span, indentation, line_end, line_start, newline};

/// Takes the item unread. Its name is still defined, and the rest is checked once it stands in its place.
pub fn stray_item(p: &mut Parser<'_>) {
    let start = p.checkpoint();
    let first = p.span();
    let what = match (p.kind(), p.word()) {
        (_, "define") => "a function cannot be defined",
        (_, "declare") => "a function cannot be declared",
        (Global, _) => "a global cannot be defined",
        (Local, _) => "a type cannot be defined",
        (MetadataId | MetadataName, _) => "a metadata node cannot be defined",
        _ => "this item cannot stand",
    };
    skip(p);
    let item = first.cover(p.previous());
    p.wrap(start, Broken);
    let error = Diagnostic::new(Code::Syntax, first, format!("{what} inside a function"));
    _ = p.report::<()>(error.fixed_by(move |source, _| Vec::from_iter(move_out(source, item))));
}

/// Up to the next line that starts something new outside the item's own braces, or to the function's `}`.
fn skip(p: &mut Parser<'_>) {
    let mut depth = 0;
    loop {
        depth += i32::from(p.at(OpenBrace)) - i32::from(p.at(CloseBrace));
        p.bump();
        let starts_another = p.at_line_start() && (p.at_statement() || p.at_item());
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
