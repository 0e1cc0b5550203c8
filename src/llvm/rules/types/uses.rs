//! Each use of a local value writes its type again. This checks that it is the same one.
//!
//! One wrong type disagrees with many others: `add i64` among `i32`s with its operands and with
//! every use of its result. So the disagreements are first collected, and then blamed on as few
//! places as explain them.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::flow::Id;
use crate::ir::{Code, Context, DefId, Diagnostic, Fix, InstId, InstKind, Role, Site, UseId};
use crate::llvm::edit::{change_type, conversions};
use crate::llvm::model::{Instruction, Operand, Statement, Tables, Type, Types, Value, View};
use crate::llvm::rules::body::Body;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::{ResultTypes, callee_signature, casts};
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
            if let Some(def) = value.filter(|_| !matches!(cx.body[at].role, Role::Target | Role::Label)) {
                disagreements.push(Disagreement { inst, at, def, operand });
            }
        });
    }
    if !disagreements.is_empty() {
        let wrong = disagreements.iter().map(|it| it.at).collect();
        let blame = Blame { cx, types, results, statements, wrong };
        checker.note_all(|found| blame.report(&disagreements, found));
    }
    disagreements.iter().map(|it| it.inst).collect()
}

struct Blame<'a> {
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
            if !is_innocent && self.could_become(group[0].inst, group[0].operand.ty_span, right) {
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
            Value::Null | Value::Global(_) => self.types.is_pointer(ty),
            other => matches!(other, Value::Undef | Value::Poison | Value::Zero),
        })
    }

    fn instruction(&self, inst: InstId) -> Option<&Instruction> {
        self.statements[inst.index()].instruction()
    }

    fn diagnostic(&self, it: &Disagreement<'_>, is_culprit: bool, lonely: bool) -> Diagnostic {
        let cx = self.cx;
        let name = cx.show(it.def);
        let actual = self.results.get(it.def).clone();
        let wanted = it.operand.ty.clone();
        let at = it.at;
        let ty_span = it.operand.ty_span;
        let wanted = match wanted {
            Type::Pointer(space, _) if ty_span.is_empty() => self.types.pointer(space),
            written => written,
        };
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

        let retype_use = !ty_span.is_empty() && (is_culprit || self.accepts(it, &actual));
        let definition = self.type_span_of(it.def).filter(|_| lonely);
        let is_parameter = cx.body[it.def].site == Site::Parameter;
        error.fixed_in(cx, move |cx| {
            let mut fixes: Vec<Fix> = retype_use.then(|| change_type(ty_span, &actual)).into_iter().collect();
            let retype_definition = definition.map(|span| Fix {
                title: format!("Change type of `{name}` to `{wanted}`"),
                ..change_type(span, &wanted)
            });
            // Callers depend on a parameter's type, so changing it comes last.
            let (early, late) = if is_parameter { (None, retype_definition) } else { (retype_definition, None) };
            fixes.extend(early.into_iter().chain(conversions(cx, at, &actual, &wanted, None)).chain(late));
            fixes
        })
    }

    /// Whether the instruction is as sound with `ty` written for this operand, and its result the same.
    fn accepts(&self, it: &Disagreement<'_>, ty: &Type) -> bool {
        let Some(instruction) = self.instruction(it.inst) else { return true };
        let types = self.types;
        let span = it.operand.ty_span;
        let is_alike =
            std::mem::discriminant(types.resolve(ty)) == std::mem::discriminant(types.resolve(&it.operand.ty));
        let is_it = |operand: &Operand| operand.ty_span == span;
        let suits = match instruction.view() {
            View::Store { value, .. } => is_it(value),
            View::Compare { .. } => is_alike && types.length(ty).is_none(),
            View::ElementPointer { indices, .. } => indices.iter().any(is_it) && types.is_integer(ty),
            View::ExtractElement { index, .. } => is_it(index) && types.is_integer(ty),
            View::Alloca { .. } => types.is_integer(ty),
            View::Return { .. } => {
                let header = Tables::of(self.cx.source.unit).header_of(self.cx.index);
                header.and_then(|it| it.signature()).is_some_and(|signature| types.same(&signature.result, ty))
            }
            View::Cast { to, .. } => casts::is_valid(types, instruction.opcode, ty, &to.ty),
            View::Call { ty: written, arguments, .. } if let Some(index) = arguments.iter().position(is_it) => {
                types.function(&written.ty).or(callee_signature(types, instruction)).is_none_or(|signature| {
                    signature.parameters.get(index).map_or(signature.variadic, |parameter| types.same(parameter, ty))
                })
            }
            _ => false,
        };
        suits && self.could_become(it.inst, span, ty)
    }

    /// Where a definition's type is written, if it can change without changing its operands.
    fn type_span_of(&self, def: DefId) -> Option<Span> {
        match self.cx.body[def].site {
            Site::Parameter => {
                Some(Tables::of(self.cx.source.unit).header_of(self.cx.index)?.parameters.get(def.index())?.span)
            }
            Site::Inst(inst) => {
                self.instruction(inst).filter(|it| it.opcode == Opcode::Load)?.ty.as_ref().map(|ty| ty.span)
            }
            Site::Block(_) => None,
        }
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
