//! Finds where printed IR ends, and a tool's other output begins.

use memchr::memmem;

use crate::llvm::syntax::lexer::token;
use crate::llvm::syntax::{SyntaxKind, starts_item};
use crate::text::{Span, next_line_start};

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

const MODULE_ID: &[u8] = b"; ModuleID = ";

/// It goes on in the line that was being printed.
const CRASH_REPORT: &[u8] = b"PLEASE submit a bug report";

/// The items that `starts_item` leaves out.
const SETTINGS: [&[u8]; 5] =
    [b"target datalayout", b"target triple", b"source_filename", b"module asm", b"uselistorder"];

pub fn extent(text: &[u8], within: Span) -> Extent {
    let text = &text[..within.end as usize];
    let mut extent = Extent { end: within.start, holds: Holds::Nothing, is_open: false };
    while extent.end < within.end {
        let mut next = next_line_start(text, extent.end);
        let line = Span::new(extent.end, next).of(text).trim_ascii();
        if line.starts_with(MODULE_ID) {
            if extent.holds != Holds::Nothing {
                break;
            }
            extent.holds = Holds::Module;
        } else if starts_top_level_line(line) {
            if extent.holds == Holds::Nothing {
                extent.holds = Holds::Items;
            }
            extent.is_open = false;
            if line.starts_with(b"define") && !line.ends_with(b"}") {
                (next, extent.is_open) = body_end(text, next);
            }
        } else if !line.is_empty() && !line.starts_with(b";") && !line.starts_with(b"/*") {
            if memmem::find(line, CRASH_REPORT).is_some_and(|at| at > 0) {
                extent.end = next;
            }
            break;
        }
        extent.end = next;
    }
    extent
}

fn starts_top_level_line(line: &[u8]) -> bool {
    // Most of a module with debug information, and nothing else begins like this.
    matches!(line, [b'!', b'0'..=b'9', ..])
        || starts_item(line).is_some()
        || SETTINGS.iter().any(|setting| line.starts_with(setting))
}

/// The end of the body that starts at `start`, and whether it lacks its closing brace. Such a body
/// ends at the first line that the printer would not have written.
fn body_end(text: &[u8], start: u32) -> (u32, bool) {
    let (mut at, mut first_odd) = (start, None);
    while (at as usize) < text.len() {
        let next = next_line_start(text, at);
        let line = Span::new(at, next).of(text);
        match line[0] {
            b'}' => return (next, false),
            b' ' | b'\t' if line.len() < 20 && line.trim_ascii() == b"}" => return (next, false),
            b' ' | b'\t' | b'\n' | b'\r' | b';' => {}
            _ if line.starts_with(b"define ") || line.starts_with(b"declare ") => break,
            _ if first_odd.is_some() || token(line).0 == SyntaxKind::Label => {}
            _ => first_odd = Some(at),
        }
        at = next;
    }
    (first_odd.unwrap_or(at), true)
}
