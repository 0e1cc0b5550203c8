//! Bril, the teaching IR, in its text form.
//!
//! Variables may be assigned many times and blocks fall through, so the rule for a use is not
//! dominance but definedness. Everything that Bril shares with LLVM comes from [`crate::rules`].

mod assist;
mod check;
mod dataflow;
mod editor;
mod imports;
mod listing;
mod lower;
mod operations;
mod ops;
mod spelling;
mod ssa;
mod syntax;
mod types;
mod typing;

pub use ssa::{Conversion, Form, convert};

use crate::ir::{
    Context, Cut, Diagnostic, Dialect, Fix, Imports, InstId, Module, Operation, Options, Source, Spelling, Typing, Unit,
};
use crate::rules::symbols;
use crate::text::Span;
use crate::tree::GreenNode;

pub struct Bril;

impl Dialect for Bril {
    fn name(&self) -> &'static str {
        "bril"
    }

    fn extension(&self) -> &'static str {
        "bril"
    }

    fn recognises(&self, text: &[u8]) -> bool {
        syntax::recognises(text)
    }

    fn local_sigil(&self) -> &'static str {
        ""
    }

    fn imported_files(&self, text: &[u8]) -> Vec<String> {
        imports::paths(text)
    }

    fn cut(&self, text: &[u8]) -> Cut {
        syntax::cut(text)
    }

    fn parse(&self, text: &[u8]) -> GreenNode {
        syntax::parse(text).0
    }

    fn lower(&self, text: &[u8]) -> Unit {
        lower::lower(text)
    }

    fn typing(&self, unit: &Unit, index: usize, imports: &Imports, _: Options) -> Box<dyn Typing> {
        Box::new(typing::Types::new(&unit.bodies[index], listing::Listing::in_unit(unit, index), imports))
    }

    fn check(&self, source: Source<'_>, found: &mut Vec<Diagnostic>) {
        source.contexts().for_each(|cx| check::check(cx, found));
    }

    fn check_links(&self, source: Source<'_>, module: &dyn Module, found: &mut Vec<Diagnostic>) {
        imports::check(source, module, found);
        symbols::check_definitions(source, module, |_| false, found);
        symbols::check_references(
            source,
            module,
            |_| source.options.fragment,
            |_, _, _, near| Vec::from_iter(near),
            found,
        );
    }

    fn refactorings(&self, source: Source<'_>, _: &dyn Module, selection: Span) -> Vec<Fix> {
        ssa::refactorings(source, selection)
    }

    fn operation(&self, cx: Context<'_>, inst: InstId) -> Option<Operation> {
        operations::operation(cx, inst)
    }

    fn spelling<'a>(&self, cx: Context<'a>) -> Box<dyn Spelling + 'a> {
        Box::new(spelling::Speller(cx))
    }
}
