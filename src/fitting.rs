//! The data to which `scripts/ranking` fits the weights that rank values. It is no part of the API.

use crate::db::{Document, Language};
use crate::ir::{Context, Options};
use crate::rules::ranking::trials::Trial;
use crate::text::apply;

/// A function of more bytes is not broken.
const LARGEST: usize = 200_000;

/// Makes up to `count` mistakes in a module of LLVM IR, and reports the evidence for each.
pub fn trials(module: Vec<u8>, count: usize, mut pick: impl FnMut(usize) -> usize) -> Vec<String> {
    let options = Options { fragment: true, ..Options::default() };
    let document = Document::open(Language::LLVM, module, options);
    let functions = document.current().chunks().flat_map(|chunk| chunk.source().contexts());
    let has_phis = |cx: &Context<'_>| !cx.body.entries.is_empty() && cx.source.text.len() < LARGEST;
    // A function with many phis is taken more often, but does not drown the others.
    let share = |cx: Context<'_>| cx.body.entries.len().isqrt();
    let lots: Vec<Context<'_>> = functions.filter(has_phis).flat_map(|cx| vec![cx; share(cx)]).collect();
    let trial = |_| {
        let cx = lots[pick(lots.len())];
        let mut trial = Trial::new(cx, &mut pick)?;
        trial.edits.sort_by_key(|edit| edit.span);
        let broken = Document::open(Language::LLVM, apply(cx.source.text, &trial.edits), options);
        let function = broken.current().chunks().flat_map(|chunk| chunk.source().contexts()).next()?;
        trial.report(function)
    };
    (0..count.min(3 * lots.len())).filter_map(trial).collect()
}
