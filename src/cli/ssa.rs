//! `phiscope ssa to` and `phiscope ssa from`.

use super::args::{Form, Ssa};
use super::report::{Format, Report, problems};
use super::terminal::{Terminal, printable_path};
use super::{Failure, Status, inputs};
use crate::bril::{self, Bril, Conversion};
use crate::db::{Document, in_pool};
use crate::ide::diagnostics::{Finding, diagnostics};
use crate::ide::levels::Levels;
use crate::ir::{Options, Severity};

pub fn run(arguments: &Ssa, terminal: &mut Terminal) -> Result<Status, Failure> {
    let (file, conversion) = match arguments {
        Ssa::To { file, form: Form::SetGet } => (file, Conversion::To(bril::Form::SetGet)),
        Ssa::To { file, form: Form::Phi } => (file, Conversion::To(bril::Form::Phi)),
        Ssa::From { file } => (file, Conversion::From),
    };
    let input = inputs::one(file)?;
    let name = printable_path(input.name());
    if file.extension().is_some_and(|extension| extension == "ll") {
        return Err(format!("`ssa` converts Bril, and `{name}` is LLVM IR; try `opt -passes=mem2reg` or `reg2mem`"));
    }
    let text = input.read_text()?;

    in_pool(|| {
        // A project's `ssa = true` or `deny` must not refuse the very program that needs converting.
        let snapshot = Document::new(&Bril, text, Options { ssa: false, ..input.config.options }).snapshot();
        let mut errors = diagnostics(&snapshot, &Levels::default());
        errors.retain(|finding| finding.severity == Severity::Error);
        if errors.is_empty() {
            match bril::convert(snapshot.text(), conversion) {
                Ok(converted) => {
                    terminal.out.write(&terminal.out.look.verbatim(converted));
                    return Ok(Status::Clean);
                }
                Err(refusal) => errors.push(Finding::outside_chunks(0, refusal)),
            }
        }
        let report = Report::new(input.name(), snapshot.text(), problems(&snapshot, errors, Format::Human));
        terminal.err.write(report.render(Format::Human, terminal.err.look).text.as_bytes());
        terminal.err.line(format!("`{name}` was not converted."));
        Ok(Status::Found)
    })
}
