//! Each use of a local value writes its type again. This checks that it is the same one.
//!
//! One wrong type disagrees with many others: `add i64` among `i32`s with its operands and with
//! every use of its result. So the disagreements are first collected, and then blamed on as few
//! places as explain them.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::redefine::{Rank, redefine};
use super::respell::{Fit, Respelling, wanted_type};
use super::{slotless, unloaded};
use crate::flow::Id;
use crate::ir::{Code, Context, DefId, Diagnostic, InstId, InstKind, Role, Site, UseId};
use crate::llvm::edit::{Offers, suits};
use crate::llvm::model::{Instruction, Operand, Statement, Type, Types, Value, View};
use crate::llvm::rules::body::Body;
use crate::llvm::rules::checker::Checker;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::{ResultTypes, intended_result};
use crate::text::Span;

#[derive(Clone, Copy)]
struct Disagreement<'a> {
    inst: InstId,
    at: UseId,
    def: DefId,
    operand: &'a Operand,
}

/// Gives the instructions that have an operand of the wrong type.
pub fn check(body: &Body<'_>) -> FxHashSet<InstId> {
    let Body { checker, cx, statements, .. } = *body;
    let types = checker.types;
    let results = ResultTypes::of(&cx);
    let mut disagreements = Vec::new();
    for (inst, statement) in cx.body.inst_ids().iter().zip(statements) {
        statement.visit_locals(|operand, at| {
            // A label where a value belongs, or the reverse, is for the rules on names.
            let value = cx
                .def_of(at)
                .filter(|&def| !types.same(results.get(def), &operand.ty) && *results.get(def) != Type::Label);
            if let Some(def) = value.filter(|_| !matches!(cx.body[at].role, Role::Target | Role::Label))
                && !is_intended(body, def, &operand.ty)
            {
                disagreements.push(Disagreement { inst, at, def, operand });
            }
        });
    }
    let mistyped = disagreements.iter().map(|it| it.inst).collect();
    let disagreements = apart_from_slots(body, &disagreements);
    if !disagreements.is_empty() {
        let wrong = disagreements.iter().map(|it| it.at).collect();
        let blame = Blame { checker, cx, types, results, statements, wrong };
        checker.note_all(|found| blame.report(&disagreements, found));
    }
    mistyped
}

/// Reports where a slot stands for its value or a value for its slot, and gives the other disagreements.
fn apart_from_slots<'a>(body: &Body<'_>, disagreements: &[Disagreement<'a>]) -> Vec<Disagreement<'a>> {
    let Body { checker, cx, .. } = *body;
    let mut others = Vec::new();
    let mut taken_for_slots: BTreeMap<DefId, Vec<UseId>> = BTreeMap::new();
    for group in disagreements.chunk_by(|one, next| one.inst == next.inst) {
        let site = body.site(group[0].inst);
        match (site.and_then(unloaded::error), site, group) {
            (Some(error), _, _) => checker.note(error),
            (None, Some(site), [it])
                if slotless::is_taken_for_slot(
                    checker.types,
                    site.instruction,
                    it.operand,
                    ResultTypes::of(&cx).get(it.def),
                ) =>
            {
                taken_for_slots.entry(it.def).or_default().push(it.at);
            }
            _ => others.extend_from_slice(group),
        }
    }
    taken_for_slots.into_iter().for_each(|(def, uses)| checker.note(slotless::error(cx, def, uses)));
    others
}

/// Whether a result would have the type `ty` if its instruction agreed with its typed pointer. The instruction
/// then has an error of its own.
fn is_intended(body: &Body<'_>, def: DefId, ty: &Type) -> bool {
    let Checker { source, types, .. } = body.checker;
    let Site::Inst(inst) = body.cx.body[def].site else { return false };
    let instruction = body.statements[inst.index()].instruction().filter(|_| types.compares_pointees());
    instruction.and_then(|it| intended_result(source, types, it)).is_some_and(|result| types.same(&result, ty))
}

struct Blame<'a> {
    checker: Checker<'a>,
    cx: Context<'a>,
    types: &'a Types<'a>,
    results: &'a ResultTypes,
    statements: &'a [Statement],
    wrong: FxHashSet<UseId>,
}

impl Blame<'_> {
    fn report(&self, disagreements: &[Disagreement<'_>], found: &mut Vec<Diagnostic>) {
        let by_inst: Vec<&[Disagreement<'_>]> = disagreements.chunk_by(|one, next| one.inst == next.inst).collect();
        let culprits = self.culprits(&by_inst);
        let is_explained = |it: &Disagreement<'_>| {
            culprits.get(&it.def).is_some_and(|right| self.types.same(right, &it.operand.ty))
                && self.cx.body[it.inst].def != Some(it.def)
        };

        // A value that no use agrees with is probably defined with the wrong type: one error.
        let mut first_for: FxHashMap<DefId, (usize, &Type)> = FxHashMap::default();
        let mut is_lonely: FxHashMap<DefId, bool> = FxHashMap::default();
        for group in by_inst {
            let is_culprit = self.cx.body[group[0].inst].def.is_some_and(|def| culprits.contains_key(&def));
            let Some(first) = group.iter().find(|it| !is_explained(it)).or(group.first().filter(|_| is_culprit)) else {
                continue;
            };
            let is_alone = *is_lonely.entry(first.def).or_insert_with(|| self.is_lonely(first.def));
            let lonely = is_alone && !is_culprit;
            match first_for.get(&first.def).filter(|(_, ty)| lonely && self.types.same(ty, &first.operand.ty)) {
                Some(&(index, _)) if found[index].related.len() < 4 => {
                    found[index] = found[index].clone().related(first.operand.span, "also used as that here");
                }
                Some(_) => {}
                None => {
                    if lonely {
                        first_for.insert(first.def, (found.len(), &first.operand.ty));
                    }
                    found.push(self.diagnostic(first, is_culprit, lonely));
                }
            }
        }
    }

    /// The results whose instruction is written with the wrong type, each with the right one.
    fn culprits(&self, by_inst: &[&[Disagreement<'_>]]) -> FxHashMap<DefId, &Type> {
        let mut suspects: Vec<(bool, DefId, &[Disagreement<'_>])> = Vec::new();
        for &group in by_inst {
            let inst = &self.cx.body[group[0].inst];
            let instruction = self.instruction(group[0].inst);
            let sets_result = instruction.and_then(result_type_span) == Some(group[0].operand.ty_span);
            if let Some(def) = inst.def.filter(|&def| sets_result && self.is_lonely(def)) {
                suspects.push((inst.kind == InstKind::Phi, def, group));
            }
        }
        // A loop's phi and its increment accuse each other, and the phi has more entries to back it.
        suspects.sort_by_key(|&(is_phi, def, _)| (is_phi, def));
        let mut culprits: FxHashMap<DefId, &Type> = FxHashMap::default();
        for (_, def, group) in suspects {
            let right = self.results.get(group[0].def);
            let is_innocent = group.iter().all(|it| culprits.contains_key(&it.def));
            // No arithmetic works on pointers.
            let is_possible = !self.types.is_pointer(right)
                || self.cx.body[group[0].inst].kind == InstKind::Phi
                || self.instruction(group[0].inst).is_some_and(|it| it.opcode == Opcode::Freeze);
            if !is_innocent && is_possible && self.could_become(group[0].inst, group[0].operand.ty_span, right) {
                culprits.insert(def, right);
            }
        }
        culprits
    }

    /// Whether no use agrees with a definition's type.
    fn is_lonely(&self, def: DefId) -> bool {
        self.cx.uses_of(def).iter().all(|id| self.wrong.contains(id))
    }

    /// Whether every operand that the type at `span` governs would suit `ty`.
    fn could_become(&self, inst: InstId, span: Span, ty: &Type) -> bool {
        let governed =
            self.instruction(inst).into_iter().flat_map(Instruction::all_operands).filter(|it| it.ty_span == span);
        governed.into_iter().all(|operand| match &operand.value {
            Value::Local(id) => self
                .cx
                .def_of(*id)
                .is_none_or(|def| self.types.same(self.results.get(def), ty) || self.cx.body[inst].def == Some(def)),
            Value::Integer(_) => self.types.is_integer(ty),
            Value::Float(_) => self.types.is_float(ty),
            Value::Undef | Value::Poison | Value::Zero => true,
            _ => suits(self.cx.source, self.types, operand, ty),
        })
    }

    fn instruction(&self, inst: InstId) -> Option<&Instruction> {
        self.statements[inst.index()].instruction()
    }

    fn diagnostic(&self, it: &Disagreement<'_>, is_culprit: bool, lonely: bool) -> Diagnostic {
        let cx = self.cx;
        let name = cx.show(it.def);
        let actual = self.results.get(it.def).clone();
        let holder = self.instruction(it.inst);
        let wanted = wanted_type(self.checker, holder, it.operand);
        let ty_span = it.operand.ty_span;
        let mut error = Diagnostic::new(
            Code::TypeMismatch,
            it.operand.span,
            format!("`{name}` has type `{actual}`, but is used as `{wanted}`"),
        )
        .label(format!("this is `{actual}`"));
        if !ty_span.is_empty() {
            error = error.related(ty_span, format!("`{wanted}` is written here"));
        }
        error = error.related(cx.body[it.def].span, format!("defined here, as `{actual}`"));

        let respelling = match holder.filter(|_| !is_culprit) {
            Some(holder) => Respelling::new(self.checker, holder, it.operand, &actual),
            None => Respelling::of_value(self.checker, it.operand, &actual, &wanted, Some(Fit::Needed)),
        };
        let redefinition = if lonely { redefine(self.checker, cx, it.def, &wanted) } else { None };
        error.fixed_by(move |source, _| {
            let Offers { likely, others } = respelling.offers(source);
            match redefinition.clone() {
                Some((Rank::First, fix)) => [vec![fix], likely, others].concat(),
                Some((Rank::Middle, fix)) => [likely, vec![fix], others].concat(),
                Some((Rank::Last, fix)) => [likely, others, vec![fix]].concat(),
                None => [likely, others].concat(),
            }
        })
    }
}

/// Where the type stands that is both that of an instruction's operands and that of its result.
fn result_type_span(instruction: &Instruction) -> Option<Span> {
    match instruction.view() {
        View::Unary { operand } | View::Binary { left: operand, .. } => Some(operand.ty_span),
        View::Phi { ty, .. } => Some(ty.span),
        _ => None,
    }
}
