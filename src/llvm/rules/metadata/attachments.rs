//! What the node of each kind of attachment must hold.

use rustc_hash::FxHashSet;

use super::nodes::{Judged, Nodes, Tuple, integer, judge, only, text, value};
use super::{alias_scopes, placement, profiles, ranges, tbaa};
use crate::llvm::literals::float::{self, Format};
use crate::llvm::model::{Metadata, MetadataOperand, Type, Value};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::restrictions::*;

/// The kinds and numbers of the nodes that have been judged without regard to their instruction.
type Judgements<'a> = FxHashSet<(&'a [u8], u32)>;

pub fn check_instruction<'a>(site: Site<'a>, nodes: Nodes<'a>, judged: &mut Judgements<'a>) -> Checked {
    let source = site.checker.source;
    let attachments = &site.instruction.attachments;
    for (index, attachment) in attachments.iter().enumerate() {
        let kind = attachment.kind_span.of(source.text);
        let span = attachment.span();
        // Of two attachments of one kind, LLVM keeps the later.
        if kind == b"!dbg" || attachments[index + 1..].iter().take(16).any(|it| it.kind_span.of(source.text) == kind) {
            continue;
        }
        placement::check(site, attachment)?;
        let node = &attachment.node.metadata;
        let is_shared = matches!(kind, b"!tbaa" | b"!alias.scope" | b"!noalias");
        let is_new = match node {
            Metadata::Node(number) if is_shared => judged.insert((kind, *number)),
            _ => true,
        };
        if is_new {
            judge(nodes, node, span, |node| check_node(site, nodes, kind, node))?;
        }
    }
    Ok(())
}

fn check_node<'a>(site: Site<'a>, nodes: Nodes<'a>, kind: &[u8], node: Tuple<'a>) -> Judged {
    let checker = site.checker;
    match kind {
        b"!tbaa" => tbaa::check_attached(nodes, node),
        // What older releases make of equal bounds depends on how they were built.
        b"!range" if checker.is_before(FULL_RANGES) && ranges::has_equal_bounds(node) => Ok(()),
        b"!range" => {
            let bits = checker.types.bits(checker.types.scalar(site.result_type()));
            ranges::check(node, bits.map(|bits| bits as u32), false)
        }
        b"!noalias.addrspace" if checker.enforces(ADDRESS_SPACE_RANGES) => ranges::check(node, Some(32), false),
        b"!nonnull" => {
            node.require(node.parts.is_empty() || !checker.enforces(EMPTY_NONNULL), "`!nonnull` takes an empty node")
        }
        b"!align" => {
            let is_alignment = only(node, 64)?.is_some_and(|it| it.is_power_of_two() && it <= 1 << 32);
            node.require(is_alignment, "`!align` holds one `i64`, a power of two")
        }
        b"!dereferenceable" | b"!dereferenceable_or_null" => {
            node.require(only(node, 64)?.is_some(), "a dereferenceable size is one `i64`")
        }
        b"!fpmath" => {
            node.require(matches!(node.parts, [it] if is_accuracy(it)), "`!fpmath` holds one positive `float`")
        }
        b"!prof" => profiles::check(site, node),
        b"!alias.scope" | b"!noalias" => alias_scopes::check(nodes, node),
        b"!llvm.access.group" if checker.enforces(ACCESS_GROUPS) => node.parts.iter().try_for_each(|part| {
            const RULE: &str = "an access group is `distinct !{}`";
            let group = nodes.child(node, part, RULE)?;
            group.require(group.distinct && group.parts.is_empty(), RULE)
        }),
        b"!annotation" => check_annotation(nodes, node, !checker.is_before(WIDER_ATTACHMENTS)),
        b"!memprof" if checker.enforces(CALL_STACKS) => profiles::check_allocation(checker, nodes, node),
        b"!callsite" if checker.enforces(CALL_STACKS) => profiles::check_stack(node),
        b"!mmra" if checker.enforces(MEMORY_MODEL_TAGS) => check_memory_model(nodes, node),
        _ if checker.enforces(NEWEST_METADATA) => check_newest(nodes, kind, node),
        _ => Ok(()),
    }
}

fn check_newest<'a>(nodes: Nodes<'a>, kind: &[u8], node: Tuple<'a>) -> Judged {
    match kind {
        b"!nofree" => node.require(node.parts.is_empty(), "`!nofree` takes an empty node"),
        b"!captures" => {
            let is_component =
                |part| matches!(text(part), Some(b"address" | b"address_is_null" | b"provenance" | b"read_provenance"));
            const RULE: &str =
                "`!captures` lists one or more of `address`, `address_is_null`, `provenance` and `read_provenance`";
            node.require(!node.parts.is_empty() && node.parts.iter().all(is_component), RULE)
        }
        b"!alloc_token" => {
            const RULE: &str = "`!alloc_token` holds the name of a type, and an integer";
            let [name, has_pointers] = node.parts else { return node.require(false, RULE) };
            node.require(text(name).is_some() && integer(has_pointers)?.is_some(), RULE)
        }
        b"!callee_type" => node.parts.iter().try_for_each(|part| {
            const RULE: &str = "an entry of `!callee_type` holds 0, and a name that ends in `.generalized`";
            let entry = nodes.child(node, part, RULE)?;
            let [offset, name] = entry.parts else { return entry.require(false, RULE) };
            let is_generalized = text(name).is_some_and(|name| name.ends_with(b".generalized"));
            entry.require(matches!(integer(offset)?, Some((_, 0))) && is_generalized, RULE)
        }),
        b"!llvm.loop" => {
            node.parts.iter().filter_map(|part| nodes.tuple(&part.metadata).ok()?).try_for_each(check_loop)
        }
        _ => Ok(()),
    }
}

fn check_loop(property: Tuple<'_>) -> Judged {
    const RULE: &str = "an estimated trip count is one integer of at most 32 bits";
    match property.parts {
        [name, ..] if text(name) != Some(b"llvm.loop.estimated_trip_count") => Ok(()),
        [] => Ok(()),
        [_, count] => property.require(matches!(integer(count)?, Some((..=32, _))), RULE),
        _ => property.require(false, RULE),
    }
}

fn check_annotation<'a>(nodes: Nodes<'a>, node: Tuple<'a>, may_group: bool) -> Judged {
    const RULE: &str = "`!annotation` holds one or more strings";
    node.require(!node.parts.is_empty(), RULE)?;
    node.parts.iter().filter(|part| text(part).is_none()).try_for_each(|part| {
        node.require(may_group, RULE)?;
        let group = nodes.child(node, part, RULE)?;
        group
            .require(group.parts.iter().all(|part| text(part).is_some()), "a group in `!annotation` holds only strings")
    })
}

fn check_memory_model<'a>(nodes: Nodes<'a>, node: Tuple<'a>) -> Judged {
    const RULE: &str = "`!mmra` is a pair of strings, or a list of such pairs";
    let is_tag = |node: Tuple<'_>| node.parts.len() == 2 && node.parts.iter().all(|part| text(part).is_some());
    if is_tag(node) {
        return Ok(());
    }
    node.parts.iter().try_for_each(|part| node.require(is_tag(nodes.child(node, part, RULE)?), RULE))
}

/// Whether it is a `float` above zero and below infinity.
fn is_accuracy(part: &MetadataOperand) -> bool {
    value(part).is_some_and(|operand| match (&operand.ty, &operand.value) {
        (Type::Float(Format::Float), Value::Float(literal)) => {
            let number = float::bits_of(literal, Format::Float).map(|bits| f32::from_bits(bits as u32));
            number.is_none_or(|number| number > 0.0 && number.is_finite())
        }
        (ty, _) => matches!(ty, Type::Unknown | Type::Named(_)),
    })
}

#[cfg(test)]
mod tests {
    use crate::fixture::{check, check_fix};

    #[test]
    fn a_node_suits_its_kind() {
        check(
            r#"
            define void @f(ptr %p, i1 %c) !prof !0 {
            ;                             ^^^^^^^^ error: invalid-metadata function_entry_count
              %a = load ptr, ptr %p, !nonnull !{}, !align !{i64 3}
              ;                                    ^^^^^^^^^^^^^^^ error: invalid-metadata power of two
              %b = load i8, ptr %p, !alias.scope !{!2}, !noalias !2
              ;                                         ^^^^^^^^^^^ error: invalid-metadata alias
              br i1 %c, label %end, label %end, !prof !1
              ;                                 ^^^^^^^^ error: invalid-metadata one branch weight for each
            end:
              ret void
            }
            !0 = !{!"count", i64 1}
            !1 = !{!"branch_weights", i32 1}
            !2 = distinct !{!2, !3}
            !3 = distinct !{!3, !"domain"}"#,
        );
    }

    #[test]
    fn a_misplaced_attachment_is_removed() {
        let right = "define void @f(ptr %p) {\n  %a = load i8, ptr %p\n  ret void\n}";
        check_fix("Remove the attachment", &right.replace("%p\n", "%p, !nonnull !{}\n"), right);
    }
}
