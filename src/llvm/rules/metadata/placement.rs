//! What each kind of attachment may be attached to.

use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Attachment, View};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode::*;
use crate::llvm::tables::releases::REFEREE;
use crate::llvm::tables::restrictions::*;

pub fn check(site: Site<'_>, attachment: &Attachment) -> Checked {
    let source = site.checker.source;
    let Some(home) = misplaced(site, attachment.kind_span.of(source.text)) else { return Ok(()) };
    let message = format!("`{}` is only for {home}", source.excerpt(attachment.kind_span));
    let fix = Fix::new("Remove the attachment", Rewrite::replacing(attachment.with_separator(source.text), ""));
    Err(Diagnostic::new(Code::InvalidMetadata, attachment.span(), message).with_fix(fix).into())
}

/// What an attachment is for, if this instruction is not that.
fn misplaced(site: Site<'_>, kind: &[u8]) -> Option<&'static str> {
    let checker = site.checker;
    let opcode = site.instruction.opcode;
    let types = checker.types;
    let gives_pointer = || types.is_pointer(site.result_type());
    let scalar = || types.scalar(site.result_type());
    let is_access = matches!(opcode, Load | Store | AtomicRmw | CmpXchg);
    let (suits, home) = match kind {
        b"!tbaa" => (is_access || matches!(opcode, Call | VaArg), "accesses to memory and calls"),
        b"!range" => {
            let is_integer =
                types.is_integer(if checker.is_before(WIDER_ATTACHMENTS) { site.result_type() } else { scalar() });
            (matches!(opcode, Load | Call | Invoke) && is_integer, "loads and calls of integers")
        }
        b"!nonnull" | b"!align" => (opcode == Load && gives_pointer(), "loads of pointers"),
        b"!dereferenceable" | b"!dereferenceable_or_null" => {
            (matches!(opcode, Load | IntToPtr) && gives_pointer(), "loads of pointers and `inttoptr`")
        }
        b"!fpmath" => {
            // LLVM 23 takes structs of floats too.
            let is_aggregate = types.structure(scalar()).is_some()
                && checker.source.options.release.or(checker.producer()) > Some(REFEREE);
            (types.is_float(scalar()) || is_aggregate, "floating-point results")
        }
        b"!invariant.group" => (matches!(opcode, Load | Store), "loads and stores"),
        b"!noalias.addrspace" if checker.enforces(ADDRESS_SPACE_RANGES) => {
            (is_access || opcode == Call, "accesses to memory")
        }
        b"!mmra" if checker.enforces(MEMORY_MODEL_TAGS) => {
            (is_access || opcode == Fence || opcode.is_call(), "accesses to memory, fences and calls")
        }
        b"!memprof" | b"!callsite" if checker.enforces(CALL_STACKS) => (opcode.is_call(), "calls"),
        b"!callee_type" | b"!alloc_token" if checker.enforces(NEWEST_METADATA) => (opcode.is_call(), "calls"),
        b"!nofree" if checker.enforces(NEWEST_METADATA) => (opcode == IntToPtr && gives_pointer(), "`inttoptr`"),
        b"!captures" if checker.enforces(NEWEST_METADATA) => {
            let stores_pointer =
                matches!(site.instruction.view(), View::Store { value, .. } if types.is_pointer(&value.ty));
            (stores_pointer, "stores of pointers")
        }
        _ => return None,
    };
    (!suits).then_some(home)
}
