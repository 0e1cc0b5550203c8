//! `code-after-terminator`: instructions between a terminator and the next label, which never run.

use super::dead_code::{is_dead_code, remove_dead_code};
use super::undefined_label::has_unknown_target;
use crate::flow::BlockId;
use crate::ir::{Code, Context, Damage, Diagnostic};

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    let opens_a_run = |&block: &BlockId| is_dead_code(cx, block) && !is_dead_code(cx, BlockId(block.0 - 1));
    let mut firsts = cx.cfg.blocks().filter(opens_a_run).peekable();
    // The code may only have lost its label.
    if firsts.peek().is_none() || cx.body.damage != Damage::None || has_unknown_target(cx) {
        return;
    }
    for block in firsts {
        let above = BlockId(block.0 - 1);
        let Some(first) = cx.body[block].insts.first() else { continue };
        let Some(terminator) = cx.body.terminator(above) else { continue };
        let message = format!("this code never runs: it follows the terminator of `{}`", cx.show_block(above));
        let mut diagnostic = Diagnostic::new(Code::CodeAfterTerminator, cx.body[first].span, message);
        if cx.name_of(cx.body[block].def).is_some() {
            diagnostic = diagnostic.label(format!("it opens an unnamed block, `{}`", cx.show_block(block)));
        }
        let diagnostic = diagnostic.related(cx.body[terminator].span, "the block ends here");
        found.push(diagnostic.fixed_in(cx, move |cx| Vec::from_iter(remove_dead_code(cx, block))));
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn dead_code_goes_with_its_number_and_its_entries() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %join
              br label %join ; twice
            ; ^^^^^^^^^^^^^^ warning: code-after-terminator
            join:
              %1 = phi i32 [ 1, %entry ], [ 2, %0 ]
              ret i32 %1
            }
            ";
        check(text);
        check_fix(
            "Remove dead code",
            text,
            &edited(
                text,
                &[
                    ("br label %join ; twice", "; twice"),
                    ("%1 = phi i32 [ 1, %entry ], [ 2, %0 ]", "%0 = phi i32 [ 1, %entry ]"),
                    ("i32 %1", "i32 %0"),
                ],
            ),
        );
    }

    #[test]
    fn a_block_that_is_branched_to_needs_no_label() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %0
              ret i32 %n
            }
            ";
        check(text);
    }
}
