//! The rules of LLVM's verifier that reach further than types.
//!
//! [`check`] reads only a chunk and its imports. [`check_links`] follows what imports do not hold:
//! metadata nodes, labels, chains of aliases and the order of definitions. A rule gives up at its
//! first error, is silent about an instruction that already has one, and formats nothing until it
//! fails.

mod aliases;
mod assembly;
mod attributes;
mod calls;
mod exceptions;
mod functions;
mod globals;
mod intrinsics;
mod labels;
mod metadata;
mod order;
mod tail_calls;
mod types;
mod use_lists;

use super::check::{ResultTypes, producer};
use super::model::{Fact, Global, Instruction, Operand, Statement, Tables, Type, Types, Value};
use super::tables::releases::REFEREE;
use super::verdict::Checked;
use crate::flow::Id;
use crate::ir::{Context, Diagnostic, Fix, InstId, Module, Rewrite, Severity, Site as DefSite, Source};
use crate::llvm::syntax::names::reserved;
use crate::rules::wording::counted;
use crate::text::Span;

pub fn check(source: Source<'_>, types: &Types<'_>, found: &mut Vec<Diagnostic>) {
    let (verifier, tables) = (Verifier { source, types }, Tables::of(source.unit));
    let mut report = Report::new(found);
    types::check_definitions(verifier, &mut report);
    for group in &tables.groups {
        group.attributes.iter().for_each(|it| report.add(attributes::check_spelling(verifier, it, true)));
    }
    for global in &tables.globals {
        report.add(globals::check(verifier, global));
        report.add(attributes::check_global(verifier, global));
    }
    for cx in source.contexts() {
        let body = &Body::new(verifier, cx);
        exceptions::check(body, &mut report);
        functions::check_body(body, &mut report);
        body.sites().for_each(|site| report.add_within(site.span(), check_instruction(site)));
    }
    let mut counts = use_lists::Counts::default();
    tables.use_list_orders.iter().for_each(|order| report.add(use_lists::check(source, order, &mut counts)));
}

fn check_instruction(site: Site<'_>) -> Checked {
    types::check_instruction(site)?;
    site.instruction.operands.iter().try_for_each(|operand| globals::check_addresses(site.verifier, operand))?;
    site.instruction.call().map_or(Ok(()), |call| calls::check(site, call))
}

pub fn check_links(source: Source<'_>, module: &dyn Module, found: &mut Vec<Diagnostic>) {
    let types = Types::new(source.imports);
    let (verifier, mut report) = (Verifier { source, types: &types }, Report::new(found));
    for global in &Tables::of(source.unit).globals {
        report.add(aliases::check(verifier, module, global));
        report.add(globals::check_comdat(source, module, global));
    }
    source.unit.label_references.iter().for_each(|reference| report.add(labels::check(source, module, reference)));
    order::check(verifier, module, &mut report);
    intrinsics::check_names(source, module, &mut report);
    report.add(intrinsics::check_debug_style(source, module));
    metadata::check(verifier, module, &mut report);
}

/// The diagnostics of a chunk.
struct Report<'a> {
    found: &'a mut Vec<Diagnostic>,
    /// Where the errors of earlier checks start, sorted.
    earlier: Vec<u32>,
}

impl<'a> Report<'a> {
    fn new(found: &'a mut Vec<Diagnostic>) -> Report<'a> {
        let errors = found.iter().filter(|it| it.severity == Severity::Error);
        let mut earlier: Vec<u32> = errors.map(|it| it.span.start).collect();
        earlier.sort_unstable();
        Report { found, earlier }
    }

    fn add(&mut self, outcome: Checked) {
        self.found.extend(outcome.err().map(|error| *error));
    }

    /// Adds an error unless an earlier one lies in `span`, of which it would be a consequence.
    fn add_within(&mut self, span: Span, outcome: Checked) {
        let next = || self.earlier.get(self.earlier.partition_point(|&start| start < span.start));
        if outcome.is_err() && next().is_none_or(|&start| start >= span.end) {
            self.add(outcome);
        }
    }
}

/// What every rule may read.
#[derive(Clone, Copy)]
struct Verifier<'a> {
    source: Source<'a>,
    types: &'a Types<'a>,
}

impl Verifier<'_> {
    /// Whether a rule that came with release `first` holds for this module.
    fn enforces(self, first: u8) -> bool {
        match self.source.options.release {
            Some(release) => release >= first,
            None => {
                let has_typed_pointers = self.source.imports.0.contains_key(&Fact::TypedPointers.key());
                !has_typed_pointers && producer(self.source).is_none_or(|release| release >= first)
            }
        }
    }

    /// Whether the module is for the release that the tables describe, as far as can be told.
    fn is_for_referee(self) -> bool {
        self.source.options.release.or(producer(self.source)).is_none_or(|it| it == REFEREE) && self.enforces(REFEREE)
    }

    /// The error, with the fix of taking out the words that it points at.
    fn removable(self, error: Diagnostic) -> Box<Diagnostic> {
        let (Span { start, end }, text) = (error.span, self.source.text);
        let span = match (text.get(end as usize), text[..start as usize].last()) {
            (Some(b' '), _) => Span::new(start, end + 1),
            (_, Some(b' ')) => Span::new(start - 1, end),
            _ => error.span,
        };
        let title = format!("Remove `{}`", self.source.excerpt(error.span));
        error.with_fix(Fix::new(title, Rewrite::replacing(span, ""))).into()
    }
}

/// A function that has a body.
struct Body<'a> {
    verifier: Verifier<'a>,
    cx: Context<'a>,
    /// `None` if it could not be parsed.
    header: Option<&'a Global>,
    statements: &'a [Statement],
}

impl<'a> Body<'a> {
    fn new(verifier: Verifier<'a>, cx: Context<'a>) -> Body<'a> {
        let tables = Tables::of(cx.source.unit);
        Body { verifier, cx, header: tables.header_of(cx.index), statements: &tables.definitions[cx.index].statements }
    }

    fn site(&'a self, id: InstId) -> Option<Site<'a>> {
        Some(Site { verifier: self.verifier, body: self, id, instruction: self.statements[id.index()].instruction()? })
    }

    fn sites(&'a self) -> impl Iterator<Item = Site<'a>> {
        self.cx.function.body.inst_ids().iter().filter_map(move |id| self.site(id))
    }

    /// What gives an operand its value.
    fn origin(&'a self, operand: &Operand) -> Origin<'a> {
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
enum Origin<'a> {
    Unknown,
    Constant,
    Parameter(u32),
    Result(Site<'a>),
}

/// An instruction in its function.
#[derive(Clone, Copy)]
struct Site<'a> {
    verifier: Verifier<'a>,
    body: &'a Body<'a>,
    id: InstId,
    instruction: &'a Instruction,
}

impl<'a> Site<'a> {
    fn span(self) -> Span {
        self.body.cx.body[self.id].span
    }

    fn result_type(self) -> &'a Type {
        let function = self.body.cx.function;
        function.body[self.id].def.map_or(&Type::Void, |def| ResultTypes::of(function).get(def))
    }

    /// What a call returns, and how many of its arguments are not variable ones.
    fn result_and_fixed_count(self) -> Option<(&'a Type, usize)> {
        let written = &self.instruction.ty.as_ref()?.ty;
        Some(match self.verifier.types.function(written) {
            Some(signature) => (&signature.result, signature.parameters.len()),
            None => (written, self.instruction.arguments().len()),
        })
    }

    /// The next instruction of the block, if there is one and it could be parsed.
    fn next(self) -> Option<Site<'a>> {
        let body = &self.body.cx.body;
        let end = body[body[self.id].block].insts.last()?;
        let mut later = (self.id.0 + 1..=end.0).map(InstId);
        self.body.site(later.find(|id| !matches!(self.body.statements[id.index()], Statement::Record(_)))?)
    }
}
