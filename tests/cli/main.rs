//! Drives the real binary as a user's shell would.

mod bad_input;
mod cfg;
mod check;
mod config;
mod directives;
mod explain;
mod first_compiler;
mod fix;
mod fmt;
mod formats;
mod hazards;
mod imports;
mod old_files;
mod passed_over;
mod passes;
mod project;
mod ssa;
mod tools;
