//! The control flow that is left once each branch on a constant is taken for a jump.

use std::cell::OnceCell;

use crate::flow::{BlockId, BlockSet, Cfg, Cycles, Dominators};
use crate::llvm::literals::integer;
use crate::llvm::model::{Operand, Value, View};
use crate::llvm::rules::body::{Body, Site};
use crate::llvm::tables::opcodes::{self, Opcode};

/// A condition is followed through so many instructions.
const DEEPEST: u32 = 5;
/// A slot with more uses is not taken for a constant.
const MOST_USERS: usize = 16;

pub struct Paths {
    pub cfg: Cfg,
    pub dominators: Dominators,
    inevitable: BlockSet,
    cycles: OnceCell<Option<Cycles>>,
}

impl Paths {
    pub fn new(body: &Body<'_>) -> Paths {
        let written = &body.cx.cfg;
        let mut edges = Vec::new();
        for block in written.blocks() {
            match only_target(body, block) {
                Some(target) => edges.push((block, target)),
                None => edges.extend(written.successors(block).iter().map(|&target| (block, target))),
            }
        }
        let cfg = Cfg::new(written.block_count(), &edges);
        let next = |block: &BlockId| if let [only] = cfg.successors(*block) { Some(*only) } else { None };
        let inevitable = std::iter::successors(Some(BlockId::ENTRY), next).take(cfg.block_count()).collect();
        Paths { dominators: Dominators::new(&cfg), cfg, inevitable, cycles: OnceCell::new() }
    }

    /// `None` if they are too tangled to find in time.
    pub fn cycles(&self) -> Option<&Cycles> {
        self.cycles.get_or_init(|| Cycles::new(&self.cfg)).as_ref()
    }

    /// Whether control comes to a block before it meets any choice.
    pub fn is_inevitable(&self, block: BlockId) -> bool {
        self.inevitable.contains(&block)
    }
}

fn only_target(body: &Body<'_>, block: BlockId) -> Option<BlockId> {
    let target = match body.site(body.cx.body.terminator(block)?)?.instruction.view() {
        View::Branch { condition, then, otherwise } => match constant(body, condition, DEEPEST)? {
            0 => otherwise,
            _ => then,
        },
        View::Switch(switch) => {
            let value = constant(body, switch.condition, DEEPEST)?;
            let taken = switch.cases().find(|case| constant(body, case.value, 0) == Some(value));
            taken.map_or(switch.default, |case| case.target)
        }
        _ => return None,
    };
    body.block_of(target)
}

/// An integer's value, with a sign, if it plainly has one.
fn constant(body: &Body<'_>, operand: &Operand, depth: u32) -> Option<i128> {
    let bits = |operand: &Operand| u32::try_from(body.checker.types.bits(&operand.ty)?).ok();
    if !matches!(operand.value, Value::Local(_)) {
        return operand.signed(bits(operand)?);
    }
    let depth = depth.checked_sub(1)?;
    let site = body.origin(operand).result()?;
    match (site.instruction.opcode, site.instruction.view()) {
        (Opcode::ICmp, View::Compare { left, right }) => {
            let left = constant(body, left, depth)?;
            let right = constant(body, right, depth)?;
            holds(site.instruction.words.last()?.text, left, right).map(|it| -i128::from(it))
        }
        (Opcode::Xor, View::Binary { left, right }) => {
            Some(constant(body, left, depth)? ^ constant(body, right, depth)?)
        }
        (Opcode::Trunc | Opcode::SExt, View::Cast { from, .. }) => {
            Some(integer::signed(constant(body, from, depth)? as u128, bits(operand)?))
        }
        (Opcode::ZExt, View::Cast { from, .. }) => constant(body, from, depth).filter(|&it| it >= 0),
        (_, View::Load { pointer, .. }) => {
            let stored = only_stored(body.origin(pointer).result()?).filter(|it| it.ty == operand.ty)?;
            constant(body, stored, depth)
        }
        (_, View::Call { arguments: [value, ..], .. }) if site.intrinsic()?.starts_with("llvm.expect.") => {
            constant(body, value, depth)
        }
        _ => None,
    }
}

/// What a slot holds, if it is stored once and otherwise only loaded, as a local constant is at `-O0`.
fn only_stored<'a>(slot: Site<'a>) -> Option<&'a Operand> {
    if slot.instruction.opcode != Opcode::Alloca || slot.users().nth(MOST_USERS).is_some() {
        return None;
    }
    let mut others = slot.users().filter(|(_, user)| user.instruction.opcode != Opcode::Load);
    let (span, user) = others.next()?;
    let View::Store { value, pointer } = user.instruction.view() else { return None };
    (pointer.span == span && others.next().is_none()).then_some(value)
}

fn holds(predicate: &str, left: i128, right: i128) -> Option<bool> {
    let order = if predicate.starts_with('u') { (left as u128).cmp(&(right as u128)) } else { left.cmp(&right) };
    opcodes::satisfies(predicate, order)
}
