//! What each kind of attachment may be attached to, and what its node must hold.

use rustc_hash::FxHashSet;

use super::nodes::{Judged, Nodes, Tuple, integer, is_node, judge, only, span_of, text, value};
use super::{ranges, tbaa};
use crate::ir::{Code, Diagnostic, Fix, Rewrite};
use crate::llvm::model::{Metadata, MetadataOperand, Type, Value};
use crate::llvm::rules::body::Site;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::syntax::names::reserved;
use crate::llvm::tables::opcodes::Opcode::*;
use crate::llvm::tables::restrictions;
use crate::text::Span;

/// The kinds and numbers of the nodes that have been judged without regard to their instruction.
type Judgements<'a> = FxHashSet<(&'a [u8], u32)>;

pub fn check_instruction<'a>(site: Site<'a>, nodes: Nodes<'a>, judged: &mut Judgements<'a>) -> Checked {
    let source = site.checker.source;
    let attachments = &site.instruction.attachments;
    for (index, attachment) in attachments.iter().enumerate() {
        let kind = attachment.kind_span.of(source.text);
        let span = span_of(attachment);
        // Of two attachments of one kind, LLVM keeps the later.
        if kind == b"!dbg" || attachments[index + 1..].iter().take(16).any(|it| it.kind_span.of(source.text) == kind) {
            continue;
        }
        if let Some(home) = misplaced(site, kind) {
            let message = format!("`{}` is only for {home}", source.excerpt(attachment.kind_span));
            let comma = source.text[..span.start as usize].trim_ascii_end().strip_suffix(b",").map(<[u8]>::len);
            let fix = comma
                .map(|at| Fix::new("Remove the attachment", Rewrite::replacing(Span::new(at as u32, span.end), "")));
            return Err(fix
                .into_iter()
                .fold(Diagnostic::new(Code::InvalidMetadata, span, message), Diagnostic::with_fix)
                .into());
        }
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
    check_scope_declaration(site, nodes)
}

/// What an attachment is for, if this instruction is not that.
fn misplaced(site: Site<'_>, kind: &[u8]) -> Option<&'static str> {
    let opcode = site.instruction.opcode;
    let types = site.checker.types;
    let gives_pointer = || types.is_pointer(site.result_type());
    let scalar = || types.scalar(site.result_type());
    let (suits, home) = match kind {
        b"!tbaa" => {
            (matches!(opcode, Load | Store | Call | VaArg | AtomicRmw | CmpXchg), "accesses to memory and calls")
        }
        b"!range" => {
            (matches!(opcode, Load | Call | Invoke) && types.is_integer(scalar()), "loads and calls of integers")
        }
        b"!nonnull" | b"!align" => (opcode == Load && gives_pointer(), "loads of pointers"),
        b"!dereferenceable" | b"!dereferenceable_or_null" => {
            (matches!(opcode, Load | IntToPtr) && gives_pointer(), "loads of pointers and `inttoptr`")
        }
        b"!fpmath" => {
            (!matches!(scalar(), Type::Void | Type::Integer(_) | Type::Pointer(..)), "floating-point results")
        }
        b"!invariant.group" => (matches!(opcode, Load | Store), "loads and stores"),
        b"!noalias.addrspace" => (matches!(opcode, Load | Store | Call | AtomicRmw | CmpXchg), "accesses to memory"),
        b"!memprof" | b"!callsite" => (opcode.is_call(), "calls"),
        _ => return None,
    };
    (!suits).then_some(home)
}

fn check_node<'a>(site: Site<'a>, nodes: Nodes<'a>, kind: &[u8], node: Tuple<'a>) -> Judged {
    let checker = site.checker;
    match kind {
        b"!tbaa" => tbaa::check(nodes, node),
        b"!range" => {
            let bits = checker.types.bits(checker.types.scalar(site.result_type()));
            ranges::check(node, bits.map(|bits| bits as u32), false)
        }
        b"!noalias.addrspace" if checker.enforces(restrictions::ADDRESS_SPACE_RANGES) => {
            ranges::check(node, Some(32), false)
        }
        b"!nonnull" => node.require(
            node.parts.is_empty() || !checker.enforces(restrictions::EMPTY_NONNULL),
            "`!nonnull` takes an empty node",
        ),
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
        b"!prof" => check_weights(site, node),
        b"!alias.scope" | b"!noalias" => check_scopes(nodes, node),
        b"!llvm.access.group" if checker.enforces(restrictions::ACCESS_GROUPS) => {
            node.parts.iter().try_for_each(|part| {
                const RULE: &str = "an access group is `distinct !{}`";
                let group = nodes.child(node, part, RULE)?;
                group.require(group.distinct && group.parts.is_empty(), RULE)
            })
        }
        b"!annotation" => node.require(
            !node.parts.is_empty() && node.parts.iter().all(|part| text(part).is_some() || is_node(part)),
            "`!annotation` holds one or more strings",
        ),
        b"!memprof" if checker.enforces(restrictions::MEMORY_PROFILES) => node.parts.iter().try_for_each(|part| {
            const RULE: &str = "an entry of `!memprof` holds a call stack, a string, and then only nodes";
            let entry = nodes.child(node, part, RULE)?;
            let is_right = matches!(entry.parts, [stack, _, rest @ ..] if is_node(stack) && rest.iter().all(is_node));
            entry.require(is_right, RULE)
        }),
        _ => Ok(()),
    }
}

fn is_accuracy(part: &MetadataOperand) -> bool {
    value(part).is_some_and(|operand| match (&operand.ty, &operand.value) {
        (Type::Float(format), Value::Float(literal)) => {
            format.keyword() == "float" && literal.parse().ok().is_none_or(|it: f64| it > 0.0)
        }
        (ty, _) => matches!(ty, Type::Unknown | Type::Named(_)),
    })
}

fn check_weights(site: Site<'_>, node: Tuple<'_>) -> Judged {
    let name = node.parts.first().and_then(text);
    let is_whole = name.is_some_and(|name| node.parts.len() >= 2 || name == b"unknown");
    node.require(is_whole, "`!prof` holds a name such as `!\"branch_weights\"`, and then its values")?;
    if name != Some(b"branch_weights") {
        let is_known = matches!(name, Some(b"VP" | b"unknown")) || !site.checker.is_for_referee();
        return node.require(is_known, "an instruction's `!prof` begins with `!\"branch_weights\"` or `!\"VP\"`");
    }
    let weights = &node.parts[if text(&node.parts[1]).is_some() { 2 } else { 1 }..];
    let labels = site.instruction.edges().iter().filter(|(_, target)| target.ty == Type::Label).count();
    let is_counted = match site.instruction.opcode {
        Br | Switch | IndirectBr | CallBr => weights.len() == labels,
        Invoke => matches!(weights.len(), 1 | 2),
        Select => weights.len() == 2,
        Call => weights.len() == 1,
        _ => return node.require(false, "only a branch, a `select` or a call has branch weights"),
    };
    node.require(is_counted, "there must be one branch weight for each way that the instruction can go")?;
    weights.iter().try_for_each(|weight| node.require(integer(weight)?.is_some(), "a branch weight is an integer"))
}

fn check_scopes<'a>(nodes: Nodes<'a>, list: Tuple<'a>) -> Judged {
    const SCOPE: &str = "an alias scope holds itself or a string, then a domain, and perhaps a name";
    const DOMAIN: &str = "an alias domain holds itself or a string, and perhaps a name";
    let is_well_formed = |node: Tuple<'_>, least: usize| {
        let is_own = |part: &MetadataOperand| matches!(part.metadata, Metadata::Node(it) if Some(it) == node.number);
        (least..=least + 1).contains(&node.parts.len())
            && (is_own(&node.parts[0]) || text(&node.parts[0]).is_some())
            && node.parts.get(least).is_none_or(|name| text(name).is_some())
    };
    list.parts.iter().try_for_each(|part| {
        let scope = nodes.child(list, part, "a list of alias scopes holds only nodes")?;
        scope.require(is_well_formed(scope, 2), SCOPE)?;
        let domain = nodes.child(scope, &scope.parts[1], SCOPE)?;
        domain.require(is_well_formed(domain, 1), DOMAIN)
    })
}

fn check_scope_declaration<'a>(site: Site<'a>, nodes: Nodes<'a>) -> Checked {
    if let ([argument], Some(call)) = (site.instruction.arguments(), site.instruction.call())
        && let (Value::Metadata(list), Value::Global(callee)) = (&argument.value, &call.callee.value)
        && reserved(&callee.name) == Some("llvm.experimental.noalias.scope.decl")
    {
        return judge(nodes, list, argument.span, |list| {
            list.require(list.parts.len() == 1, "a declaration takes a list of exactly one alias scope")?;
            check_scopes(nodes, list)
        });
    }
    Ok(())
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
