//! Takes instructions, a block or edges out of a function, and mends what is left.
//!
//! No path is added but those that skip the deleted block, so whatever dominated a use still does.

mod addresses;
mod dependants;
mod edges;
mod entry;
mod phis;
mod plan;
mod stand_ins;
mod terminators;

pub use plan::{Removal, is_pad};
use stand_ins::StandIns;

use super::layout;
use crate::flow::BlockId;
use crate::ir::{Changes, InstKind, Piece, Rewrite, WholeModule};
use crate::rules::edit::Lines;

impl Removal<'_> {
    pub fn changes(mut self, whole: &WholeModule<'_>) -> Changes {
        let cx = self.cx;
        let mut changes = Changes::default();
        let edges = terminators::rewrite(&self, &mut changes.function);
        // Older releases cannot read a phi without entries.
        self.insts.extend(edges.orphans().flat_map(|block| cx.body.phis(block)));
        let addresses = addresses::replace(&self, whole, &mut changes);
        let stand_ins = StandIns::new(&self, addresses);
        phis::rewrite(&self, &edges, &stand_ins, &mut changes.function);
        stand_ins.rewrite(&self, &mut changes.function);
        edges.rewrite_comments(&self, &mut changes.function);
        edges.orphans().for_each(|block| self.keep_apart(block, &mut changes.function));
        self.remove_text(&mut changes.function);
        changes
    }

    /// Without a label, a block that nothing names would read as code after the terminator above it.
    fn keep_apart(&self, orphan: BlockId, rewrite: &mut Rewrite) {
        let def = self.cx.body[orphan].def;
        let is_new_entry = self.new_entry() == Some(orphan);
        if self.cx.body[def].span.is_empty() && !is_new_entry {
            let lines = Lines::new(self.cx);
            lines.insert_label(rewrite, lines.top(orphan), Piece::Label(def.into()));
        }
    }

    fn remove_text(&self, rewrite: &mut Rewrite) {
        let cx = self.cx;
        let lines = Lines::new(cx);
        for &inst in &self.insts {
            if !cx.body[inst].kind.ends_block() || self.block == Some(cx.body[inst].block) {
                lines.remove(rewrite, inst);
            }
            if cx.body[inst].kind != InstKind::Annotation
                && let Some(comment) = layout::callee_comment(cx.source.text, cx.body[inst].span.start)
            {
                rewrite.remove(comment);
            }
        }
        if let Some(block) = self.block {
            lines.remove_label(rewrite, block);
        }
        if let Some(block) = self.new_entry() {
            entry::raise(self, block, rewrite);
        }
    }
}
