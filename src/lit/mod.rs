//! The `RUN` lines and the check lines of a test, read as lit, its shell and FileCheck read them.
//!
//! Nothing is run, and nothing here knows any IR. A project's own substitutions cannot be expanded,
//! so whatever they may hide counts as unknown.

mod command;
mod filecheck;
mod flow;
pub mod follow;
mod ignored;
mod keywords;
mod lines;
mod reading;
mod script;
mod shell;
mod slip;
mod substitutions;
#[cfg(test)]
mod tests;
mod unrun;
mod variables;

pub use command::{Command, base_name, names_part};
pub use filecheck::FileChecks;
pub use flow::{Output, flows};
pub use reading::{Slips, Test};
pub use script::{Script, expects_failure, is_test};
pub use slip::Slip;
pub use variables::{definitions, references};
