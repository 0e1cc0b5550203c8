//! The user's text, made safe to show.

use std::path::Path;

use serde::Serialize;

use crate::text::{odd_space, printable, steers};

/// How many bytes stay at either end of a long stretch that nothing points into.
const KEPT: usize = 100;

/// The text with its tabs and lines, and with `\1B`-style escapes for what would steer a terminal.
pub fn printable_lines(text: &[u8]) -> String {
    let mut result = String::with_capacity(text.len());
    for piece in text.split_inclusive(|byte| matches!(byte, b'\n' | b'\t')) {
        let (words, separator) = match piece {
            [words @ .., b'\r', b'\n'] | [words @ .., b'\n'] => (words, "\n"),
            [words @ .., b'\t'] => (words, "\t"),
            words => (words, ""),
        };
        result += &printable(words);
        result += separator;
    }
    result
}

/// The path on one line, with the same escapes.
pub fn printable_path(path: &Path) -> String {
    printable(path.as_os_str().as_encoded_bytes())
}

/// Part of a line, with escapes for what cannot be seen, and without its middle if it is long.
pub fn shortened(text: &[u8]) -> String {
    if text.len() <= 3 * KEPT {
        return visible(text);
    }
    let boundary = |at: usize| (at..at + 4).find(|&at| text[at] & 0xC0 != 0x80).unwrap_or(at);
    format!("{}…{}", visible(&text[..boundary(KEPT)]), visible(&text[boundary(text.len() - KEPT)..]))
}

fn visible(text: &[u8]) -> String {
    let shown = |character: char| {
        let character = character.to_string();
        match odd_space(character.as_bytes()) {
            Some(_) => character.bytes().map(|byte| format!("\\{byte:02X}")).collect(),
            None => character,
        }
    };
    printable_lines(text).chars().map(shown).collect()
}

/// JSON that is safe on a terminal too: JSON itself lets the upper control characters stand raw.
pub fn encode(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).unwrap_or_default();
    if !json.contains(steers) {
        return json;
    }
    json.chars().map(|it| if steers(it) { format!("\\u{:04x}", it as u32) } else { it.to_string() }).collect()
}
