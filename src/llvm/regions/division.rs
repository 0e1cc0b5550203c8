//! Builds the list of a text's regions, from its start.
//!
//! A heading, which is a dump's banner or a part's separator, gives its title to the region that it
//! opens. One that is no comment cannot be read as IR, so it is an untitled foreign region of its
//! own, directly before the titled one.

use crate::ir::{Host, Region, RegionKind};
use crate::text::Span;

pub struct Heading {
    /// Up to where the content begins.
    pub span: Span,
    pub title: Option<String>,
    pub is_comment: bool,
}

pub struct Division {
    pub regions: Vec<Region>,
    /// Of the regions that are added next.
    pub host: Host,
}

impl Division {
    pub fn new(host: Host) -> Division {
        Division { regions: Vec::new(), host }
    }

    /// Where the text that has no region yet begins.
    pub fn end(&self) -> u32 {
        self.regions.last().map_or(0, |last| last.span.end)
    }

    /// Adds the text up to `end`, if there is any.
    pub fn add(&mut self, end: u32, kind: RegionKind, title: Option<String>) {
        let span = Span::new(self.end(), end);
        if !span.is_empty() {
            self.regions.push(Region { span, title, kind, host: self.host });
        }
    }

    pub fn add_under(&mut self, heading: Heading, end: u32, kind: RegionKind) {
        let kind = if end == heading.span.end { RegionKind::Foreign } else { kind };
        if kind != RegionKind::Foreign && !heading.is_comment {
            self.add(heading.span.end, RegionKind::Foreign, None);
        }
        self.add(end, kind, heading.title);
    }
}

/// For each heading, the text between it and the next.
pub fn contents(headings: &[Heading], text: &[u8]) -> Vec<Span> {
    let ends = headings.iter().skip(1).map(|next| next.span.start).chain([text.len() as u32]);
    headings.iter().zip(ends).map(|(heading, end)| Span::new(heading.span.end, end)).collect()
}
