//! A value that is loaded from or stored to, as if it were the slot of a variable.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::flow::BlockId;
use crate::ir::{Code, Context, DefId, Diagnostic, Fix, InstKind, Point, Rewrite, UseId, snippet};
use crate::llvm::model::{Instruction, Operand, Tables, Type, Types, Value, View};
use crate::llvm::typing::ResultTypes;
use crate::rules::edit::Lines;

/// Whether `pointer` is the address at which an instruction accesses a value of the type `own`, which is its own.
pub fn is_taken_for_slot(types: &Types<'_>, instruction: &Instruction, pointer: &Operand, own: &Type) -> bool {
    let is_plain = matches!(instruction.view(), View::Load { .. } | View::Store { .. });
    let access = instruction.access().filter(|it| is_plain && std::ptr::eq(it.pointer, pointer));
    access.is_some_and(|it| types.same(it.ty, own)) && types.is_pointer(&pointer.ty) && !types.is_pointer(own)
}

/// One error for all such `uses` of a value.
pub fn error(cx: Context<'_>, def: DefId, uses: Vec<UseId>) -> Diagnostic {
    let name = cx.show(def);
    let ty = ResultTypes::of(&cx).get(def);
    let message = format!("`{name}` is the `{ty}` itself, and not a slot that holds one");
    let error = Diagnostic::new(Code::TypeMismatch, cx.body[uses[0]].span, message)
        .label("an address is needed here")
        .related(cx.body[def].span, format!("defined here, as `{ty}`"));
    let error = uses[1..].iter().take(3).fold(error, |error, &at| error.related(cx.body[at].span, "also used so here"));
    error.fixed_in(cx, move |cx| use_its_source(cx, def, &uses).into_iter().chain(give_slot(cx, def, &uses)).collect())
}

/// The value was loaded where its address was wanted, as the left side of an assignment often is.
fn use_its_source(cx: Context<'_>, def: DefId, uses: &[UseId]) -> Option<Fix> {
    let View::Load { pointer, .. } = Tables::instruction(cx, cx.inst_of(def)?)?.view() else { return None };
    let address = match pointer.value {
        Value::Local(at) => snippet![cx.def_of(at)?],
        _ => snippet![pointer.span.of(cx.source.text)],
    };
    let mut rewrite = Rewrite::default();
    uses.iter().for_each(|&at| rewrite.replace(cx.body[at].span, address.clone()));
    let title = format!("Replace with `{}`, from which `{}` was loaded", cx.source.excerpt(pointer.span), cx.show(def));
    Some(Fix::new(title, rewrite))
}

fn give_slot(cx: Context<'_>, def: DefId, uses: &[UseId]) -> Option<Fix> {
    let lines = Lines::new(cx);
    let top = lines.top(BlockId::ENTRY);
    let defined = match cx.inst_of(def) {
        Some(inst) if cx.body[inst].kind == InstKind::Plain => lines.after(inst),
        Some(inst) if cx.body[inst].kind == InstKind::Phi => lines.after(cx.body.phis(cx.body[inst].block).last()?),
        Some(_) => return None,
        None => top,
    };
    let results = ResultTypes::of(&cx);
    let ty = Some(results.get(def)).filter(|ty| ty.is_known())?;
    let mut rewrite = Rewrite::default();
    let name = cx.name_of(def)?;
    let slot = rewrite.fresh(name.with_suffix(".addr"));
    lines.insert(&mut rewrite, top, snippet![slot, format!(" = alloca {ty}")]);
    let pointer = results.expected(uses[0]);
    lines.insert(&mut rewrite, defined, snippet![format!("store {ty} "), def, format!(", {pointer} "), slot]);
    uses.iter().for_each(|&at| rewrite.replace(cx.body[at].span, slot));
    // A phi's entries for one block must agree, so they share a load.
    let mut loads = FxHashMap::default();
    for (at, point) in reads_after_store(cx, def, uses) {
        let value = *loads.entry((cx.body[at].inst, cx.block_at(point))).or_insert_with(|| {
            let value = rewrite.fresh(name.with_suffix(".value"));
            lines.insert(&mut rewrite, lines.at(point), snippet![value, format!(" = load {ty}, {pointer} "), slot]);
            value
        });
        rewrite.replace(cx.body[at].span, value);
    }
    Some(Fix::new(format!("Insert conversion: give `{}` a slot with `alloca`", cx.show(def)), rewrite))
}

/// The plain uses of a value that may run after one of its `accesses` has stored another.
fn reads_after_store(cx: Context<'_>, def: DefId, accesses: &[UseId]) -> Vec<(UseId, Point)> {
    let is_store = |&inst: &_| Tables::instruction(cx, inst).is_some_and(|it| matches!(it.view(), View::Store { .. }));
    let Some(store) = accesses.iter().map(|&at| cx.body[at].inst).filter(is_store).min() else { return Vec::new() };
    let accesses: FxHashSet<UseId> = accesses.iter().copied().collect();
    let home = cx.body.block_of(def);
    let results = ResultTypes::of(&cx);
    let reads =
        cx.uses_of(def).iter().filter(|at| !accesses.contains(at) && results.expected(**at) == results.get(def));
    let is_later = |point: Point| match point {
        Point::Before(inst) => {
            cx.body[inst].kind != InstKind::Annotation && (inst > store || cx.body[inst].block != home)
        }
        Point::Edge(..) => true,
    };
    reads.filter_map(|&at| Some((at, cx.point_of(at).filter(|&point| is_later(point))?))).collect()
}
