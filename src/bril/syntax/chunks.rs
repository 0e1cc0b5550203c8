//! What a text is, and where its chunks end, from its tokens alone.

use super::{Kind, Lexer};
use crate::ir::Cut;
use crate::text::{Span, line_end, next_line_start};
use crate::tree::Kind as _;

/// A chunk ends with the first line whose last token is `}`. Braces do not nest and tokens do not
/// span lines, so nothing beyond that line matters. An unclosed function shares the next one's chunk.
pub fn cut(text: &[u8]) -> Cut {
    let mut tokens = significant(text).peekable();
    let mut end = text.len() as u32;
    if !is_json(text) {
        while let Some((kind, brace)) = tokens.next() {
            let next = tokens.peek().map_or(end, |(_, next)| next.start);
            if kind == Kind::CloseBrace && line_end(&text[..next as usize], brace.end) < next {
                end = next_line_start(text, brace.end);
                break;
            }
        }
    }
    Cut { length: end as usize, looked_ahead: false }
}

/// Whether a text opens as a Bril program does, in either of its forms.
pub fn recognises(text: &[u8]) -> bool {
    let mut tokens = significant(text).map(|(kind, span)| (kind, span.of(text)));
    match (tokens.next(), tokens.next()) {
        (Some((Kind::FunctionName, _)), Some((Kind::OpenParen | Kind::OpenBrace | Kind::Colon, _))) => true,
        (Some((Kind::Word, b"from")), Some((Kind::String, _))) => true,
        _ => is_json(text) && memchr::memmem::find(text, b"\"functions\"").is_some(),
    }
}

pub(super) fn is_json(text: &[u8]) -> bool {
    significant(text).take(2).map(|(kind, _)| kind).eq([Kind::OpenBrace, Kind::String])
}

fn significant(text: &[u8]) -> impl Iterator<Item = (Kind, Span)> {
    Lexer::new(text).filter(|(kind, _)| !kind.is_trivia())
}
