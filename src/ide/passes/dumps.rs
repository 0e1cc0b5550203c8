//! Lists the dumps of a log, from its regions alone.

use super::banner::{Banner, Moment};
use crate::ir::{Host, Region, RegionKind};
use crate::text::{Span, line_end, next_line_start};

pub struct Dump {
    /// The position of its region in the log.
    pub section: usize,
    pub kind: RegionKind,
    /// `None` for IR outside any dump, such as the tool's result.
    pub banner: Option<Banner>,
    /// From the banner on.
    pub span: Span,
    /// What follows the banner.
    pub body: Span,
    /// Those within `span`, counted from its start. The last is the dump itself.
    pub regions: Vec<Region>,
    /// It is the only one, as when somebody kept the banner above a module that they work on.
    pub is_alone: bool,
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
    if !regions.iter().any(|region| region.host == Host::Log) {
        return Vec::new();
    }
    let is_alone = regions.iter().filter(|region| region.title.is_some()).count() == 1;
    let dump = |(section, &region): (usize, &&Region)| {
        let banner = region.title.as_deref().and_then(Banner::read);
        if banner.is_none() && region.kind == RegionKind::Foreign {
            return None;
        }
        let (mut first, mut body) = (section, region.span);
        if banner.is_some() && starts_with_banner(body.of(text)) {
            body.start = next_line_start(text, body.start).min(body.end);
        } else if banner.is_some() {
            first = section.checked_sub(1)?;
        }
        let span = regions[first].span.cover(region.span);
        let within = |&it: &&Region| Region {
            span: Span::new(it.span.start - span.start, it.span.end - span.start),
            ..it.clone()
        };
        let regions = regions[first..=section].iter().map(within).collect();
        let is_open_ended = !starts_with_banner(&text[span.end as usize..]);
        Some(Dump { section, kind: region.kind, banner, span, body, regions, is_alone, is_open_ended })
    };
    regions.iter().enumerate().filter_map(dump).collect()
}

fn starts_with_banner(text: &[u8]) -> bool {
    matches!(text, [b'*', b'*', b'*', ..] | [b';' | b'#', b' ', b'*', b'*', b'*', ..])
}
