//! A function's control-flow graph and dominator tree, as `cfg --format json` lists them.

use crate::db::Snapshot;
pub use crate::ide::graph::{Block, Edge, Ends, Graph, PhiValue, Problem, Request, View, graph};
use crate::text::Span;

/// A function that has a body, and so a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Function {
    /// Without its sigil.
    pub name: String,
    pub span: Span,
}

/// In the order of the text.
pub fn functions(snapshot: &Snapshot) -> Vec<Function> {
    let mut functions = Vec::new();
    for chunk in snapshot.chunks() {
        for body in &chunk.unit().bodies {
            functions.push(Function { name: body.name.to_string(), span: chunk.absolute(body.span) });
        }
    }
    functions
}
