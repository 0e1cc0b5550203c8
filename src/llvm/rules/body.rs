//! A function and its instructions, as rules see them.

use super::checker::Checker;
use crate::flow::{BlockId, Id};
use crate::ir::{Context, InstId, Role, Site as DefSite};
use crate::llvm::model::{Global, Instruction, Operand, Statement, Type, Value};
use crate::llvm::typing::ResultTypes;
use crate::text::Span;

impl<'a> Checker<'a> {
    pub fn bodies(self) -> impl Iterator<Item = Body<'a>> {
        self.source.contexts().map(move |cx| Body {
            checker: self,
            cx,
            header: self.tables.header_of(cx.index),
            statements: &self.tables.definitions[cx.index].statements,
        })
    }
}

/// A function that has a body.
pub struct Body<'a> {
    pub checker: Checker<'a>,
    pub cx: Context<'a>,
    /// `None` if it could not be parsed.
    pub header: Option<&'a Global>,
    pub statements: &'a [Statement],
}

impl<'a> Body<'a> {
    pub fn site(&'a self, id: InstId) -> Option<Site<'a>> {
        Some(Site { checker: self.checker, body: self, id, instruction: self.statements[id.index()].instruction()? })
    }

    pub fn sites(&'a self) -> impl Iterator<Item = Site<'a>> {
        self.cx.function.body.inst_ids().iter().filter_map(move |id| self.site(id))
    }

    /// The block that a label names, if that can be told.
    pub fn block_of(&self, label: &Operand) -> Option<BlockId> {
        let Value::Local(id) = label.value else { return None };
        let DefSite::Block(block) = self.cx.body[self.cx.def_of(id)?].site else { return None };
        Some(block)
    }

    /// A block's first instruction, if it has one and that could be parsed.
    pub fn first_in(&'a self, block: BlockId) -> Option<Site<'a>> {
        let mut insts = self.cx.body[block].insts.iter();
        self.site(insts.find(|id| !matches!(self.statements[id.index()], Statement::Record(_)))?)
    }

    /// What gives an operand its value.
    pub fn origin(&'a self, operand: &Operand) -> Origin<'a> {
        let Value::Local(id) = operand.value else {
            return if matches!(operand.value, Value::Unknown) { Origin::Unknown } else { Origin::Constant };
        };
        match self.cx.def_of(id).map(|def| (def, self.cx.body[def].site)) {
            Some((def, DefSite::Parameter)) => Origin::Parameter(def.0),
            Some((_, DefSite::Inst(inst))) => self.site(inst).map_or(Origin::Unknown, Origin::Result),
            Some((_, DefSite::Block(_))) | None => Origin::Unknown,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Unknown,
    Constant,
    Parameter(u32),
    Result(Site<'a>),
}

impl<'a> Origin<'a> {
    pub fn result(self) -> Option<Site<'a>> {
        match self {
            Origin::Result(site) => Some(site),
            _ => None,
        }
    }

    pub fn is_unknown(self) -> bool {
        matches!(self, Origin::Unknown)
    }
}

/// An instruction in its function.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub checker: Checker<'a>,
    pub body: &'a Body<'a>,
    pub id: InstId,
    pub instruction: &'a Instruction,
}

impl<'a> Site<'a> {
    pub fn span(self) -> Span {
        self.body.cx.body[self.id].span
    }

    /// Its result's name or number, for a message.
    pub fn name(self) -> String {
        let cx = self.body.cx;
        cx.body[self.id].def.map_or_else(|| self.instruction.opcode.name().to_owned(), |def| cx.show(def))
    }

    /// Each use of its result, with the instruction that reads it.
    pub fn users(self) -> impl Iterator<Item = (Span, Site<'a>)> {
        let function = self.body.cx.function;
        let uses = function.body[self.id].def.into_iter().flat_map(|def| function.uses_of(def));
        let reads = uses.map(|&id| function.body[id]).filter(|it| matches!(it.role, Role::Operand | Role::Incoming(_)));
        reads.filter_map(move |read| Some((read.span, self.body.site(read.inst)?)))
    }

    pub fn intrinsic(self) -> Option<&'a str> {
        self.instruction.intrinsic()
    }

    pub fn marks_lifetime(self) -> bool {
        self.intrinsic().is_some_and(|name| name.starts_with("llvm.lifetime."))
    }

    /// Whether it calls something that the module does not declare.
    pub fn calls_unknown(self) -> bool {
        self.instruction.call().is_some_and(|call| match &call.callee.value {
            Value::Global(key) => self.checker.types.global(key).is_none(),
            other => matches!(other, Value::Unknown),
        })
    }

    pub fn result_type(self) -> &'a Type {
        let function = self.body.cx.function;
        function.body[self.id].def.map_or(&Type::Void, |def| ResultTypes::of(function).get(def))
    }

    /// What a call returns, and how many of its arguments are not variable ones.
    pub fn result_and_fixed_count(self) -> Option<(&'a Type, usize)> {
        let written = &self.instruction.ty.as_ref()?.ty;
        Some(match self.checker.types.function(written) {
            Some(signature) => (&signature.result, signature.parameters.len()),
            None => (written, self.instruction.arguments().len()),
        })
    }

    /// The next instruction of the block, if there is one and it could be parsed.
    pub fn next(self) -> Option<Site<'a>> {
        let body = &self.body.cx.body;
        let end = body[body[self.id].block].insts.last()?;
        let mut later = (self.id.0 + 1..=end.0).map(InstId);
        self.body.site(later.find(|id| !matches!(self.body.statements[id.index()], Statement::Record(_)))?)
    }
}
