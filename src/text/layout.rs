//! How the author laid out the lines around an offset.

use memchr::{memchr2, memrchr2};

use super::{Span, byte_order_mark};

/// Where the line that holds `offset` begins.
pub fn line_start(text: &[u8], offset: u32) -> u32 {
    memrchr2(b'\n', b'\r', &text[..offset as usize]).map_or(0, |at| at as u32 + 1)
}

/// Where the line that holds `offset` ends, before its line break.
pub fn line_end(text: &[u8], offset: u32) -> u32 {
    memchr2(b'\n', b'\r', &text[offset as usize..]).map_or(text.len() as u32, |at| offset + at as u32)
}

/// Where the line after that of `offset` begins, or the end of the text.
pub fn next_line_start(text: &[u8], offset: u32) -> u32 {
    let end = line_end(text, offset);
    end + line_break(&text[end as usize..]).len() as u32
}

/// Whether a line begins at `offset`. The first may do so after a byte order mark.
pub fn starts_line(text: &[u8], offset: usize) -> bool {
    matches!(text[..offset].last(), None | Some(b'\n' | b'\r')) || offset == byte_order_mark(text).end as usize
}

/// The lines of a span that starts one, each with its line break.
pub fn lines(text: &[u8], within: Span) -> impl Iterator<Item = Span> + Clone {
    let text = &text[..within.end as usize];
    let line = move |start: u32| (start < within.end).then(|| Span::new(start, next_line_start(text, start)));
    std::iter::successors(line(within.start), move |above| line(above.end))
}

/// The blanks that open the line of `offset`.
pub fn indentation(text: &[u8], offset: u32) -> &str {
    let line = &text[line_start(text, offset) as usize..];
    let width = line.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
    std::str::from_utf8(&line[..width]).unwrap_or_default()
}

/// The line break that the text uses at `offset`, or else on its first line.
pub fn newline(text: &[u8], offset: u32) -> &'static str {
    [offset, 0]
        .into_iter()
        .map(|from| line_break(&text[line_end(text, from) as usize..]))
        .find(|found| !found.is_empty())
        .unwrap_or("\n")
}

fn line_break(text: &[u8]) -> &'static str {
    match text {
        [b'\r', b'\n', ..] => "\r\n",
        [b'\r', ..] => "\r",
        [b'\n', ..] => "\n",
        _ => "",
    }
}
