//! Check lines that depend on a name without spelling it out.

use super::Rename;
use super::mentions::{is_name_character, readable};
use crate::ide::lit::lines::Directive;
use crate::lit::Output;

/// Whether a module or a function has a name.
pub type Known<'a> = &'a dyn Fn(&str) -> bool;

pub fn of_local(rename: &Rename<'_>, line: &Directive<'_>, is_known: Known<'_>) -> bool {
    let shows_locals = |output: &Output| matches!(output, Output::Ir | Output::Report);
    rename.readers.outputs(line.prefix).iter().any(shows_locals) && of_name(rename, line, is_known)
}

pub fn of_symbol(rename: &Rename<'_>, line: &Directive<'_>, is_known: Known<'_>) -> bool {
    // A summary is sorted by a hash of each name.
    let pattern = readable(rename.text, line.pattern);
    let shows_hashes = rename.sigil == "@" && (pattern.contains("= gv:") || pattern.contains("guid"));
    let counts_unnamed = rename.is_numbered && pattern.contains("__unnamed_");
    shows_hashes || counts_unnamed || is_short_heading(rename, line, pattern) || of_name(rename, line, is_known)
}

/// `-LABEL: @test` in the function `@test2` means that one, even if there is a `@test`.
fn is_short_heading(rename: &Rename<'_>, line: &Directive<'_>, pattern: &str) -> bool {
    let Some(chunk) = rename.chunk.snapshot().chunk_at(line.pattern.start) else { return false };
    let Some(cx) = chunk.source().context_at(line.pattern.start - chunk.span().start) else { return false };
    let function = cx.body.name.to_string();
    let last = pattern.trim_end().rsplit('@').next().unwrap_or_default();
    let is_short = line.suffix == Some("LABEL") && function.starts_with(last) && function != last;
    is_short && (rename.old == last || (rename.old == function && !rename.new.starts_with(last)))
}

fn of_name(rename: &Rename<'_>, line: &Directive<'_>, is_known: Known<'_>) -> bool {
    let pattern = readable(rename.text, line.pattern).trim();
    let after_sigils = pattern.split(rename.sigil).skip(1).filter(|_| !rename.sigil.is_empty());
    let mut names = after_sigils.map(|rest| rest.strip_prefix("{{").unwrap_or(rest));
    if line.suffix == Some("NOT") {
        return forbids_new_name(rename, pattern);
    }
    if rename.is_numbered {
        let numbers_a_block = pattern.strip_suffix(':').is_some_and(|label| label.parse::<u32>().is_ok());
        let is_number = |rest: &str| rest.starts_with(|it: char| it.is_ascii_digit()) || rejects_new_name(rename, rest);
        return names.any(is_number) || (numbers_a_block && rename.sigil == "%");
    }
    let is_escaped = rename.old.contains('.') && pattern.contains(&rename.old.replace('.', "\\."));
    is_escaped || names.any(|rest| rejects_new_name(rename, rest) || abbreviates(rename, rest, is_known))
}

pub fn forbids_new_name(rename: &Rename<'_>, pattern: &str) -> bool {
    let holds = |name: &str| format!("{}{name}", rename.sigil).contains(pattern);
    // `call void @f` forbids `@fresh` too.
    let last = pattern.rsplit_once(rename.sigil).map(|(_, last)| last).filter(|last| !last.is_empty());
    let begins = |name: &str| last.is_some_and(|last| name.starts_with(last));
    (holds(&rename.new) && !holds(&rename.old)) || (begins(&rename.new) && !begins(&rename.old))
}

/// `%[a-z]+` takes `%sum`, and not `%sum2`.
fn rejects_new_name(rename: &Rename<'_>, rest: &str) -> bool {
    let class = rest.trim_start_matches('(').strip_prefix('[').filter(|class| !class.starts_with(['[', '^']));
    class.and_then(|class| class.split_once(']')).is_some_and(|(class, _)| {
        let takes = |name: &str| name.bytes().all(|byte| is_in_class(class.as_bytes(), byte));
        takes(&rename.old) && !takes(&rename.new)
    })
}

fn is_in_class(class: &[u8], byte: u8) -> bool {
    let is_range = |three: &[u8]| three[1] == b'-' && (three[0]..=three[2]).contains(&byte);
    class.contains(&byte) || class.windows(3).any(is_range)
}

/// `@test` at the end of a pattern, or `@test{{.*}}`, also matches `@test_add`.
fn abbreviates(rename: &Rename<'_>, rest: &str, is_known: Known<'_>) -> bool {
    let after = rest.trim_start_matches(is_name_character);
    let start = &rest[..rest.len() - after.len()];
    let is_open = after.is_empty() || after.starts_with("{{") || after.starts_with(['[', '*', '+']);
    let stem = if after.starts_with(['*', '+']) { start.trim_end_matches('.') } else { start };
    let is_lost = rename.old.starts_with(stem) && !rename.new.starts_with(stem);
    is_open && is_lost && stem.len() < rename.old.len() && !is_known(stem)
}
