//! Tells a module that has banners among its comments from a log, whose banners may be comments too.

use rustc_hash::FxHashMap;

use super::division::{Heading, contents};
use super::extent::{Holds, MODULE_ID, extent, function_name, is_function_start, is_top_level};
use crate::llvm::logs::is_loop;
use crate::text::{Span, lines};

pub fn are_quoted(text: &[u8], banners: &[Heading]) -> bool {
    if !banners.iter().all(|banner| banner.is_comment) {
        return false;
    }
    let top = Span::new(0, banners[0].span.start);
    let above = extent(text, top);
    let below = contents(banners, text);
    if is_test(text, Span::new(0, above.end)) {
        return true;
    }
    let has_module =
        |content: &Span| lines(text, *content).any(|line| line.of(text).trim_ascii_start().starts_with(MODULE_ID));
    let shows_nothing = |content: &Span| extent(text, *content).holds == Holds::Nothing && !is_loop(content.of(text));
    let looks_like_module = match above.holds {
        // Other output stands above.
        Holds::Nothing if above.end < top.end => false,
        Holds::Nothing => below.iter().any(|&content| is_written_by_hand(text, content)),
        // A log may have lost its first lines, and goes on with dump after dump.
        Holds::Items if below.len() > 1 => {
            above.is_open || is_written_by_hand(text, top) || below.iter().any(shows_nothing)
        }
        _ => true,
    };
    looks_like_module && !below.iter().any(has_module) && !repeats_function(text, std::iter::once(top).chain(below))
}

fn is_test(text: &[u8], head: Span) -> bool {
    lines(text, head).any(|line| line.of(text).starts_with(b"; RUN:"))
}

/// Whether two stretches define one function, which a module cannot do and a log mostly does.
fn repeats_function(text: &[u8], stretches: impl Iterator<Item = Span>) -> bool {
    let mut homes: FxHashMap<&[u8], Span> = FxHashMap::default();
    for stretch in stretches {
        let headers = lines(text, stretch).map(|line| line.of(text)).filter(|line| is_function_start(line));
        for name in headers.filter_map(function_name) {
            let home = *homes.entry(name).or_insert(stretch);
            if home != stretch {
                return true;
            }
        }
    }
    false
}

/// Whether it has items that LLVM prints only with a whole module, and so under the module's name.
fn is_written_by_hand(text: &[u8], content: Span) -> bool {
    let is_printed = |line: &[u8]| is_function_start(line) || line.starts_with(b"declare ") || line.starts_with(b"!");
    lines(text, content)
        .map(|line| line.of(text).trim_ascii_start())
        .any(|line| is_top_level(line) && !is_printed(line))
}
