//! `phi-wrong-predecessor`: an entry names a block that has no edge for it, while an edge has no entry.

use super::entries::{Lack, Surplus};
use super::pairing::Pair;
use crate::ir::{Code, Context, Diagnostic, EntryId, Fix, InstId, Rewrite};
use crate::rules::edit::{Operand, label_of};
use crate::rules::wording::{branch, subject};

pub(super) fn diagnostic(cx: Context<'_>, phi: InstId, pair: &Pair) -> Diagnostic {
    let (block, from) = (cx.body[phi].block, pair.lack.from);
    let [here, named, meant] = [block, pair.stale.named, from].map(|it| cx.show_block(it));
    let message = match cx.edge_count(pair.stale.named, block) {
        0 => format!(
            "`{named}` is not a predecessor of `{here}`, and {} has no value for the edge from `{meant}`",
            subject(cx, phi)
        ),
        _ => {
            format!("{} names `{named}` once too often, and has no value for the edge from `{meant}`", subject(cx, phi))
        }
    };
    let label = cx.body[cx.body[pair.stale.entries[0]].source].span;
    Diagnostic::new(Code::PhiWrongPredecessor, label, message)
        .related(branch(cx, from, block), format!("`{meant}` branches here"))
        .edges([(from, block)])
}

pub(super) fn fixes(cx: Context<'_>, phi: InstId, pair: &Pair) -> Vec<Fix> {
    let fix = |&lack: &Lack| {
        let mut rewrite = Rewrite::default();
        let left_over = retarget(cx, &mut rewrite, phi, &pair.stale, lack);
        if !left_over.is_empty() {
            cx.spelling().remove_incoming(&mut rewrite, phi, left_over);
        }
        let [named, meant] = [pair.stale.named, lack.from].map(|it| cx.show_block(it));
        Fix::new(format!("Retarget incoming from `{named}` to `{meant}`"), rewrite).safe_if(pair.certain)
    };
    std::iter::once(&pair.lack).chain(&pair.others).map(fix).collect()
}

/// Makes the stale entries serve the lacking edges. Returns those for which no edge is left.
pub(super) fn retarget<'a>(
    cx: Context<'_>,
    rewrite: &mut Rewrite,
    phi: InstId,
    stale: &'a Surplus,
    lack: Lack,
) -> &'a [EntryId] {
    let label = label_of(cx, rewrite, lack.from);
    let (kept, left_over) = stale.entries.split_at(lack.count.min(stale.entries.len()));
    kept.iter().for_each(|&entry| rewrite.replace(cx.body[cx.body[entry].source].span, label));
    if lack.count > kept.len() {
        let copy = (Operand::of_entry(cx, kept[0]).snippet(cx), label);
        cx.spelling().add_incoming(rewrite, phi, vec![copy; lack.count - kept.len()]);
    }
    left_over
}
