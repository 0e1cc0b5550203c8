//! Tells a module that has banners among its comments from a log, whose banners may be comments too.

use rustc_hash::FxHashMap;

use super::division::{Heading, contents};
use super::extent::{Holds, MODULE_ID, extent, is_function_start, is_top_level};
use crate::text::{Span, lines};

pub fn are_quoted(text: &[u8], banners: &[Heading]) -> bool {
    if !banners.iter().all(|banner| banner.is_comment) {
        return false;
    }
    let above = extent(text, Span::new(0, banners[0].span.start));
    let below = contents(banners, text);
    if above.holds != Holds::Nothing {
        let stretches = std::iter::once(Span::new(0, banners[0].span.start)).chain(below);
        return !repeats_function(text, stretches);
    }
    above.end == banners[0].span.start && below.len() == 1 && is_written_by_hand(text, below[0])
}

/// Whether two stretches define one function, which a module cannot do and a log mostly does.
fn repeats_function(text: &[u8], stretches: impl Iterator<Item = Span>) -> bool {
    let mut homes: FxHashMap<&[u8], Span> = FxHashMap::default();
    for stretch in stretches {
        let headers = lines(text, stretch).map(|line| line.of(text)).filter(|line| is_function_start(line));
        for name in headers.filter_map(function_name) {
            if *homes.entry(name).or_insert(stretch) != stretch {
                return true;
            }
        }
    }
    false
}

fn function_name(header: &[u8]) -> Option<&[u8]> {
    header[memchr::memchr(b'@', header)?..].split(|&byte| byte == b'(').next()
}

/// LLVM prints either a module with its name, or functions and nothing else.
fn is_written_by_hand(text: &[u8], content: Span) -> bool {
    let dump = extent(text, content);
    let mut all = lines(text, content).map(|line| line.of(text));
    let is_other_item = |line: &[u8]| {
        let is_printed = is_function_start(line) || line.starts_with(b"declare ") || line.starts_with(b"!");
        is_top_level(line) && !is_printed
    };
    let mut printed = lines(text, Span::new(content.start, dump.end)).map(|line| line.of(text).trim_ascii_start());
    dump.holds == Holds::Items && printed.any(is_other_item) && !all.any(|line| line.starts_with(MODULE_ID))
}
