//! The nodes that passes read: attachments, and the lists that describe a module.
//!
//! A tuple may lie in any chunk, so its rules run with the links. Of debug information, only what LLVM's
//! parser demands is checked: the verifier drops it with a warning if it is broken.

mod attachments;
mod globals;
mod named;
mod nodes;
mod ranges;
pub mod specialised;
mod tbaa;

use nodes::Nodes;
use rustc_hash::FxHashSet;

use super::body::Body;
use super::checker::Checker;
use crate::ir::Module;

pub fn check(checker: Checker<'_>, module: &dyn Module) {
    let nodes = Nodes { module };
    let tables = checker.tables;
    if !tables.metadata.is_empty() {
        named::check(checker, nodes);
    }
    for global in tables.globals.iter().filter(|global| !global.attachments.is_empty()) {
        checker.report(globals::check(checker, nodes, global));
    }
    let bodies: Vec<Body<'_>> = checker.bodies().collect();
    let mut judged = FxHashSet::default();
    for site in bodies.iter().flat_map(Body::sites) {
        checker.report(attachments::check_instruction(site, nodes, &mut judged));
    }
}
