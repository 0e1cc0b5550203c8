//! Of an instruction's attachments, only `!dbg` and `!llvm.loop` may lead to a location.

use rustc_hash::FxHashSet;

use super::nodes::key;
use crate::ir::{Code, Diagnostic};
use crate::llvm::model::{Attachment, Home, Node};
use crate::llvm::rules::body::Body;
use crate::llvm::rules::verdict::Checked;
use crate::llvm::tables::node_kinds::Kind;

/// How many nodes of one attachment are searched.
const MOST_NODES: usize = 32;
/// The commonest, whose nodes have rules of their own or may hold locations.
const PASSED_OVER: [&[u8]; 7] =
    [b"!dbg", b"!llvm.loop", b"!tbaa", b"!noalias", b"!alias.scope", b"!prof", b"!DIAssignID"];

pub fn check<'a>(body: &'a Body<'a>, home: Home<'a>) -> Checked {
    let attachments = || body.sites().flat_map(|site| &site.instruction.attachments);
    let kind = |attachment: &Attachment| attachment.kind_span.of(home.text);
    // LLVM looks at a node once, so one that it met as a loop's is let through.
    let loops = || attachments().filter(|it| kind(it) == b"!llvm.loop");
    let mut seen: Option<FxHashSet<u32>> = None;
    for attachment in attachments().filter(|it| !PASSED_OVER.contains(&kind(it))) {
        let seen = seen.get_or_insert_with(|| loops().filter_map(|it| it.node.metadata.number()).collect());
        if let Some(list) = list_with_location(home.follow(&attachment.node.metadata), seen) {
            let message = "only `!dbg` and `!llvm.loop` may lead to a `!DILocation`";
            let error = Diagnostic::new(Code::InvalidMetadata, attachment.span(), message);
            return Err(Box::new(match list.home.owner {
                Some(number) => error.related_symbol(key(number), "this node lists one"),
                None => error,
            }));
        }
    }
    Ok(())
}

fn list_with_location<'a>(start: Node<'a>, seen: &mut FxHashSet<u32>) -> Option<Node<'a>> {
    let mut pending = vec![start];
    for _ in 0..MOST_NODES {
        let list = pending.pop()?;
        let is_new = list.number.is_none_or(|number| seen.insert(number));
        let entries = || list.entries().take(if is_new { MOST_NODES } else { 0 });
        if entries().any(|entry| entry.kind() == Kind::Location) {
            return Some(list);
        }
        pending.extend(entries().filter(|entry| entry.kind() == Kind::Tuple));
    }
    None
}
