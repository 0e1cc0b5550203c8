//! A function without errors, and how far it can be taken at its word.

use std::cell::OnceCell;

use super::author::Author;
use super::paths::Paths;
use crate::ir::{Diagnostic, InstId, Key, unquoted};
use crate::llvm::model::{FunctionType, GlobalKind, GlobalSummary, Sizes, Types, Value};
use crate::llvm::rules::attributes::OfFunction;
use crate::llvm::rules::body::{Body, Site};
use crate::llvm::tables::opcodes::Opcode;

pub struct Scene<'a> {
    pub body: &'a Body<'a>,
    pub types: &'a Types<'a>,
    pub sizes: &'a Sizes<'a>,
    pub attributes: OfFunction<'a>,
    pub author: Author,
    /// Whether code behind a condition may be there without being meant to run. A template has such arms for
    /// other arguments than it got.
    has_idle_paths: bool,
    /// The library of a graphics processor follows other rules than that of C.
    is_graphical: bool,
    /// Most functions draw no suspicion, and never need them.
    paths: OnceCell<Paths>,
}

/// A function that the module only declares, and that is therefore taken to be written in C.
#[derive(Clone, Copy)]
pub struct Foreign<'a> {
    pub key: &'a Key,
    pub signature: &'a FunctionType,
}

impl<'a> Foreign<'a> {
    pub fn name(self) -> &'a str {
        self.key.name.text().map(unquoted).unwrap_or_default()
    }
}

impl<'a> Scene<'a> {
    pub fn new(body: &'a Body<'a>, sizes: &'a Sizes<'a>) -> Option<Scene<'a>> {
        let header = body.header?;
        let attributes = OfFunction::new(body.checker, &header.attributes);
        let author = Author::of(body, header, attributes);
        let is_instance = author == Author::Clang && header.word_among(&["linkonce_odr", "weak_odr"]).is_some();
        let has_idle_paths = is_instance || author == Author::Optimiser;
        Some(Scene {
            body,
            types: body.checker.types,
            sizes,
            attributes,
            author,
            has_idle_paths,
            is_graphical: body.checker.types.triple().is_some_and(|triple| triple.is_graphical()),
            paths: OnceCell::new(),
        })
    }

    pub fn paths(&self) -> &Paths {
        self.paths.get_or_init(|| Paths::new(self.body))
    }

    /// The function that a call names, under any casts. An intrinsic is none.
    pub fn callee(&self, site: Site<'a>) -> Option<(&'a Key, &'a GlobalSummary)> {
        let call = site.instruction.call().filter(|_| site.intrinsic().is_none())?;
        let Value::Global(key) = &call.callee.uncast().value else { return None };
        Some((key, self.types.global(key).filter(|it| it.kind == GlobalKind::Function)?))
    }

    pub fn foreign_callee(&self, site: Site<'a>) -> Option<Foreign<'a>> {
        let (key, declared) = self.callee(site).filter(|(_, it)| it.is_declaration && !self.is_graphical)?;
        Some(Foreign { key, signature: self.types.function(&declared.ty)? })
    }

    /// The first instruction that follows the `alloca`s with which the function opens.
    pub fn after_entry_slots(&self) -> Option<InstId> {
        self.body.sites().find(|site| site.instruction.opcode != Opcode::Alloca).map(|site| site.id)
    }

    /// Whether an instruction was written in order to be run.
    pub fn is_meant(&self, site: Site<'_>) -> bool {
        let block = self.body.cx.body[site.id].block;
        let paths = self.paths();
        if self.has_idle_paths { paths.is_inevitable(block) } else { paths.dominators.is_reachable(block) }
    }

    /// Adds a warning about an instruction, if that is meant to run.
    pub fn warn(&self, site: Site<'_>, warning: Diagnostic) {
        if self.is_meant(site) {
            site.checker.note(warning);
        }
    }
}
