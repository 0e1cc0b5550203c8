//! `phiscope fmt`.

use super::args::Fmt;
use super::batch::{self, Job};
use super::output::Format;
use super::replace::replace;
use super::terminal::{Look, Terminal};
use super::{Failure, Status, diff, inputs};
use crate::api::editor::format;
use crate::api::{Document, Stage, apply, diagnostics};
use crate::report::{Audience, Report, problems};
use crate::rules::wording::counted;

struct Outcome {
    is_changed: bool,
    /// The diff, or the formatted text of standard input.
    text: Vec<u8>,
    /// The syntax errors, whose functions were left as they are.
    errors: String,
}

pub fn run(arguments: &Fmt, terminal: &mut Terminal) -> Result<Status, Failure> {
    let prints_text = !arguments.check && inputs::prints_result(&arguments.paths)?;
    let inputs = inputs::all(&arguments.paths, arguments.selection, terminal);
    let looks = (terminal.out.look, terminal.err.look);
    let mut files = 0;
    let mut changed = 0;
    let mut has_errors = false;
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
    let input = job.input;
    let text = job.input.read_text()?;
    let language = input.language(&arguments.language, &text);
    let mut snapshot = Document::open(language, text, input.config.options).snapshot();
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
            snapshot = Document::open(language, formatted, input.config.options).snapshot();
        }
        _ => {}
    }

    let mut findings = diagnostics(&snapshot, &input.config.levels);
    findings.retain(|finding| finding.code().stage() == Stage::Text);
    let report = Report::new(input.name(), snapshot.text(), problems(&snapshot, findings, Audience::Person));
    Ok(Outcome { is_changed, text, errors: Format::Short.render(report, report_look).text })
}
