//! `phi-extra-incoming`: an entry for an edge that does not exist.

use super::tally::Surplus;
use crate::ir::{Code, Context, Diagnostic, Fix, InstId, Rewrite};
use crate::rules::edit::Operand;
use crate::rules::wording::{listed, subject};

pub(super) fn diagnostic(cx: Context<'_>, phi: InstId, surplus: &Surplus) -> Diagnostic {
    let block = cx.body[phi].block;
    let name = subject(cx, phi);
    let here = cx.show_block(block);
    let named = cx.show_block(surplus.named);
    let message = match cx.edge_count(surplus.named, block) {
        0 => format!("{name} has an entry for `{named}`, which does not branch to `{here}`"),
        edges => {
            let times = if edges == 1 { "once".to_owned() } else { format!("{edges} times") };
            format!(
                "{name} has {} entries for `{named}`, which branches to `{here}` only {times}",
                edges + surplus.entries.len()
            )
        }
    };
    let diagnostic = Diagnostic::new(Code::PhiExtraIncoming, cx.body[surplus.entries[0]].span, message);
    match cx.body[surplus.named].insts.last() {
        Some(last) => diagnostic.related(cx.body[last].span, format!("`{named}` ends here")),
        None => diagnostic,
    }
}

pub(super) fn fix(cx: Context<'_>, phi: InstId, surplus: &Surplus) -> Fix {
    let spelling = cx.spelling();
    let named = cx.show_block(surplus.named);
    let mut rewrite = Rewrite::default();
    spelling.remove_incoming(&mut rewrite, phi, &surplus.entries);
    let shown = surplus.entries.iter().map(|&it| spelling.incoming(phi, &Operand::of_entry(cx, it).show(cx), &named));
    Fix::new(format!("Remove incoming {}", listed(shown)), rewrite)
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn an_entry_goes_with_its_comma() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %join
            join:
              %out = phi i32 [ %out, %join ], [ %n, %entry ]
              ;              ^^^^^^^^^^^^^^^ error: phi-extra-incoming does not branch to `%join`
              ret i32 %out
            }
            ";
        check(text);
        check_fix("Remove incoming", text, &edited(text, &[("[ %out, %join ], ", "")]));
    }

    #[test]
    fn comments_between_entries_stay() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %join
            join:
              %out = phi i32 [ 1, %entry ], ; first, then
                [ 1, %entry ]
              ; ^^^^^^^^^^^^^ error: phi-extra-incoming only once
              ret i32 %out
            }
            ";
        check(text);
        check_fix("Remove incoming", text, &edited(text, &[("], ;", "] ;"), ("    [ 1, %entry ]", "    ")]));
    }

    #[test]
    fn a_back_edge_keeps_the_value_that_the_loop_computes() {
        let text = "
            define void @f() {
            entry:
              br label %h
            h:
              %i = phi i32 [ 0, %h ], [ %j, %h ]
              %j = add i32 %i, 1
              br label %h
            }
            ";
        check_fix("Retarget incoming", text, &text.replace("0, %h", "0, %entry"));
    }
}
