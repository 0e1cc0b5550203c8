//! The `RUN` lines of a lit test, read as lit and its shell read them.
//!
//! Nothing is run, and nothing here knows any IR. A project's own substitutions cannot be expanded,
//! so whatever they may hide counts as unknown.

mod command;
mod filecheck;
mod flow;
mod keywords;
mod script;
mod shell;
mod substitutions;
#[cfg(test)]
mod tests;

pub use command::{Command, base_name, names_part};
pub use filecheck::{FileChecks, named_prefixes};
pub use flow::{Output, flows};
pub use script::{Script, expects_failure};
