//! Where an address points, as far as offsets and casts tell. Nothing is followed through memory, a phi or a call.

use super::scene::Scene;
use crate::ir::{Diagnostic, Key};
use crate::llvm::model::{GlobalKind, GlobalSummary, Instruction, Operand, Type, Value, View};
use crate::llvm::rules::body::Site;
use crate::llvm::tables::opcodes::Opcode;

/// An address is followed back through so many offsets and casts.
const MOST_STEPS: usize = 16;

#[derive(Clone, Copy)]
pub enum Base<'a> {
    Object(Object<'a>),
    /// The literal `null`, `undef` or `poison`.
    Nothing(&'a Operand),
}

#[derive(Clone, Copy)]
pub enum Object<'a> {
    /// An `alloca`.
    Slot(Site<'a>),
    Global(&'a Key, &'a GlobalSummary),
}

/// A constant array of bytes, from some position on.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub key: &'a Key,
    pub whole: &'a [u8],
    pub start: usize,
}

impl<'a> Text<'a> {
    /// What C reads there. `None` if no NUL follows.
    pub fn up_to_nul(self) -> Option<&'a [u8]> {
        let rest = &self.whole[self.start..];
        Some(&rest[..memchr::memchr(0, rest)?])
    }
}

impl<'a> Scene<'a> {
    pub fn base(&self, pointer: &'a Operand) -> Option<Base<'a>> {
        self.follow(pointer, |_| {})
    }

    pub fn object(&self, pointer: &'a Operand) -> Option<Object<'a>> {
        match self.base(pointer)? {
            Base::Object(object) => Some(object),
            Base::Nothing(_) => None,
        }
    }

    pub fn slot(&self, pointer: &'a Operand) -> Option<Site<'a>> {
        match self.object(pointer)? {
            Object::Slot(slot) => Some(slot),
            Object::Global(..) => None,
        }
    }

    /// The slot into which an instruction's result points, if that result can be followed back to it.
    pub fn slot_stepped_into(&self, site: Site<'a>) -> Option<Site<'a>> {
        let mut steps = 1;
        match self.follow(stepped_from(self, site.instruction)?, |_| steps += 1)? {
            Base::Object(Object::Slot(slot)) if steps <= MOST_STEPS => Some(slot),
            _ => None,
        }
    }

    /// The offsets and casts between an address and its base, from the base on.
    pub fn steps(&self, pointer: &'a Operand) -> Vec<&'a Instruction> {
        let mut steps = Vec::new();
        self.follow(pointer, |step| steps.push(step));
        steps.reverse();
        steps
    }

    /// From its base, in bytes. A huge one may wrap around, and so is unknown.
    pub fn offset(&self, pointer: &'a Operand) -> Option<i64> {
        let mut sum = Some(0i128);
        self.follow(pointer, |step| {
            if let View::ElementPointer { ty, indices, .. } = step.view() {
                sum = sum.and_then(|sum| sum.checked_add(self.sizes.offset(&ty.ty, indices)?));
            }
        });
        i32::try_from(sum?).ok().map(i64::from)
    }

    /// The type of the variable that an address points at the start of, if that holds one number or address.
    pub fn variable_at(&self, pointer: &'a Operand) -> Option<&'a Type> {
        let ty = self.types.resolve(self.object(pointer)?.ty()?);
        let is_scalar = matches!(ty, Type::Integer(_) | Type::Float(_) | Type::Pointer(..));
        (is_scalar && self.offset(pointer)? == 0).then_some(ty)
    }

    /// The constant string into which an address points.
    pub fn string_at(&self, pointer: &'a Operand) -> Option<Text<'a>> {
        let Object::Global(key, global) = self.object(pointer)? else { return None };
        let whole = global.storage.string.as_deref()?;
        let start = usize::try_from(self.offset(pointer)?).ok().filter(|&start| start <= whole.len())?;
        Some(Text { key, whole, start })
    }

    fn follow(&self, mut pointer: &'a Operand, mut visit: impl FnMut(&'a Instruction)) -> Option<Base<'a>> {
        for _ in 0..=MOST_STEPS {
            let step = match &pointer.value {
                Value::Null | Value::Zero | Value::Undef | Value::Poison => return Some(Base::Nothing(pointer)),
                Value::Global(key) => {
                    let global = self.types.global(key).filter(|it| it.kind == GlobalKind::Variable)?;
                    return Some(Base::Object(Object::Global(key, global)));
                }
                Value::Expression(expression) => expression,
                _ => match self.body.origin(pointer).result()? {
                    slot if slot.instruction.opcode == Opcode::Alloca => return Some(Base::Object(Object::Slot(slot))),
                    other => other.instruction,
                },
            };
            pointer = stepped_from(self, step)?;
            visit(step);
        }
        None
    }
}

/// The address that an instruction offsets or casts, if it makes one address of it.
fn stepped_from<'a>(scene: &Scene<'_>, instruction: &'a Instruction) -> Option<&'a Operand> {
    if !matches!(instruction.opcode, Opcode::GetElementPtr | Opcode::BitCast | Opcode::AddrSpaceCast) {
        return None;
    }
    let base = instruction.base().filter(|base| scene.types.is_pointer(&base.ty))?;
    instruction.operands.iter().all(|operand| scene.types.length(&operand.ty).is_none()).then_some(base)
}

impl<'a> Object<'a> {
    /// For a message.
    pub fn name(self) -> String {
        match self {
            Object::Slot(slot) => slot.name(),
            Object::Global(key, _) => key.to_string(),
        }
    }

    /// `None` for an `alloca` of several.
    pub fn ty(self) -> Option<&'a Type> {
        match self {
            Object::Slot(slot) => match slot.instruction.view() {
                View::Alloca { ty, count, .. } => {
                    count.is_none_or(|it| it.value.integer() == Some(1)).then_some(&ty.ty)
                }
                _ => None,
            },
            Object::Global(_, global) => Some(&global.ty),
        }
    }

    /// A global of no bytes is only a mark for what follows it.
    pub fn bytes(self, scene: &Scene<'a>) -> Option<u64> {
        match self {
            Object::Slot(slot) => {
                let View::Alloca { ty, count, .. } = slot.instruction.view() else { return None };
                let count = count.map_or(Some(1), |count| u64::try_from(count.value.integer()?).ok())?;
                scene.sizes.allocated(&ty.ty)?.checked_mul(count)
            }
            Object::Global(_, global) => {
                scene.sizes.allocated(&global.ty).filter(|&it| it > 0 && global.storage.is_bounded)
            }
        }
    }

    /// Adds its place to a warning.
    pub fn related_to(self, warning: Diagnostic, message: impl Into<String>) -> Diagnostic {
        match self {
            Object::Slot(slot) => warning.related(slot.span(), message),
            Object::Global(key, _) => warning.related_symbol(key.clone(), message),
        }
    }
}
