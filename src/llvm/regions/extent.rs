//! Finds where IR ends and a tool's other output begins, and where IR goes on after that.

use rustc_hash::FxHashSet;

use crate::ir::RegionKind;
use crate::llvm::logs::crash_report;
use crate::llvm::syntax::lexer::token;
use crate::llvm::syntax::{SyntaxKind, starts_item};
use crate::text::{Span, byte_order_mark, lines, next_line_start, slips_within};

/// The IR with which a stretch of text begins.
pub struct Extent {
    pub end: u32,
    pub holds: Holds,
    /// Its last function has no closing brace.
    pub is_open: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Holds {
    /// At most comments and blank lines.
    Nothing,
    Items,
    /// What LLVM prints for a whole module.
    Module,
}

impl Extent {
    pub fn kind(&self) -> RegionKind {
        match self.holds {
            Holds::Nothing => RegionKind::Foreign,
            Holds::Items => RegionKind::Fragment,
            Holds::Module => RegionKind::Module,
        }
    }
}

pub const MODULE_ID: &[u8] = b"; ModuleID =";

/// The items that `starts_item` leaves out.
const SETTINGS: [&[u8]; 5] =
    [b"target datalayout", b"target triple", b"source_filename", b"module asm", b"uselistorder"];

pub fn extent(text: &[u8], within: Span) -> Extent {
    let text = &text[..within.end as usize];
    let start = within.start.max(byte_order_mark(text).end);
    let mut extent = Extent { end: start, holds: Holds::Nothing, is_open: false };
    let mut above: &[u8] = b"";
    let mut functions = FxHashSet::default();
    while extent.end < within.end {
        let mut next = next_line_start(text, extent.end);
        let whole = Span::new(extent.end, next).of(text);
        let line = whole.trim_ascii();
        if line.starts_with(MODULE_ID) {
            if extent.holds != Holds::Nothing {
                break;
            }
            extent.holds = Holds::Module;
        } else if is_top_level(line) || is_mistyped_item(whole) {
            if extent.holds == Holds::Nothing {
                extent.holds = Holds::Items;
            }
            // With a filter on functions, the tool's result has no module's heading, and directly follows the last dump.
            let function = function_name(line).filter(|_| extent.holds == Holds::Items && is_function_start(line));
            if function.is_some_and(|function| functions.contains(function)) {
                break;
            }
            functions.extend(function);
            extent.is_open = false;
            above = line;
            if opens_body(line) && !line.ends_with(b"}") {
                (next, extent.is_open) = body_end(text, next);
                above = b"";
            }
        } else if continues(above, whole) {
            above = line;
        } else if !line.is_empty() && !line.starts_with(b";") && !line.starts_with(b"/*") {
            if crash_report(line).is_some_and(|at| at > 0) {
                extent.end = next;
            }
            break;
        }
        extent.end = next;
    }
    extent
}

/// The first line that starts a module or a function as the printer does.
pub fn next_printed(text: &[u8], within: Span) -> Option<u32> {
    let is_start = |line: &[u8]| line.starts_with(MODULE_ID) || is_function_start(line);
    lines(text, within).find(|line| is_start(line.of(text))).map(|line| line.start)
}

/// Even if its keyword is misspelt.
fn opens_body(line: &[u8]) -> bool {
    line.starts_with(b"define ") || (line.ends_with(b") {") && !line.starts_with(b";"))
}

pub fn is_function_start(line: &[u8]) -> bool {
    line.starts_with(b"define ") && line.contains(&b'@')
}

pub fn function_name(header: &[u8]) -> Option<&[u8]> {
    let name = &header[memchr::memchr(b'@', header)?..];
    Some(&name[..token(name).1])
}

pub fn is_top_level(line: &[u8]) -> bool {
    // Most of a module with debug information, and nothing else begins like this.
    matches!(line, [b'!', b'0'..=b'9', ..])
        || starts_item(line).is_some()
        || SETTINGS.iter().any(|setting| line.starts_with(setting))
}

/// Whether a line is one that somebody meant for an item, as `delcare void @f()` or `@g global i8 0`.
fn is_mistyped_item(line: &[u8]) -> bool {
    let word = line.split(u8::is_ascii_whitespace).next().unwrap_or_default();
    let is_near = |keyword: &str| {
        str::from_utf8(word).is_ok_and(|word| word.len() < 16 && slips_within(word, keyword, 2).is_some())
    };
    match line {
        [b'@' | b'%' | b'!', next, ..] => next.is_ascii_alphanumeric() || matches!(next, b'.' | b'_' | b'"'),
        _ if word.ends_with(b":") => false,
        _ => (line.contains(&b'@') && (is_near("define") || is_near("declare"))) || is_near("attributes"),
    }
}

/// Whether a line goes on with the item above it, as a long one does when it is written by hand.
fn continues(above: &[u8], line: &[u8]) -> bool {
    let is_unfinished = above.last().is_some_and(|last| b"[{(<,=".contains(last));
    let is_indented = line.starts_with(b" ") || line.starts_with(b"\t");
    let closes = line.trim_ascii_start().first().is_some_and(|first| b"]})>".contains(first));
    let is_comment = matches!(line.trim_ascii_start(), [] | [b';', ..]);
    !above.is_empty() && !is_comment && (closes || (is_unfinished && is_indented))
}

/// The end of the body that starts at `start`, and whether it lacks its closing brace. Such a body
/// ends at the first line that the printer would not have written.
fn body_end(text: &[u8], start: u32) -> (u32, bool) {
    let mut first_odd = None;
    let mut has_brace = text[..start as usize].trim_ascii_end().ends_with(b"{");
    for span in lines(text, Span::new(start, text.len() as u32)) {
        let line = span.of(text);
        // A header that is written on several lines ends in the first line with a brace.
        let is_header = opens_body(line.trim_ascii()) && (has_brace || line.trim_ascii_start().starts_with(b"define "));
        has_brace |= line.trim_ascii_end().ends_with(b"{");
        if is_header || line.starts_with(b"declare ") {
            return (first_odd.unwrap_or(span.start), true);
        }
        match line[0] {
            b'}' => return (span.end, false),
            b' ' | b'\t' if line.len() < 20 && line.trim_ascii() == b"}" => return (span.end, false),
            b' ' | b'\t' | b'\n' | b'\r' | b';' => {}
            _ if first_odd.is_some() || token(line).0 == SyntaxKind::Label => {}
            _ => first_odd = Some(span.start),
        }
    }
    (first_odd.unwrap_or(text.len() as u32), true)
}
