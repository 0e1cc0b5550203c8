//! A valid module, and random damage to it, for the property tests.

use fastrand::Rng;

use crate::text::Span;

pub const TOUR: &[u8] = include_bytes!("tour.ll");

/// What is most likely to confuse a lexer, a parser or the cutting of chunks.
const SNIPPETS: &[&[u8]] = &[
    b"\"",
    b"{",
    b"}",
    b"\n",
    b"\r",
    b";",
    b"/*",
    b"*/",
    b"[",
    b"(",
    b"<",
    b"%",
    b"@",
    b"!",
    b"*",
    b"=",
    b",",
    b":",
    b"\\",
    b"\0",
    b"define ",
    b"\ndefine void @new() {\n",
    b"\n@g = ",
    b"\n%t = type ",
    b"\nnew:\n",
    b"  ret void\n",
    b"%0",
    b"%\"\"",
    b"@\"\"",
    b"4294967295",
    b"99999999999999999999999999999999999999999",
    b"-0x",
    b"void",
    b"label",
    b"metadata ",
    b"i0",
    b"\xE9",
    b"\xF0\x9F",
    b"\xEF\xBB\xBF",
    b"\xC2\xA0",
    b"; phiscope: fragment\n",
];

/// A span of `text`, and what to put in its place.
pub fn random_edit(random: &mut Rng, text: &[u8]) -> (Span, Vec<u8>) {
    let is_blank = |byte: &u8| byte.is_ascii_whitespace() || b",()[]".contains(byte);
    let stretch = |random: &mut Rng, longest: usize| {
        let start = random.usize(..=text.len());
        Span::from(start..text.len().min(start + random.usize(..=longest)))
    };
    let word = |random: &mut Rng| {
        let at = random.usize(..=text.len());
        let start = text[..at].iter().rposition(is_blank).map_or(0, |blank| blank + 1);
        Span::from(start..text[at..].iter().position(is_blank).map_or(text.len(), |blank| at + blank))
    };
    let line = |random: &mut Rng| {
        let at = random.usize(..=text.len()) as u32;
        Span::new(crate::text::line_start(text, at), crate::text::next_line_start(text, at))
    };
    match random.u8(..8) {
        0 => (stretch(random, 90), Vec::new()),
        1 => (stretch(random, 1), stretch(random, 200).of(text).to_vec()),
        2 => (line(random), Vec::new()),
        3 => (Span::at(line(random).start), line(random).of(text).to_vec()),
        4 | 5 => (word(random), word(random).of(text).to_vec()),
        _ => (stretch(random, 2), SNIPPETS[random.usize(..SNIPPETS.len())].to_vec()),
    }
}

/// `text` after a few random edits.
pub fn damaged(random: &mut Rng, text: &[u8]) -> Vec<u8> {
    let mut text = text.to_vec();
    for _ in 0..random.u8(1..5) {
        let (span, new) = random_edit(random, &text);
        text.splice(span.range(), new);
    }
    text
}
