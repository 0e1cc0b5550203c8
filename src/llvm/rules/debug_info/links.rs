//! The kind of node that each field must refer to.

use super::flaw::{Flaw, Flaws};
use super::repairs;
use super::wording::{blaming, kind_of, pointing_to, shown, what_it_is};
use crate::llvm::model::Node;
use crate::llvm::tables::debug_links::{Wanted, wanted};
use crate::llvm::tables::node_kinds::Kind;

/// A list of more entries is judged only for the first node that refers to it.
const SHORT_LIST: usize = 16;

pub fn check(node: Node<'_>, flaws: &mut Flaws) {
    for (field, target) in node.links() {
        let Some(wanted) = wanted(node.kind(), field) else { continue };
        match target.kind() {
            Kind::Unknown => {}
            Kind::Tuple if wanted.is_list => check_list(node, field, target, wanted, flaws),
            kind if wanted.is_list || !wanted.kinds.contains(kind) => {
                let noun = if wanted.is_list { "a list" } else { wanted.noun };
                let message = format!("`{field}:` of {} must be {noun}, but {}", kind_of(node), what_it_is(target));
                wrong_field(node, field, wanted, message, flaws);
            }
            _ => {}
        }
    }
}

/// Adds the flaw that a field refers to the wrong node.
pub fn wrong_field(node: Node<'_>, field: &str, wanted: Wanted, message: String, flaws: &mut Flaws) {
    let Some(span) = node.field(field).map(|it| it.value.span) else { return };
    let target = node.link(field);
    let meant = repairs::likely(node, field, wanted).and_then(|it| repairs::refer_to(span, it));
    let fixes = [repairs::wrap(span, target, wanted), meant, repairs::remove_field(node, field)];
    let flaw = flaws.add(node, span, message).since(wanted.since).offer(fixes.into_iter().flatten());
    flaw.amend(|diagnostic| blaming(diagnostic, target, field));
}

fn check_list(node: Node<'_>, field: &'static str, list: Node<'_>, wanted: Wanted, flaws: &mut Flaws) {
    if is_judged(list, field, flaws) {
        return;
    }
    let suits = |entry: Node<'_>| wanted.kinds.contains(entry.kind());
    let Some(first) = list.entries().find(|&entry| !suits(entry)) else { return };
    if list.number.is_some() && list.parts().len() > 1 && !list.entries().any(suits) {
        let message = format!(
            "each entry of `{field}:` must be {}, but {} starts with {}",
            wanted.noun,
            shown(list),
            kind_of(first)
        );
        return wrong_field(node, field, wanted, message, flaws);
    }
    for (position, entry) in list.entries().enumerate().filter(|&(_, entry)| !suits(entry)) {
        let message = format!("each entry of `{field}:` must be {}, but {}", wanted.noun, what_it_is(entry));
        let span = list.parts()[position].span;
        let wrapped = repairs::wrap(span, entry, Wanted { is_list: false, ..wanted });
        let flaw = wrong_entry(node, field, position, message, flaws);
        if wrapped.is_some() && flaw.holder == list.home.owner {
            flaw.offer(wrapped);
        }
    }
}

/// Whether a long list has been judged by this rule before. From now on it has.
pub fn is_judged(list: Node<'_>, rule: &'static str, flaws: &mut Flaws) -> bool {
    let Some(number) = list.number.filter(|_| list.parts().len() > SHORT_LIST) else { return false };
    !flaws.judged.insert((number, rule))
}

/// The entries of a list with their positions, unless it [`is_judged`].
pub fn unjudged<'a>(list: Node<'a>, rule: &'static str, flaws: &mut Flaws) -> Vec<(usize, Node<'a>)> {
    if is_judged(list, rule, flaws) { Vec::new() } else { list.entries().enumerate().collect() }
}

/// Adds a flaw at an entry of the list in a field of `node`.
pub fn wrong_entry<'f>(
    node: Node<'_>,
    field: &str,
    position: usize,
    message: String,
    flaws: &'f mut Flaws,
) -> &'f mut Flaw {
    let list = node.link(field);
    let part = &list.parts()[position];
    let entry = list.home.follow(&part.metadata);
    // A function cannot show a flaw in another chunk.
    if node.home.owner.is_none() && list.number.is_some() {
        return flaws.at_field(node, field, message);
    }
    let fix = repairs::as_void(list, position, field).or_else(|| repairs::remove_entry(list, position));
    let flaw = flaws.add(list, part.span, message).offer(fix);
    flaw.user = node.home.owner;
    flaw.amend(|diagnostic| {
        let diagnostic = blaming(diagnostic, entry, field);
        if list.number.is_some() {
            pointing_to(diagnostic, node, format!("the list is this node's `{field}:`"))
        } else {
            diagnostic
        }
    })
}
