//! What a language must provide for everything else to work on it.

use std::sync::Arc;

use super::Operation;
use super::assist::Assist;
use super::{
    Code, Context, Diagnostic, Fix, Form, Imports, InstId, Key, Module, Options, Portion, Printer, Reduction, Region,
    RegionKind, Source, Spelling, Summary, Survey, TypeTable, Typing, Unit,
};
use crate::lit::follow::{PlainTools, Toolchain};
use crate::text::Span;
use crate::tree::GreenNode;

pub trait Dialect: Assist + Sync {
    /// As `--dialect` and a language id spell it.
    fn name(&self) -> &'static str;

    /// The extension of its files, without the dot.
    fn extension(&self) -> &'static str;

    /// Whether a text of unknown origin looks like this dialect.
    fn recognises(&self, text: &[u8]) -> bool;

    /// What stands before a local name.
    fn local_sigil(&self) -> &'static str;

    /// Divides a document into the parts that stand alone. They cover it, in order.
    fn regions(&self, text: &[u8]) -> Vec<Region> {
        vec![Region::whole(text, RegionKind::Module)]
    }

    /// Whether any of these lines could open a region. A document without such a line is one module.
    fn may_divide(&self, _lines: &[u8]) -> bool {
        false
    }

    /// `None` if its tools print no logs.
    fn printer(&self) -> Option<&'static dyn Printer> {
        None
    }

    /// What reads the regions of a form, if that is not this dialect as it is.
    fn reader_of(&self, _form: Form) -> Option<&'static dyn Dialect> {
        None
    }

    /// What its tools do with names, as far as the check lines of a test may show it.
    fn toolchain(&self) -> &'static dyn Toolchain {
        &PlainTools
    }

    /// The paths of the other files from which a document imports, as it writes them.
    fn imported_files(&self, _text: &[u8]) -> Vec<String> {
        Vec::new()
    }

    /// Finds the end of the chunk with which `text`, the non-empty rest of a region, begins.
    fn cut(&self, text: &[u8]) -> Cut;

    /// The lossless tree of a chunk.
    fn parse(&self, text: &[u8]) -> GreenNode;

    /// Parses and lowers a chunk. The tree is not kept: it is several times the size of the text.
    fn lower(&self, text: &[u8]) -> Unit;

    /// A guess at the symbols of a chunk, for far less than it costs to lower it. Only they are filled in, and
    /// their spans mean nothing. A wrong guess costs time, and changes no result.
    fn outline(&self, _text: &[u8]) -> Option<Unit> {
        None
    }

    /// The facts that every chunk imports.
    fn common_facts(&self) -> Vec<Key> {
        Vec::new()
    }

    /// Works out what holds of a module's named types, which are given in the order of the text.
    fn type_table(&self, _definitions: &[(Key, Arc<dyn Summary>)], _facts: &Imports) -> Option<Box<TypeTable>> {
        None
    }

    /// The types in the body at `index` of a unit.
    fn typing(&self, unit: &Unit, index: usize, imports: &Imports, options: Options) -> Box<dyn Typing>;

    /// The checks that need only the chunk and its imports. All costly ones belong here.
    fn check(&self, source: Source<'_>, found: &mut Vec<Diagnostic>);

    /// The checks of how a chunk fits into its module.
    fn check_links(&self, source: Source<'_>, module: &dyn Module, found: &mut Vec<Diagnostic>);

    /// Says better what is wrong, where the rest of the module shows the cause of an error that was found.
    fn explain(&self, _source: Source<'_>, _module: &dyn Module, _found: &mut Vec<Diagnostic>) {}

    /// Reads the chunks that define metadata, as one.
    fn survey(&self, _portions: Vec<Portion>) -> Box<Survey> {
        Box::new(())
    }

    /// Works out what all chunks together make use of.
    fn census(&self, _survey: &Survey, _portions: &[Portion]) -> Option<Box<dyn Summary>> {
        None
    }

    /// The changes to valid code that are on offer at a selection.
    fn refactorings(&self, source: Source<'_>, module: &dyn Module, selection: Span) -> Vec<Fix>;

    /// The ways to cut a test case down that are on offer at a cursor.
    fn reductions<'a>(&self, _source: Source<'a>, _module: &'a dyn Module, _offset: u32) -> Vec<Reduction<'a>> {
        Vec::new()
    }

    /// Whether a call belongs in the entry block, as an allocation does.
    fn is_prologue_call(&self, _cx: Context<'_>, _inst: InstId) -> bool {
        false
    }

    /// The code and the message for a module-level name that nothing defines.
    fn undefined_symbol(&self, key: &Key) -> (Code, String) {
        (Code::UndefinedGlobal, format!("`{key}` is neither defined nor declared"))
    }

    /// A module-level name in the style of another, which is written as `like`.
    fn spell_symbol(&self, key: &Key, _like: &[u8]) -> String {
        key.to_string()
    }

    /// What is wrong, if anything, when only annotations stand above a phi. `first` is the topmost.
    fn annotation_above_phi(&self, _cx: Context<'_>, _first: InstId) -> Option<Diagnostic> {
        None
    }

    /// `None` for an instruction that could not be read.
    fn operation(&self, cx: Context<'_>, inst: InstId) -> Option<Operation>;

    fn spelling<'a>(&self, cx: Context<'a>) -> Box<dyn Spelling + 'a>;
}

/// Where a chunk ends. That is a function of the text from the chunk's start onward.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    /// More than 0.
    pub length: usize,
    /// The answer rests on text beyond the line after the chunk, as when a quote is never closed.
    pub looked_ahead: bool,
}
