//! Lists the dumps of a log, from its regions alone.

use super::banner::{Banner, Moment};
use crate::ir::{Region, RegionKind};
use crate::text::{Span, line_end, next_line_start};

pub struct Dump {
    /// The position of its region in the log.
    pub section: usize,
    pub kind: RegionKind,
    /// `None` for IR outside any dump, such as the tool's result.
    pub banner: Option<Banner>,
    /// From the banner on. As a document of its own, this has the dump as its last section.
    pub span: Span,
    /// What follows the banner.
    pub body: Span,
    /// No banner follows it directly, so the tool may have died while it printed this.
    pub is_open_ended: bool,
}

impl Dump {
    pub fn moment(&self) -> Option<Moment> {
        self.banner.as_ref().map(|banner| banner.moment)
    }

    pub fn unit(&self) -> Option<&str> {
        self.banner.as_ref()?.unit.as_deref()
    }

    pub fn banner_line(&self, text: &[u8]) -> Span {
        Span::new(self.span.start, line_end(text, self.span.start).min(self.body.start))
    }

    /// Whether it shows only the blocks of a loop, which cannot be checked by themselves.
    pub fn is_of_loop(&self, text: &[u8]) -> bool {
        let body = self.body.of(text).trim_ascii_start();
        self.kind == RegionKind::Foreign && (body.starts_with(b"; Preheader:") || body.starts_with(b"; Loop:"))
    }
}

/// Empty unless the text is a log.
pub fn dumps(text: &[u8], regions: &[&Region]) -> Vec<Dump> {
    let dump = |(section, region): (usize, &&Region)| {
        let banner = region.title.as_deref().and_then(Banner::read);
        if banner.is_none() && region.kind == RegionKind::Foreign {
            return None;
        }
        let (mut span, mut body) = (region.span, region.span);
        if banner.is_some() && starts_with_banner(span.of(text)) {
            body.start = next_line_start(text, span.start).min(span.end);
        } else if banner.is_some() {
            span.start = regions[section.checked_sub(1)?].span.start;
        }
        let is_open_ended = !starts_with_banner(&text[span.end as usize..]);
        Some(Dump { section, kind: region.kind, banner, span, body, is_open_ended })
    };
    let dumps: Vec<Dump> = regions.iter().enumerate().filter_map(dump).collect();
    if dumps.iter().any(|dump| dump.banner.is_some()) { dumps } else { Vec::new() }
}

fn starts_with_banner(text: &[u8]) -> bool {
    matches!(text, [b'*', b'*', b'*', ..] | [b';' | b'#', b' ', b'*', b'*', b'*', ..])
}
