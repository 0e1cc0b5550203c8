//! What users ask of a document: a file for each feature, returning plain data.
//!
//! Spans here are the document's, not a chunk's. Nothing here knows LSP, JSON or files.

pub mod diagnostics;
pub mod directives;
pub mod fix_all;
pub mod fixes;
pub mod levels;
pub mod lit;
pub mod passes;
pub mod refactorings;
