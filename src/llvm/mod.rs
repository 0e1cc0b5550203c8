//! LLVM IR.
mod assist;
mod data_layout;
mod float;
mod inline_asm;
mod repair;
mod tables;
use crate::ir::*;
pub struct Llvm;
impl Dialect for Llvm {
    fn name(&self) -> &'static str {
        "llvm"
    }
    fn extension(&self) -> &'static str {
        "ll"
    }
    fn recognises(&self, _: &[u8]) -> bool {
        true
    }
    fn local_sigil(&self) -> &'static str {
        "%"
    }
    fn cut(&self, text: &[u8]) -> Cut {
        Cut { length: text.len(), looked_ahead: false }
    }
    fn parse(&self, _: &[u8]) -> crate::tree::GreenNode {
        unimplemented!()
    }
    fn lower(&self, _: &[u8]) -> Unit {
        Unit::default()
    }
    fn typing(&self, _: &Unit, _: usize, _: &Imports) -> Box<dyn Typing> {
        unimplemented!()
    }
    fn check(&self, _: Source<'_>, _: &mut Vec<Diagnostic>) {}
    fn check_links(&self, _: Source<'_>, _: &dyn Module, _: &mut Vec<Diagnostic>) {}
    fn refactorings(&self, _: Source<'_>, _: &dyn Module, _: crate::text::Span) -> Vec<Fix> {
        Vec::new()
    }
    fn spelling<'a>(&self, cx: Context<'a>) -> Box<dyn Spelling + 'a> {
        repair::spelling(cx)
    }
}
