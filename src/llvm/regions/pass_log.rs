//! The dumps of `-print-after-all` and its relatives.

use super::division::{Division, Heading, contents};
use super::extent::{Holds, extent, next_printed};
use super::quoted_banners::are_quoted;
use super::unbroken::unbroken;
use crate::ir::{Form, Host, Region, RegionKind};
use crate::llvm::logs::{BannerLine, banners, blocks_at};
use crate::text::{Span, byte_order_mark};

/// `None` if the text is no log.
pub fn regions(text: &[u8]) -> Option<Vec<Region>> {
    banners(text).next()?;
    let text = &*unbroken(text);
    let (announce_dumps, banners): (Vec<bool>, Vec<Heading>) =
        banners(text).map(|line| (line.announces_dump, heading(line))).unzip();
    let top = banners.first()?.span.start;
    if are_quoted(text, &banners) {
        return None;
    }

    let mut division = Division::new(Host::Log);
    division.add(byte_order_mark(text).end, RegionKind::Foreign, None);
    // A log whose head was cut off may begin with the last items of a dump.
    let above = extent(text, Span::new(division.end(), top));
    if above.holds != Holds::Nothing && !above.is_open {
        division.add(above.end, RegionKind::Fragment, None);
    }
    add_output(&mut division, text, top);

    for ((content, banner), announces_dump) in contents(&banners, text).into_iter().zip(banners).zip(announce_dumps) {
        match dump_at(text, content, &banner).filter(|_| announces_dump) {
            Some((end, kind, form)) => division.add_under(banner, end, kind, form),
            None => {
                let end = next_printed(text, content).unwrap_or(content.end);
                division.add_under(banner, end, RegionKind::Foreign, Form::Written);
            }
        }
        add_output(&mut division, text, content.end);
    }
    Some(division.regions)
}

/// Where the dump ends with which `content` begins, and what it is.
fn dump_at(text: &[u8], content: Span, banner: &Heading) -> Option<(u32, RegionKind, Form)> {
    let items = extent(text, content);
    match blocks_at(text, content) {
        _ if items.holds != Holds::Nothing => Some((items.end, items.kind(), Form::Dump)),
        Some((Form::Patch | Form::MachinePatch | Form::GarbledPatch, _)) if banner.is_comment => None,
        Some((form, end)) if form.is_headless() => Some((end, RegionKind::Fragment, form)),
        Some((form, end)) => Some((end, RegionKind::Foreign, form)),
        None => None,
    }
}

/// Adds text that no banner announces. It may hold IR, such as the tool's result.
fn add_output(division: &mut Division, text: &[u8], end: u32) {
    while let Some(start) = next_printed(text, Span::new(division.end(), end)) {
        let printed = extent(text, Span::new(start, end));
        division.add(start, RegionKind::Foreign, None);
        division.add(printed.end, printed.kind(), None);
    }
    division.add(end, RegionKind::Foreign, None);
}

fn heading(line: BannerLine) -> Heading {
    let BannerLine { span, title, banner, is_comment, .. } = line;
    Heading { span, title, banner, is_comment }
}
