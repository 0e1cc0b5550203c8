//! A phi as the ranking sees it, whether it is written already or only planned.

use rustc_hash::FxHashMap;

use super::evidence::{Clue, Evidence};
use crate::flow::BlockId;
use crate::ir::{Argument, Context, DefId, InstId, Operation, Point, Purpose, Role, Term, UseId};

/// Of a phi with more entries, only a run of this many is looked at.
pub const WIDEST: usize = 256;
/// How many entries of a phi, uses of a value or arguments of an instruction are read.
pub const FEW: usize = 24;

pub struct Merge<'a> {
    pub cx: Context<'a>,
    pub block: BlockId,
    /// The phi, or for a planned one the value that stands in its place so far.
    pub like: DefId,
    pub is_written: bool,
    /// At most [`FEW`].
    pub entries: Vec<Entry>,
    /// The instructions that read it, at most [`FEW`], each with the position at which it does.
    pub readers: Vec<Reader<'a>>,
    /// Its type as it is written.
    ty: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub from: BlockId,
    pub value: Term,
}

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub inst: InstId,
    pub operation: &'a Operation,
    pub position: usize,
}

impl<'a> Merge<'a> {
    /// A phi, without what it has for the edges from `wanted`. Of very many entries, those nearest to that are read.
    pub fn written(cx: Context<'a>, phi: InstId, wanted: BlockId) -> Option<Merge<'a>> {
        let like = cx.body[phi].def?;
        let mut entries: Vec<Entry> = entries_of(cx, phi, wanted).filter(|entry| entry.from != wanted).collect();
        entries.sort_by_key(|entry| (entry.from.0.abs_diff(wanted.0), entry.from));
        entries.dedup_by_key(|entry| entry.from);
        entries.truncate(FEW);
        let readers = readers_of(cx, like).collect();
        Some(Merge {
            cx,
            block: cx.body[phi].block,
            like,
            is_written: true,
            entries,
            readers,
            ty: cx.typing.type_of(like),
        })
    }

    /// A phi in `block` that is to bring `def` to `uses`.
    pub fn planned(cx: Context<'a>, block: BlockId, def: DefId, uses: &[UseId]) -> Merge<'a> {
        let sources = cx.cfg.distinct_predecessors(block).take(FEW);
        let reached = sources.filter(|&from| cx.is_available(def, Point::Edge(from, block)));
        let entries = reached.map(|from| Entry { from, value: Term::Local(def) }).collect();
        let readers = uses.iter().take(FEW).filter_map(|&id| Reader::at(cx, id, def)).collect();
        Merge { cx, block, like: def, is_written: false, entries, readers, ty: cx.typing.type_of(def) }
    }

    /// The phi's result, if it has one yet.
    pub fn result(&self) -> Option<DefId> {
        self.is_written.then_some(self.like)
    }

    pub fn fits(&self, def: DefId) -> bool {
        !self.cx.is_label(def) && self.cx.typing.same_type(self.like, def)
    }

    /// An argument's value, if it is of the phi's type.
    pub fn fitting(&self, argument: &Argument) -> Option<Term> {
        let fits = match argument.term {
            Term::Local(def) => self.fits(def),
            _ => self.ty.as_ref().is_some_and(|ty| ty.as_bytes() == argument.ty.of(self.cx.source.text)),
        };
        fits.then_some(argument.term)
    }

    /// The operations that give the entries their values.
    pub fn sources(&self) -> impl Iterator<Item = &'a Operation> + '_ {
        self.entries.iter().filter_map(|entry| self.cx.operation_of(entry.value))
    }
}

impl<'a> Reader<'a> {
    fn at(cx: Context<'a>, id: UseId, def: DefId) -> Option<Reader<'a>> {
        let inst = cx.body[id].inst;
        let operation = cx.operation(inst);
        let position = match cx.body[id].role {
            Role::Incoming(entry) => (entry.0 - cx.body[inst].entries.first()?.0) as usize,
            _ => arguments(operation).position(|argument| argument.term == Term::Local(def))?,
        };
        Some(Reader { inst, operation, position })
    }

    /// For an operation of two, the argument beside the one that is read.
    pub fn other(self) -> Option<&'a Argument> {
        let [first, second] = &self.operation.arguments[..] else { return None };
        Some(if self.position == 0 { second } else { first })
    }

    pub fn result(self, cx: Context<'_>) -> Option<DefId> {
        cx.body[self.inst].def
    }

    pub fn is(self, purpose: Purpose) -> bool {
        self.operation.purpose == purpose
    }
}

pub fn readers_of<'a>(cx: Context<'a>, def: DefId) -> impl Iterator<Item = Reader<'a>> + Clone {
    cx.function.uses_of(def).iter().take(FEW).filter_map(move |&id| Reader::at(cx, id, def))
}

pub fn arguments(operation: &Operation) -> impl Iterator<Item = &Argument> + Clone {
    operation.arguments.iter().take(FEW)
}

/// Entries mostly follow the order of their blocks, so those of a very wide phi are taken from around `near`.
pub fn entries_of(cx: Context<'_>, phi: InstId, near: BlockId) -> impl Iterator<Item = Entry> {
    let entries = &cx.function.body.entries[cx.body[phi].entries.indices()];
    let middle = entries.partition_point(|entry| cx.block_named_by(entry.source) < Some(near));
    let start = middle.saturating_sub(WIDEST / 2).min(entries.len().saturating_sub(WIDEST));
    let operation = cx.operation(phi);
    (start..entries.len()).take(WIDEST).filter_map(move |position| {
        Some(Entry { from: cx.block_named_by(entries[position].source)?, value: operation.term(position) })
    })
}

/// The values that clues have pointed to, wherever they are defined.
#[derive(Clone, Default)]
pub struct Leads(pub FxHashMap<Term, Evidence>);

impl Leads {
    pub fn add(&mut self, clue: Clue, terms: impl IntoIterator<Item = Term>) {
        for term in terms.into_iter().filter(|&term| term != Term::Unknown) {
            *self.0.entry(term).or_default() |= clue;
        }
    }

    pub fn get(&self, term: Term) -> Evidence {
        self.0.get(&term).copied().unwrap_or_default()
    }
}
