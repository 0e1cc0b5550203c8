//! `phiscope fmt`.

use super::args::Fmt;
use super::batch::{self, Job};
use super::replace::replace;
use super::report::{Format, Report, problems};
use super::terminal::{Look, Terminal};
use super::{Failure, Status, diff, inputs};
use crate::db::Document;
use crate::ide::diagnostics::diagnostics;
use crate::ide::format::format;
use crate::ir::Stage;
use crate::rules::wording::counted;
use crate::text::apply;

struct Outcome {
    is_changed: bool,
    /// The diff, or the formatted text of standard input.
    text: Vec<u8>,
    /// The syntax errors, whose functions were left as they are.
    errors: String,
}

pub fn run(arguments: &Fmt, terminal: &mut Terminal) -> Result<Status, Failure> {
    let prints_text = !arguments.check && inputs::prints_result(&arguments.paths)?;
    let inputs = inputs::all(&arguments.paths, terminal);
    let looks = (terminal.out.look, terminal.err.look);
    let (mut files, mut changed, mut has_errors) = (0, 0, false);
    batch::for_each(
        &inputs,
        |job| format_one(job, arguments, looks),
        |outcome| match outcome {
            Ok(outcome) => {
                terminal.out.write(&outcome.text);
                terminal.err.write(outcome.errors.as_bytes());
                files += 1;
                changed += usize::from(outcome.is_changed);
                has_errors |= !outcome.errors.is_empty();
            }
            Err(why) => terminal.fail(&why),
        },
    );
    if has_errors {
        terminal.warn("what has a syntax error is left as it is");
    }
    if files > 0 && !prints_text && !terminal.out.is_closed() {
        let verb = if arguments.check { "Would reformat" } else { "Reformatted" };
        terminal.err.line(format!("{verb} {changed} of {}.", counted(files, "file")));
    }
    Ok(Status::found_if(has_errors || (arguments.check && changed > 0)))
}

fn format_one(job: &Job<'_>, arguments: &Fmt, (text_look, report_look): (Look, Look)) -> Result<Outcome, Failure> {
    let (input, text) = (job.input, job.input.read_text()?);
    let dialect = input.dialect(&arguments.language, &text);
    let mut snapshot = Document::new(dialect, text, input.config.options).snapshot();
    let formatted = apply(snapshot.text(), &format(&snapshot));
    let is_changed = formatted != snapshot.text();

    let mut text = Vec::new();
    match &input.path {
        _ if arguments.check && is_changed => {
            text = diff::of_file(input.name(), snapshot.text(), &formatted, text_look);
        }
        None if !arguments.check => text = text_look.verbatim(formatted),
        Some(path) if is_changed => {
            replace(path, snapshot.text(), &formatted)?;
            snapshot = Document::new(dialect, formatted, input.config.options).snapshot();
        }
        _ => {}
    }

    let mut findings = diagnostics(&snapshot, &input.config.levels);
    findings.retain(|finding| finding.diagnostic.code.stage() == Stage::Text);
    let report = Report::new(input.name(), snapshot.text(), problems(&snapshot, findings, Format::Short));
    Ok(Outcome { is_changed, text, errors: report.render(Format::Short, report_look).text })
}
