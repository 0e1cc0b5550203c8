//! LLVM's own rules, by subject. To add one, write its file and name it in a list below.
//!
//! An error means that LLVM rejects the file. A rule is silent about whatever is unknown, gives up at its first
//! error through `?`, and formats nothing until it fails.

#[macro_use]
mod verdict;

mod addresses;
mod alignment;
mod attributes;
mod block_addresses;
mod body;
mod calls;
mod checker;
mod constants;
mod dating;
mod debug_info;
mod exceptions;
mod globals;
mod hazards;
pub mod in_memory;
mod instructions;
mod intrinsics;
mod metadata;
mod names;
mod operand_type;
mod operands;
mod pointees;
mod protocols;
mod releases;
mod special_values;
mod stale_preds_comment;
mod survey;
mod types;
mod use_lists;

use body::{Body, Site};
use checker::Checker;
pub use debug_info::Fates;
pub use survey::Surveyed;
use verdict::Checked;

use super::model::{Pointees, Types};
use super::tables::releases::REFEREE;
use crate::ir::{Diagnostic, Module, Severity, Source};

/// Rules that read only a chunk and its imports.
struct Round {
    for_chunk: &'static [fn(Checker<'_>)],
    for_function: &'static [fn(&Body<'_>)],
    /// An instruction gets at most one error from these, and none if it has one from an earlier round.
    for_instruction: &'static [fn(Site<'_>) -> Checked],
    /// Likewise, after those.
    for_call: &'static [fn(Site<'_>) -> Checked],
}

/// Whether the text can be read, and its types agree. The rest takes that for granted.
const READING: Round = Round {
    for_chunk: &[
        types::places::check,
        metadata::specialised::check,
        releases::check_syntax,
        types::recursion::check,
        types::synonyms::check,
        operands::check_items,
    ],
    for_function: &[stale_preds_comment::check, releases::numbering::check_locals, operands::check_body],
    for_instruction: &[],
    for_call: &[],
};

const MEANING: Round = Round {
    for_chunk: &[
        types::flaws::check_definitions,
        attributes::check_groups,
        globals::check,
        pointees::globals::check,
        use_lists::check,
    ],
    for_function: &[exceptions::check, special_values::check, protocols::convergence::check],
    for_instruction: &[
        types::flaws::check_instruction,
        types::layout::check_instruction,
        types::recursion::check_instruction,
        addresses::check_instruction,
    ],
    for_call: &[calls::check, pointees::attributes::check_call, pointees::intrinsics::check, protocols::check],
};

/// What only releases before the referee reject. It runs if one of them is named.
const OLDER: Round = Round {
    for_chunk: &[releases::globals::check],
    for_function: &[],
    for_instruction: &[releases::instructions::check],
    for_call: &[],
};

/// Rules that follow what imports do not hold: tuples, labels, chains of aliases and the order of definitions.
/// They run again whenever a symbol of the module changes, so they must be cheap.
const LINKS: &[fn(Checker<'_>, &dyn Module)] = &[
    names::check,
    globals::check_links,
    releases::numbering::check_globals,
    block_addresses::check,
    protocols::frames::check_indexes,
    types::order::check,
    use_lists::module_wide::check,
    intrinsics::names::check,
    intrinsics::names::check_declared,
    intrinsics::declarations::check,
    intrinsics::debug_style::check,
    survey::check,
];

pub fn check(source: Source<'_>, found: &mut Vec<Diagnostic>) {
    source.contexts().for_each(|cx| crate::rules::check_function(cx, found));
    check_types_and_meaning(source, found);
    releases::starred_calls::blame(source, found);
    Checker::round(source, &Types::of(source), found, hazards::check);
}

fn check_types_and_meaning(source: Source<'_>, found: &mut Vec<Diagnostic>) {
    let types = Types::of(source);
    if source.options.release.is_some() || !types.compares_pointees() {
        return run_rounds(source, &types, found);
    }
    // The file may be for a release that compares pointees, or for one that does not.
    let mut compared = found.clone();
    run_rounds(source, &types, &mut compared);
    if compared.iter().any(|it| it.severity == Severity::Error) {
        run_rounds(source, &Types::new(source.imports, Pointees::Ignored), found);
        compared = pointees::warnings::soften(source, compared, std::mem::take(found));
    }
    *found = compared;
}

fn run_rounds(source: Source<'_>, types: &Types<'_>, found: &mut Vec<Diagnostic>) {
    Checker::round(source, types, found, |checker| READING.run(checker));
    Checker::round(source, types, found, |checker| MEANING.run(checker));
    if source.options.release.is_some_and(|release| release < REFEREE) {
        Checker::round(source, types, found, |checker| OLDER.run(checker));
    }
}

pub fn check_links(source: Source<'_>, module: &dyn Module, found: &mut Vec<Diagnostic>) {
    let mut types = Types::of(source);
    if source.options.release.is_none() && types.compares_pointees() {
        types = Types::new(source.imports, Pointees::Ignored);
    }
    Checker::round(source, &types, found, |checker| LINKS.iter().for_each(|rule| rule(checker, module)));
}

impl Round {
    fn run(&self, checker: Checker<'_>) {
        self.for_chunk.iter().for_each(|rule| rule(checker));
        for body in checker.bodies() {
            self.for_function.iter().for_each(|rule| rule(&body));
            let has_site_rules = !self.for_instruction.is_empty() || !self.for_call.is_empty();
            for site in body.sites().take_while(|_| has_site_rules) {
                checker.report_within(site.span(), self.check_site(site));
            }
        }
    }

    fn check_site(&self, site: Site<'_>) -> Checked {
        self.for_instruction.iter().try_for_each(|rule| rule(site))?;
        if site.instruction.opcode.is_call() { self.for_call.iter().try_for_each(|rule| rule(site)) } else { Ok(()) }
    }
}
