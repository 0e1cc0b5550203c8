//! Finds where chunks end, without parsing.
//!
//! A chunk ends before a line that plainly starts an item, outside any string or comment. No valid
//! function holds such a line, so braces need no counting, and one that is never closed harms only
//! its own function. Only where a function plainly goes on below such a line does it keep that line, so that the
//! item can be blamed. To miss a boundary is harmless: a chunk may hold any number of items.

use std::hash::BuildHasher;

use memchr::{memchr, memchr3};
use rustc_hash::FxBuildHasher;

use super::SyntaxKind::{self, *};
use super::lexer::{comment_length, is_name_byte, line_length, string_end, token};
use crate::ir::Cut;
use crate::llvm::tables::opcodes::{Opcode, TAIL_KINDS};

/// A run of small items ends before one in so many, picked by a hash of its name. A rule by size
/// would move every later boundary when one line is inserted.
const ITEMS_PER_RUN: u64 = 96;

/// No more functions in a row are taken to stand inside another, which keeps the search for its end short.
const MOST_NESTED: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ItemStart<'a> {
    Function,
    /// With the text that tells it from others.
    Small(&'a [u8]),
}

pub fn cut(text: &[u8]) -> Cut {
    let is_function = starts_item(text) == Some(ItemStart::Function);
    let mut lines = Lines { text, at: 0, plain_until: 0, looked_ahead: false };
    loop {
        lines.skip_line();
        let is_boundary = match starts_item(&text[lines.at..]) {
            Some(ItemStart::Function) => true,
            Some(ItemStart::Small(name)) => is_function || FxBuildHasher.hash_one(name).is_multiple_of(ITEMS_PER_RUN),
            None => lines.at == text.len(),
        };
        if is_boundary && is_function && lines.at < text.len() && !ends_with_brace(&text[..lines.at]) {
            lines.looked_ahead = true;
            if let Some(below) = lines.rest_of_body() {
                lines = below;
                continue;
            }
        }
        if is_boundary {
            return Cut { length: lines.at, looked_ahead: lines.looked_ahead };
        }
    }
}

/// Whether the last line of code closes a function, as far as can be told without parsing it.
fn ends_with_brace(function: &[u8]) -> bool {
    let mut lines = function.rsplit(|&byte| byte == b'\n').map(<[u8]>::trim_ascii);
    lines.find(|line| !matches!(line, [] | [b';', ..])).is_none_or(|last| {
        last.starts_with(b"}") || (last.ends_with(b"}") && starts_item(last) == Some(ItemStart::Function))
    })
}

/// Whether the first line of `text` plainly belongs in a function's body.
fn starts_statement(text: &[u8]) -> bool {
    let mut tokens = tokens_of_line(text);
    match tokens.next() {
        Some((Label | CloseBrace | RecordName, _)) => true,
        Some((Local, _)) => tokens.next().is_some_and(|(kind, _)| kind == Equals) && starts_item(text).is_none(),
        Some((Word, word)) => starts_instruction(word),
        _ => false,
    }
}

/// Those of the first line of `text`, without its blanks.
fn tokens_of_line(text: &[u8]) -> impl Iterator<Item = (SyntaxKind, &[u8])> {
    let mut rest = &text[..line_length(text)];
    let tokens = std::iter::from_fn(move || {
        let (kind, length) = (!rest.is_empty()).then(|| token(rest))?;
        let spelling;
        (spelling, rest) = rest.split_at(length);
        Some((kind, spelling))
    });
    tokens.filter(|(kind, _)| *kind != Whitespace)
}

/// Steps from line to line. A line feed within a string or a comment ends none.
#[derive(Clone)]
struct Lines<'a> {
    text: &'a [u8],
    at: usize,
    /// No string or comment opens before this. Most lines have none, so one search serves many.
    plain_until: usize,
    looked_ahead: bool,
}

impl Lines<'_> {
    /// How far ahead one search goes.
    const REACH: usize = 1024;

    /// Looks past the items that start here for the line on which the function above them goes on.
    fn rest_of_body(&self) -> Option<Self> {
        let mut below = self.clone();
        let mut functions = 0;
        let mut depth = 0;
        while below.at < below.text.len() && functions <= MOST_NESTED {
            let rest = &below.text[below.at..];
            if depth <= 0 && starts_statement(rest) {
                return Some(below);
            }
            functions += usize::from(starts_item(rest) == Some(ItemStart::Function));
            for (kind, _) in tokens_of_line(rest) {
                depth += i64::from(kind == OpenBrace) - i64::from(kind == CloseBrace);
            }
            below.skip_line();
        }
        None
    }

    fn skip_line(&mut self) {
        while self.at < self.text.len() {
            if self.plain_until <= self.at {
                let ahead = &self.text[self.at..self.text.len().min(self.at + Lines::REACH)];
                self.plain_until = self.at + memchr3(b'"', b';', b'/', ahead).unwrap_or(ahead.len());
            }
            if let Some(length) = memchr(b'\n', &self.text[self.at..self.plain_until]) {
                self.at += length + 1;
                return;
            }
            self.at = self.end_of_string_or_comment(self.plain_until);
        }
    }

    /// `at` itself if none can open there.
    fn end_of_string_or_comment(&mut self, at: usize) -> usize {
        let text = self.text;
        let end = match &text[at..] {
            [b';', ..] => Some(at + line_length(&text[at..])),
            [b'/', b'*', ..] => comment_length(&text[at..]).map(|length| at + length),
            [b'/', ..] => Some(at + 1),
            [b'"', ..] => {
                string_end(text, at).inspect(|&end| self.looked_ahead |= line_length(&text[at..end]) < end - at)
            }
            _ => Some(at),
        };
        self.looked_ahead |= end.is_none();
        end.unwrap_or_else(|| at + line_length(&text[at..]))
    }
}

/// What item the first line of `text` plainly starts. Nothing beyond that line is looked at.
pub fn starts_item(text: &[u8]) -> Option<ItemStart<'_>> {
    let text = &text[text.iter().position(|byte| !matches!(byte, b' ' | b'\t'))?..];
    // The commonest lines are settled without the lexer.
    match text {
        [b'%' | b'!', name @ ..] => {
            let (name, rest) = text.split_at(1 + name.iter().take_while(|&&byte| is_name_byte(byte)).count());
            match (name, rest) {
                ([b'%', ..], [b' ', b'=', b' ', b'a'..=b's' | b'u'..=b'z', ..]) => return None,
                ([b'!', number @ ..], [b' ', b'=', ..]) if is_number(number) => return Some(ItemStart::Small(name)),
                _ => {}
            }
        }
        [b'd', b'e', ..] | [b'a', b't', ..] | [b'@' | b'$' | b'^', ..] => {}
        _ => return None,
    }
    let line = &text[..line_length(text)];
    let mut tokens = tokens_of_line(line);
    let mut next = || tokens.next().unwrap_or((End, &[]));
    match (next(), next().0) {
        ((Word, b"define"), _) => Some(ItemStart::Function),
        ((Word, b"declare"), _) | ((Word, b"attributes"), GroupId) => Some(ItemStart::Small(line)),
        ((Local, name), Equals) => (next() == (Word, b"type")).then_some(ItemStart::Small(name)),
        ((Global, name), Equals) => (!starts_instruction(next().1)).then_some(ItemStart::Small(name)),
        ((MetadataId | MetadataName | ComdatName | SummaryId, name), Equals) => Some(ItemStart::Small(name)),
        _ => None,
    }
}

fn is_number(text: &[u8]) -> bool {
    !text.is_empty() && text.iter().all(u8::is_ascii_digit)
}

pub fn starts_instruction(word: &[u8]) -> bool {
    std::str::from_utf8(word).is_ok_and(|word| Opcode::from_name(word).is_some() || TAIL_KINDS.contains(&word))
}
