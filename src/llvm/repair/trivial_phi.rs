//! Removes a phi that has one value on every edge.

use super::Cursor;
use crate::ir::{Context, Fix, InstKind, Rewrite};
use crate::rules::edit::{Lines, Operand};

pub fn remove(cx: Context<'_>, cursor: Cursor) -> Option<Fix> {
    let phi = cursor.inst.filter(|&inst| cx.body[inst].kind == InstKind::Phi)?;
    let result = cx.body[phi].def.filter(|_| cx.dominators.is_reachable(cx.body[phi].block))?;
    // A phi that lacks an entry only looks trivial.
    if cx.body[phi].entries.len() != cx.cfg.predecessors(cx.body[phi].block).len() {
        return None;
    }
    let values = cx.body[phi].entries.iter().map(|entry| Operand::of_entry(cx, entry));
    let mut values = values.filter(|value| *value != Operand::Local(result));
    let value = values.next()?;
    let uses = cx.uses_of(result).iter().copied().filter(|&id| cx.body[id].inst != phi);
    let is_available = |id| cx.point_of(id).is_none_or(|point| value.is_available(cx, point));
    if !values.all(|other| other.snippet(cx) == value.snippet(cx)) || !uses.clone().all(is_available) {
        return None;
    }
    let mut rewrite = Rewrite::default();
    Lines::new(cx).remove(&mut rewrite, phi);
    uses.for_each(|id| rewrite.replace(cx.body[id].span, value.snippet(cx)));
    Some(Fix::new(format!("Remove trivial phi `{}`, which is always `{}`", cx.show(result), value.show(cx)), rewrite))
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn a_phi_that_only_passes_itself_on() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %loop
            loop:
              $0%same = phi i32 [ %n, %entry ], [ %same, %loop ]
              br i1 %c, label %loop, label %done
            done:
              ret i32 %same
            }
            ";
        check_refactoring(
            "Remove trivial phi",
            text,
            &edited(text, &[("  %same = phi i32 [ %n, %entry ], [ %same, %loop ]\n", ""), ("%same", "%n")]),
        );
        check_no_refactoring("Remove trivial phi", &text.replace(", [ %same, %loop ]", ""));
    }
}
