//! `unreachable-block`: a block that no path from the entry reaches.

use super::dead_code::is_dead_code;
use crate::ir::{Code, Context, Damage, Diagnostic};

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    let reachable = cx.dominators.preorder();
    if reachable.len() == cx.cfg.block_count()
        || cx.body.damage != Damage::None
        || reachable.iter().any(|&it| cx.is_open(it))
    {
        return;
    }
    for block in cx.cfg.blocks().filter(|&block| !cx.dominators.is_reachable(block) && !is_dead_code(cx, block)) {
        let message = format!("control never reaches `{}`", cx.show_block(block));
        found.push(Diagnostic::new(Code::UnreachableBlock, cx.body.block_span(block), message));
    }
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn a_block_that_only_reaches_itself() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              ret i32 0
            spin:
            ^^^^^ hint: unreachable-block
              br label %spin
            }
            ";
        check(text);
    }
}
