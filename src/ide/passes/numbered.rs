//! Globals without a name are numbered anew in each dump, so the removal of one renumbers those below it.

use super::contents::{Contents, Item};
use super::sighting::Prints;
use crate::ide::compare::{common, gaps};
use crate::ir::Form;
use crate::text::{Span, line_end, line_start};

/// Whether a function that is called so in a banner has only a number.
pub fn is_number(function: &str) -> bool {
    function.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn numbered(log: &[u8], contents: &Contents) -> Vec<Item> {
    contents.items.iter().filter(|item| item.name.of(log).get(1).is_some_and(u8::is_ascii_digit)).copied().collect()
}

/// Each item of `before`, and what it is in `after`. Empty if all have kept their numbers.
pub fn renumbering(prints: Prints<'_>, before: &[Item], after: &[Item]) -> Vec<(Item, Option<Item>)> {
    if before.len() == after.len() {
        return Vec::new();
    }
    let shape = |item: &Item| {
        let line = Span::new(line_start(prints.log, item.name.start), line_end(prints.log, item.name.end));
        prints.listing(line, Form::Dump).first().map(|line| line.shape)
    };
    let [old, new] = [before, after].map(|items| items.iter().map(shape).collect::<Vec<_>>());
    let same = common(&old, &new);
    let changed = gaps(&same, [old.len(), new.len()]).filter(|[old, new]| old.len() == new.len());
    let mut pairs: Vec<(Item, Option<Item>)> = before.iter().map(|&item| (item, None)).collect();
    for (old, new) in changed.flat_map(|[old, new]| old.zip(new)).chain(same.iter().copied()) {
        pairs[old].1 = Some(after[new]);
    }
    let has_moved =
        |(old, new): &(Item, Option<Item>)| new.is_some_and(|new| new.name.of(prints.log) != old.name.of(prints.log));
    if pairs.iter().any(has_moved) { pairs } else { Vec::new() }
}
