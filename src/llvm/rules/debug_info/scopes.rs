//! The subprogram at which a chain of blocks or of inlined locations ends.

use rustc_hash::FxHashMap;

use crate::llvm::model::{Graph, Node};
use crate::llvm::tables::node_kinds::{Kind, Kinds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// A link is undefined or of the wrong kind, and is reported as that.
    Unknown,
    Subprogram(u32),
    /// It comes back to this node.
    Cycle(u32),
}

/// The end for each node to which another leads, so that no chain is walked twice.
#[derive(Default)]
pub struct Scopes(FxHashMap<u32, End>);

impl Scopes {
    pub fn new(graph: &Graph) -> Scopes {
        let mut scopes = Scopes::default();
        let mut path = Vec::new();
        for start in graph.nodes().filter_map(outward) {
            let end = scopes.walk(start, &mut path);
            scopes.0.extend(path.drain(..).map(|number| (number, end)));
        }
        scopes
    }

    /// Marks each node on its way as part of a cycle, which is right if the walk comes back to it.
    fn walk(&mut self, mut node: Node<'_>, path: &mut Vec<u32>) -> End {
        loop {
            if let Some(end) = self.known(node) {
                return end;
            }
            if let Some(number) = node.number {
                self.0.insert(number, End::Cycle(number));
                path.push(number);
            }
            let Some(next) = outward(node) else { return End::Unknown };
            node = next;
        }
    }

    /// For a scope, its subprogram. For a location, that of the function into which it was inlined.
    pub fn end(&self, node: Node<'_>) -> End {
        let mut chain = std::iter::successors(Some(node), |&node| outward(node));
        chain.find_map(|node| self.known(node)).unwrap_or(End::Unknown)
    }

    /// The subprogram in which a variable, a label or a location itself lies.
    pub fn owner(&self, node: Node<'_>) -> Option<u32> {
        let scope = node.link("scope");
        match self.end(scope) {
            End::Subprogram(number) if Kinds::LOCAL_SCOPES.contains(scope.kind()) => Some(number),
            _ => None,
        }
    }

    fn known(&self, node: Node<'_>) -> Option<End> {
        match node.kind() {
            Kind::Subprogram => {
                Some(node.number.filter(|_| node.is_definition()).map_or(End::Unknown, End::Subprogram))
            }
            _ => self.0.get(&node.number?).copied(),
        }
    }
}

fn outward(node: Node<'_>) -> Option<Node<'_>> {
    match node.kind() {
        Kind::Location if node.has("inlinedAt") => {
            Some(node.link("inlinedAt")).filter(|it| it.kind() == Kind::Location)
        }
        Kind::Location | Kind::LexicalBlock | Kind::LexicalBlockFile => {
            Some(node.link("scope")).filter(|it| Kinds::LOCAL_SCOPES.contains(it.kind()))
        }
        _ => None,
    }
}
