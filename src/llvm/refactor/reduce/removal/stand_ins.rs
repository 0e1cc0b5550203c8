//! What takes the place of each deleted value: an operand of its type, or else a placeholder.

use rustc_hash::{FxHashMap, FxHashSet};

use super::dependants::is_swift_error;
use super::plan::Removal;
use crate::ir::{Context, DefId, InstId, InstKind, Point, Rewrite, Role};
use crate::llvm::model::{Tables, Type, Value};
use crate::llvm::typing::ResultTypes;
use crate::rules::edit::Operand;
use crate::text::Span;

pub struct StandIns<'a> {
    cx: Context<'a>,
    chosen: FxHashMap<DefId, Operand>,
    /// The constants that name the deleted block.
    addresses: FxHashSet<Span>,
}

impl<'a> StandIns<'a> {
    pub fn new(removal: &Removal<'a>, addresses: FxHashSet<Span>) -> StandIns<'a> {
        let cx = removal.cx;
        let defs = removal.insts.iter().filter_map(|&inst| Some((inst, cx.body[inst].def?)));
        let chosen = defs.clone().map(|(_, def)| (def, placeholder(cx, def))).collect();
        let mut stand_ins = StandIns { cx, chosen, addresses };
        // In the order of the text, so that a chain of deleted values ends at what the first was computed from.
        for (inst, def) in defs {
            if let Some(operand) = stand_ins.operand_for(inst, def) {
                stand_ins.chosen.insert(def, operand);
            }
        }
        stand_ins
    }

    /// What is written for a value afterwards.
    pub fn of(&self, value: Operand) -> Operand {
        match value {
            Operand::Local(def) => self.chosen.get(&def).cloned().unwrap_or(value),
            Operand::Written(span) if self.addresses.contains(&span) => Operand::placeholder(self.cx),
            _ => value,
        }
    }

    pub fn rewrite(&self, removal: &Removal<'_>, rewrite: &mut Rewrite) {
        let cx = self.cx;
        for (&def, stand_in) in &self.chosen {
            for at in cx.uses_of(def).iter().map(|&id| cx.body[id]).filter(|at| !removal.insts.contains(&at.inst)) {
                let user = Tables::instruction(cx, at.inst).and_then(|it| it.intrinsic());
                let text = match at.role {
                    // The variable does not have the operand's value, so a debugger is told of none.
                    Role::Described => cx.typing.placeholder().into(),
                    _ if user == Some("llvm.localescape") => "null".into(),
                    _ => stand_in.snippet(),
                };
                rewrite.replace(at.span, text);
            }
        }
    }

    /// A local is preferred to a constant, since it keeps the uses from being folded away.
    fn operand_for(&self, inst: InstId, def: DefId) -> Option<Operand> {
        let cx = self.cx;
        let ty = Some(ResultTypes::of(&cx).get(def)).filter(|ty| ty.is_known() && **ty != Type::Token)?;
        let alike = Tables::instruction(cx, inst)?.operands.iter().filter(|operand| operand.ty == *ty);
        let operands = alike.filter_map(|operand| match operand.value {
            Value::Local(id) => cx.def_of(id).filter(|&it| self.serves_all_uses(it, inst)).map(Operand::Local),
            _ => Some(Operand::Written(operand.span)),
        });
        operands.map(|operand| self.of(operand)).min_by_key(|operand| match operand {
            Operand::Local(_) => 0,
            Operand::Written(_) => 1,
            Operand::Constant(_) => 2,
        })
    }

    fn serves_all_uses(&self, operand: DefId, inst: InstId) -> bool {
        let cx = self.cx;
        let is_beside = cx.inst_of(operand).is_some_and(|it| cx.body[it].block == cx.body[inst].block);
        let is_of_last_round = cx.body[inst].kind == InstKind::Phi && is_beside;
        !is_of_last_round && cx.is_available(operand, Point::Before(inst)) && !is_swift_error(cx, operand)
    }
}

fn placeholder(cx: Context<'_>, def: DefId) -> Operand {
    match ResultTypes::of(&cx).get(def) {
        Type::Token => Operand::Constant("none".to_owned()),
        _ => Operand::placeholder(cx),
    }
}
