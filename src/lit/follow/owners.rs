//! The function that each check line speaks of.

use rustc_hash::FxHashMap;

use super::mentions::{is_name_character, readable};
use super::names::Function;
use super::rename::Rename;
use crate::text::{Span, line_end, next_line_start};

/// For each line, its function's position: that of the one which a line above it names, else of the one
/// that it lies in or touches, or of the next. `functions` are in order.
pub fn owners(rename: &Rename<'_>, functions: &[Function]) -> Vec<Option<usize>> {
    let text = rename.tested.text;
    let by_name: FxHashMap<&str, usize> =
        functions.iter().enumerate().map(|(index, function)| (function.bare_name.as_str(), index)).collect();
    let limits = functions.iter().skip(1).map(|next| next.span.start).chain([text.len() as u32]);
    let paragraph_ends: Vec<u32> = (functions.iter().zip(limits))
        .map(|(function, limit)| paragraph_end(text, Span::new(function.span.end, limit)))
        .collect();

    // The function that was last named, and how many functions had begun by then.
    let mut heading: Option<(usize, usize)> = None;
    let mut owners = Vec::new();
    for line in &rename.lines {
        let begun = functions.partition_point(|function| function.span.start < line.pattern.start);
        let pattern = readable(text, line.pattern);
        let around = begun.checked_sub(1).filter(|&above| line.pattern.start < functions[above].span.end);
        let is_assembly_label =
            around.is_none() && pattern.split_whitespace().next().is_some_and(|it| it.ends_with(':'));
        if line.suffix == Some("LABEL") || rename.tested.tools.opens_function(pattern) || is_assembly_label {
            let naming = if is_assembly_label { pattern.split(':').next().unwrap_or_default() } else { pattern };
            let quoted = naming.split('"').skip(1).step_by(2);
            let words = quoted.chain(naming.split(|character| !is_name_character(character)));
            let mut named =
                words.filter_map(|word| by_name.get(word).or(by_name.get(word.strip_prefix('_').unwrap_or(word))));
            heading = named.next().map(|&function| (function, begun)).or(heading);
        }
        // `@test` matches `@test2` too.
        if let Some(around) = around.filter(|_| line.suffix == Some("LABEL"))
            && pattern.trim_end().rsplit_once('@').is_some_and(|(_, start)| functions[around].name.starts_with(start))
        {
            heading = Some((around, begun));
        }
        let named = heading.filter(|&(_, then)| then == begun).map(|(function, _)| function);
        let touched = begun.checked_sub(1).filter(|&above| line.pattern.start < paragraph_ends[above]);
        let next = (begun < functions.len()).then_some(begun);
        owners.push(named.or(touched).or(next).or(begun.checked_sub(1)));
    }
    owners
}

/// Where the first empty line within a span begins, or else the span's end.
fn paragraph_end(text: &[u8], within: Span) -> u32 {
    let text = &text[..within.end as usize];
    let mut start = next_line_start(text, within.start);
    while line_end(text, start) > start {
        start = next_line_start(text, start);
    }
    start
}
