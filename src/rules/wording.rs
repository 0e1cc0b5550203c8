//! Phrases that several rules' messages share.

use crate::flow::BlockId;
use crate::ir::{Context, InstId};
use crate::text::Span;

/// "`a`, `b` and `c`", or "`a`, `b`, `c` and 7 more".
pub fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    const MOST: usize = 3;
    let more = items.len().saturating_sub(MOST);
    let mut words: Vec<String> = items.take(MOST).map(|item| format!("`{item}`")).collect();
    words.extend((more > 0).then(|| format!("{more} more")));
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => words.concat(),
    }
}

/// An instruction as the subject of a sentence: its result, if the author named one.
pub fn subject(cx: Context<'_>, inst: InstId) -> String {
    match cx.body[inst].def.filter(|&def| !cx.body[def].span.is_empty()) {
        Some(def) => format!("`{}`", cx.show(def)),
        None => "this instruction".to_owned(),
    }
}

/// The place that stands for a block: its label, or else its first instruction.
pub fn head(cx: Context<'_>, block: BlockId) -> Span {
    let label = cx.body[cx.body[block].def].span;
    cx.body[block].insts.first().filter(|_| label.is_empty()).map_or(label, |first| cx.body[first].span)
}

/// The place where control leaves one block for another.
pub fn branch(cx: Context<'_>, from: BlockId, to: BlockId) -> Span {
    const MOST_TARGETS: usize = 64;
    let target = cx.body.targets(from).take(MOST_TARGETS).find(|&id| cx.block_named_by(id) == Some(to));
    let last = cx.body[from].insts.last().map(|last| cx.body[last].span);
    target.map(|id| cx.body[id].span).or(last).unwrap_or_else(|| head(cx, from))
}

/// "`a` → `b` → `c`", without the middle of a long path.
pub fn route(cx: Context<'_>, path: &[BlockId]) -> String {
    const MOST: usize = 6;
    let show = |block: &BlockId| format!("`{}`", cx.show_block(*block));
    let steps: Vec<String> = match path {
        [first, second, .., before, last] if path.len() > MOST => {
            vec![show(first), show(second), "…".to_owned(), show(before), show(last)]
        }
        _ => path.iter().map(show).collect(),
    };
    steps.join(" → ")
}

/// `1 argument`, `2 arguments`, `3 fixes`
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {}", inflected(noun, count))
}

/// A noun as it is spelt for so many.
pub fn inflected(noun: &str, count: usize) -> String {
    let ending = match count {
        1 => "",
        _ if noun.ends_with(['s', 'x']) => "es",
        _ => "s",
    };
    format!("{noun}{ending}")
}
