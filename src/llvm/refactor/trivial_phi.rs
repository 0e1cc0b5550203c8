//! Removes a phi that has one value on every edge.

use super::Cursor;
use crate::ir::{Context, Fix, InstKind, UseId};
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
    let is_same = |other: Operand| match (&value, &other) {
        (Operand::Written(one), Operand::Written(other)) => one.of(cx.source.text) == other.of(cx.source.text),
        _ => value == other,
    };
    let uses: Vec<UseId> = cx.uses_of(result).iter().copied().filter(|&id| cx.body[id].inst != phi).collect();
    let is_available = |&id: &UseId| cx.point_of(id).is_none_or(|point| value.is_available(cx, point));
    if !values.all(is_same) || !uses.iter().all(is_available) {
        return None;
    }
    let mut rewrite = value.in_place_of(cx, &uses);
    Lines::new(cx).remove(&mut rewrite, phi);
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

    #[test]
    fn an_address_that_is_copied_follows_its_block() {
        let text = "
            define void @f() {
              br label %1
            1:
              $0%2 = phi ptr [ blockaddress(@f, %3), %0 ]
              indirectbr ptr %2, [ label %3 ]
            3:
              ret void
            }
            ";
        let changes = [
            ("  %2 = phi ptr [ blockaddress(@f, %3), %0 ]\n", ""),
            ("%2, [ label %3 ]\n3:", "blockaddress(@f, %2), [ label %2 ]\n2:"),
        ];
        check_refactoring("Remove trivial phi", text, &edited(text, &changes));
    }
}
