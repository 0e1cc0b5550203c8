//! Lists the dumps of a log, from its regions alone.

use super::banner::starts_with_banner;
use super::blocks;
use super::scopes::Scopes;
use crate::ir::{Dump, Form, Host, Moment, Region, RegionKind, Scope};
use crate::text::{Span, next_line_start};

/// Empty unless the text is a log.
pub fn dumps(text: &[u8], regions: &[&Region]) -> Vec<Dump> {
    if !regions.iter().any(|region| region.host == Host::Log) {
        return Vec::new();
    }
    let is_alone = regions.iter().filter(|region| region.title.is_some()).count() == 1;
    let mut scopes = Scopes::default();
    let mut shows_changes = false;
    let dump = |(section, &region): (usize, &&Region)| {
        let Region { kind, form, .. } = *region;
        let banner = region.banner.clone();
        if banner.is_none() && kind == RegionKind::Foreign {
            return None;
        }
        let mut first = section;
        let mut body = region.span;
        if banner.is_some() && form != Form::Patch && starts_with_banner(body.of(text)) {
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
        let scope = banner.as_ref().map_or(Scope::Unknown, |banner| scopes.next(banner, kind, form, body.of(text)));
        let is_open_ended = !starts_with_banner(&text[span.end as usize..]);
        let moment = banner.as_ref().map(|banner| banner.moment);
        shows_changes |=
            moment == Some(Moment::Start) || matches!(form, Form::Patch | Form::MachinePatch | Form::GarbledPatch);
        // The banners of `-print-changed` are no comments, which tells them from others in the same log.
        let follows_change = (shows_changes || form == Form::MachineCode)
            && moment == Some(Moment::After)
            && text[span.start as usize] == b'*';
        let mut dump = Dump {
            section,
            kind,
            form,
            banner,
            scope,
            span,
            body,
            regions,
            is_alone,
            is_open_ended,
            follows_change,
            is_plainly_cut: false,
        };
        dump.is_plainly_cut = is_open_ended
            && !dump.has_items()
            && dump.banner.as_ref().is_some_and(|banner| blocks::is_cut(banner, body.of(text)));
        Some(dump)
    };
    regions.iter().enumerate().filter_map(dump).collect()
}
