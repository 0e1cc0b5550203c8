//! `uninitialised-load`: a slot is read where nothing can have written it.
//!
//! Whatever is done with a slot's address, other than to load from it, counts as a write: a callee may fill it then,
//! or keep the address and do so later.

use std::collections::VecDeque;

use super::author::Author;
use super::initialise::{self, Unset};
use super::scene::Scene;
use crate::flow::{BlockId, BlockSet, Groups, Id, NestId};
use crate::ir::{Code, Diagnostic, InstId, unquoted};
use crate::llvm::model::{Operand, Type, Value, View};
use crate::llvm::rules::attributes::OfCall;
use crate::llvm::rules::body::Site;
use crate::llvm::tables::opcodes::{Form, Opcode};

/// The searches for a write, taken together, cross no more edges than so many for each instruction.
const STEPS_PER_INSTRUCTION: usize = 64;

pub fn check<'a>(scene: &'a Scene<'a>) {
    if scene.author == Author::Optimiser {
        return;
    }
    let (loads, writes) = loads_and_writes(scene);
    if loads.is_empty() {
        return;
    }
    let count = scene.body.statements.len();
    let writes: Groups<InstId, InstId> = Groups::new(count, writes.into_iter());
    let mut search = Search { scene, steps_left: STEPS_PER_INSTRUCTION * count };
    let mut is_reported = vec![false; count];
    let mut found = Vec::new();
    for (slot, load) in loads {
        let writes = writes.get(slot.id);
        if is_reported[slot.id.index()] || plainly_follows(load, writes) || !scene.is_meant(load) {
            continue;
        }
        let reading = search.reading(load, writes);
        if let Some(reading) = reading.filter(|&reading| matters(scene, slot, load, reading)) {
            is_reported[slot.id.index()] = true;
            found.push((Unset { slot, load }, warning(slot, load, reading, writes)));
        }
    }
    if !found.is_empty() && !scene.body.sites().any(may_return_twice) {
        initialise::with_fixes(scene, found).into_iter().for_each(|warning| scene.body.checker.note(warning));
    }
}

/// Each with its slot, in the order of the text.
type Loads<'a> = Vec<(Site<'a>, Site<'a>)>;
type Writes = Vec<(InstId, InstId)>;

fn loads_and_writes<'a>(scene: &'a Scene<'a>) -> (Loads<'a>, Writes) {
    let mut loads = Vec::new();
    let mut writes = Vec::new();
    for site in scene.body.sites() {
        let addresses = site.instruction.all_operands();
        let addresses = addresses.filter(|it| matches!(it.value, Value::Local(_)) && scene.types.is_pointer(&it.ty));
        for slot in addresses.filter_map(|address| scene.slot(address)) {
            if site.instruction.opcode == Opcode::Load {
                loads.push((slot, site));
            } else if scene.slot_stepped_into(site).is_none() && !site.marks_lifetime() {
                writes.push((slot.id, site.id));
            }
        }
    }
    (loads, writes)
}

/// Nearly every load follows its slot's first write, or the one above it, on every path.
fn plainly_follows(load: Site<'_>, writes: &[InstId]) -> bool {
    let cx = load.body.cx;
    let above = &writes[..writes.partition_point(|&write| write < load.id)];
    let dominates = |write: &InstId| cx.dominators.dominates(cx.body[*write].block, cx.body[load.id].block);
    above.first().is_some_and(dominates) || above.last().is_some_and(dominates)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reading {
    /// There is no write at all.
    Unwritten,
    /// No write comes before it.
    Early,
    /// It comes before every write, and a loop leads from one of them back to it.
    FirstRound,
}

struct Search<'a> {
    scene: &'a Scene<'a>,
    steps_left: usize,
}

impl Search<'_> {
    /// `None` if the load may follow a write whenever it runs, or if that takes too long to tell.
    fn reading(&mut self, load: Site<'_>, writes: &[InstId]) -> Option<Reading> {
        if writes.is_empty() {
            return Some(Reading::Unwritten);
        }
        let body = &self.scene.body.cx.body;
        let home = body[load.id].block;
        if !self.dominates_all(home, writes)? {
            return (!self.is_reached(home, writes)?).then_some(Reading::Early);
        }
        let cycles = self.scene.paths().cycles()?;
        let around = cycles.outermost(home);
        let leads_back = |write: &InstId| around != NestId::OUTSIDE && cycles.outermost(body[*write].block) == around;
        Some(if writes.iter().any(leads_back) { Reading::FirstRound } else { Reading::Early })
    }

    fn dominates_all(&mut self, home: BlockId, writes: &[InstId]) -> Option<bool> {
        for &write in writes {
            self.steps_left = self.steps_left.checked_sub(1)?;
            if !self.scene.paths().dominators.dominates(home, self.scene.body.cx.body[write].block) {
                return Some(false);
            }
        }
        Some(true)
    }

    /// Whether a path leads from a block with a write to the start of `home`.
    fn is_reached(&mut self, home: BlockId, writes: &[InstId]) -> Option<bool> {
        let body = &self.scene.body.cx.body;
        let has_write = |block: &BlockId| writes.binary_search_by_key(block, |&write| body[write].block).is_ok();
        let mut seen = BlockSet::default();
        let mut pending = VecDeque::from([home]);
        while let Some(block) = pending.pop_front() {
            for &source in self.scene.paths().cfg.predecessors(block) {
                self.steps_left = self.steps_left.checked_sub(1)?;
                if has_write(&source) {
                    return Some(true);
                }
                let is_new = seen.insert(source);
                if is_new {
                    pending.push_back(source);
                }
            }
        }
        Some(false)
    }
}

/// Garbage does no harm until something depends on it.
fn matters<'a>(scene: &'a Scene<'a>, slot: Site<'a>, load: Site<'a>, reading: Reading) -> bool {
    let Some(held) = slot.instruction.ty.as_ref().map(|it| &it.ty) else { return false };
    let is_struct = scene.types.structure(held.innermost()).is_some();
    let is_buffer = matches!(held, Type::Array(array) if array.1 == Type::Integer(8));
    let depends = |(span, user): (_, Site<'a>)| match (user.instruction.view(), user.instruction.opcode) {
        // These fill a value part by part, as `and` does a bit-field.
        (View::InsertValue { aggregate: whole, .. } | View::InsertElement { vector: whole, .. }, _) => {
            whole.span != span
        }
        (_, Opcode::ShuffleVector | Opcode::Freeze) => false,
        (_, Opcode::And) if is_struct || is_buffer => false,
        // C may copy and pass a struct that it has not filled, or that has no members.
        (View::Store { .. } | View::Return { .. } | View::Call { .. }, _) if is_struct => scene.author != Author::Clang,
        (_, opcode) if is_struct && opcode.form() == Form::Cast => scene.author != Author::Clang,
        (View::Store { pointer, .. }, _) if scene.slot(pointer).is_some_and(|it| it.id == slot.id) => false,
        (View::Return { .. }, _) => !is_missing_return(scene, slot),
        // A loop may carry a value along that only its later rounds look at.
        (_, Opcode::Store | Opcode::Phi | Opcode::Select) => reading != Reading::FirstRound,
        _ => true,
    };
    let Some(access) = load.instruction.access() else { return false };
    // To call through a pointer to a member, C++ looks for a table of virtual functions even in a class without one.
    let may_seek_table = scene.author == Author::Clang
        && is_struct
        && scene.types.is_pointer(access.ty)
        && is_moved_by_bytes(scene, access.pointer);
    let is_empty = scene.sizes.accessed(access.ty) == Some(0);
    load.instruction.word("volatile").is_none() && !is_empty && !may_seek_table && load.users().any(depends)
}

/// Whether an address comes from an offset in bytes, and not from the name of a field.
fn is_moved_by_bytes<'a>(scene: &'a Scene<'a>, pointer: &'a Operand) -> bool {
    scene.steps(pointer).iter().any(|step| step.addressed().is_some_and(|it| *it.ty == Type::Integer(8)))
}

/// A C function may lack its `return`, as after a call that never comes back. clang then reads its first slot.
fn is_missing_return(scene: &Scene<'_>, slot: Site<'_>) -> bool {
    let cx = scene.body.cx;
    let name = cx.body[slot.id].def.and_then(|def| cx.name_of(def));
    let is_result = match name.as_ref().and_then(|name| name.text()) {
        Some(name) => name == "retval",
        None => slot.id == InstId::new(0) && initialise::unused_parameters(cx).next().is_none(),
    };
    scene.author == Author::Clang && is_result
}

/// After `setjmp`, control takes paths that the graph does not have.
fn may_return_twice(site: Site<'_>) -> bool {
    let Some(Value::Global(callee)) = site.instruction.call().map(|call| &call.callee.value) else { return false };
    callee.name.text().is_some_and(|name| unquoted(name).ends_with("setjmp"))
        || OfCall::new(site).is_some_and(|call| call.has("returns_twice") == Some(true))
}

fn warning(slot: Site<'_>, load: Site<'_>, reading: Reading, writes: &[InstId]) -> Diagnostic {
    let name = slot.name();
    let message = match reading {
        Reading::Unwritten => format!("nothing is ever stored in `{name}`, so this reads garbage"),
        Reading::Early => format!("no store to `{name}` can come before this, so it reads garbage"),
        Reading::FirstRound => {
            format!("nothing is stored in `{name}` before this loop, so its first round reads garbage")
        }
    };
    let span = load.instruction.access().map_or(load.span(), |access| access.pointer.span);
    let warning =
        Diagnostic::new(Code::UninitialisedLoad, span, message).related(slot.span(), "a new slot holds no value");
    let later = writes.iter().find(|&&write| write > load.id).or(writes.first());
    match later {
        Some(&write) => warning.related(load.body.cx.body[write].span, "this may write it, but not before"),
        None => warning,
    }
}
