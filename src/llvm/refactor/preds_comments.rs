//! Adds or refreshes the `; preds =` comments of a function.

use super::Cursor;
use crate::ir::{Context, Fix, Rewrite};
use crate::llvm::edit::preds_comments::{are_in_use, refresh};

/// Corrects the comments of the function, and gives one to each label that has its line to itself.
pub fn refresh_all(cx: Context<'_>, cursor: Cursor) -> Option<Fix> {
    if cursor.inst.is_some() {
        return None;
    }
    let mut rewrite = Rewrite::default();
    cx.cfg.blocks().skip(1).for_each(|block| refresh(cx, &mut rewrite, block));
    rewrite.spans().next()?;
    Some(Fix::new(if are_in_use(cx) { "Refresh `; preds =` comments" } else { "Add `; preds =` comments" }, rewrite))
}
