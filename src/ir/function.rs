//! A body with its names, types and control flow resolved.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;

use super::{
    Binding, Bindings, Body, Damage, DefId, Exit, InstId, InstKind, Mention, Name, NameId, Naming, Operation, Role,
    Site, Typing, UseId,
};
use crate::flow::{BlockId, Cfg, Dominators, Frontiers, Groups, Id, Loops};
use crate::text::Span;

pub struct Function {
    /// Its position among the bodies of its chunk.
    pub index: usize,
    pub body: Arc<Body>,
    pub typing: Box<dyn Typing>,
    pub bindings: Bindings,
    pub cfg: Cfg,
    pub dominators: Dominators,
    open: Vec<bool>,
    /// What only fixes and editor features need, so that a plain check does not pay for it.
    on_demand: OnceLock<Box<OnDemand>>,
}

#[derive(Default)]
pub(super) struct OnDemand {
    names: OnceLock<FxHashMap<Name, NameId>>,
    uses: OnceLock<Groups<DefId, UseId>>,
    mentions: OnceLock<Groups<DefId, Span>>,
    frontiers: OnceLock<Frontiers>,
    loops: OnceLock<Loops>,
    pub operations: OnceLock<Vec<Operation>>,
    pub is_in_doubt: OnceLock<bool>,
    has_loose_ends: OnceLock<bool>,
}

/// A place at which a value may be needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    Before(InstId),
    /// After a block's last instruction, on the way to another block.
    Edge(BlockId, BlockId),
}

impl Function {
    pub fn new(index: usize, body: Arc<Body>, typing: Box<dyn Typing>) -> Function {
        let bindings = Bindings::new(&body, |def| typing.has_value(def));
        let mut edges = Vec::new();
        let mut open = Vec::with_capacity(body.blocks.len());
        for (index, block) in body.blocks.iter().enumerate() {
            let from = BlockId::new(index);
            let mut is_open = matches!(block.exit, Exit::Missing | Exit::Unknown);
            for target in body.targets(from) {
                match block_named(&body, &bindings, body[target].name) {
                    Some(to) => edges.push((from, to)),
                    None => is_open = true,
                }
            }
            if block.exit == Exit::FallsThrough && index + 1 < body.blocks.len() {
                edges.push((from, BlockId::new(index + 1)));
            }
            open.push(is_open);
        }
        let cfg = Cfg::new(body.blocks.len(), &edges);
        let dominators = Dominators::new(&cfg);
        Function { index, body, typing, bindings, cfg, dominators, open, on_demand: OnceLock::new() }
    }

    /// Whether a block may have edges that the graph lacks, because its terminator is missing,
    /// broken or names an unknown label.
    pub fn is_open(&self, block: BlockId) -> bool {
        self.open[block.index()]
    }

    /// Whether a name's definition may lie in text that could not be parsed.
    pub fn is_doubtful(&self, name: NameId) -> bool {
        match self.body.damage {
            Damage::None => false,
            Damage::Lines => self.body.doubtful.binary_search(&name).is_ok(),
            Damage::Frame => true,
        }
    }

    /// Whether a block is open or unreachable, as when a branch is lost or names the wrong block.
    pub fn has_loose_ends(&self) -> bool {
        let is_loose = |block: BlockId| self.is_open(block) || !self.dominators.is_reachable(block);
        *self.on_demand().has_loose_ends.get_or_init(|| self.cfg.blocks().any(is_loose))
    }

    /// A definition's written name or its number.
    pub fn name_of(&self, def: DefId) -> Option<Name> {
        match self.body[def].naming {
            Naming::Written(name) => Some(self.body[name].clone()),
            Naming::Implicit | Naming::Anonymous => self.bindings.number(def).map(Name::Number),
        }
    }

    /// The id of a name that is written anywhere in the function.
    pub fn name_id(&self, name: &Name) -> Option<NameId> {
        let index = || self.body.names.iter().cloned().zip((0..).map(NameId)).collect();
        self.on_demand().names.get_or_init(index).get(name).copied()
    }

    /// The definition of a use whose name has exactly one.
    pub fn def_of(&self, id: UseId) -> Option<DefId> {
        match self.bindings.get(self.body[id].name) {
            Binding::One(def) => Some(def),
            Binding::Undefined | Binding::Many => None,
        }
    }

    /// The definition that a name at `offset` most likely means: of several, the last above it.
    pub fn def_meant(&self, name: NameId, offset: u32) -> Option<DefId> {
        let defs = self.bindings.defs(name);
        let above = defs.partition_point(|&def| {
            let end = match self.body[def].site {
                Site::Inst(inst) => self.body[inst].span.end,
                Site::Parameter | Site::Block(_) => self.body[def].span.end,
            };
            end < offset
        });
        defs.get(above.saturating_sub(1)).copied()
    }

    /// The block that a use names, if it names exactly one.
    pub fn block_named_by(&self, id: UseId) -> Option<BlockId> {
        block_named(&self.body, &self.bindings, self.body[id].name)
    }

    /// The uses that mean a definition, by [`Function::def_meant`], in the order of the text.
    pub fn uses_of(&self, def: DefId) -> &[UseId] {
        let group = || {
            let meant = |id: UseId| Some((self.def_meant(self.body[id].name, self.body[id].span.start)?, id));
            Groups::new(self.body.defs.len(), self.body.use_ids().iter().filter_map(meant))
        };
        self.on_demand().uses.get_or_init(group).get(def)
    }

    /// The places outside instructions that name a definition.
    pub fn mentions_of(&self, def: DefId) -> &[Span] {
        let group = || {
            let meant = |it: &Mention| Some((self.def_meant(it.name, it.span.start)?, it.span));
            Groups::new(self.body.defs.len(), self.body.mentions.iter().filter_map(meant))
        };
        self.on_demand().mentions.get_or_init(group).get(def)
    }

    /// Whether anything reads a value. Debug information does not count.
    pub fn is_used(&self, def: DefId) -> bool {
        self.uses_of(def).iter().any(|&id| self.body[id].role != Role::Described)
    }

    /// How many edges lead from one block to another.
    pub fn edge_count(&self, from: BlockId, to: BlockId) -> usize {
        // Edges are added in the order of their sources, so predecessors are sorted.
        let sources = self.cfg.predecessors(to);
        sources.partition_point(|&it| it <= from) - sources.partition_point(|&it| it < from)
    }

    /// The instruction that a definition is the result of.
    pub fn inst_of(&self, def: DefId) -> Option<InstId> {
        match self.body[def].site {
            Site::Inst(inst) => Some(inst),
            Site::Parameter | Site::Block(_) => None,
        }
    }

    pub fn is_label(&self, def: DefId) -> bool {
        matches!(self.body[def].site, Site::Block(_))
    }

    /// The last place in a block at which an instruction can be added.
    pub fn end_of(&self, block: BlockId) -> Point {
        self.body.terminator(block).map_or(Point::Edge(block, block), Point::Before)
    }

    pub fn frontiers(&self) -> &Frontiers {
        self.on_demand().frontiers.get_or_init(|| Frontiers::new(&self.cfg, &self.dominators))
    }

    pub fn loops(&self) -> &Loops {
        self.on_demand().loops.get_or_init(|| Loops::new(&self.cfg, &self.dominators))
    }

    /// Where a use reads its value. `None` if it reads none, or its edge is unknown.
    pub fn point_of(&self, id: UseId) -> Option<Point> {
        let inst = self.body[id].inst;
        match self.body[id].role {
            Role::Operand => Some(Point::Before(inst)),
            Role::Incoming(entry) => {
                Some(Point::Edge(self.block_named_by(self.body[entry].source)?, self.body[inst].block))
            }
            _ => None,
        }
    }

    /// The block in which a point lies.
    pub fn block_at(&self, point: Point) -> BlockId {
        match point {
            Point::Before(inst) => self.body[inst].block,
            Point::Edge(from, _) => from,
        }
    }

    /// Whether every path to `point` has passed `def`, as is always so in unreachable code.
    ///
    /// A phi counts as defined at the top of its block, wherever it stands.
    pub fn is_available(&self, def: DefId, point: Point) -> bool {
        let Site::Inst(inst) = self.body[def].site else { return true };
        let home = self.body[inst].block;
        let block = self.block_at(point);
        if !self.dominators.is_reachable(block) {
            return true;
        }
        match (self.body[inst].kind, point) {
            (InstKind::Invoke, _) if !self.is_open(home) => self.follows_first_edge(home, point),
            (InstKind::Phi, _) => self.dominators.dominates(home, block),
            (_, Point::Before(user)) if home == block => inst < user,
            _ => self.dominators.dominates(home, block),
        }
    }

    /// Whether every path to `point` takes the first edge out of `from`.
    pub fn follows_first_edge(&self, from: BlockId, point: Point) -> bool {
        let Some((&to, others)) = self.cfg.successors(from).split_first() else { return true };
        let enters_otherwise = |other: &BlockId| {
            *other != from && self.dominators.is_reachable(*other) && !self.dominators.dominates(to, *other)
        };
        // Two edges to one block are a different mistake, and hide this one.
        others.contains(&to)
            || point == Point::Edge(from, to)
            || (self.dominators.dominates(to, self.block_at(point))
                && !self.cfg.predecessors(to).iter().any(enters_otherwise))
    }

    pub(super) fn on_demand(&self) -> &OnDemand {
        self.on_demand.get_or_init(Box::default)
    }
}

/// A label that shares its name with one value is still the only thing that a branch can mean.
fn block_named(body: &Body, bindings: &Bindings, name: NameId) -> Option<BlockId> {
    let block = |def: DefId| match body[def].site {
        Site::Block(block) => Some(block),
        Site::Parameter | Site::Inst(_) => None,
    };
    match *bindings.defs(name) {
        [def] => block(def),
        [one, other] => block(one).xor(block(other)),
        _ => None,
    }
}
