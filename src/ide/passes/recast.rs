//! The functions to which a pass has given other parameters. It has then changed their callers too, out of sight.

use rustc_hash::FxHashMap;

use super::contents::Contents;
use super::sighting::{Actor, Prints};
use crate::ir::{CallSide, Dump, RegionKind};
use crate::text::Span;

#[derive(Default)]
pub struct Recast<'a> {
    /// What each function takes.
    parameters: FxHashMap<&'a [u8], u64>,
    /// Who has changed that since the last dump of the module, and where that showed.
    changes: FxHashMap<&'a [u8], (Actor, u32)>,
}

impl<'a> Recast<'a> {
    pub fn note(&mut self, log: &'a [u8], dump: &Dump, contents: &Contents, actor: Actor) {
        let signatures = contents.signatures(dump.body.start);
        for signature in signatures.filter(|it| it.side == CallSide::Callee { is_private: true }) {
            let name = signature.name.of(log);
            let old = self.parameters.insert(name, signature.types);
            if old.is_some_and(|old| old != signature.types) {
                self.changes.insert(name, (actor, dump.body.start));
            }
        }
        if dump.kind == RegionKind::Module {
            self.changes.clear();
        }
    }

    /// Those that have recast a callee of a function since it was printed at `before`.
    pub fn actors(&self, prints: Prints<'a>, before: Span) -> Vec<Actor> {
        if self.changes.is_empty() {
            return Vec::new();
        }
        let callees = prints.printer.globals_in(before.of(prints.log));
        let changes = callees.into_iter().filter_map(|name| self.changes.get(name));
        changes.filter(|(_, offset)| *offset > before.start).map(|(actor, _)| *actor).collect()
    }

    /// Whether a function no longer calls one that was recast, which the recasting does not explain.
    pub fn lost_a_call(&self, prints: Prints<'a>, before: Span, now: Span) -> bool {
        let [before, now] = [before, now].map(|span| prints.printer.globals_in(span.of(prints.log)));
        let calls = |names: Vec<&[u8]>| names.into_iter().filter(|name| self.changes.contains_key(name)).count();
        calls(now) < calls(before)
    }
}
