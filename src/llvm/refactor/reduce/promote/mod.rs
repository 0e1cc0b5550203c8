//! Turns a stack slot into values and phis, as `mem2reg` does.

mod contents;
mod slot;
mod variables;

use contents::{Contents, Held};
use rustc_hash::FxHashMap;
use slot::StackSlot;
use variables::Variables;

use super::module::graph;
use crate::flow::BlockId;
use crate::ir::{Changes, Context, Local, Module, Name, Piece, Reduction, Rewrite, Snippet, WholeModule};
use crate::llvm::refactor::cursor::Cursor;
use crate::rules::edit::Lines;

pub fn offer<'a>(cx: Context<'a>, module: &'a dyn Module, cursor: Cursor) -> Option<Reduction<'a>> {
    let slot = StackSlot::of(cx, cursor.inst?)?;
    if slot.access.is_some_and(|access| !access.ty.is_known()) {
        return None;
    }
    let title = format!("Promote `{}` to SSA values", cx.show(slot.def));
    Some(Reduction::of_function(title, move |whole| promote(cx, module, whole, &slot)))
}

fn promote(cx: Context<'_>, module: &dyn Module, whole: &WholeModule<'_>, slot: &StackSlot<'_>) -> Changes {
    let lines = Lines::new(cx);
    let spelling = cx.spelling();
    let contents = Contents::new(cx, slot);
    let mut rewrite = Rewrite::default();
    let phis = name_phis(cx, slot, &contents, &mut rewrite);
    let spell = |held: Held| match held {
        Held::Local(def) => Snippet::from(def),
        Held::Constant(span) => Piece::Source(span).into(),
        Held::Phi(join) => phis.get(&join).map_or_else(|| "poison".into(), |&phi| phi.into()),
        Held::Undef => "undef".into(),
        Held::Poison => "poison".into(),
    };
    let variables = Variables::take(cx, graph(module), slot, &mut rewrite);

    let like = contents.loaded.keys().next();
    for (&join, values) in &contents.phis {
        let sources = cx.cfg.predecessors(join).iter().map(|&from| cx.body[from].def.into());
        let entries = values.iter().map(|&held| spell(held)).zip(sources).collect();
        if let Some(phi) = like.and_then(|&like| spelling.phi(phis[&join], like, entries)) {
            lines.insert(&mut rewrite, lines.below_label(join), phi);
            variables.at_phi(&mut rewrite, join, &phis[&join].into());
        }
    }
    for (&store, &held) in &contents.stored {
        variables.at_store(&mut rewrite, store, &spell(held));
    }
    for (&load, &held) in &contents.loaded {
        cx.uses_of(load).iter().for_each(|&id| rewrite.replace(cx.body[id].span, spell(held)));
    }
    let accesses = slot.events.iter().map(|(inst, _)| inst);
    accesses.chain(&slot.markers).for_each(|&inst| lines.remove(&mut rewrite, inst));
    Changes { function: rewrite, module: Vec::from_iter(variables.declaration(module, whole)) }
}

/// `%x.0`, `%x.1` and so on.
fn name_phis(
    cx: Context<'_>,
    slot: &StackSlot<'_>,
    contents: &Contents,
    rewrite: &mut Rewrite,
) -> FxHashMap<BlockId, Local> {
    let stem = cx.name_of(slot.def).unwrap_or(Name::Number(0));
    let joins = contents.phis.keys().enumerate();
    joins.map(|(index, &join)| (join, rewrite.fresh(stem.with_suffix(&format!(".{index}"))))).collect()
}
