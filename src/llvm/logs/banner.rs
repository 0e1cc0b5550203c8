//! The lines with which LLVM announces a dump.

use memchr::memmem;

use crate::ir::{Banner, Moment};
use crate::text::{Span, line_end, next_line_start, printable, starts_line};

const STARS: &[u8] = b"*** ";

const OPENINGS: [&[u8]; 5] = [b"IR Dump ", b"IR Pass ", b"IR Deleted ", b"Dump of ", b"Final LLVM Code "];

/// What follows a banner when more is printed than the pass ran on.
const SCOPES: [&[u8]; 3] = [b" (function: ", b" (loop: ", b" (scc: "];

/// A part of the name of each pass that only runs others.
const MANAGERS: [&str; 4] = ["PassManager", "PassAdaptor", "DevirtSCCRepeatedPass", "ModuleInlinerWrapperPass"];

/// Stands for the pass of the dump that comes before any.
const INPUT: &str = "(input)";

pub struct BannerLine {
    /// Up to where the dump begins.
    pub span: Span,
    /// `None` if it only mentions a pass, and shows nothing.
    pub title: Option<String>,
    /// What the title says, if it is worded in a known way.
    pub banner: Option<Banner>,
    pub is_comment: bool,
    /// Any IR directly below is its dump, and not other output.
    pub announces_dump: bool,
}

pub fn banners(text: &[u8]) -> impl Iterator<Item = BannerLine> {
    memmem::find_iter(text, STARS).filter_map(|at| banner(text, at))
}

/// The banner whose first stars are at `stars`.
fn banner(text: &[u8], stars: usize) -> Option<BannerLine> {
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
        end = next_line_start(text, end);
        is_comment = false;
    }
    let title = printable(&[title, if is_scope(after) { after } else { b"" }].concat());
    let banner = read(&title);
    let is_only_mention = title.starts_with("IR Pass ") || title.ends_with(" filtered out");
    let title = (!is_only_mention).then_some(title);
    let announces_dump = title.as_ref().is_some_and(|it| !it.ends_with(" no change") && !it.starts_with("IR Deleted"));
    Some(BannerLine { span: Span::new(start as u32, end), title, banner, is_comment, announces_dump })
}

fn read(title: &str) -> Option<Banner> {
    if title.starts_with("IR Dump At Start") {
        return Some(Banner { moment: Moment::Start, pass: INPUT.to_owned(), unit: None });
    }
    let (moment, rest) = moment(title)?;
    let (pass, unit) = match rest.strip_suffix(')').and_then(|rest| rest.rsplit_once(" (function: ")) {
        Some((pass, function)) => (pass, Some(function)),
        None => pass_and_unit(rest),
    };
    Some(Banner { moment, pass: pass.to_owned(), unit: unit.map(str::to_owned) })
}

fn moment(title: &str) -> Option<(Moment, &str)> {
    if let Some(rest) = title.strip_prefix("IR Dump After ") {
        let unchanged = rest.strip_suffix(" omitted because no change").map(|rest| (Moment::Unchanged, rest));
        let deleted = rest.strip_suffix(" (invalidated)").map(|rest| (Moment::Deleted, rest));
        let unprinted = rest.strip_suffix(" filtered out").map(|rest| (Moment::Unprinted, rest));
        return unchanged.or(deleted).or(unprinted).or(Some((Moment::After, rest)));
    }
    if let Some(rest) = title.strip_prefix("IR Pass ") {
        let pass = rest.strip_suffix(" invalidated")?;
        return (!MANAGERS.iter().any(|manager| pass.contains(manager))).then_some((Moment::Deleted, pass));
    }
    if let Some(rest) = title.strip_prefix("IR Deleted After ") {
        return Some((Moment::Deleted, rest));
    }
    if let Some(pass) = title.strip_prefix("Final LLVM Code input to ") {
        return Some((Moment::Before, pass));
    }
    let on_crash = || title.strip_prefix("Dump of ")?.split_once("Before Last Pass ").map(|(_, rest)| rest);
    let rest = title.strip_prefix("IR Dump Before ").or_else(on_crash)?;
    Some((Moment::Before, rest.strip_suffix(" Started").unwrap_or(rest)))
}

/// A legacy pass is named in prose, which may hold an "on", and then by its flag in parentheses.
fn pass_and_unit(text: &str) -> (&str, Option<&str>) {
    if let Some(at) = text.find(") on ") {
        return (&text[..=at], Some(&text[at + ") on ".len()..]));
    }
    match text.split_once(" on ") {
        Some((_, unit)) if unit.ends_with(')') && unit.contains(" (") && !unit.starts_with('(') => (text, None),
        Some((pass, unit)) => (pass, Some(unit)),
        None => (text, None),
    }
}

pub fn starts_with_banner(text: &[u8]) -> bool {
    matches!(text, [b'*', b'*', b'*', ..] | [b';' | b'#', b' ', b'*', b'*', b'*', ..])
}
