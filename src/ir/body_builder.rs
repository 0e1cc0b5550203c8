//! Fills a [`Body`] while a dialect reads a function from top to bottom.

use super::local_names::LocalNames;
use super::{
    Block, Body, Damage, Def, DefId, Effect, Entry, EntryId, Exit, Inst, InstId, InstKind, Mention, Name, NameId,
    Naming, Role, Site, Use, UseId, trim,
};
use crate::flow::{BlockId, Id, IdRange};
use crate::text::Span;

const USUAL_PARAMETERS: usize = 8;

pub struct BodyBuilder {
    body: Body,
    names: LocalNames,
}

impl BodyBuilder {
    pub fn new(name: Name, span: Span, inside: Span) -> BodyBuilder {
        let body = Body {
            name,
            span,
            inside,
            damage: Damage::None,
            names: Vec::new(),
            defs: Vec::new(),
            blocks: Vec::new(),
            insts: Vec::new(),
            uses: Vec::new(),
            entries: Vec::new(),
            mentions: Vec::new(),
            doubtful: Vec::new(),
        };
        BodyBuilder { body, names: LocalNames::default() }
    }

    /// What has been built so far.
    pub fn body(&self) -> &Body {
        &self.body
    }

    pub fn name(&mut self, name: Name) -> NameId {
        match name {
            Name::Number(number) => self.names.number(&mut self.body.names, number),
            Name::Text(text) => self.text_name(&text),
        }
    }

    /// [`BodyBuilder::name`] for a text, without a copy if it is known already.
    pub fn text_name(&mut self, text: &str) -> NameId {
        self.names.text(&mut self.body.names, text)
    }

    /// Makes room for so many instructions, on about so many lines. It comes before any name.
    pub fn reserve(&mut self, insts: usize, lines: usize) {
        let names = lines + USUAL_PARAMETERS;
        self.names = LocalNames::with_capacity(names);
        self.body.names.reserve(names);
        self.body.defs.reserve(names);
        self.body.blocks.reserve(lines - insts);
        self.body.insts.reserve_exact(insts);
        self.body.uses.reserve(insts * 3);
    }

    pub fn parameter(&mut self, naming: Naming, span: Span) -> DefId {
        push(&mut self.body.defs, Def { naming, span, site: Site::Parameter })
    }

    /// Opens a block. It leaves by `exit` until [`BodyBuilder::exit`] says otherwise.
    pub fn block(&mut self, naming: Naming, label: Span, exit: Exit) -> BlockId {
        let site = Site::Block(BlockId::new(self.body.blocks.len()));
        let def = push(&mut self.body.defs, Def { naming, span: label, site });
        let insts = after(&self.body.insts);
        push(&mut self.body.blocks, Block { def, insts, exit })
    }

    pub fn exit(&mut self, exit: Exit) {
        self.open_block().exit = exit;
    }

    /// Adds an instruction to the open block. Its result, uses and entries follow.
    pub fn inst(&mut self, span: Span, kind: InstKind, effect: Effect) -> InstId {
        self.open_block().insts.grow();
        let block = BlockId::new(self.body.blocks.len() - 1);
        let uses = after(&self.body.uses);
        let entries = after(&self.body.entries);
        push(&mut self.body.insts, Inst { span, block, def: None, kind, effect, broken: false, uses, entries })
    }

    pub fn result(&mut self, naming: Naming, span: Span) -> DefId {
        let site = Site::Inst(InstId::new(self.body.insts.len() - 1));
        let def = push(&mut self.body.defs, Def { naming, span, site });
        self.open_inst().def = Some(def);
        def
    }

    pub fn operand(&mut self, name: NameId, span: Span, role: Role) -> UseId {
        self.open_inst().uses.grow();
        let inst = InstId::new(self.body.insts.len() - 1);
        push(&mut self.body.uses, Use { name, span, inst, role })
    }

    /// The id that the next [`BodyBuilder::entry`] gets, for the roles of its uses.
    pub fn next_entry(&self) -> EntryId {
        EntryId::new(self.body.entries.len())
    }

    pub fn entry(&mut self, entry: Entry) -> EntryId {
        self.open_inst().entries.grow();
        push(&mut self.body.entries, entry)
    }

    pub fn mention(&mut self, name: NameId, span: Span) {
        self.body.mentions.push(Mention { name, span });
    }

    /// Marks the open instruction as one that could not be parsed.
    pub fn break_inst(&mut self) {
        self.open_inst().broken = true;
        self.damage(Damage::Lines);
    }

    pub fn damage(&mut self, damage: Damage) {
        self.body.damage = self.body.damage.max(damage);
    }

    pub fn doubt(&mut self, name: NameId) {
        self.body.doubtful.push(name);
    }

    pub fn finish(self) -> Body {
        let mut body = self.body;
        body.doubtful.sort_unstable();
        trim(&mut body.names);
        trim(&mut body.defs);
        trim(&mut body.insts);
        trim(&mut body.uses);
        trim(&mut body.blocks);
        trim(&mut body.entries);
        trim(&mut body.mentions);
        body
    }

    fn open_block(&mut self) -> &mut Block {
        self.body.blocks.last_mut().expect("a block is opened before anything goes into it")
    }

    fn open_inst(&mut self) -> &mut Inst {
        self.body.insts.last_mut().expect("an instruction is added before its parts")
    }
}

fn push<I: Id, T>(table: &mut Vec<T>, row: T) -> I {
    table.push(row);
    I::new(table.len() - 1)
}

fn after<I: Id, T>(table: &[T]) -> IdRange<I> {
    IdRange::new(table.len(), table.len())
}
