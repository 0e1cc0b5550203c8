//! `exception-handling`: an instruction stands above the pad of its block.

use super::edit::Lines;
use super::wording::subject;
use crate::ir::{Code, Context, Diagnostic, Fix, InstId, InstKind, Rewrite};

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    for block in cx.cfg.blocks() {
        let insts = cx.body[block].insts.iter();
        let Some(pad) = insts.clone().find(|&inst| cx.body[inst].kind == InstKind::Pad) else { continue };
        // What stands above a phi is reported as that.
        let last_phi = cx.body.phis(block).next_back();
        let mut above = insts.filter(|&inst| Some(inst) > last_phi).take_while(|&inst| inst < pad);
        if let Some(stray) = above.clone().find(|&it| cx.body[it].kind == InstKind::Plain && !cx.body[it].broken) {
            let top = above.next().unwrap_or(stray);
            let name = opcode(cx, pad);
            let message = format!(
                "{} stands above the `{name}`, which must come first in `{}`",
                subject(cx, stray),
                cx.show_block(block)
            );
            let diagnostic = Diagnostic::new(Code::ExceptionHandling, cx.body[stray].span, message);
            found.push(diagnostic.related(cx.body[pad].span, "only phis may precede this").fixed_in(cx, move |cx| {
                let lines = Lines::new(cx);
                let mut rewrite = Rewrite::default();
                lines.move_to(&mut rewrite, pad, lines.before(top));
                vec![Fix::new(format!("Move `{name}` to the top of its block"), rewrite)]
            }));
        }
    }
}

fn opcode(cx: Context<'_>, inst: InstId) -> String {
    let start = cx.body[inst].def.map_or(0, |def| cx.body[def].span.end).max(cx.body[inst].span.start);
    let text = cx.source.text[start as usize..].iter().skip_while(|byte| !byte.is_ascii_alphabetic());
    text.take_while(|byte| byte.is_ascii_alphabetic()).map(|&byte| char::from(byte)).collect()
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn the_pad_moves_up() {
        let text = "
            define void @f(ptr %p) personality ptr @f {
            entry:
              invoke void @f(ptr %p) to label %fine unwind label %pad
            fine:
              ret void
            pad:
              store i1 true, ptr %p
            ; ^^^^^^^^^^^^^^^^^^^^^ error: exception-handling stands above the `landingpad`
              %caught = landingpad i32 cleanup
              resume i32 %caught
            }
            ";
        check(text);
        check_fix(
            "Move `landingpad` to the top",
            text,
            &edited(text, &[("  store i1 true, ptr %p\n", ""), ("  resume", "  store i1 true, ptr %p\n  resume")]),
        );
    }
}
