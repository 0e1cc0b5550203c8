//! Whether a function's text leaves open which blocks it has, or what its numbers mean.
//!
//! An error in such a function may be the echo of a lost line, so no fix there is the only sensible one.

use super::{Damage, DefId, Function, Naming, Role, Site};
use crate::flow::BlockId;

impl Function {
    /// Whether the text leaves open which blocks there are, or what a number means.
    pub fn is_in_doubt(&self) -> bool {
        let judge = || self.body.damage != Damage::None || lacks_a_label(self) || uses_a_shifted_number(self);
        *self.on_demand().is_in_doubt.get_or_init(judge)
    }
}

fn lacks_a_label(function: &Function) -> bool {
    let uses = function.body.use_ids().iter();
    let mut of_labels = uses.filter(|&id| matches!(function.body[id].role, Role::Target | Role::Source(_)));
    of_labels.any(|id| function.block_named_by(id).is_none())
}

fn uses_a_shifted_number(function: &Function) -> bool {
    // Whatever is added above the entry block, no other block can take its number.
    let is_entry = |def: DefId| function.body[def].site == Site::Block(BlockId::ENTRY);
    unconfirmed(function).into_iter().any(|def| !is_entry(def) && !function.uses_of(def).is_empty())
}

/// The definitions whose unwritten number an added or a lost line may have changed. The next number that
/// is written confirms those above it, if it is the one that they lead to.
fn unconfirmed(function: &Function) -> Vec<DefId> {
    let body = &function.body;
    let first_too_low = function.bindings.too_low.first().map(|&(def, _)| def);
    let is_counted_right = |def: DefId| {
        let leaves_gap = function.bindings.gaps.binary_search_by_key(&def, |&(it, _)| it).is_ok();
        !leaves_gap && first_too_low.is_none_or(|first| def < first)
    };
    let mut unconfirmed = Vec::new();
    let mut waiting = Vec::new();
    for def in body.def_ids().iter().filter(|&def| function.bindings.number(def).is_some()) {
        if body[def].naming == Naming::Implicit {
            waiting.push(def);
        } else if is_counted_right(def) {
            waiting.clear();
        } else {
            unconfirmed.append(&mut waiting);
        }
    }
    // No line of the body shifts a parameter.
    unconfirmed.extend(waiting.into_iter().filter(|&def| body[def].site != Site::Parameter));
    unconfirmed
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn a_line_above_an_unwritten_number_may_have_shifted_it() {
        check_only_guesses(
            "
            define i32 @f() {
              add i32 100, 0 ; new
              add i32 1, 2
              %2 = mul i32 %1, 2
              ret i32 %2
            }",
        );
    }

    #[test]
    fn so_may_a_parameter() {
        check_only_guesses("define i32 @f(i32, i32, i32) {\n  %3 = sub i32 %0, %1\n  ret i32 %3\n}");
        check_only_guesses(
            "
            define i32 @f(i1 %0, i32) {
              br label %2
            2:
              %3 = phi i32 [ 0, %1 ]
              ret i32 %3
            }",
        );
    }

    #[test]
    fn an_unwritten_number_below_a_wrong_one_may_be_meant_for_that() {
        check_only_guesses("define i8 @f() {\n  %1 = add i8 1, 1\n  %1 = add i8 2, 2\n  add i8 3, 3\n  ret i8 %2\n}");
    }

    #[test]
    fn an_unwritten_number_above_the_mistake_is_confirmed() {
        let text = "
            define i32 @f(i32) {
              add i32 %0, 1
              %3 = add i32 %2, 1
              add i32 9, 9 ; new
              %4 = add i32 %3, %2
              ret i32 %4
            }
            ";
        check_safe_fix("Renumber", text, &edited(text, &[("%4 =", "%5 ="), ("ret i32 %4", "ret i32 %5")]));
    }

    #[test]
    fn lost_lines_may_make_an_unwritten_number_look_used_too_early() {
        check_only_guesses(
            "
            define i32 @f(i32 %n) {
              mul i32 %2, 3 ; two lines above this one are lost
              add i32 %n, 7
              %5 = add i32 %n, 1
              ret i32 %5
            }",
        );
    }

    #[test]
    fn a_lost_label_makes_a_right_phi_look_wrong() {
        check_only_guesses(
            "
            define void @f(i1 %c) {
            entry:
              call void @f(i1 %c)
              %i = phi i32 [ 0, %entry ], [ %i, %loop ]
              br i1 %c, label %loop, label %out
            out:
              ret void
            }",
        );
    }
}
