//! The command line: arguments, files and report formats.
//!
//! Nothing here analyses IR: it asks [`crate::api`]. Every byte for the user leaves through [`terminal`], and a file is
//! changed only by [`replace`].

mod args;
mod batch;
mod cfg;
mod check;
mod diff;
mod explain;
mod files;
mod format;
mod git;
mod inputs;
mod output;
mod passes;
mod paths;
mod replace;
mod ssa;
mod status;
mod terminal;
mod walk;

use std::process::ExitCode;

use args::{Arguments, Command};
use clap::{CommandFactory, Parser};
use status::{Failure, Status};
use terminal::Terminal;

/// Runs the `phiscope` command with the arguments of this process.
pub fn run() -> ExitCode {
    // The shells of Windows leave `*.ll` for the program to expand.
    let Arguments { command, color } = Arguments::parse_from(wild::args_os());
    let mut terminal = Terminal::new(color);
    let result = match command {
        Command::Lsp { stdio: _, client_process } => return crate::server::serve(client_process),
        Command::Check(arguments) => check::run(&arguments, &mut terminal),
        Command::Explain(arguments) => explain::run(&arguments, &mut terminal),
        Command::Fmt(arguments) => format::run(&arguments, &mut terminal),
        Command::Cfg(arguments) => cfg::run(&arguments, &mut terminal),
        Command::Ssa(arguments) => ssa::run(&arguments, &mut terminal),
        Command::Passes(arguments) => passes::run(&arguments, &mut terminal),
        Command::Completions { shell } => Ok(completions(shell, &mut terminal)),
    };
    ExitCode::from(terminal.finish(result) as u8)
}

fn completions(shell: clap_complete::Shell, terminal: &mut Terminal) -> Status {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "phiscope", &mut script);
    terminal.out.write(&script);
    Status::Clean
}
