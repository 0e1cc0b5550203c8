//! The `; preds = %a, %b` comment that LLVM prints beside a label: `stale-preds-comment`, and its upkeep.

use rustc_hash::FxHashMap;

use super::Cursor;
use crate::flow::BlockId;
use crate::ir::{
    Binding, Code, Context, Damage, Diagnostic, Fix, Local, Mention, Naming, Rewrite, Site, Snippet, snippet,
};
use crate::rules::edit::Lines;
use crate::rules::wording::listed;
use crate::text::{Span, line_end};

const PREDS: &str = "; preds = ";
const NO_PREDS: &str = "; No predecessors!";
/// Where LLVM starts the comment.
const COLUMN: usize = 50;

/// The part of a block's comment that lists its predecessors.
#[derive(Clone, Copy)]
pub struct Comment<'a> {
    span: Span,
    pub names: &'a [Mention],
}

impl<'a> Comment<'a> {
    pub fn of(cx: Context<'a>, block: BlockId) -> Option<Comment<'a>> {
        let (label, text) = (cx.body[cx.body[block].def].span, cx.source.text);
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
    fn is_stale(self, cx: Context<'a>, block: BlockId, listed: &mut Vec<Option<BlockId>>) -> bool {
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

pub fn check(cx: Context<'_>, found: &mut Vec<Diagnostic>) {
    let is_unsure = |block: BlockId| {
        let naming = cx.body[cx.body[block].def].naming;
        cx.is_open(block) || matches!(naming, Naming::Written(name) if cx.bindings.get(name) == Binding::Many)
    };
    if cx.body.damage != Damage::None || !cx.bindings.too_low.is_empty() || cx.cfg.blocks().any(is_unsure) {
        return;
    }
    let mut room = Vec::new();
    for block in cx.cfg.blocks() {
        let Some(comment) = Comment::of(cx, block).filter(|it| it.is_stale(cx, block, &mut room)) else { continue };
        let sources: Vec<_> = cx.cfg.distinct_predecessors(block).map(|it| cx.show_block(it)).collect();
        let message = match sources.len() {
            0 => format!("this comment is out of date: nothing branches to `{}`", cx.show_block(block)),
            _ => format!(
                "this comment is out of date: `{}` is reached from {}",
                cx.show_block(block),
                listed(sources.into_iter())
            ),
        };
        found.push(Diagnostic::new(Code::StalePredsComment, comment.span, message).fixed_in(cx, move |cx| {
            let mut rewrite = Rewrite::default();
            refresh(cx, &mut rewrite, block);
            vec![Fix::new("Refresh the comment", rewrite)]
        }));
    }
}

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

fn refresh(cx: Context<'_>, rewrite: &mut Rewrite, block: BlockId) {
    let (label, sources) = (cx.body[cx.body[block].def].span, cx.cfg.predecessors(block));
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

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn order_and_repeats_do_not_matter() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              switch i32 %n, label %join [ i32 1, label %join i32 2, label %arm ]
            arm:   ; preds = %entry
              br label %join
            dead:  ; No predecessors!
              unreachable
            join:  ; preds = %arm, %entry
              ret i32 0
            }
            ";
        check(text);
    }

    #[test]
    fn a_stale_comment_is_refreshed() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %join
            join:  ; preds = %gone (checked)
              ;    ^^^^^^^^^^^^^^^ warning: stale-preds-comment is reached from `%entry`
              ret i32 0
            }
            ";
        check(text);
        check_fix("Refresh", text, &edited(text, &[("%gone", "%entry")]));
    }

    #[test]
    fn a_label_that_is_defined_twice_makes_no_comment_stale() {
        check(
            "
            define void @f() {
            a:
              br label %b
            b: ; preds = %a, %a
              ret void
            a:
            ^^ error: duplicate-definition
              br label %b
            }",
        );
    }
}
