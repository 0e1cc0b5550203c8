//! The `!dbg` of a function or a variable.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::flaw::{Judge, diagnostic, with_fixes};
use super::repairs::{remove_attachment, wrap};
use super::wording::{named, pointing_to, shown, string_in, what_it_is};
use crate::ir::{Defined, Diagnostic, Key, Space, SymbolIndex};
use crate::llvm::model::{Attachment, Global, GlobalKind, GlobalSummary, Node};
use crate::llvm::syntax::names;
use crate::llvm::tables::debug_links::{GLOBAL, SUBPROGRAM};
use crate::llvm::tables::node_kinds::Kind;

pub fn attachments<'a>(judge: Judge<'_>, global: &'a Global) -> Vec<&'a Attachment> {
    global.attachments.iter().filter(|it| it.kind_span.of(judge.home.text) == b"!dbg").collect()
}

/// For a variable or a declaration. A definition is judged together with its locations.
pub fn check_global<'a>(judge: Judge<'a>, global: &'a Global) {
    for attachment in attachments(judge, global) {
        let node = judge.home.follow(&attachment.node.metadata);
        let span = attachment.node.span;
        let message = match global.kind {
            GlobalKind::Variable if !GLOBAL.kinds.contains(node.kind()) => {
                format!("the `!dbg` of a variable must be {}, but {}", GLOBAL.noun, what_it_is(node))
            }
            GlobalKind::Function if global.is_declaration() && node.distinct && node.kind() != Kind::Unknown => {
                format!(
                    "a function without a body cannot have a definition's `!dbg`, and {} is `distinct`",
                    shown(node)
                )
            }
            _ => continue,
        };
        let wrapped = wrap(span, node, GLOBAL).filter(|_| global.kind == GlobalKind::Variable);
        let fixes = wrapped.into_iter().chain([remove_attachment(judge.home.text, attachment)]);
        judge.warn(with_fixes(pointing_to(diagnostic(span, message), node, "it is defined here"), fixes));
    }
}

/// What is wrong with the subprogram of a function that has a body, if anything.
pub fn objection(judge: Judge<'_>, function: &Global, attachment: &Attachment, node: Node<'_>) -> Option<Diagnostic> {
    let span = attachment.node.span;
    let message = match node.kind() {
        Kind::Unknown => return None,
        Kind::Subprogram if node.distinct => {
            let owner = rightful_owner(judge, node).filter(|owner| owner.name != function.name)?;
            let message =
                format!("each function needs a subprogram of its own, and {} is that of `{owner}`", named(node));
            return Some(diagnostic(span, message).related_symbol(owner, "this function has it too"));
        }
        // It was meant for a definition, and is reported itself.
        Kind::Subprogram if node.has("unit") => return None,
        Kind::Subprogram => {
            format!("a function with a body needs a `distinct` subprogram, but {} is a declaration", named(node))
        }
        _ => format!("the `!dbg` of a function must be {}, but {}", SUBPROGRAM.noun, what_it_is(node)),
    };
    Some(pointing_to(diagnostic(span, message), node, "it is defined here"))
}

/// The function whose name a subprogram has.
pub fn namesake(subprogram: Node<'_>) -> Option<Key> {
    let name = string_in(subprogram, "linkageName").or_else(|| string_in(subprogram, "name"))?;
    Some(Key::new(Space::Global, names::of_bytes(&name)))
}

/// `None` unless several functions have this subprogram.
fn rightful_owner(judge: Judge<'_>, subprogram: Node<'_>) -> Option<Key> {
    let index = judge.module.index::<Owners>();
    let owner = index.0.get(&subprogram.number?).filter(|owner| owner.is_shared)?;
    let has_it = |key: &Key| judge.module.lookup(key).and_then(defined_subprogram) == subprogram.number;
    Some(namesake(subprogram).filter(has_it).unwrap_or_else(|| owner.first.clone()))
}

fn defined_subprogram(function: &Defined) -> Option<u32> {
    function.get::<GlobalSummary>().filter(|it| !it.is_declaration)?.subprogram
}

/// By the number of a subprogram.
struct Owners(FxHashMap<u32, Owner>);

struct Owner {
    first: Key,
    place: (u32, u32),
    is_shared: bool,
}

impl SymbolIndex for Owners {
    fn new<'a>(symbols: impl Iterator<Item = (Key, &'a Defined)>) -> Owners {
        let mut owners = FxHashMap::default();
        for (key, function) in symbols {
            let Some(subprogram) = defined_subprogram(function) else { continue };
            let owner = Owner { first: key, place: (function.chunk, function.symbol), is_shared: false };
            match owners.entry(subprogram) {
                Entry::Vacant(vacant) => _ = vacant.insert(owner),
                Entry::Occupied(mut other) if owner.place < other.get().place => {
                    other.insert(Owner { is_shared: true, ..owner });
                }
                Entry::Occupied(mut other) => other.get_mut().is_shared = true,
            }
        }
        Owners(owners)
    }
}
