//! `phiscope passes`: a table of a log's passes, and the first that broke the IR.

mod hunks;
mod json;
mod log;
mod selection;
mod table;
mod verdict;

use log::Log;
use selection::Selection;

use super::args::{Listing, Passes};
use super::batch::{self, Job};
use super::terminal::{Look, Terminal};
use super::{Failure, Status, inputs};
use crate::api::logs::passes;
use crate::config::Config;
use crate::report::printable_path;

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
    let selection = Selection::new(&passes, arguments).map_err(|why| format!("`{name}` {why}"))?;
    let log = Log::new(name, &text, &passes);
    let output = match arguments.format {
        Listing::Human => [
            table::table(&log, &selection, arguments.diff, look),
            verdict::verdict(&log, &selection, look).into_bytes(),
        ]
        .concat(),
        Listing::Json => json::json(&log, &selection, arguments.diff).into_bytes(),
    };
    Ok((output, Status::found_if(passes.iter().any(|pass| !pass.errors.is_empty()))))
}
