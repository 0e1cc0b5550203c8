//! What users ask of a document: a file for each feature, returning plain data.
//!
//! Spans here are the document's, not a chunk's. Nothing here knows LSP or files.

pub mod call_hierarchy;
pub mod compare;
pub mod completion;
mod cursor;
pub mod definition;
mod demangle;
pub mod diagnostics;
mod directives;
mod edges;
mod finding;
pub mod fix_all;
pub mod fixes;
pub mod folding;
pub mod format;
pub mod graph;
pub mod hover;
pub mod indentation;
pub mod inlay_hints;
mod insertion_point;
pub mod levels;
mod likely_values;
pub mod likeness;
mod lit;
mod live_values;
mod margin;
pub mod missing_names;
pub mod outline;
pub mod passes;
mod quote;
pub mod reductions;
pub mod refactorings;
pub mod references;
pub mod rename;
pub mod selection;
pub mod semantic_tokens;
mod settle;
pub mod signature_help;
pub mod source_place;
pub mod unchecked;
