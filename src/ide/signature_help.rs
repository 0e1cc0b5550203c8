//! The parameters of the function whose arguments are being written.

use super::cursor::Cursor;
use super::demangle::demangle;
use crate::db::Snapshot;
use crate::ir::assist::{Explanation, Signature};

pub struct SignatureHelp {
    pub signature: Signature,
    /// The position of the argument at the cursor. It may lie past the last parameter.
    pub active: usize,
    pub demangled: Option<String>,
    pub explanation: Option<Explanation>,
}

pub fn signature_help(snapshot: &Snapshot, offset: u32) -> Option<SignatureHelp> {
    let Cursor { chunk, offset } = Cursor::new(snapshot, offset)?;
    let dialect = snapshot.dialect();
    let (callee, argument) = dialect.call_at(chunk.source(), offset)?;
    let definition = chunk.definition(&callee).map(|(home, symbol)| (home.text(), symbol));
    let signature = dialect.signature(&callee, definition)?;
    let active = if signature.variadic { argument.min(signature.parameters.len().saturating_sub(1)) } else { argument };
    Some(SignatureHelp {
        signature,
        active,
        demangled: demangle(&callee),
        explanation: dialect.explain_symbol(&callee),
    })
}
