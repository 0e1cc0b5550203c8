//! A document at one moment: the only way to read it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use salsa::Database as _;

use super::batches::batches;
use super::database::Database;
use super::layout::{Layout, Section};
use super::symbols::symbols;
use super::{Language, links, lowering, map_in_pool, queries, skim};
use crate::ir::{Diagnostic, Dialect, Key, Module, Options, Region, Source, Symbol, Unit};
use crate::lit;
use crate::text::{LineIndex, NotText, Span};
use crate::tree::GreenNode;

/// A document at one moment, of which diagnostics, fixes and editor features are asked.
///
/// Work on it unwinds once the document is edited; [`guarded`](super::guarded) catches that.
#[derive(Clone)]
pub struct Snapshot {
    // Dropped before `db`, so that the edit which waits for `db` finds the layout unshared.
    pub(super) layout: Arc<Layout>,
    pub(super) db: Database,
}

impl Snapshot {
    pub fn language(&self) -> Language {
        Language(self.dialect())
    }

    pub(crate) fn dialect(&self) -> &'static dyn Dialect {
        self.layout.dialect
    }

    pub fn options(&self) -> Options {
        self.layout.options
    }

    pub fn text(&self) -> &[u8] {
        &self.layout.text
    }

    /// Why the document is not read, if it is not text.
    pub fn not_text(&self) -> Option<NotText> {
        self.layout.not_text
    }

    /// Turns offsets into lines and columns, and back.
    pub fn lines(&self) -> &LineIndex {
        self.layout.lines.get_or_init(|| LineIndex::new(self.text()))
    }

    /// Whether the document is a test, or the input of one, that may be wrong on purpose.
    pub(crate) fn expects_failure(&self) -> bool {
        self.options().is_test_input || *self.layout.expects_failure.get_or_init(|| lit::expects_failure(self.text()))
    }

    /// Each section's region, in order.
    pub fn regions(&self) -> impl ExactSizeIterator<Item = &Region> + Clone {
        self.layout.sections.iter().map(|section| &section.region)
    }

    /// The region of the section at this position.
    pub fn region(&self, section: usize) -> &Region {
        &self.layout.sections[section].region
    }

    pub(crate) fn chunks(&self) -> impl Iterator<Item = Chunk<'_>> + Clone {
        (0..self.layout.sections.len()).flat_map(|section| self.chunks_in(section))
    }

    pub(crate) fn chunks_in(&self, section: usize) -> impl ExactSizeIterator<Item = Chunk<'_>> + Clone {
        (0..self.layout.sections[section].chunks.len()).map(move |index| Chunk { snapshot: self, section, index })
    }

    /// The chunks that have any [`Unit::directives`], found without a visit to the others.
    pub(crate) fn chunks_with_directives(&self) -> impl Iterator<Item = Chunk<'_>> {
        self.layout.sections.iter().enumerate().flat_map(move |(section, Section { input, .. })| {
            let positions = &symbols(&self.db, *input).with_directives;
            positions.iter().map(move |&index| Chunk { snapshot: self, section, index })
        })
    }

    /// The chunk that holds the byte at `offset`, or the last one at the end of the text.
    pub(crate) fn chunk_at(&self, offset: u32) -> Option<Chunk<'_>> {
        let sections = &self.layout.sections;
        let section = sections.partition_point(|it| it.region.span.start <= offset).checked_sub(1)?;
        let within = offset - sections[section].region.span.start;
        let index = sections[section].chunks.partition_point(|it| it.piece.span.start <= within).checked_sub(1)?;
        Some(Chunk { snapshot: self, section, index })
    }

    /// Runs `work` on every chunk, on all cores. The results are in the order of the text.
    pub(crate) fn map_chunks<R: Send>(&self, work: impl Fn(Chunk<'_>) -> R + Send + Sync) -> Vec<R> {
        let batches = self.map_batches(|batch| batch.iter().copied().map(&work).collect::<Vec<R>>());
        batches.into_iter().flatten().collect()
    }

    /// The diagnostics of all chunks that have an outline. `None` if one has misled the symbol table.
    pub(super) fn skim(&self) -> Option<skim::Skimmed> {
        let is_misled = AtomicBool::new(false);
        let batches = self.map_batches(|batch| {
            let db = batch.first().filter(|_| !is_misled.load(Ordering::Relaxed))?.db();
            let skimmed = skim::skim(db, batch.iter().map(|chunk| chunk.input()));
            is_misled.fetch_or(skimmed.is_none(), Ordering::Relaxed);
            skimmed
        });
        Some(batches.into_iter().collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    }

    /// Unwinds if an edit is waiting. Long loops that run no query call this.
    pub fn check_cancelled(&self) {
        self.db.unwind_if_revision_cancelled();
    }

    fn map_batches<R: Send>(&self, work: impl Fn(&[Chunk<'_>]) -> R + Send + Sync) -> Vec<R> {
        // The symbol table needs every chunk lowered, and would have that done on one thread.
        if self.layout.all_lowered.get().is_none() {
            let lower = |chunk: &Chunk<'_>| _ = lowering::defining(chunk.db(), chunk.input(), chunk.is_skimmed());
            self.in_parallel(|batch| batch.iter().for_each(lower));
            _ = self.layout.all_lowered.set(());
        }
        self.in_parallel(work)
    }

    fn in_parallel<R: Send>(&self, work: impl Fn(&[Chunk<'_>]) -> R + Send + Sync) -> Vec<R> {
        let places: Vec<(usize, usize)> = self.chunks().map(|chunk| (chunk.section, chunk.index)).collect();
        let batches = batches(self.chunks().map(|chunk| chunk.span().len()));
        let mut results = map_in_pool(batches, self.clone(), |snapshot, batch| {
            let chunks = places[batch.clone()].iter().map(|&(section, index)| Chunk { snapshot, section, index });
            (batch.start, work(&chunks.collect::<Vec<_>>()))
        });
        results.sort_unstable_by_key(|(start, _)| *start);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

/// One chunk of a snapshot. The spans in all that it gives are relative to [`Chunk::span`].
#[derive(Clone, Copy)]
pub struct Chunk<'a> {
    snapshot: &'a Snapshot,
    /// The position of its section in the document.
    pub section: usize,
    index: usize,
}

impl<'a> Chunk<'a> {
    pub fn snapshot(self) -> &'a Snapshot {
        self.snapshot
    }

    pub fn region(self) -> &'a Region {
        self.snapshot.region(self.section)
    }

    /// Where it lies in the document.
    pub fn span(self) -> Span {
        let section = &self.snapshot.layout.sections[self.section];
        section.chunks[self.index].piece.span.shifted(section.region.span.start)
    }

    /// A span of this chunk as a span of the document.
    pub fn absolute(self, span: Span) -> Span {
        span.shifted(self.span().start)
    }

    pub fn text(self) -> &'a [u8] {
        self.input().content(self.db()).text()
    }

    pub fn tree(self) -> GreenNode {
        lowering::tree(self.db(), self.input())
    }

    pub fn unit(self) -> &'a Unit {
        lowering::unit(self.db(), self.input())
    }

    pub fn source(self) -> Source<'a> {
        queries::resolved(self.db(), self.input()).source()
    }

    pub fn module(self) -> impl Module + 'a {
        links::ModuleView::new(self.db(), self.input(), queries::resolved(self.db(), self.input()))
    }

    /// Everything that is found in this chunk, in no particular order.
    pub fn diagnostics(self) -> impl Iterator<Item = &'a Diagnostic> {
        let skimmed = self.snapshot.layout.skimmed.get(&self.input()).map(Vec::as_slice);
        skimmed.unwrap_or_else(|| links::diagnostics(self.db(), self.input())).iter()
    }

    /// The first definition of a symbol in this chunk's section, and the chunk that holds it.
    pub fn definition(self, key: &Key) -> Option<(Chunk<'a>, &'a Symbol)> {
        let table = symbols(self.db(), self.snapshot.layout.sections[self.section].input);
        let defined = table.get(key)?;
        let chunk = Chunk { index: defined.chunk as usize, ..self };
        Some((chunk, &chunk.unit().symbols[defined.symbol as usize]))
    }

    /// The chunk at a position in this one's section.
    pub fn sibling(self, index: usize) -> Chunk<'a> {
        Chunk { index, ..self }
    }

    /// Every chunk of this one's section, itself included.
    pub fn siblings(self) -> impl ExactSizeIterator<Item = Chunk<'a>> + Clone {
        self.snapshot.chunks_in(self.section)
    }

    fn is_skimmed(self) -> bool {
        self.snapshot.layout.sections[self.section].input.is_skimmed(self.db())
    }

    fn db(self) -> &'a Database {
        &self.snapshot.db
    }

    fn input(self) -> super::database::ChunkInput {
        self.snapshot.layout.sections[self.section].chunks[self.index].input
    }
}

#[cfg(test)]
impl Snapshot {
    /// The name of a query in salsa's event log, and the position of the chunk that it ran for, if any.
    pub(super) fn query_and_chunk(&self, key: salsa::DatabaseKeyIndex) -> (String, Option<usize>) {
        use salsa::plumbing::AsId;
        let chunk = self.chunks().position(|chunk| chunk.input().as_id() == key.key_index());
        (self.db.ingredient_debug_name(key.ingredient_index()).into_owned(), chunk)
    }
}
