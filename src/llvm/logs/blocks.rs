//! The dumps that show no whole function: a loop's blocks, the patches of `-print-changed=diff`, and machine code.

use memchr::memmem;

use super::crash::crash_report;
use super::listing::{LOOP, PREHEADER};
use super::machine_code;
use crate::ir::{Banner, Form, Moment};
use crate::llvm::syntax::lexer::token;
use crate::llvm::syntax::patch::{self, Mark};
use crate::llvm::syntax::{SyntaxKind, starts_item};
use crate::text::{Span, lines};

/// Our own opening for blocks that are taken from a patch, and shown alone.
pub const BLOCKS: &str = "; Blocks:";

pub fn is_loop(dump: &[u8]) -> bool {
    [PREHEADER, LOOP, BLOCKS.as_bytes()].iter().any(|opening| dump.trim_ascii_start().starts_with(opening))
}

/// Whether a line that is not blank is a label or an instruction.
pub fn is_in_function(line: &[u8]) -> bool {
    !line.starts_with(b";") && belongs_in_body(line)
}

/// The form of such a dump at the start of `within`, and where it ends.
pub fn blocks_at(text: &[u8], within: Span) -> Option<(Form, u32)> {
    let dump = within.of(text);
    let end_of = |belongs: fn(&[u8]) -> bool| {
        let mut lines = lines(text, within);
        lines.find(|line| !belongs(line.of(text))).map_or(within.end, |other| other.start)
    };
    if is_loop(dump) {
        return Some((Form::Loop, end_of(belongs_in_body)));
    }
    if machine_code::function_name(dump).is_some() {
        return Some((Form::MachineCode, within.start + machine_code::length(dump)));
    }
    let first = lines(text, within).map(|line| line.of(text)).find(|line| !line.trim_ascii().is_empty())?;
    let (mark, code) = patch::read(first)?;
    let code = code.of(first).trim_ascii();
    // An item that was only indented.
    if mark == Mark::Kept && (starts_item(code).is_some() || code.starts_with(b";")) {
        return None;
    }
    if machine_code::function_name(code).is_some() {
        return Some((Form::MachinePatch, end_of(|line| patch::read(line).is_some())));
    }
    let end = end_of(|line| patch::read(line).is_some_and(|(_, code)| belongs_in_body(code.of(line))));
    let is_garbled = patch::sides(Span::new(within.start, end).of(text)).iter().any(|[_, after]| repeats_entry(after));
    (end > within.start).then_some((if is_garbled { Form::GarbledPatch } else { Form::Patch }, end))
}

/// Up to release 15, a patch has the entry block in place of every block that has no name.
fn repeats_entry(blocks: &[u8]) -> bool {
    memmem::find(blocks.trim_ascii_start(), b"\n\n  ").is_some()
}

fn belongs_in_body(line: &[u8]) -> bool {
    match line.first() {
        _ if line.trim_ascii().is_empty() => true,
        // Other output may be indented too, as `Running pass` is.
        Some(b' ' | b'\t') => !line.trim_ascii_start()[0].is_ascii_uppercase(),
        Some(b';') => !line.starts_with(b"; ModuleID"),
        // Other output may begin with a word and a colon too.
        _ => {
            let (kind, length) = token(line);
            kind == SyntaxKind::Label && matches!(line[length..].trim_ascii(), [] | [b';', ..])
        }
    }
}

/// Whether a dump without items that no banner follows ends too soon.
pub fn is_cut(banner: &Banner, body: &[u8]) -> bool {
    if matches!(banner.moment, Moment::Unchanged | Moment::Deleted | Moment::Unprinted) {
        return false;
    }
    let has = |words: &[u8]| memmem::find(body, words).is_some();
    !matches!(body.last(), Some(b'\n' | b'\r'))
        || has(machine_code::OPENING) && !has(machine_code::CLOSING)
        || crash_report(body).is_some_and(|at| !body[..at].ends_with(b"\n"))
}
