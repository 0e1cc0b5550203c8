//! An instruction's parts, by name. No other file knows at which position an operand stands.

use super::{AddressSpace, Call, Extra, Instruction, Number, Operand, Type, Value, Written};
use crate::llvm::tables::opcodes::{Form, Opcode};
use crate::text::Span;

#[derive(Clone, Copy)]
pub enum View<'a> {
    Return {
        value: Option<&'a Operand>,
    },
    Jump {
        target: &'a Operand,
    },
    Branch {
        condition: &'a Operand,
        then: &'a Operand,
        otherwise: &'a Operand,
    },
    Switch(Switch<'a>),
    IndirectBranch {
        address: &'a Operand,
        targets: &'a [Operand],
    },
    /// `call`, `invoke` or `callbr`. `ty` is its result or its function type.
    Call {
        call: &'a Call,
        ty: &'a Written,
        arguments: &'a [Operand],
        targets: &'a [Operand],
    },

    Resume {
        exception: &'a Operand,
    },
    CatchSwitch {
        parent: &'a Operand,
        handlers: &'a [Operand],
        unwind: Option<&'a Operand>,
    },
    CatchReturn {
        pad: &'a Operand,
        target: &'a Operand,
    },
    CleanupReturn {
        pad: &'a Operand,
        unwind: Option<&'a Operand>,
    },
    /// `catchpad` or `cleanuppad`.
    Funclet {
        parent: &'a Operand,
    },
    /// `clauses` has an operand for each `catch` and `filter`.
    LandingPad {
        ty: &'a Written,
        clauses: &'a [Operand],
    },

    /// `fneg` or `freeze`.
    Unary {
        operand: &'a Operand,
    },
    Binary {
        left: &'a Operand,
        right: &'a Operand,
    },
    Compare {
        left: &'a Operand,
        right: &'a Operand,
    },
    Cast {
        from: &'a Operand,
        to: &'a Written,
    },
    Select {
        condition: &'a Operand,
        then: &'a Operand,
        otherwise: &'a Operand,
    },
    Phi {
        ty: &'a Written,
        values: &'a [Operand],
    },
    VaArg {
        ty: &'a Written,
    },

    ExtractElement {
        vector: &'a Operand,
        index: &'a Operand,
    },
    InsertElement {
        vector: &'a Operand,
        element: &'a Operand,
        index: &'a Operand,
    },
    Shuffle {
        first: &'a Operand,
        second: &'a Operand,
        mask: &'a Operand,
    },
    ExtractValue {
        aggregate: &'a Operand,
        indices: &'a [Number],
    },
    InsertValue {
        aggregate: &'a Operand,
        value: &'a Operand,
        indices: &'a [Number],
    },

    Alloca {
        ty: &'a Written,
        count: Option<&'a Operand>,
        space: AddressSpace,
    },
    Load {
        ty: &'a Written,
        pointer: &'a Operand,
    },
    Store {
        value: &'a Operand,
        pointer: &'a Operand,
    },
    CompareExchange {
        pointer: &'a Operand,
        expected: &'a Operand,
        new: &'a Operand,
    },
    AtomicUpdate {
        pointer: &'a Operand,
        value: &'a Operand,
    },
    Fence,
    ElementPointer {
        ty: &'a Written,
        base: &'a Operand,
        indices: &'a [Operand],
    },

    /// `unreachable`, or an instruction that lacks a part, which is reported as that.
    Other,
}

#[derive(Clone, Copy)]
pub struct Switch<'a> {
    pub condition: &'a Operand,
    pub default: &'a Operand,
    cases: &'a [[Operand; 2]],
}

#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub value: &'a Operand,
    pub target: &'a Operand,
}

impl<'a> Switch<'a> {
    pub fn cases(self) -> impl Iterator<Item = Case<'a>> {
        self.cases.iter().map(|[value, target]| Case { value, target })
    }

    /// The case whose label is written at `span`.
    pub fn case_at(self, span: Span) -> Option<Case<'a>> {
        let [value, target] = &self.cases[self.cases.binary_search_by_key(&span, |[_, target]| target.span).ok()?];
        Some(Case { value, target })
    }
}

/// What an instruction reads or writes.
#[derive(Clone, Copy)]
pub struct Access<'a> {
    pub pointer: &'a Operand,
    /// Of what lies there.
    pub ty: &'a Type,
    pub ty_span: Span,
}

/// How control enters a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Ordinary,
    Unwind,
    /// From a `catchswitch` to one of its handlers.
    Handler,
}

impl Instruction {
    pub fn view(&self) -> View<'_> {
        use Opcode::*;
        let ty = self.ty.as_ref();
        match (self.opcode, &self.operands[..], ty) {
            (Ret, values, _) => View::Return { value: values.first() },
            (Br, [target], _) => View::Jump { target },
            (Br, [condition, then, otherwise], _) => View::Branch { condition, then, otherwise },
            (Switch, [condition, default, cases @ ..], _) => {
                View::Switch(self::Switch { condition, default, cases: cases.as_chunks().0 })
            }
            (IndirectBr, [address, targets @ ..], _) => View::IndirectBranch { address, targets },
            (Call | Invoke | CallBr, operands, Some(ty)) if let Some(call) = self.call() => {
                let (arguments, targets) = operands.split_at(call.argument_count as usize);
                View::Call { call, ty, arguments, targets }
            }
            (Resume, [exception], _) => View::Resume { exception },
            (CatchSwitch, [parent, handlers @ .., unwind], _)
                if matches!(self.extra.as_deref(), Some(Extra::Unwinds)) =>
            {
                View::CatchSwitch { parent, handlers, unwind: Some(unwind) }
            }
            (CatchSwitch, [parent, handlers @ ..], _) => View::CatchSwitch { parent, handlers, unwind: None },
            (CatchRet, [pad, target], _) => View::CatchReturn { pad, target },
            (CleanupRet, [pad, unwind @ ..], _) => View::CleanupReturn { pad, unwind: unwind.first() },
            (CatchPad | CleanupPad, [parent, ..], _) => View::Funclet { parent },
            (LandingPad, clauses, Some(ty)) => View::LandingPad { ty, clauses },
            (FNeg | Freeze, [operand], _) => View::Unary { operand },
            (Select, [condition, then, otherwise], _) => View::Select { condition, then, otherwise },
            (Phi, values, Some(ty)) => View::Phi { ty, values },
            (VaArg, _, Some(ty)) => View::VaArg { ty },
            (ExtractElement, [vector, index], _) => View::ExtractElement { vector, index },
            (InsertElement, [vector, element, index], _) => View::InsertElement { vector, element, index },
            (ShuffleVector, [first, second, mask], _) => View::Shuffle { first, second, mask },
            (ExtractValue, [aggregate], _) => View::ExtractValue { aggregate, indices: self.indices() },
            (InsertValue, [aggregate, value], _) => View::InsertValue { aggregate, value, indices: self.indices() },
            (Alloca, count, Some(ty)) => View::Alloca { ty, count: count.first(), space: self.address_space() },
            (Load, [pointer], Some(ty)) => View::Load { ty, pointer },
            (Store, [value, pointer], _) => View::Store { value, pointer },
            (CmpXchg, [pointer, expected, new], _) => View::CompareExchange { pointer, expected, new },
            (AtomicRmw, [pointer, value], _) => View::AtomicUpdate { pointer, value },
            (Fence, ..) => View::Fence,
            (GetElementPtr, [base, indices @ ..], Some(ty)) => View::ElementPointer { ty, base, indices },
            (opcode, [left, right], _) if opcode.form() == Form::Binary => View::Binary { left, right },
            (opcode, [left, right], _) if opcode.form() == Form::Compare => View::Compare { left, right },
            (opcode, [from], Some(to)) if opcode.form() == Form::Cast => View::Cast { from, to },
            _ => View::Other,
        }
    }

    /// Whether the typed operand at a position names a block that control may go to. The first of a `br`
    /// does so only if it is the only one, which its type tells.
    pub fn has_target_at(opcode: Opcode, position: usize) -> bool {
        match opcode {
            Opcode::Br | Opcode::IndirectBr => position > 0,
            // The condition and the default are a pair, as each case is.
            Opcode::Switch => position % 2 == 1,
            Opcode::Invoke | Opcode::CallBr | Opcode::CatchSwitch | Opcode::CatchRet | Opcode::CleanupRet => true,
            _ => false,
        }
    }

    /// The blocks that control may go to, in the order of the text.
    pub fn edges(&self) -> Vec<(Edge, &Operand)> {
        let ordinary = |target| (Edge::Ordinary, target);
        let unwinding = |target| (Edge::Unwind, target);
        match self.view() {
            View::Jump { target } | View::CatchReturn { target, .. } => vec![ordinary(target)],
            View::Branch { then, otherwise, .. } => vec![ordinary(then), ordinary(otherwise)],
            View::Switch(switch) => {
                [switch.default].into_iter().chain(switch.cases().map(|it| it.target)).map(ordinary).collect()
            }
            View::Call { targets: [normal, unwind], .. } if self.opcode == Opcode::Invoke => {
                vec![ordinary(normal), unwinding(unwind)]
            }
            View::IndirectBranch { targets, .. } | View::Call { targets, .. } => targets.iter().map(ordinary).collect(),
            View::CatchSwitch { handlers, unwind, .. } => {
                handlers.iter().map(|handler| (Edge::Handler, handler)).chain(unwind.map(unwinding)).collect()
            }
            View::CleanupReturn { unwind, .. } => Vec::from_iter(unwind.map(unwinding)),
            _ => Vec::new(),
        }
    }

    /// `None` unless it is a load, a store or an atomic update.
    pub fn access(&self) -> Option<Access<'_>> {
        match self.view() {
            View::Load { ty, pointer } => Some(Access { pointer, ty: &ty.ty, ty_span: ty.span }),
            View::Store { value, pointer }
            | View::AtomicUpdate { pointer, value }
            | View::CompareExchange { pointer, expected: value, .. } => {
                Some(Access { pointer, ty: &value.ty, ty_span: value.ty_span })
            }
            _ => None,
        }
    }

    /// The same, or what a `getelementptr` indexes.
    pub fn addressed(&self) -> Option<Access<'_>> {
        match self.view() {
            View::ElementPointer { ty, base, .. } => Some(Access { pointer: base, ty: &ty.ty, ty_span: ty.span }),
            _ => self.access(),
        }
    }

    /// The token after `within` or `from`.
    pub fn token(&self) -> Option<&Operand> {
        match self.view() {
            View::CatchSwitch { parent, .. } | View::Funclet { parent } => Some(parent),
            View::CatchReturn { pad, .. } | View::CleanupReturn { pad, .. } => Some(pad),
            _ => None,
        }
    }

    /// What a constant expression casts, offsets or computes with in the first place.
    pub fn base(&self) -> Option<&Operand> {
        self.operands.first()
    }

    /// Whether a constant expression is surely not the address of a global itself, even after LLVM has folded it.
    pub fn is_other_address(&self) -> bool {
        let is_step = |index: &Operand| index.value.integer().is_some_and(|it| it != 0 && it.unsigned_abs() < 128);
        match self.view() {
            View::ElementPointer { base, indices, .. } => {
                matches!(base.value, Value::Global(_)) && indices.iter().any(is_step)
            }
            View::Cast { from, .. } => from.value.integer().is_some(),
            _ => false,
        }
    }

    fn indices(&self) -> &[Number] {
        match self.extra.as_deref() {
            Some(Extra::Indices(indices)) => indices,
            _ => &[],
        }
    }

    fn address_space(&self) -> AddressSpace {
        match self.extra.as_deref() {
            Some(Extra::AddressSpace(space)) => *space,
            _ => AddressSpace::Number(0),
        }
    }
}
