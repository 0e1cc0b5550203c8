//! `phiscope ssa to` and `phiscope ssa from`.

use super::args::{Form, Ssa};
use super::terminal::Terminal;
use super::{Failure, Status, inputs};
use crate::api::in_pool;
use crate::api::ssa::{self, Conversion};
use crate::report::{Report, printable_path};

pub fn run(arguments: &Ssa, terminal: &mut Terminal) -> Result<Status, Failure> {
    let (file, conversion) = match arguments {
        Ssa::To { file, form: Form::SetGet } => (file, Conversion::To(ssa::Form::SetGet)),
        Ssa::To { file, form: Form::Phi } => (file, Conversion::To(ssa::Form::Phi)),
        Ssa::From { file } => (file, Conversion::From),
    };
    let input = inputs::one(file)?;
    let name = printable_path(input.name());
    if file.extension().is_some_and(|extension| extension == "ll") {
        return Err(format!("`ssa` converts Bril, and `{name}` is LLVM IR; try `opt -passes=mem2reg` or `reg2mem`"));
    }
    let text = input.read_text()?;

    // Only the options count: a project's `deny` must not refuse a program that can be converted.
    match in_pool(|| ssa::convert(&text, input.config.options, conversion)) {
        Ok(converted) => {
            terminal.out.write(&terminal.out.look.verbatim(converted));
            Ok(Status::Clean)
        }
        Err(errors) => {
            let report = Report::new(input.name(), &text, errors);
            terminal.err.write(report.human(terminal.err.look.color).as_bytes());
            terminal.err.line(format!("`{name}` was not converted."));
            Ok(Status::Found)
        }
    }
}
