//! The features of an editor. Each takes a [`Snapshot`](super::Snapshot), and offsets and spans that lie
//! within its text.

pub use crate::ide::call_hierarchy::{Calls, callees, callers, function_at};
pub use crate::ide::completion::{Completion, Completions, Occasion, completions};
pub use crate::ide::definition::definitions;
pub use crate::ide::folding::{Fold, FoldKind, folds};
pub use crate::ide::format::{format, format_range};
pub use crate::ide::hover::{Hover, Paragraph, Phrase, hover};
pub use crate::ide::indentation::{after_closer, after_enter};
pub use crate::ide::inlay_hints::{Hint, HintKinds, inlay_hints};
pub use crate::ide::likeness::{Likeness, likeness};
pub use crate::ide::missing_names::{is_excerpt, missing_names};
pub use crate::ide::outline::{Item, ItemKind, outline, search};
pub use crate::ide::reductions::{Reduction, reduce, reductions};
pub use crate::ide::refactorings::refactorings;
pub use crate::ide::references::{Occurrence, highlights, references};
pub use crate::ide::rename::{rename, renameable};
pub use crate::ide::selection::selections;
pub use crate::ide::semantic_tokens::{Coloured, semantic_tokens};
pub use crate::ide::signature_help::{SignatureHelp, signature_help};
pub use crate::ide::source_place::{behind_marker, short_name};
pub use crate::ir::SymbolKind;
pub use crate::ir::assist::{Class, Explanation, Part, Signature, SourcePlace};
