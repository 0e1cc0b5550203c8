//! `phiscope check`.

use super::args::Check;
use super::batch::{self, Job};
use super::output::{Format, Printer, Rendered, Summary, Tally};
use super::replace::replace;
use super::terminal::{Look, Stream, Terminal};
use super::{Failure, Status, diff, inputs};
use crate::api::{Boldness, Document, Fixed, Snapshot, Unchecked, diagnostics, fix_all, logs};
use crate::config::{Config, read_imports};
use crate::report::{Problem, Report, problems};

pub fn run(arguments: &Check, terminal: &mut Terminal) -> Result<Status, Failure> {
    let prints_text = arguments.fix && !arguments.diff && inputs::prints_result(&arguments.paths)?;
    let route = if prints_text || arguments.diff { Route::Stderr } else { Route::Stdout };
    let checker = Checker { arguments, text_look: terminal.out.look, report_look: route.of(terminal).look };
    let inputs = inputs::all(&arguments.paths, arguments.selection, terminal);

    let mut printer = Printer::new(arguments.format);
    let mut tally = Tally::default();
    printer.begin(route.of(terminal));
    batch::for_each(
        &inputs,
        |job| checker.check(job),
        |outcome| {
            terminal.out.write(&outcome.text);
            printer.file(&outcome.report, route.of(terminal));
            tally.add(outcome.report.tally);
            outcome.failure.inspect(|why| terminal.fail(why));
        },
    );
    let failures = terminal.failures.clone();
    printer.end(tally.files, &failures, route.of(terminal));

    let summary = Summary { tally: &tally, is_preview: arguments.diff, has_guessed: arguments.unsafe_fixes };
    match (arguments.format, route) {
        _ if terminal.out.is_closed() || tally.files == 0 => {}
        (Format::Human, _) => route.of(terminal).line(summary),
        // Nothing may follow the document on its stream.
        (Format::Json | Format::JsonRendered | Format::Sarif, Route::Stderr) => {}
        _ if tally.is_eventful() => terminal.err.line(summary),
        _ => {}
    }
    Ok(Status::found_if(tally.errors > 0 || (arguments.diff && tally.changed_files > 0)))
}

/// Where the report goes. It gives way to fixed text and to a diff.
#[derive(Clone, Copy)]
enum Route {
    Stdout,
    Stderr,
}

impl Route {
    fn of(self, terminal: &mut Terminal) -> &mut Stream {
        match self {
            Route::Stdout => &mut terminal.out,
            Route::Stderr => &mut terminal.err,
        }
    }
}

#[derive(Default)]
struct Outcome {
    /// The diff, or the fixed text of standard input.
    text: Vec<u8>,
    report: Rendered,
    failure: Option<Failure>,
}

struct Checker<'a> {
    arguments: &'a Check,
    text_look: Look,
    report_look: Look,
}

impl Checker<'_> {
    fn check(&self, job: &Job<'_>) -> Outcome {
        match job.input.read() {
            Ok(Some(text)) => self.check_text(job, text),
            Ok(None) => {
                let report = self.render(job, b"", vec![Problem::too_large()], Unchecked::default());
                Outcome { report, ..Outcome::default() }
            }
            Err(why) => Outcome { failure: Some(why), ..Outcome::default() },
        }
    }

    fn check_text(&self, job: &Job<'_>, text: Vec<u8>) -> Outcome {
        let Check { fix, diff, unsafe_fixes, format, ref settings, .. } = *self.arguments;
        let config = settings.over(Config::clone(&job.input.config));
        let language = job.input.language(&settings.language, &text);
        if !fix && !diff {
            let reached = |offset: u32| job.reached(offset.into());
            let log = logs::check_large(language, &text, config.options, &config.levels, format.audience(), reached);
            if let Some((found, unchecked)) = log {
                return Outcome { report: self.render(job, &text, found, unchecked), ..Outcome::default() };
            }
        }
        let open = |text: Vec<u8>| {
            let mut document = Document::open(language, text, config.options);
            read_imports(&mut document, job.input.name());
            document
        };
        let mut document = open(text);
        let mut outcome = Outcome::default();

        let boldness = if unsafe_fixes { Boldness::Guess } else { Boldness::Safe };
        let fixed = (fix || diff).then(|| fix_all(document.current(), &config.levels, boldness)).flatten();
        let mut applied = Vec::new();
        if let Some(fixed) = fixed {
            outcome.failure = self.deliver(job, document.current(), &fixed, &mut outcome.text).err();
            if outcome.failure.is_none() {
                applied = fixed.applied;
                if !diff {
                    document = open(fixed.text);
                }
            }
        }

        // A search for fixes has already analysed the text, and kept it all.
        let finished = if fix || diff { document.snapshot() } else { document.finish() };
        let snapshot = &finished;
        if fix && !diff && job.input.path.is_none() {
            outcome.text = self.text_look.verbatim(snapshot.text().to_vec());
        }
        let found = problems(snapshot, diagnostics(snapshot, &config.levels), format.audience());
        // A file that is not text has an error that says so.
        let regions = snapshot.regions().filter(|_| snapshot.not_text().is_none());
        outcome.report = self.render(job, snapshot.text(), found, Unchecked::of(snapshot.text(), regions));
        outcome.report.tally.note_fixes(applied.into_iter().map(|(code, _)| code));
        job.close(finished);
        outcome
    }

    /// Writes the fixed text to its file, or its diff to `printed`.
    fn deliver(&self, job: &Job<'_>, old: &Snapshot, fixed: &Fixed, printed: &mut Vec<u8>) -> Result<(), Failure> {
        if self.arguments.diff {
            *printed = diff::of_file(job.input.name(), old.text(), &fixed.text, self.text_look);
        } else if let Some(path) = &job.input.path {
            replace(path, old.text(), &fixed.text)?;
        }
        Ok(())
    }

    fn render(&self, job: &Job<'_>, text: &[u8], problems: Vec<Problem>, unchecked: Unchecked) -> Rendered {
        let given_name = self.arguments.stdin_name.as_deref().filter(|_| job.input.path.is_none());
        let report = Report::new(given_name.unwrap_or(job.input.name()), text, problems);
        let mut rendered = self.arguments.format.render(report, self.report_look);
        rendered.tally.unchecked = unchecked;
        rendered
    }
}
