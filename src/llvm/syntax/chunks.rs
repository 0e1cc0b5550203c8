//! Finds where chunks end, without parsing.
//!
//! A chunk ends before a line that plainly starts an item, outside any string or comment. No valid
//! function holds such a line, so braces need no counting, and one that is never closed harms only
//! its own function. To miss a boundary is harmless: a chunk may hold any number of items.

use std::hash::BuildHasher;

use memchr::{memchr2, memchr3};
use rustc_hash::FxBuildHasher;

use super::SyntaxKind::*;
use super::lexer::{comment_length, line_length, string_end, token};
use crate::ir::Cut;
use crate::llvm::tables::opcodes::{Opcode, TAIL_KINDS};

/// A run of small items ends before one in so many, picked by a hash of its name. A rule by size
/// would move every later boundary when one line is inserted.
const ITEMS_PER_RUN: u64 = 96;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ItemStart<'a> {
    Function,
    /// With the text that tells it from others.
    Small(&'a [u8]),
}

pub fn cut(text: &[u8]) -> Cut {
    let is_function = starts_item(text) == Some(ItemStart::Function);
    let mut cut = Cut { length: 0, looked_ahead: false };
    loop {
        skip_line(text, &mut cut);
        let is_boundary = match starts_item(&text[cut.length..]) {
            Some(ItemStart::Function) => true,
            Some(ItemStart::Small(name)) => is_function || FxBuildHasher.hash_one(name).is_multiple_of(ITEMS_PER_RUN),
            None => cut.length == text.len(),
        };
        if is_boundary {
            return cut;
        }
    }
}

/// Moves on to after the next line feed that is in no string or comment.
fn skip_line(text: &[u8], cut: &mut Cut) {
    loop {
        let rest = &text[cut.length..];
        let stop = memchr3(b'\n', b'"', b';', rest).unwrap_or(rest.len());
        let at = cut.length + memchr::memchr(b'/', &rest[..stop]).unwrap_or(stop);
        let end = match &text[at..] {
            [] | [b'\n', ..] => return cut.length = text.len().min(at + 1),
            [b';', ..] => Some(at + line_length(&text[at..])),
            [b'/', b'*', ..] => comment_length(&text[at..]).map(|length| at + length),
            [b'/', ..] => Some(at + 1),
            _ => {
                string_end(text, at).inspect(|&end| cut.looked_ahead |= memchr2(b'\n', b'\r', &text[at..end]).is_some())
            }
        };
        cut.looked_ahead |= end.is_none();
        cut.length = end.unwrap_or_else(|| at + line_length(&text[at..]));
    }
}

/// What item the first line of `text` plainly starts. Nothing beyond that line is looked at.
pub fn starts_item(text: &[u8]) -> Option<ItemStart<'_>> {
    let text = &text[text.iter().position(|byte| !matches!(byte, b' ' | b'\t'))?..];
    if !matches!(text, [b'd', b'e', ..] | [b'a', b't', ..] | [b'@' | b'!' | b'$' | b'^' | b'%', ..]) {
        return None;
    }
    let line = &text[..line_length(text)];
    let mut rest = line;
    let mut next = || loop {
        let (kind, length) = if rest.is_empty() { (End, 0) } else { token(rest) };
        let spelling;
        (spelling, rest) = rest.split_at(length);
        if kind != Whitespace {
            return (kind, spelling);
        }
    };
    match (next(), next().0) {
        ((Word, b"define"), _) => Some(ItemStart::Function),
        ((Word, b"declare"), _) | ((Word, b"attributes"), GroupId) => Some(ItemStart::Small(line)),
        ((Local, name), Equals) => (next() == (Word, b"type")).then_some(ItemStart::Small(name)),
        ((Global, name), Equals) => (!starts_instruction(next().1)).then_some(ItemStart::Small(name)),
        ((MetadataId | MetadataName | ComdatName | SummaryId, name), Equals) => Some(ItemStart::Small(name)),
        _ => None,
    }
}

pub fn starts_instruction(word: &[u8]) -> bool {
    std::str::from_utf8(word).is_ok_and(|word| Opcode::from_name(word).is_some() || TAIL_KINDS.contains(&word))
}
