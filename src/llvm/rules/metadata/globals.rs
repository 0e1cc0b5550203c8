//! What the attachments of a function, a variable or an ifunc must hold.

use rustc_hash::FxHashSet;

use super::nodes::{Judged, Nodes, Tuple, judge, only, text, value};
use super::{profiles, ranges};
use crate::llvm::model::{Attachment, Global, GlobalKind, Value};
use crate::llvm::rules::checker::Checker;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::restrictions::{GLOBAL_ATTACHMENTS, KCFI_TYPES, NEWEST_METADATA};

pub fn check<'a>(checker: Checker<'_>, nodes: Nodes<'a>, global: &'a Global) {
    let mut kinds = FxHashSet::default();
    for attachment in &global.attachments {
        let kind = attachment.kind_span.of(checker.source.text);
        if kind != b"!dbg" {
            let is_first = kinds.insert(kind);
            checker.report(check_attachment(checker, nodes, global, attachment, is_first));
        }
    }
}

fn check_attachment<'a>(
    checker: Checker<'_>,
    nodes: Nodes<'a>,
    global: &Global,
    attachment: &'a Attachment,
    is_first: bool,
) -> Checked {
    let span = attachment.span();
    let holds = |rule: &dyn Fn(Tuple<'a>) -> Judged| judge(nodes, &attachment.node.metadata, span, rule);
    let is_defined = !global.is_declaration();
    match (attachment.kind_span.of(checker.source.text), global.kind) {
        (b"!prof", GlobalKind::Function) => {
            demand!(is_defined, InvalidMetadata, span, "a function without a body has no profile");
            demand!(is_first, InvalidMetadata, span, "a function can have only one of these");
            holds(&|node| check_entry_count(checker, node))
        }
        (b"!kcfi_type", GlobalKind::Function) if checker.enforces(KCFI_TYPES) => {
            demand!(is_first || !is_defined, InvalidMetadata, span, "a function can have only one of these");
            holds(&|node| node.require(only(node, 32)?.is_some(), "`!kcfi_type` holds one `i32`"))
        }
        (b"!absolute_symbol", _) if is_first && checker.enforces(GLOBAL_ATTACHMENTS) => {
            let space = checker.types.address_space(global.address_space);
            let bits = checker.types.layout().zip(space).map(|(layout, space)| layout.pointer_bits(space));
            holds(&|node| ranges::check(node, bits, true))
        }
        (b"!associated", _) if is_first && checker.enforces(GLOBAL_ATTACHMENTS) => holds(&|node| {
            node.require(names_another(checker, global, node), "`!associated` holds one pointer, to another global")
        }),
        (b"!implicit.ref", _) if checker.enforces(NEWEST_METADATA) => {
            demand!(is_defined, InvalidMetadata, span, "only a definition has `!implicit.ref`");
            holds(&|node| {
                node.require(
                    names_another(checker, global, node),
                    "`!implicit.ref` holds one pointer, to another global",
                )
            })
        }
        _ => Ok(()),
    }
}

fn check_entry_count(checker: Checker<'_>, node: Tuple<'_>) -> Judged {
    const RULE: &str = "a function's `!prof` holds `!\"function_entry_count\"` and a number";
    match (node.parts.first().and_then(text), node.parts.get(1)) {
        (Some(b"unknown"), _) if profiles::may_be_unknown(checker) => profiles::check_unknown(checker, node),
        (_, None) => node.require(false, "`!prof` needs a count"),
        (Some(b"function_entry_count" | b"synthetic_function_entry_count"), Some(count)) => {
            node.require(value(count).is_some(), RULE)
        }
        _ => node.require(false, RULE),
    }
}

/// Whether a node holds one pointer, which is not the global itself.
fn names_another(checker: Checker<'_>, global: &Global, node: Tuple<'_>) -> bool {
    let [part] = node.parts else { return false };
    let Some(pointer) = value(part).filter(|it| checker.types.is_pointer(&it.ty)) else { return false };
    !matches!(&pointer.value, Value::Global(key) if key.name == global.name)
}
