//! Builds the list of a text's regions, from its start.
//!
//! A heading, which is a dump's banner or a part's separator, gives its title to the region that it
//! opens. One that is no comment cannot be read as IR, so it is an untitled foreign region of its
//! own, directly before the titled one.

use crate::ir::{Banner, Form, Host, Region, RegionKind};
use crate::text::Span;

/// The comments and headings of IR, of logs, of YAML and of other languages' parts.
const SILENT_LINES: &[&str] = &[";", "#", "//", "***", "---", "...", "(loop: ", "(function: ", "(scc: ", "\u{FEFF}"];

pub struct Heading {
    /// Up to where the content begins.
    pub span: Span,
    pub title: Option<String>,
    pub banner: Option<Banner>,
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
            let form = Form::Written;
            let host = self.host;
            self.regions.push(Region { span, title, banner: None, kind, form, host, silent_lines: SILENT_LINES });
        }
    }

    pub fn add_under(&mut self, heading: Heading, end: u32, kind: RegionKind, form: Form) {
        let kind = if end == heading.span.end { RegionKind::Foreign } else { kind };
        if kind != RegionKind::Foreign && !heading.is_comment {
            self.add(heading.span.end, RegionKind::Foreign, None);
        }
        let Heading { title, banner, .. } = heading;
        self.regions.push(Region {
            span: Span::new(self.end(), end),
            title,
            banner,
            kind,
            form,
            host: self.host,
            silent_lines: SILENT_LINES,
        });
    }
}

/// For each heading, the text between it and the next.
pub fn contents(headings: &[Heading], text: &[u8]) -> Vec<Span> {
    let ends = headings.iter().skip(1).map(|next| next.span.start).chain([text.len() as u32]);
    headings.iter().zip(ends).map(|(heading, end)| Span::new(heading.span.end, end)).collect()
}
