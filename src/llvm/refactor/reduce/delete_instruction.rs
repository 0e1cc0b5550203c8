//! Deletes one instruction. A terminator leaves a jump to where control went on, or else `unreachable`.

use super::removal::Removal;
use crate::flow::Id;
use crate::ir::{Context, InstId, Module, Reduction};
use crate::llvm::model::{Instruction, Tables};
use crate::llvm::refactor::cursor::Cursor;
use crate::llvm::tables::opcodes::Opcode;
use crate::rules::wording::counted;

pub fn offer<'a>(cx: Context<'a>, module: &dyn Module, cursor: Cursor) -> Option<Reduction<'a>> {
    let inst = cursor.inst?;
    let opcode = Tables::instruction(cx, inst).map(|it| it.opcode);
    if opcode == Some(Opcode::Unreachable) || (opcode == Some(Opcode::Ret) && must_return(cx, inst)) {
        return None;
    }
    let removal = Removal::of_instruction(cx, inst);
    if removal.breaks_other_functions(module) {
        return None;
    }
    let mut title = "Delete instruction".to_owned();
    if let Some(def) = cx.body[inst].def {
        title += &format!(" `{}`", cx.show(def));
    }
    if removal.dependants() > 0 {
        title += &format!(", with {} that cannot do without it", counted(removal.dependants(), "other"));
    } else if cx.body[inst].kind.ends_block() && !opcode.is_some_and(Opcode::is_call) {
        title += ", and end the block with `unreachable`";
    }
    Some(Reduction::of_function(title, move |whole| removal.changes(whole)))
}

/// Whether a call above a `ret` demands to be followed by it.
fn must_return(cx: Context<'_>, ret: InstId) -> bool {
    let demands_it = |call: &Instruction| {
        call.word("musttail").is_some()
            || call.intrinsic().is_some_and(|it| it.starts_with("llvm.experimental.deoptimize"))
    };
    let above = cx.body[cx.body[ret].block].insts.iter().filter(|inst| inst.index() < ret.index());
    above.filter_map(|inst| Tables::instruction(cx, inst)).any(demands_it)
}
