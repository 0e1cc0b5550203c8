//! The edges of a function as a reader thinks of them: with their conditions and phi values.

use rustc_hash::FxHashMap;

use super::quote;
use crate::flow::BlockId;
use crate::ir::{Context, InstId};

/// Each edge out of a block, in order, with the condition on which control takes it.
pub fn labelled_successors(cx: Context<'_>, block: BlockId) -> Vec<(BlockId, String)> {
    let labels = cx.body.terminator(block).map(|last| cx.source.dialect.edge_labels(cx, last)).unwrap_or_default();
    let mut labels = labels.into_iter();
    let mut known = (cx.body.targets(block))
        .map(|target| (target, labels.next().unwrap_or_default()))
        .filter_map(|(target, label)| cx.block_named_by(target).map(|_| label));
    cx.cfg.successors(block).iter().map(|&to| (to, known.next().unwrap_or_default())).collect()
}

/// Each block once, in the order in which they first appear.
pub fn distinct(blocks: &[BlockId]) -> Vec<BlockId> {
    let mut seen = crate::flow::BlockSet::default();
    blocks.iter().copied().filter(|&block| seen.insert(block)).collect()
}

/// The text of the values that a phi takes from each block: one for each of its entries.
pub fn incoming_values(cx: Context<'_>, phi: InstId) -> FxHashMap<BlockId, Vec<String>> {
    let mut values: FxHashMap<BlockId, Vec<String>> = FxHashMap::default();
    for entry in cx.body[phi].entries.iter().map(|entry| cx.body[entry]) {
        if let Some(from) = cx.block_named_by(entry.source) {
            values.entry(from).or_default().push(quote::one_line(entry.value_span.of(cx.source.text), 60));
        }
    }
    values
}
