//! Bytes and places in them: spans, lines, edits and encodings.
//!
//! Text is bytes, not `str`: LLVM accepts Latin-1 in comments, names and strings, and a fix must
//! keep every byte that it does not mean to change. Nothing here knows any IR.

mod buffer;
mod edit;
mod encoding;
mod layout;
mod line_index;
mod occurrence;
mod slips;
mod span;

pub use buffer::Buffer;
pub use edit::{Edit, apply};
pub use encoding::{
    MAX_FILE_SIZE, NotText, byte_order_mark, cut_short, odd_space, printable, sniff, steers, with_stand_ins,
};
pub use layout::{indentation, line_end, line_start, lines, newline, next_line_start, starts_line};
pub use line_index::{Column, LineIndex, Position};
pub use occurrence::Occurrence;
pub use slips::slips_within;
pub use span::Span;
