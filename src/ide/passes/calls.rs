//! Calls whose arguments are not those of a callee that only an earlier dump has shown.
//!
//! In memory such a call fails the verifier. But it is printed like a valid call through another function type,
//! so it is a warning.

use rustc_hash::FxHashMap;

use super::contents::Contents;
use crate::ir::{CallSide, Code, Diagnostic, Dump, Signature};
use crate::text::{Span, cut_short, line_end, line_start, printable};

const LONGEST_QUOTE: usize = 120;

#[derive(Default)]
pub struct Calls<'a> {
    callees: FxHashMap<&'a [u8], Signature>,
}

impl<'a> Calls<'a> {
    /// The warnings have the spans of the log.
    pub fn check(&mut self, log: &'a [u8], dump: &Dump, contents: &Contents) -> Vec<Diagnostic> {
        let signatures = || contents.signatures(dump.body.start);
        let callees = signatures().filter(|it| matches!(it.side, CallSide::Callee { .. }));
        self.callees.extend(callees.map(|callee| (callee.name.of(log), callee)));
        let check = |call: Signature| {
            let CallSide::Caller { arguments } = call.side else { return None };
            let callee = self.callees.get(call.name.of(log)).filter(|callee| !dump.body.contains(callee.name))?;
            // A pass that the log leaves out may have given a private function other parameters.
            if callee.types == call.types || callee.side == (CallSide::Callee { is_private: true }) {
                return None;
            }
            let header = Span::new(line_start(log, callee.name.start), line_end(log, callee.name.end)).of(log);
            let header = cut_short(printable(header.strip_suffix(b" {").unwrap_or(header)), LONGEST_QUOTE);
            let message = format!("these arguments do not have the types that `{header}` takes");
            Some(Diagnostic::new(Code::CallSignature, arguments, message))
        };
        signatures().filter_map(check).collect()
    }
}
