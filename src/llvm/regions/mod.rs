//! Divides pass logs and `split-file` tests into the parts that stand alone.
//!
//! A heading, which is a dump's banner or a part's separator, gives its title to the region that it
//! opens. One that is no comment cannot be read as IR, so it is an untitled foreign region of its
//! own, directly before the titled one.

mod extent;
mod pass_log;
mod split_file;
#[cfg(test)]
mod tests;
mod unbroken;

use crate::ir::{Region, RegionKind};
use crate::text::Span;

pub fn regions(text: &[u8]) -> Vec<Region> {
    let divided = split_file::regions(text).or_else(|| pass_log::regions(text));
    divided.unwrap_or_else(|| vec![Region::whole(text, RegionKind::Module)])
}

/// Whether any of the lines looks like a heading.
pub fn may_divide(lines: &[u8]) -> bool {
    pass_log::banners(lines).chain(split_file::separators(lines)).next().is_some()
}

struct Heading {
    /// Up to where the content begins.
    span: Span,
    title: Option<String>,
    is_comment: bool,
}

/// The regions so far, which cover the text from its start.
#[derive(Default)]
struct Division(Vec<Region>);

impl Division {
    /// Adds the text up to `end`, if there is any.
    fn add(&mut self, end: u32, kind: RegionKind, title: Option<String>) {
        let span = Span::new(self.0.last().map_or(0, |last| last.span.end), end);
        if !span.is_empty() {
            self.0.push(Region { span, title, kind });
        }
    }

    fn add_under(&mut self, heading: Heading, end: u32, kind: RegionKind) {
        let kind = if end == heading.span.end { RegionKind::Foreign } else { kind };
        if kind != RegionKind::Foreign && !heading.is_comment {
            self.add(heading.span.end, RegionKind::Foreign, None);
        }
        self.add(end, kind, heading.title);
    }
}

/// Each heading, with the text between it and the next.
fn with_contents(headings: Vec<Heading>, text: &[u8]) -> impl Iterator<Item = (Heading, Span)> {
    let ends: Vec<u32> = headings.iter().skip(1).map(|next| next.span.start).chain([text.len() as u32]).collect();
    headings.into_iter().zip(ends).map(|(heading, end)| {
        let content = Span::new(heading.span.end, end);
        (heading, content)
    })
}

fn starts_line(text: &[u8], offset: usize) -> bool {
    matches!(text[..offset].last(), None | Some(b'\n' | b'\r'))
}
