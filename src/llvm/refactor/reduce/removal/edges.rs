//! The edges of a function after a removal, as far as they differ from the old ones.

use std::collections::{BTreeMap, BTreeSet};

use super::plan::Removal;
use crate::flow::BlockId;
use crate::ir::{Context, Rewrite};
use crate::llvm::edit::preds_comments::Comment;
use crate::llvm::refactor::reduce::layout::with_blanks_before;

pub struct Edges {
    /// For each block that an old or a new edge of a changed block enters, the source of each of its edges, in order.
    pub predecessors: BTreeMap<BlockId, Vec<BlockId>>,
}

impl Edges {
    /// `successors` are the new ones of each block whose terminator changes or goes.
    pub fn new(cx: Context<'_>, successors: &BTreeMap<BlockId, Vec<BlockId>>) -> Edges {
        let entered: BTreeSet<BlockId> =
            successors.iter().flat_map(|(&from, new)| cx.cfg.successors(from).iter().chain(new)).copied().collect();
        let unchanged = |to| cx.cfg.predecessors(to).iter().copied().filter(|from| !successors.contains_key(from));
        let mut predecessors: BTreeMap<_, Vec<_>> =
            entered.into_iter().map(|to| (to, unchanged(to).collect())).collect();
        for (&from, new) in successors {
            new.iter().for_each(|&to| predecessors.entry(to).or_default().push(from));
        }
        predecessors.values_mut().for_each(|sources| sources.sort_unstable());
        Edges { predecessors }
    }

    /// The blocks that lose their last edge.
    pub fn orphans(&self) -> impl Iterator<Item = BlockId> + '_ {
        self.predecessors.iter().filter(|(_, sources)| sources.is_empty()).map(|(&block, _)| block)
    }

    pub fn rewrite_comments(&self, removal: &Removal<'_>, rewrite: &mut Rewrite) {
        let cx = removal.cx;
        for (&block, sources) in self.predecessors.iter().filter(|(block, _)| removal.block != Some(**block)) {
            let Some(comment) = Comment::of(cx, block) else { continue };
            if removal.new_entry() == Some(block) {
                rewrite.remove(with_blanks_before(cx.source.text, comment.span));
            } else if sources != cx.cfg.predecessors(block) {
                comment.rewrite(cx, rewrite, sources.clone());
            }
        }
    }
}
