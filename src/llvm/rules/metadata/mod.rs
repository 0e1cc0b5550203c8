//! The nodes that passes read: attachments, and the lists that describe a module.
//!
//! A tuple may lie in any chunk, so its rules run with the links. Of debug information, only what LLVM's
//! parser demands is here, in `specialised`.

mod alias_scopes;
mod attachments;
mod flags;
mod globals;
mod named;
mod nodes;
mod placement;
mod profiles;
mod ranges;
pub mod specialised;
mod stray_locations;
mod tbaa;

pub use named::Survey;
use nodes::Nodes;
use rustc_hash::FxHashSet;

use super::body::Body;
use super::checker::Checker;
use crate::ir::Module;
use crate::llvm::model::Home;

pub fn check<'a>(checker: Checker<'a>, module: &dyn Module, home: Home<'a>, survey: &Survey) {
    let nodes = Nodes { graph: home.graph };
    named::check(checker, module, survey);
    for global in &checker.tables.globals {
        globals::check(checker, nodes, global);
    }
    let bodies: Vec<Body<'_>> = checker.bodies().collect();
    let mut judged = FxHashSet::default();
    for site in bodies.iter().flat_map(Body::sites) {
        checker.report(attachments::check_instruction(site, nodes, &mut judged));
        checker.report(alias_scopes::check_declaration(site, nodes));
    }
    bodies.iter().for_each(|body| checker.report(stray_locations::check(body, home)));
}
