//! Naming a block in new text, even one that has no name yet.

use crate::flow::{BlockId, Id};
use crate::ir::{Context, Local, Name, Rewrite};

/// A block's label, for new text. A block that cannot be named gets one.
pub fn label_of(cx: Context<'_>, rewrite: &mut Rewrite, block: BlockId) -> Local {
    let def = cx.body[block].def;
    if cx.name_of(def).is_none() {
        rewrite.rename(def, new_label(cx, block));
    }
    def.into()
}

/// What [`label_of`] writes, for a title.
pub fn show_label(cx: Context<'_>, block: BlockId) -> String {
    cx.show_name(&cx.name_of(cx.body[block].def).unwrap_or_else(|| new_label(cx, block)))
}

fn new_label(cx: Context<'_>, block: BlockId) -> Name {
    let word = if block == BlockId::ENTRY { "entry".to_owned() } else { format!("b{}", block.index()) };
    let wish = cx.spelling().block_name(&word);
    let mut name = wish.clone();
    let mut attempt = 0;
    while cx.name_id(&name).is_some() {
        attempt += 1;
        name = wish.with_suffix(&format!(".{attempt}"));
    }
    name
}
