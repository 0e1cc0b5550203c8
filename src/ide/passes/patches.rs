//! The dumps that are patches. Each has both sides of a change, and none has a function's header.

use rustc_hash::FxHashMap;

use super::pass::Change;
use super::sighting::Prints;
use crate::ide::compare::{Diff, Extent, Pairing, first_number};
use crate::ir::{Dump, Form, LineKind, Listed, Scope};

/// A patch of several functions does not say which is which, so they are known by their bodies.
#[derive(Default)]
pub struct Bodies {
    of: FxHashMap<String, u64>,
    owners: FxHashMap<u64, Vec<String>>,
}

impl Bodies {
    pub fn note(&mut self, function: &str, lines: &[Listed<'_>]) {
        let body = hashed(lines);
        let old = self.of.insert(function.to_owned(), body);
        if let Some(owners) = old.and_then(|old| self.owners.get_mut(&old))
            && let Some(at) = owners.iter().position(|owner| owner == function)
        {
            owners.swap_remove(at);
        }
        self.owners.entry(body).or_default().push(function.to_owned());
    }

    pub fn changes(&mut self, prints: Prints<'_>, dump: &Dump) -> Vec<Change> {
        let mut changes = Vec::new();
        for [before, after] in prints.printer.sides(dump.body.of(prints.log)).iter().filter(|[old, new]| old != new) {
            let before = prints.printer.listing(before, dump.form, 0);
            let after = prints.printer.listing(after, dump.form, 1);
            let function = match &dump.scope {
                Scope::Function(function) | Scope::Loop(function) => Some(function.clone()),
                _ => self.owners.get(&hashed(&before)).filter(|owners| owners.len() == 1).map(|it| it[0].clone()),
            };
            if let Some(function) = function.as_deref().filter(|_| dump.form == Form::Patch) {
                self.note(function, &after);
            }
            let extent = Extent::Blocks { fixed_below: first_number(&before).min(first_number(&after)) };
            let diff = Diff::new(&before, &after, &Pairing::of(&before, &after, extent));
            changes.extend(Change::of(function.as_deref(), diff));
        }
        changes
    }
}

/// In any order, since a patch may have the old blocks in another.
fn hashed(lines: &[Listed<'_>]) -> u64 {
    let in_body = lines.iter().filter(|line| !matches!(line.kind, LineKind::Header | LineKind::Other));
    in_body.fold(0, |sum, line| sum.wrapping_add(line.shape))
}
