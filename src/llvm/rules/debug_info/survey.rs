//! Judges every numbered node of a module, whatever uses it.

use std::sync::OnceLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::flaw::{Flaw, Flaws};
use super::scopes::Scopes;
use super::version::Version;
use super::{conditions, links, lists};
use crate::llvm::model::{Graph, Node};
use crate::llvm::tables::node_kinds::Kind;

#[derive(Default)]
pub struct Survey {
    pub(super) scopes: Scopes,
    pub(super) version: Version,
    pub(super) is_interposing: bool,
    /// Functions need only the rest, and so do not wait for these.
    flaws: OnceLock<ByHolder>,
}

/// By the node in whose definition they are shown.
type ByHolder = FxHashMap<u32, Vec<Flaw>>;

impl Survey {
    pub fn new(graph: &Graph) -> Survey {
        Survey {
            scopes: Scopes::new(graph),
            version: Version::of(graph),
            is_interposing: is_interposing(graph),
            flaws: OnceLock::new(),
        }
    }

    /// `graph` is the one that was surveyed.
    pub(super) fn flaws(&self, graph: &Graph) -> &ByHolder {
        self.flaws.get_or_init(|| self.judge(graph))
    }

    fn judge(&self, graph: &Graph) -> ByHolder {
        let listed: Option<FxHashSet<u32>> = lists::listed_units(graph);
        let mut flaws = Flaws::default();
        for node in graph.nodes() {
            check_written(node, &self.scopes, &mut flaws);
            if node.kind() == Kind::CompileUnit {
                lists::check_unit(node, listed.as_ref(), self.version, &mut flaws);
            }
        }
        let mut by_holder = ByHolder::default();
        for (holder, flaw) in flaws.found.into_iter().filter_map(|flaw| Some((flaw.holder?, flaw))) {
            by_holder.entry(holder).or_default().push(flaw);
        }
        by_holder
    }
}

/// True as well if that cannot be told.
fn is_interposing(graph: &Graph) -> bool {
    let is_on = |flag: &Node<'_>| {
        let value = flag.entries().nth(2).and_then(|it| it.value()?.value.integer());
        flag.entries().nth(1).and_then(Node::string) == Some(b"SemanticInterposition") && value != Some(0)
    };
    graph.entries("llvm.module.flags").is_none_or(|flags| flags.iter().any(is_on))
}

/// Judges a node, and those that are written within it. The parser limits how deep they nest.
pub fn check_written(node: Node<'_>, scopes: &Scopes, flaws: &mut Flaws) {
    if node.specialised().is_some() {
        let before = flaws.found.len();
        links::check(node, flaws);
        if flaws.found.len() == before {
            conditions::check(node, scopes, flaws);
        }
    }
    node.inline_children().for_each(|child| check_written(child, scopes, flaws));
}
