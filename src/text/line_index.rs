//! Conversion between byte offsets and lines and columns.

use super::{Span, line_end};

/// What a column counts. A byte that is not UTF-8 is one column in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Bytes,
    Utf16,
    Characters,
}

/// A line and a column, both counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// Where each line of a text starts. A line ends with LF, CRLF or a lone CR.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineIndex {
    starts: Vec<u32>,
}

impl LineIndex {
    pub fn new(text: &[u8]) -> LineIndex {
        let breaks = starts_after_breaks(text, Span::from(0..text.len()));
        LineIndex { starts: std::iter::once(0).chain(breaks).collect() }
    }

    /// Follows an edit that put `inserted` bytes in place of `removed`, and gave `text`.
    pub fn update(&mut self, text: &[u8], removed: Span, inserted: u32) {
        // The byte before the edit may be a CR that has gained or lost its LF.
        let from = removed.start.saturating_sub(1);
        let first = self.starts.partition_point(|&start| start <= from);
        let after = self.starts.partition_point(|&start| start <= removed.end);
        for start in &mut self.starts[after..] {
            *start = *start - removed.len() + inserted;
        }
        let rescanned = Span::new(from, removed.start + inserted);
        self.starts.splice(first..after, starts_after_breaks(text, rescanned));
    }

    pub fn line_of(&self, offset: u32) -> u32 {
        self.starts.partition_point(|&start| start <= offset) as u32 - 1
    }

    /// A line without its line break. Lines past the last are empty, at the end of the text.
    pub fn line(&self, text: &[u8], line: u32) -> Span {
        match self.starts.get(line as usize) {
            Some(&start) => Span::new(start, line_end(text, start)),
            None => Span::at(text.len() as u32),
        }
    }

    pub fn position(&self, text: &[u8], offset: u32, unit: Column) -> Position {
        let line = self.line_of(offset);
        let before = Span::new(self.starts[line as usize], offset).of(text);
        let column = if unit == Column::Bytes || before.is_ascii() {
            before.len() as u32
        } else {
            widths(before, unit).map(|(_, columns)| columns).sum()
        };
        Position { line, column }
    }

    /// The nearest character boundary at or before `position`.
    pub fn offset(&self, text: &[u8], position: Position, unit: Column) -> u32 {
        let line = self.line(text, position.line);
        let mut offset = line.start;
        let mut column = 0;
        for (bytes, columns) in widths(line.of(text), unit) {
            column += columns;
            if column > position.column {
                break;
            }
            offset += bytes;
        }
        offset
    }
}

fn starts_after_breaks(text: &[u8], within: Span) -> impl Iterator<Item = u32> {
    memchr::memchr2_iter(b'\n', b'\r', within.of(text))
        .map(move |at| at + within.start as usize)
        .filter(move |&at| !text[at..].starts_with(b"\r\n"))
        .map(|at| at as u32 + 1)
}

/// Each character's size in bytes and in columns.
fn widths(text: &[u8], unit: Column) -> impl Iterator<Item = (u32, u32)> {
    text.utf8_chunks().flat_map(move |chunk| {
        let characters = chunk.valid().chars().map(move |character| {
            let columns = match unit {
                Column::Bytes => character.len_utf8(),
                Column::Utf16 => character.len_utf16(),
                Column::Characters => 1,
            };
            (character.len_utf8() as u32, columns as u32)
        });
        characters.chain(chunk.invalid().iter().map(|_| (1, 1)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_in_the_unit_asked_for() {
        let text = "a\r\n😀é!".as_bytes();
        let lines = LineIndex::new(text);
        for (unit, column) in [(Column::Bytes, 6), (Column::Utf16, 3), (Column::Characters, 2)] {
            let position = Position { line: 1, column };
            assert_eq!(lines.position(text, 9, unit), position);
            assert_eq!(lines.offset(text, position, unit), 9);
        }
    }

    #[test]
    fn places_that_do_not_exist_are_clamped() {
        let text = "😀\nb".as_bytes();
        let offset = |line, column| LineIndex::new(text).offset(text, Position { line, column }, Column::Utf16);
        assert_eq!([offset(0, 1), offset(0, 99), offset(99, 0)], [0, 4, 6]);
    }

    #[test]
    fn updated_equals_fresh() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut text = Vec::new();
        let mut lines = LineIndex::new(&text);
        for _ in 0..5000 {
            let start = random.usize(..=text.len());
            let end = text.len().min(start + random.usize(..4));
            let new: Vec<u8> = (0..random.usize(..4)).map(|_| b"a\r\n"[random.usize(..3)]).collect();
            text.splice(start..end, new.clone());
            lines.update(&text, Span::from(start..end), new.len() as u32);
            assert_eq!(lines, LineIndex::new(&text));
        }
    }
}
