//! An `alloca` whose address goes nowhere, with everything that uses it.

use crate::ir::{Context, DefId, InstId, Role, UseId};
use crate::llvm::model::{Access, Instruction, Tables, Type, Value, View};
use crate::llvm::tables::opcodes::Opcode;
use crate::text::Span;

pub struct StackSlot<'a> {
    pub def: DefId,
    pub allocated: &'a Type,
    /// One of its loads and stores, which are all of one type. That need not be the allocated one: rustc's is bytes.
    pub access: Option<Access<'a>>,
    /// In the order of the text.
    pub events: Vec<(InstId, Event)>,
    /// The markers of its lifetime, and the casts that lead to them.
    pub markers: Vec<InstId>,
    /// The uses of it, and of those casts, in debug records.
    pub described: Vec<UseId>,
}

pub enum Event {
    /// Each time that the `alloca` runs, the slot is a new one.
    Allocation,
    Load(DefId),
    StoreLocal(DefId),
    StoreConstant(Span),
}

impl<'a> StackSlot<'a> {
    /// `None` unless the instruction is such an `alloca`.
    pub fn of(cx: Context<'a>, alloca: InstId) -> Option<StackSlot<'a>> {
        let View::Alloca { ty, .. } = Tables::instruction(cx, alloca)?.view() else { return None };
        let def = cx.body[alloca].def?;
        let events = vec![(alloca, Event::Allocation)];
        let mut slot =
            StackSlot { def, allocated: &ty.ty, access: None, events, markers: Vec::new(), described: Vec::new() };
        for &id in cx.uses_of(def) {
            slot.add(cx, id)?;
        }
        slot.events.sort_by_key(|(inst, _)| *inst);
        Some(slot)
    }

    fn add(&mut self, cx: Context<'a>, id: UseId) -> Option<()> {
        let inst = cx.body[id].inst;
        let Some(user) = Tables::instruction(cx, inst).filter(|it| it.access().is_some()) else {
            return self.add_marker(cx, id).or_else(|| self.add_cast(cx, inst));
        };
        let access = user.access()?;
        let is_address = access.pointer.span == cx.body[id].span;
        let is_alike = self.access.is_none_or(|first| first.ty == access.ty);
        if !is_address || user.word("volatile").is_some() || !is_alike {
            return None;
        }
        self.access.get_or_insert(access);
        let event = match user.view() {
            View::Load { .. } => Event::Load(cx.body[inst].def?),
            View::Store { value, .. } => match value.value {
                Value::Local(id) => Event::StoreLocal(cx.def_of(id)?),
                _ => Event::StoreConstant(value.span),
            },
            _ => return None,
        };
        self.events.push((inst, event));
        Some(())
    }

    fn add_marker(&mut self, cx: Context<'a>, id: UseId) -> Option<()> {
        let at = cx.body[id];
        if at.role == Role::Described {
            self.described.push(id);
            return Some(());
        }
        let name = Tables::instruction(cx, at.inst).filter(|it| it.opcode == Opcode::Call)?.intrinsic()?;
        (name.starts_with("llvm.lifetime.") || name == "llvm.fake.use").then(|| self.markers.push(at.inst))
    }

    fn add_cast(&mut self, cx: Context<'a>, inst: InstId) -> Option<()> {
        Tables::instruction(cx, inst).filter(|it| keeps_address(it))?;
        self.markers.push(inst);
        cx.uses_of(cx.body[inst].def?).iter().try_for_each(|&id| self.add_marker(cx, id))
    }
}

fn keeps_address(instruction: &Instruction) -> bool {
    match instruction.view() {
        View::ElementPointer { indices, .. } => indices.iter().all(|index| index.value.integer() == Some(0)),
        _ => matches!(instruction.opcode, Opcode::BitCast | Opcode::AddrSpaceCast),
    }
}
