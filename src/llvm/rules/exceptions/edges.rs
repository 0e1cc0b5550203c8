//! Only some edges may lead to a pad, and some must.

use super::opening::Opening;
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Edge, Type, Value};
use crate::llvm::rules::body::{Origin, Site};
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::opcodes::Opcode::*;

pub fn check_edges(site: Site<'_>, openings: &[Opening<'_>]) -> Checked {
    let cx = site.body.cx;
    let terminator = site.instruction;
    if !cx.body[site.id].kind.ends_block() {
        return Ok(());
    }
    for (edge, target) in terminator.edges() {
        let (Value::Local(id), Type::Label) = (&target.value, &target.ty) else { continue };
        let Some(block) = cx.block_named_by(*id) else { continue };
        if let Some(problem) = edge_problem(site, edge, openings[block.0 as usize]) {
            let error =
                Diagnostic::new(Code::ExceptionHandling, target.span, format!("`{}` {problem}", cx.show_block(block)));
            let label = cx.body[cx.body[block].def].span;
            return Err(error.related(label, "it begins here").edges([(cx.body[site.id].block, block)]).into());
        }
    }
    Ok(())
}

/// Completes a sentence about the block that an edge leads to.
fn edge_problem(from: Site<'_>, edge: Edge, to: Opening<'_>) -> Option<String> {
    let pad = match (to, edge) {
        (Opening::Pad(pad), _) => pad,
        (Opening::Unknown, _) | (Opening::Plain, Edge::Ordinary) => return None,
        (Opening::Plain, Edge::Handler) => return Some("is a handler, so it must begin with `catchpad`".to_owned()),
        (Opening::Plain, Edge::Unwind) => {
            let example = if from.instruction.opcode == Invoke { LandingPad } else { CleanupPad };
            return Some(format!("is unwound to, so it must begin with a pad such as `{}`", example.name()));
        }
    };
    let way = match (pad.instruction.opcode, edge) {
        (CatchPad, Edge::Handler) => match pad.instruction.token().map(|token| from.body.origin(token)) {
            Some(Origin::Result(owner)) if owner.instruction.opcode == CatchSwitch && owner.id != from.id => {
                "the `catchswitch` that it names"
            }
            _ => return None,
        },
        (CatchPad, _) => "the handler list of its `catchswitch`",
        (LandingPad, Edge::Unwind) if from.instruction.opcode == Invoke => return None,
        (LandingPad, _) => "the `unwind` edge of an `invoke`",
        (_, Edge::Unwind) => return None,
        _ => "an `unwind` edge",
    };
    Some(format!("begins with `{}`, so only {way} may lead there", pad.instruction.opcode.name()))
}

#[cfg(test)]
mod tests {
    use crate::fixture::check;

    #[test]
    fn only_unwind_edges_lead_to_pads() {
        check(
            "
            define void @f(i1 %c) personality ptr null {
              br i1 %c, label %pad, label %try
              ;               ^^^^ error: exception-handling only the `unwind` edge
            try:
              invoke void @f(i1 %c) to label %again unwind label %pad
            again:
              invoke void @f(i1 %c) to label %done unwind label %done
              ;                                                 ^^^^^ error: exception-handling must begin with a pad
            pad:
              %e = landingpad { ptr, i32 } cleanup
              resume i8 0
              ;      ^^ error: exception-handling others are `{ ptr, i32 }`
            done:
              ret void
            }",
        );
    }
}
