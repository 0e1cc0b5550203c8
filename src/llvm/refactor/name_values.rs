//! Gives names to numbered values and blocks, so that instructions can be added without renumbering.

use super::Cursor;
use crate::flow::BlockId;
use crate::ir::{Context, Fix, Rewrite, Site};
use crate::llvm::model::Tables;

/// On offer in the header, and on a definition's number.
pub fn name_all(cx: Context<'_>, cursor: Cursor) -> Option<Fix> {
    let numbered = cx.body.def_ids().iter().filter_map(|def| Some((def, cx.bindings.number(def)?)));
    numbered.clone().find(|&(def, _)| cursor.block.is_none() || cx.body[def].span.touches(cursor.offset))?;
    let mut rewrite = Rewrite::default();
    for (def, number) in numbered {
        let name = match cx.body[def].site {
            Site::Parameter => format!("arg{number}"),
            Site::Block(BlockId::ENTRY) => "entry".to_owned(),
            Site::Block(_) => format!("bb{number}"),
            Site::Inst(inst) => {
                format!("{}{number}", Tables::instruction(cx, inst)?.opcode.name().replace("getelementptr", "gep"))
            }
        };
        rewrite.rename_like(def, name.as_str().into());
    }
    Some(Fix::new("Give numbered values names", rewrite))
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn implicit_numbers_and_addresses_get_names_too() {
        let text = "
            @target = global ptr blockaddress(@f, %3)
            define i32 @$0f(i32) {
              add i32 %0, 1
              br label %3
            3:
              ret i32 %2
            }
            ";
        check_refactoring(
            "Give numbered values names",
            text,
            &edited(
                text,
                &[
                    ("%3)", "%bb3)"),
                    ("(i32) {\n  add i32 %0", "(i32 %arg0) {\nentry:\n  %add2 = add i32 %arg0"),
                    ("%3\n3:", "%bb3\nbb3:"),
                    ("i32 %2", "i32 %add2"),
                ],
            ),
        );
    }
}
