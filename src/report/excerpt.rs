//! A few lines of a file, made safe to show and short enough to read.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::{Report, shortened};
use crate::text::Span;

pub struct Excerpt {
    pub text: String,
    /// Counted from 1.
    pub first_line: usize,
    /// Where each end of a span lies in `text`.
    offsets: BTreeMap<u32, usize>,
}

impl Excerpt {
    /// The lines from the first to the last of `spans`. Those far from any span are left empty.
    pub fn new(report: &Report<'_>, spans: &[Span]) -> Excerpt {
        let lines = &report.places.lines;
        let ends: BTreeSet<u32> = spans.iter().flat_map(|span| [span.start, span.end]).collect();
        let touched = spans.iter().flat_map(|span| lines.line_of(span.start)..=lines.line_of(span.end));
        let touched: BTreeSet<u32> = touched.collect();
        let first = touched.first().map_or(0, |&line| line);
        let last = touched.last().map_or(0, |&line| line);

        let mut excerpt = Excerpt { text: String::new(), first_line: first as usize + 1, offsets: BTreeMap::new() };
        for number in first..=last {
            // A single line between two marked ones is printed rather than folded.
            if touched.contains(&number) || touched.contains(&(number - 1)) {
                let line = lines.line(report.text, number);
                let mut copied = line.start;
                for &end in ends.range(line.start..).take_while(|&&end| lines.line_of(end) == number) {
                    excerpt.text += &shortened(Span::new(copied, end.min(line.end)).of(report.text));
                    excerpt.offsets.insert(end, excerpt.text.len());
                    copied = end.min(line.end);
                }
                excerpt.text += &shortened(Span::new(copied, line.end).of(report.text));
            }
            excerpt.text.push('\n');
        }
        excerpt
    }

    /// Where one of the spans that were given lies in the excerpt.
    pub fn range(&self, span: Span) -> Range<usize> {
        self.offsets[&span.start]..self.offsets[&span.end]
    }
}
