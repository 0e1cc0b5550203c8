//! phiscope checks and repairs textual SSA: LLVM IR and Bril.
//!
//! Its interface is the `phiscope` command and the language server. This library exists to build
//! them, and offers only [`run`]. `docs/architecture.md` is the map of the code.

mod bril;
mod cli;
mod config;
mod db;
mod explain;
#[cfg(test)]
mod fixture;
mod flow;
mod ide;
mod ir;
mod lit;
mod llvm;
mod rules;
mod server;
mod text;
mod tree;

pub use cli::run;
