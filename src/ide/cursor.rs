//! What stands at the cursor.

use crate::db::{Chunk, Snapshot};
use crate::flow::{BlockId, Id};
use crate::ir::{Body, Context, DefId, InstId, Key, Name, NameId, Naming, Site, Space, UseId};
use crate::text::Span;

/// A place in a chunk.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub chunk: Chunk<'a>,
    /// Relative to the chunk.
    pub offset: u32,
}

/// A name where it is written, and what it stands for.
pub struct Named<'a> {
    pub span: Span,
    pub target: Target<'a>,
}

pub enum Target<'a> {
    Local(LocalTarget<'a>),
    /// A name of the module to which the chunk belongs. It need not be defined.
    Symbol(Chunk<'a>, Key),
}

/// A value or a label.
#[derive(Clone, Copy)]
pub struct LocalTarget<'a> {
    pub chunk: Chunk<'a>,
    pub cx: Context<'a>,
    pub def: DefId,
    /// The use at the cursor, if the cursor is on one.
    pub used: Option<UseId>,
}

impl<'a> Cursor<'a> {
    pub fn new(snapshot: &'a Snapshot, offset: u32) -> Option<Cursor<'a>> {
        let chunk = snapshot.chunk_at(offset)?;
        Some(Cursor { chunk, offset: offset - chunk.span().start })
    }

    pub fn context(self) -> Option<Context<'a>> {
        self.chunk.source().context_at(self.offset)
    }

    /// The name that the cursor is in, or else the one that ends at it.
    pub fn name(self) -> Option<Named<'a>> {
        let at = |offset: u32| self.local(offset).or_else(|| self.symbol(offset)).or_else(|| self.far_label(offset));
        at(self.offset).or_else(|| at(self.offset.checked_sub(1)?))
    }

    fn local(self, byte: u32) -> Option<Named<'a>> {
        let chunk = self.chunk;
        let cx = self.chunk.source().context_at(byte)?;
        let body = &cx.function.body;
        let (span, def, used) = if let Some(def) = body.def_ids().iter().find(|&def| holds(body[def].span, byte)) {
            (name_span(cx, def), def, None)
        } else if let Some(id) = body.use_ids().iter().find(|&id| holds(body[id].span, byte)) {
            (body[id].span, cx.def_meant(body[id].name, body[id].span.start)?, Some(id))
        } else {
            let mention = body.mentions.iter().find(|mention| holds(mention.span, byte))?;
            (mention.span, cx.def_meant(mention.name, byte)?, None)
        };
        Some(Named { span: chunk.absolute(span), target: Target::Local(LocalTarget { chunk, cx, def, used }) })
    }

    fn symbol(self, byte: u32) -> Option<Named<'a>> {
        let unit = self.chunk.unit();
        let defined = unit.symbols.iter().map(|symbol| (symbol.name_span, symbol.key.clone()));
        let used = unit.references.iter().map(|reference| (reference.span, reference.key));
        let (span, key) = defined.chain(used).find(|(span, key)| holds(*span, byte) && key.space != Space::Fact)?;
        Some(Named { span: self.chunk.absolute(span), target: Target::Symbol(self.chunk, key) })
    }

    /// A label that is named outside its function.
    fn far_label(self, byte: u32) -> Option<Named<'a>> {
        let reference = self.chunk.unit().label_references.iter().find(|it| holds(it.span, byte))?;
        let (chunk, cx) = function_named(self.chunk, &Key::new(Space::Global, reference.function.clone()))?;
        let def = cx.body[block_named(cx, &reference.label)?].def;
        let target = Target::Local(LocalTarget { chunk, cx, def, used: None });
        Some(Named { span: self.chunk.absolute(reference.span), target })
    }
}

impl<'a> LocalTarget<'a> {
    fn name_id(self) -> Option<NameId> {
        match self.cx.body[self.def].naming {
            Naming::Written(name) => Some(name),
            Naming::Implicit | Naming::Anonymous => self.cx.name_id(&self.cx.name_of(self.def)?),
        }
    }

    /// Every assignment if it is a variable, or else its one definition.
    pub fn defs(self) -> Vec<DefId> {
        match self.name_id().filter(|_| self.cx.source.dialect.has_variables()) {
            Some(name) => self.cx.bindings.defs(name).to_vec(),
            None => vec![self.def],
        }
    }

    /// In the order of the text.
    pub fn uses(self) -> Vec<UseId> {
        let mut uses: Vec<UseId> = self.defs().iter().flat_map(|&def| self.cx.uses_of(def)).copied().collect();
        uses.sort_unstable();
        uses
    }

    /// Where a variable is named without being read or assigned, as by Bril's `set`.
    pub fn shadows(self) -> impl Iterator<Item = Span> + 'a {
        let name = self.name_id().filter(|_| self.cx.source.dialect.has_variables());
        self.cx.function.body.mentions.iter().filter(move |it| Some(it.name) == name).map(|it| it.span)
    }

    pub fn block(self) -> Option<BlockId> {
        match self.cx.body[self.def].site {
            Site::Block(block) => Some(block),
            Site::Parameter | Site::Inst(_) => None,
        }
    }
}

fn holds(span: Span, byte: u32) -> bool {
    span.start <= byte && byte < span.end
}

/// A definition's name, without the colon of a label.
pub fn name_span(cx: Context<'_>, def: DefId) -> Span {
    let span = cx.body[def].span;
    let name = span.of(cx.source.text).strip_suffix(b":").map(<[u8]>::trim_ascii_end);
    name.map_or(span, |name| Span::new(span.start, span.start + name.len() as u32))
}

/// The function with a body that `key` names in the module of `chunk`.
pub fn function_named<'a>(chunk: Chunk<'a>, key: &Key) -> Option<(Chunk<'a>, Context<'a>)> {
    let (home, symbol) = chunk.definition(key)?;
    Some((home, home.source().context_at(symbol.name_span.start)?))
}

pub fn block_named(cx: Context<'_>, name: &Name) -> Option<BlockId> {
    cx.cfg.blocks().find(|&block| cx.name_of(cx.body[block].def).as_ref() == Some(name))
}

/// The last block that begins at or before `offset`.
pub fn block_at(body: &Body, offset: u32) -> Option<BlockId> {
    let after = body.blocks.partition_point(|block| body[block.def].span.start <= offset);
    after.checked_sub(1).map(BlockId::new)
}

pub fn inst_at(body: &Body, offset: u32) -> Option<InstId> {
    let after = body.insts.partition_point(|inst| inst.span.start <= offset);
    after.checked_sub(1).map(InstId::new).filter(|&inst| body[inst].span.touches(offset))
}

/// The chunks that share a byte with `range`, or hold it.
pub fn chunks_over(snapshot: &Snapshot, range: Span) -> impl Iterator<Item = Chunk<'_>> {
    let from = snapshot.chunks().skip_while(move |chunk| chunk.span().end <= range.start);
    from.take_while(move |chunk| chunk.span().start <= range.end)
}
