//! The loop that a block without a terminator may have been meant to close.

use crate::flow::{BlockId, Id};
use crate::ir::{Context, Effect, InstKind};

/// How many blocks, or instructions of one block, are looked at.
const REACH: usize = 64;

const LOOP_WORDS: &[&str] = &["while", "loop", "for", "do", "repeat", "until", "head"];
const JOIN_WORDS: &[&str] = &["end", "join", "merge", "done", "cont", "after", "exit"];

pub struct BackEdge {
    pub header: BlockId,
    /// The block is the last of the loop's body, so that any other branch would run that only once.
    pub is_likely: bool,
}

/// The innermost that is likely, or else the innermost that is possible. A header with phis is none: they tell.
pub fn missing_from(cx: Context<'_>, block: BlockId) -> Option<BackEdge> {
    let headers = cx.dominators.chain(block).take(REACH).filter(|&it| it != BlockId::ENTRY && !has_phis(cx, it));
    headers.filter_map(|header| judge(cx, block, header)).min_by_key(|edge| !edge.is_likely)
}

fn judge(cx: Context<'_>, block: BlockId, header: BlockId) -> Option<BackEdge> {
    // A test that no branch comes back to needs no block of its own.
    let is_set_apart = matches!(cx.cfg.predecessors(header), [above] if cx.cfg.successors(*above).len() == 1);
    if !is_set_apart && !cx.loops().is_header(header) {
        return None;
    }
    let next = Some(BlockId::new(block.index() + 1)).filter(|next| next.index() < cx.cfg.block_count());
    let is_named_so = is_set_apart && sounds_like_a_loop(cx, header);
    let arms = arms(cx, header);
    if is_named_so && next.is_some_and(|next| sounds_like_its_end(cx, next)) && (arms.is_some() || !is_step(cx, header))
    {
        return Some(BackEdge { header, is_likely: true });
    }
    let Some((body, exit)) = arms else {
        return (is_set_apart && ends_in_unused_value(cx, block) && !is_step(cx, header))
            .then_some(BackEdge { header, is_likely: false });
    };
    let ends_body = match next {
        _ if !cx.dominators.dominates(body, block) => false,
        _ if !is_set_apart => next == Some(exit) && cx.loops().depth(exit) < cx.loops().depth(header),
        Some(next) => cx.dominators.is_reachable(next) && !cx.dominators.dominates(body, next),
        None => true,
    };
    let is_loop = !is_set_apart || is_named_so || changes_the_test(cx, block, header);
    // Any block of a body may end in a `continue`.
    let is_possible = is_set_apart || cx.dominators.dominates(body, block);
    is_possible.then_some(BackEdge { header, is_likely: ends_body && is_loop })
}

/// The body and the exit that the test at `header` chooses between, past the joins of `&&` and `||`.
fn arms(cx: Context<'_>, header: BlockId) -> Option<(BlockId, BlockId)> {
    let join = |&test: &BlockId| {
        let mut successors = cx.cfg.successors(test).iter().copied().take(2);
        successors.find(|&it| {
            has_phis(cx, it) && cx.dominators.immediate(it) == Some(test) && cx.cfg.successors(it).len() == 2
        })
    };
    let test = std::iter::successors(Some(header), join).take(REACH).last()?;
    let &[one, other] = cx.cfg.successors(test) else { return None };
    Some(if sounds_like_a_join(cx, one) && !sounds_like_a_join(cx, other) { (other, one) } else { (one, other) })
}

/// Whether `block` may write what `header` reads, and the names speak of no `if`. A global may be any.
fn changes_the_test(cx: Context<'_>, block: BlockId, header: BlockId) -> bool {
    let named_by = |block: BlockId, effect: Effect| {
        let insts = cx.body[block].insts.iter().rev().take(REACH).filter(move |&inst| cx.body[inst].effect == effect);
        insts.map(move |inst| cx.body[inst].uses.last().map(|pointer| cx.body[pointer].name))
    };
    let is_conditional = [header, block].into_iter().any(|it| has_word(cx, it, &["if", "then", "else"]));
    !is_conditional
        && named_by(header, Effect::Reads)
            .any(|read| named_by(block, Effect::Writes).any(|it| read.is_none() || it == read))
}

fn ends_in_unused_value(cx: Context<'_>, block: BlockId) -> bool {
    let last = cx.body[block].insts.last().map(|last| cx.body[last]);
    last.is_some_and(|last| last.effect == Effect::Pure && last.def.is_some_and(|def| !cx.is_used(def)))
}

pub fn has_phis(cx: Context<'_>, block: BlockId) -> bool {
    cx.body[block].insts.first().is_some_and(|first| cx.body[first].kind == InstKind::Phi)
}

fn sounds_like_a_loop(cx: Context<'_>, block: BlockId) -> bool {
    has_word(cx, block, LOOP_WORDS) && !sounds_like_a_join(cx, block)
}

fn sounds_like_its_end(cx: Context<'_>, block: BlockId) -> bool {
    let name = cx.show_block(block).to_ascii_lowercase();
    sounds_like_a_join(cx, block)
        && !name.contains("cont")
        && ["while", "loop", "for"].iter().any(|it| name.contains(it))
}

/// The part of a loop that comes after its body.
fn is_step(cx: Context<'_>, block: BlockId) -> bool {
    has_word(cx, block, &["inc", "step", "latch", "cond", "test", "check"])
}

pub fn sounds_like_a_join(cx: Context<'_>, block: BlockId) -> bool {
    let name = cx.show_block(block).to_ascii_lowercase();
    JOIN_WORDS.iter().any(|word| name.contains(word))
}

/// Whether a part of the block's name begins with one of `words`.
fn has_word(cx: Context<'_>, block: BlockId, words: &[&str]) -> bool {
    let name = cx.show_block(block).to_ascii_lowercase();
    let mut parts = name.split(|letter: char| !letter.is_ascii_alphabetic());
    parts.any(|part| words.iter().any(|word| part.starts_with(word)))
}
