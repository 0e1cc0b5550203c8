//! Lists the dumps of a log, from its regions alone.

use super::banner::starts_with_banner;
use super::unread;
use crate::ir::{Dump, Host, Region, RegionKind};
use crate::text::{Span, next_line_start};

/// Empty unless the text is a log.
pub fn dumps(text: &[u8], regions: &[&Region]) -> Vec<Dump> {
    if !regions.iter().any(|region| region.host == Host::Log) {
        return Vec::new();
    }
    let is_alone = regions.iter().filter(|region| region.title.is_some()).count() == 1;
    let dump = |(section, &region): (usize, &&Region)| {
        let banner = region.banner.clone();
        if banner.is_none() && region.kind == RegionKind::Foreign {
            return None;
        }
        let mut first = section;
        let mut body = region.span;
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
        let is_foreign = region.kind == RegionKind::Foreign;
        let unread = if is_foreign { unread::shown(text, body) } else { None };
        let is_unread_and_cut =
            is_foreign && is_open_ended && banner.as_ref().is_some_and(|it| unread::is_cut(it, span.of(text), body));
        let kind = region.kind;
        Some(Dump { section, kind, banner, span, body, regions, is_alone, is_open_ended, unread, is_unread_and_cut })
    };
    regions.iter().enumerate().filter_map(dump).collect()
}
