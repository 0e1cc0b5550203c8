//! The small languages within single tokens: numbers, data layouts, C's formats, and the constraints of inline assembly.
//!
//! Each is read from its text alone.

pub mod data_layout;
pub mod escapes;
pub mod float;
pub mod format_string;
pub mod inline_asm;
pub mod integer;
pub mod triple;
pub mod vector_variant;
