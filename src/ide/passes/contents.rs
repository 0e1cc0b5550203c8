//! The functions and globals of one dump, as far as they matter once the dump is closed.

use std::sync::Arc;

use crate::db::{Chunk, Snapshot};
use crate::ir::{Body, InstKind, Printer, Signature, Space, Symbol, SymbolKind};
use crate::text::{Span, next_line_start};

#[derive(Clone, Default)]
pub struct Contents {
    /// In the order of the text.
    pub items: Vec<Item>,
    /// Their spans count from the end of the banner, so that equal dumps can share them.
    signatures: Arc<[Signature]>,
}

#[derive(Clone, Copy)]
pub struct Item {
    pub name: Span,
    /// Whole lines, with the comment that is printed as a part of it.
    pub lines: Span,
    /// `None` unless it is a function with a body.
    pub counts: Option<Counts>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub blocks: usize,
    pub phis: usize,
    /// Phis included.
    pub instructions: usize,
}

impl Contents {
    /// The dump's banner ends at `start`.
    pub fn of(printer: &dyn Printer, snapshot: &Snapshot, section: usize, start: u32) -> Contents {
        let in_chunk = |chunk| {
            let globals = Chunk::unit(chunk).symbols.iter().filter(|symbol| symbol.key.space == Space::Global);
            globals.map(move |symbol| Item::of(printer, snapshot.text(), chunk, symbol))
        };
        let signatures = |chunk: Chunk<'_>| {
            let place = |span: Span| Span::new(chunk.absolute(span).start - start, chunk.absolute(span).end - start);
            printer.signatures(chunk.unit()).into_iter().map(|signature| signature.placed(place)).collect::<Vec<_>>()
        };
        let chunks = snapshot.chunks_in(section);
        Contents {
            items: chunks.clone().flat_map(in_chunk).collect(),
            signatures: chunks.flat_map(signatures).collect(),
        }
    }

    /// With the spans of the log, in which the dump's banner ends at `start`.
    pub fn signatures(&self, start: u32) -> impl Iterator<Item = Signature> {
        self.signatures.iter().map(move |signature| signature.placed(|span| span.shifted(start)))
    }

    /// The same contents in a copy of their dump, which starts at `to` instead of `from`.
    pub fn moved(&self, from: u32, to: u32) -> Contents {
        let moved = |span: Span| Span::new(span.start.max(from) - from, span.end - from).shifted(to);
        let items = self.items.iter().map(|it| Item { name: moved(it.name), lines: moved(it.lines), ..*it });
        Contents { items: items.collect(), signatures: self.signatures.clone() }
    }

    pub fn functions(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().filter(|item| item.counts.is_some())
    }

    pub fn function_at(&self, offset: u32) -> Option<&Item> {
        let above = &self.items[..self.items.partition_point(|item| item.lines.start <= offset)];
        above.last().filter(|item| item.counts.is_some() && offset < item.lines.end)
    }

    /// Of all functions together.
    pub fn counts(&self) -> Option<Counts> {
        self.items.iter().filter_map(|item| item.counts).reduce(|all, one| Counts {
            blocks: all.blocks + one.blocks,
            phis: all.phis + one.phis,
            instructions: all.instructions + one.instructions,
        })
    }
}

impl Item {
    fn of(printer: &dyn Printer, text: &[u8], chunk: Chunk<'_>, symbol: &Symbol) -> Item {
        let span = chunk.absolute(symbol.span.cover(symbol.name_span));
        let mut bodies = chunk.unit().bodies.iter().filter(|_| symbol.kind == SymbolKind::Function);
        Item {
            name: chunk.absolute(symbol.name_span),
            lines: Span::new(printer.item_start(text, span), next_line_start(text, span.end)),
            counts: bodies.find(|body| body.span.contains(symbol.name_span)).map(|body| Counts::of(body)),
        }
    }
}

impl Counts {
    fn of(body: &Body) -> Counts {
        let count = |kind| body.insts.iter().filter(|inst| inst.kind == kind).count();
        Counts {
            blocks: body.blocks.len(),
            phis: count(InstKind::Phi),
            instructions: body.insts.len() - count(InstKind::Annotation),
        }
    }
}
