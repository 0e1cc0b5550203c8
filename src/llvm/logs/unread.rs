//! The dumps that are no module and no function: those of loops, and of machine code.

use memchr::memmem;

use super::crash::crash_report;
use crate::ir::{Banner, Moment, Unread};
use crate::text::Span;

pub fn shown(text: &[u8], body: Span) -> Option<Unread> {
    if is_loop(body.of(text)) {
        return Some(Unread::Loop { header: loop_header(text, body) });
    }
    const OPENING: &[u8] = b"# Machine code for function ";
    let length = memmem::find(body.of(text).strip_prefix(OPENING)?, b": ")?;
    Some(Unread::Compiled { name: Span::from(OPENING.len()..OPENING.len() + length).shifted(body.start) })
}

pub fn is_loop(dump: &[u8]) -> bool {
    ["; Preheader:", "; Loop:"].iter().any(|opening| dump.trim_ascii_start().starts_with(opening.as_bytes()))
}

/// The first word under `; Loop:`.
fn loop_header(text: &[u8], body: Span) -> Option<Span> {
    const OPENING: &[u8] = b"; Loop:";
    let dump = body.of(text);
    let blocks = dump[memmem::find(dump, OPENING)? + OPENING.len()..].trim_ascii_start();
    let word = blocks.split(u8::is_ascii_whitespace).next().filter(|word| !word.is_empty())?;
    let start = body.end - blocks.len() as u32;
    Some(Span::new(start, start + word.len() as u32))
}

/// Whether a dump that no banner follows ends too soon. `whole` is its text with its banner.
pub fn is_cut(banner: &Banner, whole: &[u8], body: Span) -> bool {
    if matches!(banner.moment, Moment::Unchanged | Moment::Deleted) {
        return false;
    }
    let has = |words: &str| memmem::find(whole, words.as_bytes()).is_some();
    body.is_empty()
        || !whole.ends_with(b"\n")
        || has("# Machine code for function") && !has("# End machine code")
        || crash_report(whole).is_some_and(|at| !whole[..at].ends_with(b"\n"))
}
