//! `stale-preds-comment`: a `; preds =` comment that no longer lists the predecessors of its block.

use super::body::Body;
use crate::flow::BlockId;
use crate::ir::{Binding, Code, Damage, Diagnostic, Fix, Naming, Rewrite};
use crate::llvm::edit::preds_comments::{Comment, refresh};
use crate::rules::wording::listed;

pub fn check(body: &Body<'_>) {
    let cx = body.cx;
    let is_unsure = |block: BlockId| {
        let naming = cx.body[cx.body[block].def].naming;
        cx.is_open(block) || matches!(naming, Naming::Written(name) if cx.bindings.get(name) == Binding::Many)
    };
    if cx.body.damage != Damage::None || !cx.bindings.too_low.is_empty() || cx.cfg.blocks().any(is_unsure) {
        return;
    }
    let mut room = Vec::new();
    for block in cx.cfg.blocks() {
        let Some(comment) = Comment::of(cx, block).filter(|it| it.is_stale(cx, block, &mut room)) else { continue };
        let sources: Vec<_> = cx.cfg.distinct_predecessors(block).map(|it| cx.show_block(it)).collect();
        let message = match sources.len() {
            0 => format!("this comment is out of date: nothing branches to `{}`", cx.show_block(block)),
            _ => format!(
                "this comment is out of date: `{}` is reached from {}",
                cx.show_block(block),
                listed(sources.into_iter())
            ),
        };
        body.checker.note(Diagnostic::new(Code::StalePredsComment, comment.span, message).fixed_in(cx, move |cx| {
            let mut rewrite = Rewrite::default();
            refresh(cx, &mut rewrite, block);
            vec![Fix::new("Refresh the comment", rewrite)]
        }));
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn order_and_repeats_do_not_matter() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              switch i32 %n, label %join [ i32 1, label %join i32 2, label %arm ]
            arm:   ; preds = %entry
              br label %join
            dead:  ; No predecessors!
              unreachable
            join:  ; preds = %arm, %entry
              ret i32 0
            }
            ";
        check(text);
    }

    #[test]
    fn a_stale_comment_is_refreshed() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %join
            join:  ; preds = %gone (checked)
              ;    ^^^^^^^^^^^^^^^ warning: stale-preds-comment is reached from `%entry`
              ret i32 0
            }
            ";
        check(text);
        check_fix("Refresh", text, &edited(text, &[("%gone", "%entry")]));
    }

    #[test]
    fn a_label_that_is_defined_twice_makes_no_comment_stale() {
        check(
            "
            define void @f() {
            a:
              br label %b
            b: ; preds = %a, %a
              ret void
            a:
            ^^ error: duplicate-definition
              br label %b
            }",
        );
    }
}
