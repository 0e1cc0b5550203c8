//! The stretches of lines that can be folded away.

use crate::db::{Chunk, Snapshot};
use crate::flow::BlockId;
use crate::ir::{Space, SymbolKind};
use crate::text::Span;

/// The coarsest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FoldKind {
    Section,
    Function,
    /// A run of globals, types or metadata.
    Items,
    Block,
    Instruction,
}

/// Lines count from 0. The first stays in sight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fold {
    pub first_line: u32,
    pub last_line: u32,
    pub kind: FoldKind,
}

/// In the order of their first lines, no two on the same. Of more than `most`, the coarsest.
pub fn folds(snapshot: &Snapshot, most: usize) -> Vec<Fold> {
    let mut spans = Vec::new();
    for (section, region) in snapshot.regions().enumerate() {
        spans.extend(region.title.as_ref().map(|_| (region.span, FoldKind::Section)));
        spans.extend(runs_of_items(snapshot.chunks_in(section)));
        spans.extend(snapshot.chunks_in(section).flat_map(in_functions));
    }
    let lines = snapshot.lines();
    let mut folds: Vec<Fold> = (spans.into_iter())
        .map(|(span, kind)| Fold {
            first_line: lines.line_of(span.start),
            last_line: lines.line_of(span.end.saturating_sub(1)),
            kind,
        })
        .filter(|fold| fold.first_line < fold.last_line)
        .collect();
    folds.sort_by_key(|fold| fold.kind);
    folds.truncate(most);
    folds.sort_by_key(|fold| fold.first_line);
    folds.dedup_by_key(|fold| fold.first_line);
    folds
}

fn in_functions(chunk: Chunk<'_>) -> Vec<(Span, FoldKind)> {
    let mut found = Vec::new();
    for body in &chunk.unit().bodies {
        let blocks = (0..body.blocks.len() as u32).map(|index| body.block_span(BlockId(index)));
        // The closing brace stays in sight.
        let end = body.insts.last().map_or(body.inside.start, |last| last.span.end);
        found.push((Span::new(body.span.start, end), FoldKind::Function));
        found.extend(blocks.map(|span| (span, FoldKind::Block)));
        let long = body.insts.iter().filter(|inst| inst.span.of(chunk.text()).contains(&b'\n'));
        found.extend(long.map(|inst| (inst.span, FoldKind::Instruction)));
    }
    found.into_iter().map(|(span, kind)| (chunk.absolute(span), kind)).collect()
}

fn runs_of_items<'a>(chunks: impl Iterator<Item = Chunk<'a>>) -> impl Iterator<Item = (Span, FoldKind)> {
    let mut runs: Vec<(Span, Option<Space>)> = Vec::new();
    for chunk in chunks {
        for symbol in &chunk.unit().symbols {
            let group = Some(symbol.key.space).filter(|_| symbol.kind != SymbolKind::Function);
            match runs.last_mut() {
                Some((span, last)) if *last == group => *span = span.cover(chunk.absolute(symbol.span)),
                _ => runs.push((chunk.absolute(symbol.span), group)),
            }
        }
    }
    runs.into_iter().filter_map(|(span, group)| group.map(|_| (span, FoldKind::Items)))
}
