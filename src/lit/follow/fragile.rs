//! Check lines that depend on a name without spelling it out.

use super::mentions::{is_name_character, readable};
use super::rename::Rename;
use crate::lit::Output;
use crate::lit::lines::Directive;

/// Whether a module or a function has a name.
pub type Known<'a> = &'a dyn Fn(&str) -> bool;

pub fn of_local(rename: &Rename<'_>, line: &Directive<'_>, is_known: Known<'_>) -> bool {
    let shows_locals = |output: &Output| matches!(output, Output::Ir | Output::Report);
    rename.readers.outputs(line.prefix).iter().any(shows_locals) && of_name(rename, line, is_known)
}

/// `around` is the function in which the line lies.
pub fn of_symbol(rename: &Rename<'_>, line: &Directive<'_>, around: Option<&str>, is_known: Known<'_>) -> bool {
    let pattern = readable(rename.tested.text, line.pattern);
    rename.tested.tools.pattern_depends_on(pattern, &rename.change)
        || around.is_some_and(|function| is_short_heading(rename, line, pattern, function))
        || of_name(rename, line, is_known)
}

/// `-LABEL: @test` in the function `@test2` means that one, even if there is a `@test`.
fn is_short_heading(rename: &Rename<'_>, line: &Directive<'_>, pattern: &str, function: &str) -> bool {
    let last = pattern.trim_end().rsplit('@').next().unwrap_or_default();
    let is_short = line.suffix == Some("LABEL") && function.starts_with(last) && function != last;
    is_short && (rename.change.old == last || (rename.change.old == function && !rename.change.new.starts_with(last)))
}

fn of_name(rename: &Rename<'_>, line: &Directive<'_>, is_known: Known<'_>) -> bool {
    let pattern = readable(rename.tested.text, line.pattern).trim();
    let after_sigils = pattern.split(rename.change.sigil).skip(1).filter(|_| !rename.change.sigil.is_empty());
    let mut names = after_sigils.map(|rest| rest.strip_prefix("{{").unwrap_or(rest));
    if line.suffix == Some("NOT") {
        return forbids_new_name(rename, pattern);
    }
    if rename.change.is_numbered {
        let numbers_a_block = pattern.strip_suffix(':').is_some_and(|label| label.parse::<u32>().is_ok());
        let is_number = |rest: &str| rest.starts_with(|it: char| it.is_ascii_digit()) || rejects_new_name(rename, rest);
        return names.any(is_number) || (numbers_a_block && rename.change.sigil == "%");
    }
    let is_escaped = rename.change.old.contains('.') && pattern.contains(&rename.change.old.replace('.', "\\."));
    is_escaped || names.any(|rest| rejects_new_name(rename, rest) || abbreviates(rename, rest, is_known))
}

pub fn forbids_new_name(rename: &Rename<'_>, pattern: &str) -> bool {
    let holds = |name: &str| format!("{}{name}", rename.change.sigil).contains(pattern);
    // `call void @f` forbids `@fresh` too.
    let last = pattern.rsplit_once(rename.change.sigil).map(|(_, last)| last).filter(|last| !last.is_empty());
    let begins = |name: &str| last.is_some_and(|last| name.starts_with(last));
    (holds(&rename.change.new) && !holds(&rename.change.old))
        || (begins(&rename.change.new) && !begins(&rename.change.old))
}

/// `%[a-z]+` takes `%sum`, and not `%sum2`.
fn rejects_new_name(rename: &Rename<'_>, rest: &str) -> bool {
    let class = rest.trim_start_matches('(').strip_prefix('[').filter(|class| !class.starts_with(['[', '^']));
    class.and_then(|class| class.split_once(']')).is_some_and(|(class, _)| {
        let takes = |name: &str| name.bytes().all(|byte| is_in_class(class.as_bytes(), byte));
        takes(&rename.change.old) && !takes(&rename.change.new)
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
    let is_lost = rename.change.old.starts_with(stem) && !rename.change.new.starts_with(stem);
    is_open && is_lost && stem.len() < rename.change.old.len() && !is_known(stem)
}
