//! What the intrinsics of Arm, NVPTX and x86 demand beyond their signatures.

use super::call::{Use, literal, within};
use crate::llvm::model::{Type, Value};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::restrictions;

pub fn check(it: Use<'_>) -> Checked {
    for argument in it.arguments.iter().filter(|argument| argument.ty == Type::X86Amx) {
        let is_computed = matches!(argument.value, Value::Local(_) | Value::Unknown);
        let is_right = is_computed || !it.enforces(restrictions::AMX_CONSTANTS);
        demand!(is_right, InvalidIntrinsic, argument.span, "an argument of type `x86_amx` cannot be a constant");
    }
    let wants_type = it.enforces(restrictions::ELEMENT_TYPES);
    match (it.name, it.arguments) {
        ("aarch64.ldxr" | "aarch64.ldaxr" | "arm.ldrex" | "arm.ldaex", _) if wants_type => it.demand_element_type(0)?,
        ("aarch64.stxr" | "aarch64.stlxr" | "arm.strex" | "arm.stlex", _) if wants_type => it.demand_element_type(1)?,
        ("aarch64.prefetch", [_, write, level, stream, data]) => {
            within(write, 0..=1)?;
            within(level, 0..=3)?;
            within(stream, 0..=1)?;
            within(data, 0..=1)?;
        }
        ("aarch64.range.prefetch", [_, write, stream, ..]) => {
            within(write, 0..=1)?;
            within(stream, 0..=1)?;
        }
        ("nvvm.setmaxnreg.inc.sync.aligned.u32" | "nvvm.setmaxnreg.dec.sync.aligned.u32", [count]) => {
            let is_whole = literal(count).is_none_or(|count| count % 8 == 0);
            demand!(is_whole, InvalidIntrinsic, count.span, "the number of registers must be a multiple of 8");
            within(count, 24..=256)?;
        }
        (name, [_, size]) if name.starts_with("nvvm.fence.proxy.tensormap_generic.acquire.") => {
            within(size, 128..=128)?
        }
        _ => {}
    }
    Ok(())
}
