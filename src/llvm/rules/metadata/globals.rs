//! What the attachments of a function or a variable must hold.

use super::nodes::{Nodes, judge, only, span_of, text, value};
use super::ranges;
use crate::llvm::model::{Global, GlobalKind};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::restrictions;

pub fn check<'a>(checker: Checker<'_>, nodes: Nodes<'a>, global: &'a Global) -> Checked {
    let mut singles = Vec::new();
    let is_function = global.kind == GlobalKind::Function;
    for attachment in &global.attachments {
        let kind = attachment.kind_span.of(checker.source.text);
        let span = span_of(attachment);
        if is_function && matches!(kind, b"!prof" | b"!kcfi_type") {
            if global.is_declaration() {
                demand!(kind != b"!prof", InvalidMetadata, span, "a function without a body has no profile");
                continue;
            }
            demand!(!singles.contains(&kind), InvalidMetadata, span, "a function can have only one of these");
            singles.push(kind);
        } else if !matches!(kind, b"!associated" | b"!absolute_symbol")
            || !checker.enforces(restrictions::GLOBAL_ATTACHMENTS)
        {
            continue;
        }
        judge(nodes, &attachment.node.metadata, span, |node| match (kind, node.parts) {
            (b"!prof", [name, count, ..]) => node.require(
                text(name).is_some_and(|it| {
                    it == b"unknown" || (it.ends_with(b"function_entry_count") && value(count).is_some())
                }),
                "a function's `!prof` holds `!\"function_entry_count\"` and a number",
            ),
            (b"!prof", parts) => {
                node.require(parts.first().and_then(text) == Some(b"unknown"), "`!prof` needs a count")
            }
            (b"!kcfi_type", _) => node.require(only(node, 32)?.is_some(), "`!kcfi_type` holds one `i32`"),
            (b"!absolute_symbol", _) => ranges::check(node, None, true),
            (_, parts) => node.require(
                matches!(parts, [part] if value(part).is_some_and(|it| checker.types.is_pointer(&it.ty))),
                "`!associated` holds one pointer",
            ),
        })?;
    }
    Ok(())
}
