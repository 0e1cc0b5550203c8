//! FileCheck's variables: `[[NAME:pattern]]` defines one, and `[[NAME]]` uses it.

use memchr::memmem;

use super::Test;
use super::lines::{Directive, directives};
use crate::text::{Occurrence, Span};

/// The definitions that the variable at `offset` may have, one for each call of FileCheck at most.
pub fn definitions(text: &[u8], offset: u32) -> Vec<Span> {
    references(text, offset).into_iter().filter(|it| it.defines).map(|it| it.span).collect()
}

/// Those definitions with their uses, in the order of the text. Empty if no variable is at `offset`.
pub fn references(text: &[u8], offset: u32) -> Vec<Occurrence> {
    let Some(Test { checks, .. }) = Test::of(text) else { return Vec::new() };
    let lines = directives(text, &checks);
    let here = lines.iter().filter(|line| line.pattern.touches(offset)).flat_map(|line| variables(text, line));
    let Some(wanted) = here.into_iter().find(|it| it.span.touches(offset)) else { return Vec::new() };
    let namesakes: Vec<(&str, Occurrence)> = (lines.iter())
        .flat_map(|line| variables(text, line).into_iter().map(|it| (line.prefix, it)))
        .filter(|(_, it)| it.span.of(text) == wanted.span.of(text))
        .collect();

    let mut found = Vec::new();
    for call in &checks.calls {
        let read = namesakes.iter().filter(|(prefix, _)| call.prefixes.iter().any(|it| it == prefix));
        let read: Vec<Occurrence> = read.map(|(_, it)| *it).collect();
        found.extend(read.chunk_by(|_, next| !next.defines).filter(|life| life.contains(&wanted)).flatten());
    }
    found.sort_unstable();
    found.dedup();
    found
}

fn variables(text: &[u8], line: &Directive<'_>) -> Vec<Occurrence> {
    let mut found = Vec::new();
    let pattern = line.pattern.of(text);
    let mut at = 0;
    while let Some(open) = memmem::find(&pattern[at..], b"[[") {
        at += open + pattern[at + open..].iter().take_while(|&&byte| byte == b'[').count();
        let Some(length) = memmem::find(&pattern[at..], b"]]") else { break };
        let inside = &pattern[at..at + length];
        let colon = memchr::memchr(b':', inside);
        // A numeric block has an expression where a plain one has a regular expression.
        let named = if inside.starts_with(b"#") { inside } else { &inside[..colon.unwrap_or(length)] };
        found.extend(names(named).map(|name| Occurrence {
            span: name.shifted(line.pattern.start + at as u32),
            defines: colon.is_some_and(|colon| name.end as usize <= colon),
        }));
        at += length;
    }
    found
}

/// The words that are no number, format, function or `@LINE`.
fn names(text: &[u8]) -> impl Iterator<Item = Span> {
    let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || b"_$@%.".contains(byte);
    let mut end = 0;
    text.chunk_by(move |one, next| is_in_word(one) && is_in_word(next)).filter_map(move |word| {
        end += word.len();
        let is_name = (word[0].is_ascii_alphabetic() || b"_$".contains(&word[0])) && text.get(end) != Some(&b'(');
        is_name.then(|| Span::from(end - word.len()..end))
    })
}
