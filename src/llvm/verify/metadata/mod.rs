//! The nodes that passes read: attachments, and the lists that describe a module.
//!
//! A node may lie in any chunk, so these rules run with the links. Debug information is not among
//! them: LLVM drops it with a warning if it is broken.

mod attachments;
mod named;
mod nodes;
mod ranges;
mod tbaa;

use rustc_hash::FxHashSet;

use super::{Body, Report, Verifier};
use crate::ir::Module;
use crate::llvm::model::Tables;
use nodes::Nodes;

pub fn check(verifier: Verifier<'_>, module: &dyn Module, report: &mut Report<'_>) {
    let (nodes, tables) = (Nodes { module }, Tables::of(verifier.source.unit));
    if !tables.metadata.is_empty() {
        named::check(verifier, nodes, report);
    }
    for global in tables.globals.iter().filter(|global| !global.attachments.is_empty()) {
        report.add(attachments::check_global(verifier, nodes, global));
    }
    let bodies: Vec<Body<'_>> = verifier.source.contexts().map(|cx| Body::new(verifier, cx)).collect();
    let mut judged = FxHashSet::default();
    for site in bodies.iter().flat_map(Body::sites) {
        report.add(attachments::check_instruction(site, nodes, &mut judged));
    }
}
