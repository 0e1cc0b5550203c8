//! `!llvm.dbg.cu`, which lists every compile unit and nothing else.

use rustc_hash::FxHashSet;

use super::flaw::{Flaws, Judge, diagnostic, with_fixes};
use super::repairs;
use super::version::Version;
use super::wording::{shown, what_it_is};
use crate::ir::Fix;
use crate::llvm::model::{Graph, Node};
use crate::llvm::tables::debug_links::UNIT;
use crate::llvm::tables::node_kinds::Kind;

const UNITS: &str = "llvm.dbg.cu";

/// `None` if the list holds anything else, which may be meant for the unit that it lacks.
pub fn listed_units(graph: &Graph) -> Option<FxHashSet<u32>> {
    let number = |entry: Node<'_>| entry.number.filter(|_| entry.kind() == Kind::CompileUnit);
    graph.entries(UNITS)?.into_iter().map(number).collect()
}

pub fn check_unit(unit: Node<'_>, listed: Option<&FxHashSet<u32>>, version: Version, flaws: &mut Flaws) {
    let Some((number, listed)) = unit.number.zip(listed) else { return };
    let flaw = if !listed.contains(&number) {
        let flaw = flaws.at_field(unit, "", format!("`!{UNITS}` does not list the compile unit {}", shown(unit)));
        flaw.amend(|diagnostic| {
            diagnostic.fixed_by(move |source, module| {
                let rewrite = repairs::append_to(source, module, UNITS, number, None);
                Vec::from_iter(rewrite.map(|rewrite| Fix::new(format!("List it in `!{UNITS}`"), rewrite)))
            })
        })
    } else if matches!(version, Version::Missing | Version::Other(_)) {
        let message =
            format!("LLVM drops `!{UNITS}` without a \"Debug Info Version\" of 3, so this unit is not listed");
        flaws.at_field(unit, "", message)
    } else {
        return;
    };
    flaw.needs_whole_module = true;
}

pub fn check(judge: Judge<'_>) {
    for definition in &judge.checker.tables.metadata {
        let symbol = &judge.checker.source.unit.symbols[definition.symbol as usize];
        match symbol.key.name.text() {
            Some(UNITS) => check_entries(judge, judge.home.follow(&definition.node.metadata)),
            Some(name) if name.starts_with("llvm.dbg.") => {
                let message = format!("the only list whose name may start with `llvm.dbg.` is `!{UNITS}`");
                judge.warn(diagnostic(symbol.name_span, message));
            }
            _ => {}
        }
    }
}

fn check_entries(judge: Judge<'_>, list: Node<'_>) {
    let Some((position, entry)) = list.entries().enumerate().find(|(_, it)| !UNIT.kinds.contains(it.kind())) else {
        return;
    };
    let span = list.parts()[position].span;
    let listed: FxHashSet<u32> = list.entries().filter_map(|it| it.number).collect();
    let mut units = judge.home.graph.nodes().filter(|it| it.kind() == Kind::CompileUnit);
    let unlisted = units.find(|unit| unit.number.is_some_and(|number| !listed.contains(&number)));
    let fix = unlisted.and_then(|unit| repairs::refer_to(span, unit)).or_else(|| repairs::remove_entry(list, position));
    let message = format!("each entry of `!{UNITS}` must be {}, but {}", UNIT.noun, what_it_is(entry));
    judge.warn(with_fixes(diagnostic(span, message), fix));
}
