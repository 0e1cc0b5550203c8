//! A function without errors, and how far it can be taken at its word.

use std::cell::OnceCell;

use super::paths::Paths;
use crate::ir::{Diagnostic, InstId};
use crate::llvm::model::{Global, Sizes, Types};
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
    /// Most functions draw no suspicion, and never need them.
    paths: OnceCell<Paths>,
}

/// Who wrote a function, by the marks on its header.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    /// A person, or a front end that has no marks of its own.
    Unknown,
    /// clang at `-O0`. C allows a few things that would be mistakes anywhere else.
    Clang,
    /// An optimiser, or rustc. They leave undefined behaviour on paths that a correct program never takes, and
    /// copy bytes that were never written.
    Optimiser,
}

impl<'a> Scene<'a> {
    pub fn new(body: &'a Body<'a>, sizes: &'a Sizes<'a>) -> Option<Scene<'a>> {
        let header = body.header?;
        let attributes = OfFunction::new(body.checker, &header.attributes);
        let author = Author::of(header, attributes);
        let is_instance = author == Author::Clang && header.word_among(&["linkonce_odr", "weak_odr"]).is_some();
        let has_idle_paths = is_instance || author == Author::Optimiser;
        Some(Scene {
            body,
            types: body.checker.types,
            sizes,
            attributes,
            author,
            has_idle_paths,
            paths: OnceCell::new(),
        })
    }

    pub fn paths(&self) -> &Paths {
        self.paths.get_or_init(|| Paths::new(self.body))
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

impl Author {
    fn of(header: &Global, attributes: OfFunction<'_>) -> Author {
        let has = |name: &str| attributes.find(name).is_some();
        let is_from_clang = attributes.text("stack-protector-buffer-size").is_some();
        let has_hidden_address = header.word_among(&["unnamed_addr", "local_unnamed_addr"]).is_some();
        // At `-O0`, clang marks a function `noinline` even if it is told to leave `optnone` out.
        if !has("optnone") && (has_hidden_address || (is_from_clang && !has("noinline"))) {
            Author::Optimiser
        } else if is_from_clang {
            Author::Clang
        } else {
            Author::Unknown
        }
    }
}
