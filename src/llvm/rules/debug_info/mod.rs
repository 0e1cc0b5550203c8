//! Whether debug information fits together.
//!
//! LLVM drops all of it for one flaw, with a warning. It rejects the file only if the flawed node is still in use
//! after that, and never looks at a node that nothing uses. So numbered nodes are judged once, in the module's
//! survey, and only a chunk that holds a flaw asks what becomes of its nodes.

mod calls;
mod conditions;
mod descriptions;
mod expressions;
mod fates;
mod flaw;
mod links;
mod lists;
mod locations;
mod ownership;
mod repairs;
mod scopes;
mod subprograms;
mod survey;
mod types;
mod version;
mod wording;

pub use fates::Fates;
use fates::{Fate, Root};
use flaw::{Flaws, Judge};
pub use survey::Survey;
use version::Version;

use super::checker::Checker;
use super::names::is_fragment;
use crate::ir::Module;
use crate::llvm::model::{Home, Metadata};
use crate::llvm::tables::node_kinds::Kind;

pub fn check<'a>(checker: Checker<'a>, module: &'a dyn Module, home: Home<'a>, survey: &'a Survey) {
    let is_fragment = is_fragment(checker.source, module);
    let judge = Judge {
        checker,
        module,
        home,
        scopes: &survey.scopes,
        is_interposing: survey.is_interposing,
        is_read: match survey.version {
            Version::Current | Version::Unknown => true,
            Version::Missing => is_fragment,
            Version::Other(_) => false,
        },
    };
    report_surveyed(judge, survey, is_fragment);
    check_inline_nodes(judge);
    if !judge.is_read {
        return version::check(judge, survey.version);
    }
    lists::check(judge);
    checker.tables.globals.iter().for_each(|global| ownership::check_global(judge, global));
    for body in checker.bodies() {
        let located = locations::check(judge, &body);
        calls::check(judge, &body, &located);
        descriptions::check(judge, &body, &located);
    }
}

fn report_surveyed(judge: Judge<'_>, survey: &Survey, is_fragment: bool) {
    if judge.checker.tables.metadata.is_empty() {
        return;
    }
    let flaws = survey.flaws(judge.home.graph);
    if flaws.is_empty() {
        return;
    }
    let symbols = &judge.checker.source.unit.symbols;
    let numbers = judge.checker.tables.metadata.iter().filter_map(|it| symbols[it.symbol as usize].key.name.number());
    for flaw in numbers.filter_map(|number| flaws.get(&number)).flatten() {
        if flaw.releases.include(judge.release()) && !(flaw.needs_whole_module && is_fragment) {
            let fates = judge.module.census().and_then(|census| census.get::<Fates>());
            judge.report(flaw, fates.zip(flaw.user).map_or(Fate::Unused, |(fates, user)| fates.of(user)));
        }
    }
}

/// The nodes that are written out in an instruction, a header or a named list.
fn check_inline_nodes(judge: Judge<'_>) {
    let Checker { source, tables, .. } = judge.checker;
    if tables.specialised.iter().all(|node| node.kind == Kind::Expression && node.given == 0) {
        return;
    }
    fates::visit_roots(source.unit, source.text, &mut |Root { metadata, fate, .. }| {
        if !matches!(metadata, Metadata::Node(_)) {
            let mut flaws = Flaws::default();
            survey::check_written(judge.home.follow(metadata), judge.scopes, &mut flaws);
            flaws.found.iter().for_each(|flaw| judge.report(flaw, fate));
        }
    });
}
