//! `phi-conflicting-incoming`: two edges from one block bring different values.

use crate::ir::{Code, Context, Diagnostic, EntryId, Fix, InstId, Rewrite};
use crate::rules::edit::Operand;
use crate::rules::wording::subject;

/// The first entry whose value provably differs from that of the very first.
pub(super) fn first_to_differ(cx: Context<'_>, mut entries: impl Iterator<Item = EntryId>) -> Option<EntryId> {
    let first = entries.next()?;
    entries.find(|&entry| differ(cx, first, entry))
}

fn differ(cx: Context<'_>, one: EntryId, other: EntryId) -> bool {
    match [one, other].map(|entry| cx.body[entry].value.map(|id| cx.def_of(id))) {
        // Two constants.
        [None, None] => cx.typing.constants_differ(one, other),
        // A name without one definition could mean anything.
        [Some(None), _] | [_, Some(None)] => false,
        [one, other] => one != other,
    }
}

pub(super) fn diagnostic(cx: Context<'_>, phi: InstId, entries: &[EntryId]) -> Diagnostic {
    let first = entries[0];
    let later = first_to_differ(cx, entries.iter().copied()).unwrap_or(entries[0]);
    let [one, other] = [first, later].map(|entry| Operand::of_entry(cx, entry).show(cx));
    let message = format!("{} takes both `{one}` and `{other}` from `{}`", subject(cx, phi), source(cx, first));
    Diagnostic::new(Code::PhiConflictingIncoming, cx.body[later].span, message)
        .label("every edge from one block must bring the same value")
        .related(cx.body[first].span, "the first entry for that block")
}

/// One for each of the two values, a real and available one first.
pub(super) fn fixes(cx: Context<'_>, entries: &[EntryId]) -> Vec<Fix> {
    let mut rivals = Vec::from_iter(std::iter::once(entries[0]).chain(first_to_differ(cx, entries.iter().copied())));
    rivals.sort_by_key(|&entry| {
        let edge = cx.body[entry].value.and_then(|id| cx.point_of(id));
        (edge.is_some_and(|edge| !Operand::of_entry(cx, entry).is_available(cx, edge)), cx.typing.is_placeholder(entry))
    });
    let fix = |kept: EntryId| {
        let value = Operand::of_entry(cx, kept);
        let mut rewrite = Rewrite::default();
        for &entry in entries.iter().filter(|&&entry| entry != kept) {
            rewrite.replace(cx.body[entry].value_span, value.snippet());
        }
        Fix::new(format!("Use one value on every edge from `{}`: `{}`", source(cx, kept), value.show(cx)), rewrite)
    };
    rivals.into_iter().map(fix).collect()
}

fn source(cx: Context<'_>, entry: EntryId) -> String {
    cx.show_name(&cx.body[cx.body[cx.body[entry].source].name])
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn a_real_value_wins_over_a_placeholder() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %c, label %join, label %join
            join:
              %out = phi i32 [ undef, %entry ], [ %n, %entry ]
              ;                                 ^^^^^^^^^^^^^^ error: phi-conflicting-incoming both `undef` and `%n`
              %same = phi i8 [ 255, %entry ], [ -1, %entry ]
              ret i32 %out
            }
            ";
        check(text);
        check_fix("Use one value on every edge", text, &edited(text, &[("undef", "%n")]));
    }
}
