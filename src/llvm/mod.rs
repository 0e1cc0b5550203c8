//! LLVM IR as a dialect.
//!
//! Text goes through `syntax` to a tree, and through `lower` to the neutral bodies and to `model`, which
//! `typing` and `rules` read. `docs/architecture.md` has the order of the folders. An error here means that
//! LLVM rejects the file: where that cannot be told, there is none.

mod assist;
mod edit;
#[cfg(test)]
mod fuzz;
mod habits;
mod literals;
mod logs;
mod lower;
mod model;
mod refactor;
mod regions;
mod rules;
mod syntax;
mod tables;
#[cfg(test)]
pub mod testdata;
mod toolchain;
mod typing;
mod wording;

use std::sync::Arc;

use crate::ir::{
    Code, Context, Cut, Diagnostic, Dialect, Fix, Form, Imports, InstId, Key, Module, Operation, Options, Portion,
    Printer, Reduction, Region, Source, Spelling, Summary, Survey, TypeTable, Typing, Unit,
};
use crate::lit::follow::Toolchain;
use crate::text::Span;
use crate::tree::GreenNode;

pub struct Llvm {
    /// Of the text that it reads.
    form: Form,
}

pub const LLVM: Llvm = Llvm { form: Form::Written };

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

    fn printer(&self) -> Option<&'static dyn Printer> {
        Some(&logs::PassPrinter)
    }

    fn reader_of(&self, form: Form) -> Option<&'static dyn Dialect> {
        match form {
            Form::Dump => Some(&Llvm { form: Form::Dump }),
            Form::Loop => Some(&Llvm { form: Form::Loop }),
            Form::Patch => Some(&Llvm { form: Form::Patch }),
            Form::Written | Form::MachineCode | Form::MachinePatch | Form::GarbledPatch => None,
        }
    }

    fn toolchain(&self) -> &'static dyn Toolchain {
        &toolchain::Tools
    }

    fn cut(&self, text: &[u8]) -> Cut {
        match self.form {
            Form::Loop => Cut { length: text.len(), looked_ahead: false },
            Form::Patch => Cut { length: syntax::patch::first_function(text), looked_ahead: false },
            _ => syntax::cut(text),
        }
    }

    fn parse(&self, text: &[u8]) -> GreenNode {
        syntax::parse_as(text, self.form).tree
    }

    fn lower(&self, text: &[u8]) -> Unit {
        lower::lower(text, self.form)
    }

    fn outline(&self, text: &[u8]) -> Option<Unit> {
        if self.form == Form::Written { lower::outline(text) } else { None }
    }

    fn common_facts(&self) -> Vec<Key> {
        model::Fact::ALL.map(model::Fact::key).into()
    }

    fn type_table(&self, definitions: &[(Key, Arc<dyn Summary>)], facts: &Imports) -> Option<Box<TypeTable>> {
        Some(Box::new(typing::named_types(definitions, facts)))
    }

    fn typing(&self, unit: &Unit, index: usize, imports: &Imports, options: Options) -> Box<dyn Typing> {
        Box::new(typing::ResultTypes::new(unit, index, imports, options))
    }

    fn check(&self, source: Source<'_>, found: &mut Vec<Diagnostic>) {
        rules::check(source, found);
    }

    fn check_links(&self, source: Source<'_>, module: &dyn Module, found: &mut Vec<Diagnostic>) {
        rules::check_links(source, module, found);
    }

    fn explain(&self, source: Source<'_>, module: &dyn Module, found: &mut Vec<Diagnostic>) {
        syntax::drop_if_repeated(source, found);
        if !self.form.is_headless() {
            habits::explain(source, module, found);
        }
        rules::in_memory::explain_placeholders(source.text, found);
        if self.form != Form::Written {
            rules::in_memory::revise(source, self.form, found);
        }
    }

    fn survey(&self, portions: Vec<Portion>) -> Box<Survey> {
        Box::new(rules::Surveyed::new(portions))
    }

    fn census(&self, survey: &Survey, portions: &[Portion]) -> Option<Box<dyn Summary>> {
        Some(Box::new(rules::Fates::new(&survey.downcast_ref::<rules::Surveyed>()?.graph, portions)))
    }

    fn refactorings(&self, source: Source<'_>, module: &dyn Module, selection: Span) -> Vec<Fix> {
        if self.form.is_headless() { Vec::new() } else { refactor::refactorings(source, module, selection) }
    }

    fn reductions<'a>(&self, source: Source<'a>, module: &'a dyn Module, offset: u32) -> Vec<Reduction<'a>> {
        if self.form.is_headless() { Vec::new() } else { refactor::reductions(source, module, offset) }
    }

    fn is_prologue_call(&self, cx: Context<'_>, inst: InstId) -> bool {
        edit::is_prologue_call(cx, inst)
    }

    fn undefined_symbol(&self, key: &Key) -> (Code, String) {
        wording::undefined_symbol(key)
    }

    fn spell_symbol(&self, key: &Key, like: &[u8]) -> String {
        wording::spell_symbol(key, like)
    }

    fn annotation_above_phi(&self, cx: Context<'_>, first: InstId) -> Option<Diagnostic> {
        Some(wording::debug_record_above_phi(cx, first))
    }

    fn operation(&self, cx: Context<'_>, inst: InstId) -> Option<Operation> {
        typing::operation(cx, inst)
    }

    fn spelling<'a>(&self, cx: Context<'a>) -> Box<dyn Spelling + 'a> {
        Box::new(edit::Speller::new(cx))
    }
}
