//! `phi-wrong-predecessor`: an entry names a block that has no edge for it, while an edge has no entry.

use super::misdirected;
use super::pairing::Pair;
use super::tally::{Lack, Surplus};
use crate::ir::{Code, Context, Diagnostic, EntryId, Fix, InstId, Point, Rewrite, Role};
use crate::rules::edit::{Operand, label_of, show_label};
use crate::rules::scope::{HORIZON, has_idle_rival};
use crate::rules::wording::{branch, subject};

pub(super) fn diagnostic(cx: Context<'_>, phi: InstId, pair: &Pair) -> Diagnostic {
    let block = cx.body[phi].block;
    let from = pair.lack.from;
    let [here, named, meant] = [block, pair.stale.named, from].map(|it| cx.show_block(it));
    let message = match cx.edge_count(pair.stale.named, block) {
        0 => format!(
            "`{named}` is not a predecessor of `{here}`, and {} has no value for the edge from `{meant}`",
            subject(cx, phi)
        ),
        _ => {
            format!("{} names `{named}` once too often, and has no value for the edge from `{meant}`", subject(cx, phi))
        }
    };
    let label = cx.body[cx.body[pair.stale.entries[0]].source].span;
    Diagnostic::new(Code::PhiWrongPredecessor, label, message)
        .related(branch(cx, from, block), format!("`{meant}` branches here"))
        .edges([(from, block)])
}

pub(super) fn fixes(cx: Context<'_>, phi: InstId, pair: &Pair) -> Vec<Fix> {
    // For a path around the named block, the author gave no value.
    let covers_every_path = cx.dominators.dominates(pair.stale.named, pair.lack.from);
    let is_safe = pair.certain && covers_every_path && !hints_at_another_mistake(cx, phi, pair);
    let fix = |&lack: &Lack| {
        let mut rewrite = Rewrite::default();
        let left_over = retarget(cx, &mut rewrite, phi, &pair.stale, lack);
        if !left_over.is_empty() {
            cx.spelling().remove_incoming(&mut rewrite, phi, left_over);
        }
        let named = cx.show_block(pair.stale.named);
        let meant = show_label(cx, lack.from);
        Fix::new(format!("Retarget incoming from `{named}` to `{meant}`"), rewrite).safe_if(is_safe)
    };
    std::iter::once(&pair.lack).chain(&pair.others).map(fix).collect()
}

/// Whether the label may be right after all, or the entry one that is left over while another is lost.
fn hints_at_another_mistake(cx: Context<'_>, phi: InstId, pair: &Pair) -> bool {
    let block = cx.body[phi].block;
    // That is what is left when a branch and the label below it are lost. Any other edge would name that label.
    let may_lack_a_label = pair.stale.named == block && pair.stale.entries.len() == cx.body[phi].entries.len();

    let mut mentions = cx.uses_of(cx.body[pair.lack.from].def).iter().take(HORIZON).map(|&id| cx.body[id]);
    let others_have_the_edge = mentions.any(|at| matches!(at.role, Role::Source(_)) && cx.body[at.inst].block == block);

    let edge = Point::Edge(pair.lack.from, block);
    let value_may_be_lost = cx.body[phi].def.is_some_and(|def| has_idle_rival(cx, edge, def));
    may_lack_a_label
        || others_have_the_edge
        || value_may_be_lost
        || misdirected::absent(cx, block, pair.stale.named).is_some()
}

/// Makes the stale entries serve the lacking edges. Returns those for which no edge is left.
pub(super) fn retarget<'a>(
    cx: Context<'_>,
    rewrite: &mut Rewrite,
    phi: InstId,
    stale: &'a Surplus,
    lack: Lack,
) -> &'a [EntryId] {
    let label = label_of(cx, rewrite, lack.from);
    let (kept, left_over) = stale.entries.split_at(lack.count.min(stale.entries.len()));
    kept.iter().for_each(|&entry| rewrite.replace(cx.body[cx.body[entry].source].span, label));
    if lack.count > kept.len() {
        let copy = (Operand::of_entry(cx, kept[0]).snippet(), label);
        cx.spelling().add_incoming(rewrite, phi, vec![copy; lack.count - kept.len()]);
    }
    left_over
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn the_label_of_the_block_where_an_arm_began() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %began
            began:
              br label %ended
            ended:
              br i1 %c, label %join, label %join
            join:
              %out = phi i32 [ %n, %began ]
              ;                    ^^^^^^ error: phi-wrong-predecessor `%began` is not a predecessor of `%join`
              ret i32 %out
            }
            ";
        check(text);
        check_safe_fix("Retarget incoming", text, &edited(text, &[("%began ]", "%ended ], [ %n, %ended ]")]));
    }

    #[test]
    fn one_pairing_follows_from_another() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %left
            left:
              br i1 %c, label %right, label %join
            right:
              br label %end
            end:
              br label %join
            join:
              %out = phi i32 [ 1, %right ], [ 0, $0%entry ]
              ret i32 %out
            }
            ";
        check_safe_fix("Retarget incoming", text, &edited(text, &[("%entry ]", "%left ]")]));
    }

    #[test]
    fn the_label_of_the_header_where_a_loop_began() {
        let text = "
            define i32 @f(i1 %c) {
            entry:
              br label %loop
            loop:
              %i = phi i32 [ 0, %entry ], [ %next, $0%loop ]
              br label %latch
            latch:
              %next = add i32 %i, 1
              br i1 %c, label %loop, label %end
            end:
              ret i32 %i
            }
            ";
        check_safe_fix("Retarget incoming", text, &edited(text, &[("%loop ]", "%latch ]")]));
    }

    #[test]
    fn a_phi_that_names_only_its_own_block_may_lack_a_label() {
        check_only_guesses(
            "
            define i32 @f(i1 %c) {
            entry:
              br label %arm
            arm:
              %p = phi i32 [ 1, %arm ]
              ret i32 %p
            }",
        );
    }

    #[test]
    fn two_pairings_make_a_guess() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %c, label %left, label %right
            left:
              br label %join
            right:
              br label %join
            join:
              %out = phi i32 [ 1, %entry ]
              ret i32 %out
            }
            ";
        check_fix("Retarget incoming from `%entry` to `%right`", text, &edited(text, &[("%entry ]", "%right ]")]));
    }

    #[test]
    fn a_label_that_was_pasted_twice() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %c, label %arm, label %join
            arm:
              %next = add i32 %n, 1
              br label %join
            join:
              %out = phi i32 [ %next, %entry ], [ 0, %entry ]
              ;                       ^^^^^^ error: phi-wrong-predecessor once too often
              ret i32 %out
            }
            ";
        check(text);
        check_fix("Retarget incoming", text, &edited(text, &[("%next, %entry", "%next, %arm")]));
    }

    #[test]
    fn a_path_around_the_named_block_has_no_value() {
        check_only_guesses(
            "
            define i32 @f(i1 %c) {
            entry:
              br i1 %c, label %one, label %other
            one:
              br label %merge
            other:
              br label %merge
            merge:
              br label %end
            end:
              %p = phi i32 [ 1, %one ]
              ret i32 %p
            }",
        );
    }

    #[test]
    fn a_stale_entry_and_a_lost_one_are_not_taken_for_a_wrong_label() {
        let function = |arm, phis| {
            format!(
                "define i8 @f() {{\nentry:\n  br label %arm\narm:\n{arm}  br label %end\nend:\n{phis}  ret i8 %p\n}}"
            )
        };
        let stale = "  %p = phi i8 [ 0, %entry ]\n";
        check_only_guesses(&function("  %meant = add i8 1, 2\n", stale));
        let beside_a_right_one = format!("{stale}  %q = phi i8 [ 1, %arm ]\n");
        check_only_guesses(&function("", &beside_a_right_one));
    }

    #[test]
    fn two_branches_may_be_swapped() {
        check_only_guesses(
            "
            define i8 @f(i1 %c) {
            entry:
              br i1 %c, label %second, label %next
            next:
              br label %first
            first:
              %p = phi i8 [ 1, %entry ]
              ret i8 %p
            second:
              %q = phi i8 [ 2, %next ]
              ret i8 %q
            }",
        );
    }
}
