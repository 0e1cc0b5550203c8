//! LLVM IR as a dialect.
//!
//! Text goes through `syntax` to a tree, and through `lower` to the neutral bodies and the tables of
//! `model`. Then `check` judges types and `verify` the remaining rules, both reading their facts
//! from `tables`. `repair` and `declare` write fixes, and `assist` serves the editor. An error here
//! means that LLVM rejects the file: where that cannot be told, there is none.

#[macro_use]
mod verdict;

mod assist;
mod check;
mod data_layout;
mod declare;
mod float;
#[cfg(test)]
mod fuzz;
mod inline_asm;
mod lower;
mod model;
mod regions;
mod repair;
mod syntax;
mod tables;
#[cfg(test)]
pub mod testdata;
mod verify;

use crate::ir::{
    Context, Cut, Diagnostic, Dialect, Fix, Imports, InstId, Module, Region, Source, Spelling, Typing, Unit,
};
use crate::rules;
use crate::text::Span;
use crate::tree::GreenNode;

pub struct Llvm;

impl Dialect for Llvm {
    fn name(&self) -> &'static str {
        "llvm"
    }

    fn extension(&self) -> &'static str {
        "ll"
    }

    fn recognises(&self, text: &[u8]) -> bool {
        text.split(|&byte| byte == b'\n')
            .take(200)
            .any(|line| line.starts_with(b";") || syntax::starts_item(line).is_some())
    }

    fn local_sigil(&self) -> &'static str {
        "%"
    }

    fn regions(&self, text: &[u8]) -> Vec<Region> {
        regions::regions(text)
    }

    fn may_divide(&self, lines: &[u8]) -> bool {
        regions::may_divide(lines)
    }

    fn cut(&self, text: &[u8]) -> Cut {
        syntax::cut(text)
    }

    fn parse(&self, text: &[u8]) -> GreenNode {
        syntax::parse(text).tree
    }

    fn lower(&self, text: &[u8]) -> Unit {
        lower::lower(text)
    }

    fn typing(&self, unit: &Unit, index: usize, imports: &Imports) -> Box<dyn Typing> {
        Box::new(check::ResultTypes::new(unit, index, imports))
    }

    fn check(&self, source: Source<'_>, found: &mut Vec<Diagnostic>) {
        for cx in source.contexts() {
            rules::check_function(cx, found);
            repair::check_preds_comments(cx, found);
        }
        let types = model::Types::new(source.imports);
        check::check(source, &types, found);
        verify::check(source, &types, found);
    }

    fn check_links(&self, source: Source<'_>, module: &dyn Module, found: &mut Vec<Diagnostic>) {
        check::check_links(source, module, found);
        verify::check_links(source, module, found);
    }

    fn refactorings(&self, source: Source<'_>, module: &dyn Module, selection: Span) -> Vec<Fix> {
        repair::refactorings(source, module, selection)
    }

    fn is_prologue_call(&self, cx: Context<'_>, inst: InstId) -> bool {
        repair::is_prologue_call(cx, inst)
    }

    fn spelling<'a>(&self, cx: Context<'a>) -> Box<dyn Spelling + 'a> {
        repair::spelling(cx)
    }
}
