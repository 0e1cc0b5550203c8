//! `alloca-in-loop`: an `alloca` takes new stack each time that it runs, and gives none back before the return.

use rustc_hash::FxHashSet;

use super::author::Author;
use super::scene::Scene;
use crate::flow::{BlockId, NestId};
use crate::ir::{Code, Diagnostic, Fix, InstId, Rewrite};
use crate::llvm::model::{Type, View};
use crate::llvm::rules::body::Site;
use crate::llvm::tables::opcodes::Opcode;
use crate::rules::edit::Lines;
use crate::rules::wording::head;

pub fn check<'a>(scene: &'a Scene<'a>) {
    if scene.author == Author::Optimiser {
        return;
    }
    let cx = scene.body.cx;
    let block_of = |site: Site<'_>| cx.body[site.id].block;
    let late: Vec<Site<'a>> =
        scene.body.sites().filter(|&it| is_variable(it) && block_of(it) != BlockId::ENTRY).collect();
    if late.is_empty() {
        return;
    }
    let (Some(cycles), Some(place)) = (scene.paths().cycles(), scene.after_entry_slots()) else { return };
    let restores =
        scene.body.sites().filter(|it| it.intrinsic().is_some_and(|name| name.starts_with("llvm.stackrestore")));
    let restored: FxHashSet<NestId> = restores.map(|site| cycles.outermost(block_of(site))).collect();
    let kept = kept_slots(scene);
    for slot in late {
        let cycle = cycles.innermost(block_of(slot));
        if cycle == NestId::OUTSIDE || restored.contains(&cycles.outermost(block_of(slot))) || kept.contains(&slot.id) {
            continue;
        }
        let mut warning = warning(slot, place);
        if let Some(header) = cycles.only_entry(cycle) {
            warning = warning.related(head(cx, header), "the loop starts here");
        }
        scene.warn(slot, warning);
    }
}

/// A count of bytes is how C's `alloca()` is written, whose caller wants new memory each time.
fn is_variable(site: Site<'_>) -> bool {
    if site.instruction.opcode != Opcode::Alloca {
        return false;
    }
    let View::Alloca { ty, count, .. } = site.instruction.view() else { return false };
    let is_from_c = ty.ty == Type::Integer(8) && site.instruction.alignment.is_some_and(|it| it.value > 1);
    count.is_none_or(|count| count.value.integer().is_some() && !is_from_c)
        && site.instruction.word("inalloca").is_none()
}

/// The slots whose address may outlive its round, as in a list that is built on the stack.
fn kept_slots<'a>(scene: &'a Scene<'a>) -> FxHashSet<InstId> {
    let kept = scene.body.sites().flat_map(|site| match site.instruction.view() {
        View::Store { value, .. } => std::slice::from_ref(value),
        View::Phi { values, .. } => values,
        _ => &[],
    });
    kept.filter_map(|value| scene.slot(value)).map(|slot| slot.id).collect()
}

fn warning(slot: Site<'_>, place: InstId) -> Diagnostic {
    let name = slot.name();
    let id = slot.id;
    let message = format!("`{name}` takes new stack in each round of this loop, so a long run overflows it");
    Diagnostic::new(Code::AllocaInLoop, slot.span(), message).fixed_in(slot.body.cx, move |cx| {
        let lines = Lines::new(cx);
        let mut rewrite = Rewrite::default();
        lines.move_to(&mut rewrite, id, lines.before(place));
        vec![Fix::new(format!("Move `{name}` to the entry block"), rewrite)]
    })
}
