//! Bril's rules. Those that it shares with LLVM come from [`crate::rules`].
//!
//! An error is something that makes a program ill-formed, whatever its input. What may go wrong
//! only on some runs is a warning.

mod returns;
mod types;

use crate::ir::{Code, Context, Diagnostic};
use crate::text::Span;

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    types::check(cx, found);
    returns::check(cx, found);
}

/// The error for an operation or a function that is given the wrong number of `what`.
pub fn miscount(span: Span, taker: &str, wanted: usize, found: usize, what: &str) -> Diagnostic {
    let wanted = match wanted {
        0 => format!("no {what}s"),
        1 => format!("1 {what}"),
        _ => format!("{wanted} {what}s"),
    };
    Diagnostic::new(Code::ArgumentCount, span, format!("`{taker}` takes {wanted}, but is given {found}"))
}
