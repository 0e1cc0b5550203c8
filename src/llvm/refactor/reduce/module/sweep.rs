//! Keeps some items, and those that they need. The others go.

use rustc_hash::FxHashSet;

use super::items::{Item, Items};
use crate::ir::{Reference, Space, WholeModule};
use crate::llvm::refactor::reduce::layout;
use crate::text::{Edit, Span};

/// `trim` gives the edits of an item that stays, which do not overlap. What they take out is not needed.
pub fn sweep<'a>(
    whole: &WholeModule<'_>,
    items: &Items<'a>,
    roots: impl Iterator<Item = usize>,
    trim: impl Fn(Item<'a>) -> Vec<Edit>,
) -> Vec<Edit> {
    let mut kept: Vec<Option<Vec<Edit>>> = vec![None; items.all.len()];
    let mut pending: Vec<usize> = roots.collect();
    let mut needed = FxHashSet::default();
    while let Some(position) = pending.pop() {
        if kept[position].is_some() {
            continue;
        }
        let item = items.all[position];
        let mut edits = trim(item);
        edits.sort_by_key(|edit| edit.span);
        for reference in references_left(item, &edits) {
            let is_new = needed.insert(reference.key.clone());
            if is_new {
                pending.extend(items.named(&reference.key));
            }
        }
        kept[position] = Some(edits);
    }

    let mut edits = renumber_globals(items, &kept);
    let mut removed = Vec::new();
    for (item, own) in items.all.iter().zip(kept) {
        match own {
            Some(own) => edits.extend(own.into_iter().map(|edit| edit.shifted(item.chunk.span.start))),
            None => removed.push(layout::item(whole.text, item.place())),
        }
    }
    edits.extend(paragraphs(whole.text, removed).into_iter().map(|span| Edit::new(span, "")));
    edits
}

fn references_left<'a>(item: Item<'a>, edits: &'a [Edit]) -> impl Iterator<Item = Reference> + 'a {
    item.references().filter(move |reference| {
        let above = &edits[..edits.partition_point(|edit| edit.span.start <= reference.span.start)];
        !above.last().is_some_and(|edit| edit.span.contains(reference.span))
    })
}

/// Closes the gaps that the removed ones leave, as LLVM before 18 demands.
fn renumber_globals(items: &Items<'_>, kept: &[Option<Vec<Edit>>]) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut numbers: Vec<Option<u32>> = vec![None; kept.len()];
    let mut next = 0;
    let mut has_gap = false;
    for (position, item) in items.all.iter().enumerate() {
        let key = &item.symbol.key;
        if !(key.is_unnamed_global() || (key.space == Space::Global && key.name.number().is_some())) {
            continue;
        }
        has_gap |= kept[position].is_none();
        if kept[position].is_some() {
            if has_gap {
                numbers[position] = Some(next);
                edits.push(Edit::new(item.symbol.name_span.shifted(item.chunk.span.start), format!("@{next}")));
            }
            next += 1;
        }
    }
    for (item, own) in items.all.iter().zip(kept).filter(|_| has_gap) {
        let references = own.iter().flat_map(|own| references_left(*item, own));
        for reference in references.filter(|it| it.key.space == Space::Global) {
            let number = items.named(&reference.key).next().and_then(|position| numbers[position]);
            edits.extend(number.map(|it| Edit::new(reference.span.shifted(item.chunk.span.start), format!("@{it}"))));
        }
    }
    edits
}

/// Joins the spans that only empty lines divide. Of the empty lines in and around each such run, one stays.
fn paragraphs(text: &[u8], spans: Vec<Span>) -> Vec<Span> {
    let gap = |above: &Span, below: &Span| Span::new(above.end, below.start.max(above.end));
    let runs = spans.chunk_by(|above, below| gap(above, below).of(text).trim_ascii().is_empty());
    let join = |run: &[Span]| {
        let mut gaps = run.windows(2).map(|pair| gap(&pair[0], &pair[1])).filter(|gap| !gap.is_empty());
        let inner = gaps.find_map(|gap| layout::empty_line_at(text, gap.start));
        with_empty_lines(text, run[0].cover(run[run.len() - 1]), inner)
    };
    runs.flat_map(join).collect()
}

/// `inner` is an empty line within the span, which stays if the neighbours would otherwise touch.
fn with_empty_lines(text: &[u8], span: Span, inner: Option<Span>) -> Vec<Span> {
    let above = layout::line_above(text, span.start).filter(|line| line.of(text).trim_ascii().is_empty());
    let below = layout::empty_line_at(text, span.end);
    let is_first = span.start == 0;
    let is_last = span.end as usize == text.len();
    match (above, below, inner) {
        (Some(above), ..) if below.is_some() || is_last => vec![above.cover(span)],
        (None, Some(below), _) if is_first => vec![span.cover(below)],
        (None, None, Some(inner)) if !is_first && !is_last => {
            vec![Span::new(span.start, inner.start), Span::new(inner.end, span.end)]
        }
        _ => vec![span],
    }
}
