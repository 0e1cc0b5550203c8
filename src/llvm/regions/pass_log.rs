//! The dumps of `-print-after-all` and its relatives.

use memchr::memmem;

use super::extent::{Holds, extent};
use super::unbroken::unbroken;
use super::{Division, Heading, starts_line, with_contents};
use crate::ir::{Region, RegionKind};
use crate::text::{Span, line_end, next_line_start, printable};

const STARS: &[u8] = b"*** ";

const OPENINGS: [&[u8]; 4] = [b"IR Dump ", b"IR Pass ", b"IR Deleted ", b"Dump of "];

/// What follows a banner when more is printed than the pass ran on.
const SCOPES: [&[u8]; 3] = [b" (function: ", b" (loop: ", b" (scc: "];

/// `None` if the text has no banner.
pub fn regions(text: &[u8]) -> Option<Vec<Region>> {
    banners(text).next()?;
    let text = &*unbroken(text);
    let banners: Vec<Heading> = banners(text).collect();
    let first = banners.first()?;
    let mut division = Division::default();

    // A module may quote a banner in a comment, so what stands above one may use names from below.
    let above = extent(text, Span::new(0, first.span.start));
    if above.is_open && first.is_comment {
        return Some(vec![Region::whole(text, RegionKind::Fragment)]);
    }
    // An extent that stops short may have cut a hand-written item in two.
    let is_ir = above.holds != Holds::Nothing && !above.is_open && above.end == first.span.start;
    division.add(first.span.start, if is_ir { RegionKind::Fragment } else { RegionKind::Foreign }, None);

    for (banner, content) in with_contents(banners, text) {
        let dump = extent(text, content);
        match dump.holds {
            Holds::Items if announces_dump(&banner) => division.add_under(banner, dump.end, RegionKind::Fragment),
            Holds::Module if announces_dump(&banner) => division.add_under(banner, dump.end, RegionKind::Module),
            _ => division.add_under(banner, content.end, RegionKind::Foreign),
        }
        // The tool's result, where its two streams went to one file.
        let result = extent(text, Span::new(dump.end, content.end));
        if result.holds == Holds::Module && division.0.last().is_some_and(|last| last.span.end == dump.end) {
            division.add(result.end, RegionKind::Module, None);
        }
        division.add(content.end, RegionKind::Foreign, None);
    }
    Some(division.0)
}

fn announces_dump(banner: &Heading) -> bool {
    banner.title.as_ref().is_some_and(|title| !title.ends_with(" no change") && !title.starts_with("IR Deleted"))
}

pub fn banners(text: &[u8]) -> impl Iterator<Item = Heading> {
    memmem::find_iter(text, STARS).filter_map(|at| banner(text, at))
}

/// The banner whose first stars are at `stars`.
fn banner(text: &[u8], stars: usize) -> Option<Heading> {
    let words = stars + STARS.len();
    let start = if text[..stars].ends_with(b"; ") || text[..stars].ends_with(b"# ") { stars - 2 } else { stars };
    if !starts_line(text, start) || !OPENINGS.iter().any(|opening| text[words..].starts_with(opening)) {
        return None;
    }
    let line = &text[words..line_end(text, words as u32) as usize];
    let (title, after) = memmem::find(line, b" ***").map_or((line, &[][..]), |at| (&line[..at], &line[at + 4..]));
    if title.starts_with(b"Dump of ") && memmem::find(title, b"IR Before Last Pass").is_none() {
        return None;
    }

    let is_scope = |text: &[u8]| SCOPES.iter().any(|scope| text.starts_with(scope));
    let mut end = next_line_start(text, words as u32);
    let mut is_comment = text[start] == b';';
    if !is_comment && after.starts_with(b"define ") {
        // The legacy pass manager breaks no line after the banner of a call graph pass.
        end = (words + line.len() - after.len()) as u32;
    } else if is_scope(&text[end as usize..]) {
        (end, is_comment) = (next_line_start(text, end), false);
    }
    let is_of_no_pass = title.starts_with(b"IR Pass ") || title.ends_with(b" filtered out");
    let title = (!is_of_no_pass).then(|| printable(&[title, if is_scope(after) { after } else { b"" }].concat()));
    Some(Heading { span: Span::new(start as u32, end), title, is_comment })
}
