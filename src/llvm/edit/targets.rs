//! Takes edges out of a terminator.

use crate::ir::{Context, Rewrite, UseId};
use crate::llvm::model::{Tables, View};
use crate::rules::symbols::with_lines;
use crate::text::Span;

/// `targets` are those of one terminator. A `switch` can lose any case, and a `br` one of its two arms.
pub fn remove(cx: Context<'_>, rewrite: &mut Rewrite, targets: &[UseId]) -> Option<()> {
    let spans = targets.iter().map(|&id| cx.body[id].span);
    match Tables::instruction(cx, cx.body[*targets.first()?].inst)?.view() {
        View::Switch(switch) => {
            for span in spans {
                let case = switch.case_at(span)?.value.ty_span.cover(span);
                let lines = with_lines(cx.source.text, case);
                let blanks = cx.source.text[case.end as usize..].iter().take_while(|&&byte| byte == b' ').count();
                rewrite.remove(if lines == case { Span::new(case.start, case.end + blanks as u32) } else { lines });
            }
        }
        View::Branch { condition, then, otherwise } if let [target] = targets => {
            if cx.body[*target].span == then.span {
                rewrite.remove(Span::new(condition.ty_span.start, otherwise.ty_span.start));
            } else {
                rewrite.remove(Span::new(condition.ty_span.start, then.ty_span.start));
                rewrite.remove(Span::new(then.span.end, otherwise.span.end));
            }
        }
        _ => return None,
    }
    Some(())
}
