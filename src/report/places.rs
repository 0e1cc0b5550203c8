//! The lines and columns of a report's offsets, found in one sweep.
//!
//! Counting each column from the start of its line would cost the square of a long line.

use serde::Serialize;

use crate::text::{Column, LineIndex, Span, byte_order_mark, with_stand_ins};

/// Lines and columns count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Point {
    pub line: u32,
    pub column: u32,
    pub offset: u32,
}

/// A span with its lines and columns.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Range {
    pub start: Point,
    pub end: Point,
}

/// The lines and columns of some spans of a text.
pub struct Places {
    /// Sorted by offset.
    points: Vec<Point>,
    pub(super) lines: LineIndex,
    has_byte_order_mark: bool,
}

impl Places {
    pub fn new(text: &[u8], spans: impl Iterator<Item = Span>) -> Places {
        let mut offsets: Vec<u32> = spans.flat_map(|span| [span.start, span.end]).collect();
        offsets.sort_unstable();
        offsets.dedup();
        // A clean file is not read again.
        let lines = LineIndex::new(if offsets.is_empty() { b"" } else { text });

        let mut last = Point { line: 1, column: 1, offset: 0 };
        let locate = |offset: u32| {
            let position = lines.position(text, offset, Column::Bytes);
            if position.line + 1 != last.line {
                last = Point { line: position.line + 1, column: 1, offset: offset - position.column };
            }
            let passed = with_stand_ins(Span::new(last.offset, offset).of(text)).chars().count();
            last = Point { column: last.column + passed as u32, offset, ..last };
            last
        };
        let points = offsets.into_iter().map(locate).collect();
        Places { points, lines, has_byte_order_mark: !byte_order_mark(text).is_empty() }
    }

    /// The place of one of the spans that were given.
    pub fn range(&self, span: Span) -> Range {
        let point = |offset| self.points[self.points.partition_point(|point| point.offset < offset)];
        Range { start: point(span.start), end: point(span.end) }
    }

    /// The same place as an editor shows it, where a byte order mark takes no column.
    pub fn as_shown(&self, span: Span) -> Range {
        let shown = |point: Point| {
            let is_after_mark = self.has_byte_order_mark && point.line == 1 && point.offset > 0;
            Point { column: point.column - u32::from(is_after_mark), ..point }
        };
        let Range { start, end } = self.range(span);
        Range { start: shown(start), end: shown(end) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_count_characters_and_stray_bytes() {
        let places = Places::new(b"a\r\n\xC3\xA9\xE9 x y", [Span::new(9, 10), Span::new(7, 8)].into_iter());
        assert_eq!(places.range(Span::new(7, 8)).start, Point { line: 2, column: 4, offset: 7 });
        assert_eq!(places.range(Span::new(9, 10)).end, Point { line: 2, column: 7, offset: 10 });
    }
}
