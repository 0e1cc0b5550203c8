//! The `; preds = %a, %b` comment that LLVM prints beside a label, and its upkeep.

use rustc_hash::FxHashMap;

use crate::flow::BlockId;
use crate::ir::{Context, Local, Mention, Rewrite, Site, Snippet, snippet};
use crate::rules::edit::Lines;
use crate::text::{Span, line_end};

const PREDS: &str = "; preds = ";
const NO_PREDS: &str = "; No predecessors!";
/// Where LLVM starts the comment.
const COLUMN: usize = 50;

/// The part of a block's comment that lists its predecessors.
#[derive(Clone, Copy)]
pub struct Comment<'a> {
    pub span: Span,
    pub names: &'a [Mention],
}

impl<'a> Comment<'a> {
    pub fn of(cx: Context<'a>, block: BlockId) -> Option<Comment<'a>> {
        let label = cx.body[cx.body[block].def].span;
        let text = cx.source.text;
        let blanks = text[label.end as usize..].iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
        let start = label.end + blanks as u32;
        if text[start as usize..].starts_with(NO_PREDS.as_bytes()) {
            return Some(Comment { span: Span::new(start, start + NO_PREDS.len() as u32), names: &[] });
        }
        let end = text[start as usize..].starts_with(PREDS.as_bytes()).then(|| line_end(text, start))?;
        let mentions = &cx.function.body.mentions;
        let below = &mentions[mentions.partition_point(|it| it.span.start < start)..];
        let names = &below[..below.iter().take_while(|it| it.span.end <= end).count()];
        let span = Span::new(start, names.last()?.span.end);
        // A list that goes on with something else, such as `<badref>`, is not understood.
        (text.get(span.end as usize) != Some(&b',')).then_some(Comment { span, names })
    }

    fn blocks(self, cx: Context<'a>) -> impl Iterator<Item = Option<BlockId>> + 'a {
        self.names.iter().map(move |name| match cx.body[cx.def_meant(name.name, name.span.start)?].site {
            Site::Block(block) => Some(block),
            Site::Parameter | Site::Inst(_) => None,
        })
    }

    /// Compares as sets, with `listed` as room to work in.
    pub fn is_stale(self, cx: Context<'a>, block: BlockId, listed: &mut Vec<Option<BlockId>>) -> bool {
        listed.clear();
        listed.extend(self.blocks(cx));
        listed.sort_unstable();
        listed.dedup();
        !cx.cfg.distinct_predecessors(block).map(Some).eq(listed.iter().copied())
    }

    /// Makes it list `sources`, in the order that it has where it names them already.
    pub fn rewrite(self, cx: Context<'a>, rewrite: &mut Rewrite, mut sources: Vec<BlockId>) {
        let order: FxHashMap<BlockId, usize> = self.blocks(cx).flatten().zip(0..).collect();
        sources.sort_by_key(|source| order.get(source).copied().unwrap_or(usize::MAX));
        rewrite.replace(self.span, spell(sources.into_iter().map(|source| cx.body[source].def.into())));
    }
}

fn spell(sources: impl Iterator<Item = Local>) -> Snippet {
    let list: Snippet =
        sources.zip(0..).map(|(it, index)| snippet![if index == 0 { PREDS } else { ", " }, it]).collect();
    if list.0.is_empty() { NO_PREDS.into() } else { list }
}

/// A comment for the end of a label that is `width` wide.
pub fn beside_label(width: usize, sources: impl Iterator<Item = Local>) -> Snippet {
    snippet![" ".repeat(COLUMN.saturating_sub(width).max(1)), spell(sources)]
}

pub fn are_in_use(cx: Context<'_>) -> bool {
    cx.cfg.blocks().any(|block| Comment::of(cx, block).is_some())
}

pub fn refresh(cx: Context<'_>, rewrite: &mut Rewrite, block: BlockId) {
    let label = cx.body[cx.body[block].def].span;
    let sources = cx.cfg.predecessors(block);
    match Comment::of(cx, block) {
        Some(comment) if comment.is_stale(cx, block, &mut Vec::new()) => comment.rewrite(cx, rewrite, sources.to_vec()),
        Some(_) => {}
        None => {
            let rest =
                Lines::new(cx).comment_after(label.end).filter(|it| it.of(cx.source.text).trim_ascii().is_empty());
            if let Some(rest) = rest.filter(|_| !label.is_empty()) {
                let sources = sources.iter().rev().map(|&source| cx.body[source].def.into());
                rewrite.replace(rest, beside_label(label.len() as usize, sources));
            }
        }
    }
}
