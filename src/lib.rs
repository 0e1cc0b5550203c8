//! phiscope checks and repairs textual SSA: LLVM IR and Bril.
//!
//! Open a [`Document`], edit it, and ask for its [`diagnostics`] and their [`fixes`]. Text is bytes, and
//! a place is a [`Span`] of them.
//!
//! ```
//! use phiscope::{Code, Document, Language, Levels, Options, Span, diagnostics, fixes};
//!
//! let text = "define i32 @twice(i32 %count) {\n  %sum = add i32 %count, %count\n  ret i32 %sum\n}\n";
//! let mut document = Document::open(Language::LLVM, text, Options::default());
//! let levels = Levels::default();
//! assert!(diagnostics(document.current(), &levels).is_empty());
//!
//! // A slip of the finger: the first use of `%count` loses its `u`.
//! let at = text.find("unt,").unwrap();
//! document.edit(Span::from(at..at + 1), b"");
//! let findings = diagnostics(document.current(), &levels);
//! assert_eq!(findings[0].code(), Code::UndefinedValue);
//! assert_eq!(findings[0].span.of(document.current().text()), b"%cont");
//!
//! let offered = fixes(document.current(), &findings[0]);
//! document.apply(&offered[0].edits);
//! assert_eq!(document.current().text(), text.as_bytes());
//! ```
//!
//! [`report`] renders findings as the command does, and [`explain`] says what their codes mean. [`editor`]
//! and [`graph`] have the features of the language server.
//!
//! Deeply nested text needs a large stack: work within [`in_pool`], or on a thread of [`STACK_SIZE`].
//!
//! | Feature | Adds |
//! | --- | --- |
//! | `threads` | checking on all cores |
//! | `cli` (default) | `threads`, and `run`: the command and the language server |
//!
//! Without them the crate starts no thread and opens no file. `docs/library.md` is its manual, and
//! `docs/architecture.md` the map of the code.

// Keeps the insides out of the API: whatever it mentions, `api` has to name.
#![warn(unnameable_types)]

mod api;
mod bril;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod config;
mod db;
pub mod explain;
#[cfg(feature = "fitting")]
#[doc(hidden)]
pub mod fitting;
#[cfg(test)]
mod fixture;
mod flow;
mod ide;
mod ir;
mod lit;
mod llvm;
pub mod report;
mod rules;
#[cfg(feature = "cli")]
mod server;
mod text;
mod tree;

pub use api::*;
#[cfg(feature = "cli")]
pub use cli::run;
