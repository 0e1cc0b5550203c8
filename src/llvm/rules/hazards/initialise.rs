//! The fixes that give a slot its first value.

use rustc_hash::FxHashMap;

use super::scene::Scene;
use crate::flow::Id;
use crate::ir::{Context, DefId, Diagnostic, Fix, InstId, InstKind, Point, Rewrite, Snippet, snippet, unquoted};
use crate::llvm::model::{Operand, Tables, Type, Types, Value, View};
use crate::llvm::rules::body::Site;
use crate::llvm::tables::c_library;
use crate::llvm::tables::opcodes::Opcode;
use crate::llvm::typing::ResultTypes;
use crate::rules::edit::{Lines, Slot};

/// So many instructions above a load are searched for a result that was to be stored.
const FARTHEST: usize = 256;
/// No more parameters than so many are looked at.
const MOST_PARAMETERS: usize = 256;

/// A slot, and the first load that finds nothing in it.
#[derive(Clone, Copy)]
pub struct Unset<'a> {
    pub slot: Site<'a>,
    pub load: Site<'a>,
}

pub fn with_fixes<'a>(scene: &'a Scene<'a>, mut found: Vec<(Unset<'a>, Diagnostic)>) -> Vec<Diagnostic> {
    let opening = scene.after_entry_slots();
    found.sort_by_key(|(unset, _)| unset.slot.id);
    let mut seen_of_type: FxHashMap<&Type, usize> = FxHashMap::default();
    let fixed = |(Unset { slot, load }, warning): (Unset<'a>, Diagnostic)| {
        let View::Alloca { ty, count: None, .. } = slot.instruction.view() else { return warning };
        let seen = seen_of_type.entry(&ty.ty).or_default();
        let first = First { slot: slot.id, load: load.id, ty: ty.ty.clone(), rank: *seen, opening };
        *seen += 1;
        warning.fixed_in(scene.body.cx, move |cx| first.fixes(cx).unwrap_or_default())
    };
    found.into_iter().map(fixed).collect()
}

fn parameters(cx: Context<'_>) -> impl Iterator<Item = DefId> {
    cx.function.body.parameters().take(MOST_PARAMETERS)
}

pub fn unused_parameters(cx: Context<'_>) -> impl Iterator<Item = DefId> {
    parameters(cx).filter(move |&def| !cx.is_used(def))
}

/// Where a parameter is stored, if that is its first use.
fn slot_of(cx: Context<'_>, parameter: DefId) -> Option<InstId> {
    let user = Tables::instruction(cx, cx.body[*cx.uses_of(parameter).first()?].inst)?;
    let View::Store { pointer: Operand { value: Value::Local(at), .. }, .. } = user.view() else { return None };
    cx.inst_of(cx.def_of(*at)?)
}

struct First {
    slot: InstId,
    load: InstId,
    ty: Type,
    /// How many slots of its type above it have no value either.
    rank: usize,
    opening: Option<InstId>,
}

impl First {
    /// A value that nothing else reads was probably meant for the slot.
    fn fixes(&self, cx: Context<'_>) -> Option<Vec<Fix>> {
        let types = Types::of(cx.source);
        let slot = cx.body[self.slot].def?;
        let lines = Lines::new(cx);
        let fits = |def: &DefId| types.same(ResultTypes::of(&cx).get(*def), &self.ty);
        let store = |title: String, value: Snippet, place: Slot| {
            let mut rewrite = Rewrite::default();
            let pointer = ResultTypes::of(&cx).get(slot);
            lines.insert(
                &mut rewrite,
                place,
                snippet![format!("store {} ", self.ty), value, format!(", {pointer} "), slot],
            );
            Fix::new(title, rewrite)
        };
        let stored = |value: DefId, place: Slot| {
            store(format!("Store `{}` in `{}`", cx.show(value), cx.show(slot)), value.into(), place)
        };

        let parameters: Vec<DefId> = unused_parameters(cx).filter(fits).collect();
        let named = parameters.iter().find(|&&parameter| is_named_after(cx, slot, parameter));
        let by_order = self.by_order(cx, &parameters).filter(|_| named.is_none());
        let result = self.unused_result(cx, slot, fits);
        let is_call = |inst: InstId| Tables::instruction(cx, inst).is_some_and(|it| it.opcode == Opcode::Call);
        let [named, by_order] = [named, by_order].map(|it| it.map(|&it| stored(it, self.start(cx))));
        let computed = result.map(|(inst, def)| stored(def, lines.after(inst)));
        // A call is often made for its effect alone.
        let guesses = match result {
            Some((inst, _)) if is_call(inst) => [named, by_order, computed],
            _ => [named, computed, by_order],
        };
        let zero = types.resolve(&self.ty).zero().map(|zero| {
            let place = self.before_loop(cx, slot).map_or(self.start(cx), |point| lines.at(point));
            store(format!("Initialise `{}` with `{zero}`", cx.show(slot)), zero.into(), place)
        });
        // Any other parameter comes last. One that is offered twice is shown once.
        let others = parameters.iter().take(2).map(|&it| stored(it, self.start(cx)));
        Some(guesses.into_iter().chain([zero]).flatten().chain(others).collect())
    }

    /// Slots are made in the order of their parameters, so one that is stored tells where the others belong.
    fn by_order<'p>(&self, cx: Context<'_>, unused: &'p [DefId]) -> Option<&'p DefId> {
        let is_slot = |inst: &InstId| Tables::instruction(cx, *inst).is_some_and(|it| it.opcode == Opcode::Alloca);
        let slots: Vec<InstId> = cx.body.inst_ids().iter().take(FARTHEST).filter(is_slot).collect();
        let position = |inst: InstId| slots.binary_search(&inst).ok();
        let stored = parameters(cx).find_map(|parameter| Some((parameter, position(slot_of(cx, parameter)?)?)));
        match stored.zip(position(self.slot)) {
            Some(((known, its_slot), own)) => unused.iter().find(|it| it.index() + its_slot == known.index() + own),
            None => unused.get(self.rank),
        }
    }

    /// Below the slot, and below those that open the function with it.
    fn start(&self, cx: Context<'_>) -> Slot {
        let last = self.opening.filter(|&opening| opening > self.slot).map_or(self.slot, |it| InstId(it.0 - 1));
        Lines::new(cx).after(last)
    }

    /// A counter is set just before its loop, which may itself be run many times.
    fn before_loop(&self, cx: Context<'_>, slot: DefId) -> Option<Point> {
        let block = cx.body[self.load].block;
        let point = cx.end_of(cx.dominators.immediate(block).filter(|_| cx.loops().is_header(block))?);
        cx.is_available(slot, point).then_some(point)
    }

    /// The nearest above the load.
    fn unused_result(&self, cx: Context<'_>, slot: DefId, fits: impl Fn(&DefId) -> bool) -> Option<(InstId, DefId)> {
        let mut above = (0..self.load.index()).rev().take(FARTHEST).map(InstId::new);
        above.find_map(|inst| {
            let def = cx.body[inst].def.filter(|def| fits(def) && !cx.is_used(*def))?;
            let is_between =
                cx.is_available(slot, Point::Before(inst)) && cx.is_available(def, Point::Before(self.load));
            let has_name = !cx.body[def].span.is_empty();
            (cx.body[inst].kind == InstKind::Plain && is_between && has_name && !is_printing(cx, inst))
                .then_some((inst, def))
        })
    }
}

/// Nearly nobody wants the result of `printf` and its like.
fn is_printing(cx: Context<'_>, inst: InstId) -> bool {
    let callee = Tables::instruction(cx, inst).and_then(|it| it.call()).map(|call| &call.callee.value);
    let Some(Value::Global(callee)) = callee else { return false };
    let name = callee.name.text().map(unquoted).unwrap_or_default();
    name.starts_with("put") || c_library::function(name).is_some_and(|it| it.format.is_some())
}

/// As `%x.addr` and `%x` are, or `%x` and `%arg_x`.
fn is_named_after(cx: Context<'_>, slot: DefId, parameter: DefId) -> bool {
    let text = |def: DefId| Some(unquoted(cx.name_of(def)?.text()?).to_owned());
    let Some((one, other)) = text(slot).zip(text(parameter)) else { return false };
    let has_word = |long: &str, word: &str| {
        let rests = long.strip_prefix(word).filter(|rest| rest.starts_with(|it: char| !it.is_alphabetic()));
        rests.is_some() || long.strip_suffix(word).is_some_and(|rest| rest.ends_with(['.', '_']))
    };
    has_word(&one, &other) || has_word(&other, &one)
}
