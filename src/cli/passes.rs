//! `phiscope passes`: a table of a log's passes, and the first that broke the IR.

use annotate_snippets::renderer::{DEFAULT_EMPHASIS_STYLE, DEFAULT_ERROR_STYLE, Style};

use super::args::Passes;
use super::batch::{self, Job};
use super::terminal::{Look, Terminal};
use super::{Failure, Status, diff, inputs};
use crate::api::Span;
use crate::api::logs::{Counts, Pass, passes};
use crate::config::Config;
use crate::report::{Places, printable_path, shortened};
use crate::rules::wording::counted;
use crate::text::printable;

/// One longer name, such as a mangled one, pushes its own row aside and not the whole table.
const WIDEST_NAME: usize = 40;
const MOST_FAULTS: usize = 10;

pub fn run(arguments: &Passes, terminal: &mut Terminal) -> Result<Status, Failure> {
    let inputs = [inputs::one(&arguments.log)?];
    let look = terminal.out.look;
    let mut result = Ok(Status::Failed);
    batch::for_each(
        &inputs,
        |job| tabulate(job, arguments, look),
        |outcome| {
            result = outcome.map(|(table, status)| {
                terminal.out.write(&table);
                status
            });
        },
    );
    result
}

fn tabulate(job: &Job<'_>, arguments: &Passes, look: Look) -> Result<(Vec<u8>, Status), Failure> {
    let config = arguments.settings.over(Config::clone(&job.input.config));
    let text = job.input.read_text()?;
    let name = printable_path(job.input.name());
    let language = job.input.language(&arguments.settings.language, &text);
    let passes = passes(language, &text, config.options, &config.levels, |offset| job.reached(offset.into()));
    if passes.is_empty() {
        return Err(format!(
            "`{name}` is not a pass log: it has no banner such as `*** IR Dump After …`; \
             make one with `opt -O2 -print-after-all in.ll -disable-output 2> opt.log`"
        ));
    }
    let spans = passes.iter().flat_map(|pass| pass.errors.iter().map(|fault| fault.span).chain([pass.banner]));
    let log = Log { name, places: Places::new(&text, spans), text: &text, passes: &passes, look };
    let is_broken = passes.iter().any(|pass| !pass.errors.is_empty());
    Ok(([log.table(arguments.diff), log.verdict().into_bytes()].concat(), Status::found_if(is_broken)))
}

struct Log<'a> {
    name: String,
    text: &'a [u8],
    passes: &'a [Pass],
    places: Places,
    look: Look,
}

impl Log<'_> {
    fn line_of(&self, span: Span) -> u32 {
        self.places.range(span).start.line
    }

    fn table(&self, with_diffs: bool) -> Vec<u8> {
        let width = |of: fn(&Pass) -> &String| {
            self.passes.iter().map(|pass| of(pass).chars().count().clamp(4, WIDEST_NAME)).max().unwrap_or_default()
        };
        let name_width = width(|pass| &pass.name);
        let unit_width = width(|pass| &pass.unit);
        let row = |[line, name, unit, changed, blocks, phis, instructions, remark]: [&str; 8], style: Style| {
            let counts = format!("{blocks:>6} {phis:>5} {instructions:>12}");
            let row = format!("{line:>8}  {name:name_width$}  {unit:unit_width$}  {changed:7} {counts}  {remark}");
            (self.look.paint(style, row.trim_end()) + "\n").into_bytes()
        };

        let heading = ["line", "pass", "on", "changed", "blocks", "phis", "instructions", ""];
        let mut table = row(heading, DEFAULT_EMPHASIS_STYLE);
        for pass in self.passes {
            let changed = pass.changed.map_or("?", |changed| if changed { "yes" } else { "no" });
            let counts = pass.counts.map(|Counts { blocks, phis, instructions }| [blocks, phis, instructions]);
            let [blocks, phis, instructions] =
                counts.map_or_else(|| ["-"; 3].map(String::from), |counts| counts.map(|count| count.to_string()));
            let (remark, style) = match pass.errors.len() {
                0 => (String::from(if pass.is_cut_off { "cut off" } else { "" }), Style::new()),
                count => (counted(count, "new error"), DEFAULT_ERROR_STYLE),
            };
            let line = self.line_of(pass.banner).to_string();
            let unit = shortened(pass.unit.as_bytes());
            table.extend(row([&line, &pass.name, &unit, changed, &blocks, &phis, &instructions, &remark], style));
            for (before, after) in pass.changes.iter().filter(|_| with_diffs) {
                table.extend(diff::hunks(before.of(self.text), after.of(self.text), self.look));
            }
        }
        table
    }

    fn verdict(&self) -> String {
        let changed = self.passes.iter().filter(|pass| pass.changed == Some(true)).count();
        let mut text = format!("\n{}, of which {changed} changed the IR.\n", counted(self.passes.len(), "pass"));
        match self.passes.iter().find(|pass| !pass.errors.is_empty()) {
            None => text += "No dump has an error.\n",
            Some(culprit) => {
                text += &format!("The IR is first invalid after {}:\n", self.describe(culprit));
                for fault in culprit.errors.iter().take(MOST_FAULTS) {
                    let at = self.places.range(fault.span).start;
                    let message = printable(fault.message.as_bytes());
                    let heading = self.look.paint(DEFAULT_ERROR_STYLE, format!("error[{}]", fault.code));
                    text += &format!("{}:{}:{}: {heading}: {message}\n", self.name, at.line, at.column);
                }
                text += "`phiscope check` shows every error with its source.\n";
            }
        }
        if let Some(cut) = self.passes.iter().find(|pass| pass.is_cut_off) {
            text += &format!("The log is cut off in the dump of {}.\n", self.describe(cut));
        }
        text
    }

    fn describe(&self, pass: &Pass) -> String {
        let on = if pass.unit.is_empty() { String::new() } else { format!(" on {}", shortened(pass.unit.as_bytes())) };
        format!("{}{on}, at line {}", pass.name, self.line_of(pass.banner))
    }
}
