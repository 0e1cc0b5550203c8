//! `phi-missing-incoming`: an edge into a block for which one of its phis has no value.

use super::lacking_values::Values;
use super::misdirected;
use super::tally::{Lack, Tally};
use crate::flow::BlockId;
use crate::ir::{Code, Context, Diagnostic, Fix, InstId, Rewrite};
use crate::rules::dead_code::{is_dead_code, remove_dead_code};
use crate::rules::edit::{label_of, show_label};
use crate::rules::ranking::Guess;
use crate::rules::wording::{branch, listed, subject};

const MOST_RELATED: usize = 8;

pub(super) fn diagnostic(cx: Context<'_>, phi: InstId, lacking: &[Lack]) -> Diagnostic {
    let block = cx.body[phi].block;
    let name = subject(cx, phi);
    let sources = listed(lacking.iter().map(|lack| cx.show_block(lack.from)));
    let message = match lacking {
        [Lack { from, count, twin: Some(_) }] => {
            let edges = cx.edge_count(*from, block);
            format!("{name} needs an entry for each of the {edges} edges from {sources}, but has {}", edges - count)
        }
        [Lack { count: 1, .. }] => format!("{name} has no value for the edge from {sources}"),
        _ => format!("{name} has no value for the edges from {sources}"),
    };
    let diagnostic = Diagnostic::new(Code::PhiMissingIncoming, cx.body[phi].span, message);
    let diagnostic = diagnostic.edges(lacking.iter().map(|lack| (lack.from, block)));
    lacking.iter().take(MOST_RELATED).fold(diagnostic, |diagnostic, lack| {
        let source = cx.show_block(lack.from);
        let message = if is_dead_code(cx, lack.from) {
            format!("this branch follows a terminator, so it forms a block of its own, `{source}`")
        } else {
            format!("`{source}` branches here")
        };
        diagnostic.related(branch(cx, lack.from, block), message)
    })
}

pub(super) fn fixes(cx: Context<'_>, phi: InstId, lacking: &[Lack], choices: &Values) -> Vec<Fix> {
    let mut fixes = Vec::new();
    if let [lack] = lacking {
        fixes.extend(remove_dead_code(cx, lack.from));
        fixes.extend(misdirected::arriving(cx, phi, lack.from));
    }
    let spelling = cx.spelling();
    let is_safe = only_repeats(cx, phi, lacking);
    for rank in 0..choices.iter().map(Vec::len).max().unwrap_or(0) {
        let values = choices.iter().map(|values| &values[rank.min(values.len() - 1)]);
        let shown = values
            .clone()
            .zip(lacking)
            .map(|(guess, lack)| spelling.incoming(phi, &guess.value.show(cx), &show_label(cx, lack.from)));
        let mut rewrite = Rewrite::default();
        insert(cx, &mut rewrite, phi, values.zip(lacking));
        let mut title = format!("Insert missing incoming {}", listed(shown));
        if let [only] = &choices[..] {
            title = only[rank].explaining(cx, title);
        }
        fixes.push(Fix::new(title, rewrite).safe_if(is_safe));
    }
    fixes
}

pub(super) fn insert_best(cx: Context<'_>, rewrite: &mut Rewrite, phi: InstId, lacking: &[Lack], choices: &Values) {
    insert(cx, rewrite, phi, choices.iter().map(|values| &values[0]).zip(lacking));
}

fn insert<'a>(
    cx: Context<'_>,
    rewrite: &mut Rewrite,
    phi: InstId,
    values: impl Iterator<Item = (&'a Guess, &'a Lack)>,
) {
    let mut entries = Vec::new();
    for (guess, lack) in values {
        entries.extend(std::iter::repeat_n((guess.value.snippet(), label_of(cx, rewrite, lack.from)), lack.count));
    }
    cx.spelling().add_incoming(rewrite, phi, entries);
}

/// Whether all that is missing is more copies of entries, and nothing hints at a wrong branch instead.
fn only_repeats(cx: Context<'_>, phi: InstId, lacking: &[Lack]) -> bool {
    let tally = Tally::of(cx, phi);
    // A choice between two ways that are the same is more likely a slip than a plan.
    let is_meant = |from: BlockId| cx.cfg.successors(from).len() > 2 && misdirected::waiting_for(cx, from).is_empty();
    lacking.iter().all(|lack| lack.twin.is_some() && is_meant(lack.from))
        && tally.conflicts.is_empty()
        && tally.surplus.is_empty()
        && !cx.has_loose_ends()
}

#[cfg(test)]
mod tests {
    use crate::fixture::*;

    #[test]
    fn the_next_value_closes_a_loop() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %loop
            loop:
              %k = phi i32 [ %n, %entry ]
            ; ^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: phi-missing-incoming no value for the edge from `%loop`
              %printed = call i32 @f(i1 %c, i32 %k)
              %next = add i32 %k, 1
              %more = icmp slt i32 %next, 9
              br i1 %more, label %loop, label %exit
            exit:
              ret i32 0
            }
            ";
        check(text);
        check_fix("Insert missing incoming", text, &edited(text, &[("%entry ]", "%entry ], [ %next, %loop ]")]));
    }

    #[test]
    fn llvmlite_keeps_its_quotes_and_spacing() {
        let text = r#"
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %"c", label %"arm", label %"join"
            arm:
              %".3" = add i32 %"n", 1
              br label %"join"
            join:
              %".5" = phi  i32 [0, %"entry"]
              ret i32 %".5"
            }
            "#;
        check_fix("Insert missing incoming", text, &edited(text, &[(r#"%"entry"]"#, r#"%"entry"], [%".3", %"arm"]"#)]));
    }

    #[test]
    fn repeating_an_entry_is_safe() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              switch i32 %n, label %join [ i32 1, label %join i32 2, label %join ]
            join:
              %out = phi i32 [ 7, %entry ]
            ; ^^^^^^^^^^^^^^^^^^^^^^^^^^^^ error: phi-missing-incoming each of the 3 edges from `%entry`, but has 1
              ret i32 %out
            }
            ";
        check(text);
        check_safe_fix(
            "Insert missing incoming",
            text,
            &edited(text, &[("%entry ]", "%entry ], [ 7, %entry ], [ 7, %entry ]")]),
        );
    }

    #[test]
    fn the_branch_may_be_what_is_wrong() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %c, label %join, label %join
            arm:
              br label %join
            join:
              %out = phi i32 [ 1, %entry ], [ 2, %arm ]
              ret i32 %out
            }
            ";
        check_fix("Insert missing incoming", text, &edited(text, &[("%arm ]", "%arm ], [ 1, %entry ]")]));
        check_fix(
            "Branch from `%entry` to `%arm`",
            text,
            &edited(text, &[("%join, label %join", "%join, label %arm")]),
        );
    }

    #[test]
    fn a_repeated_target_may_stand_for_another_block() {
        for (terminator, other) in [
            ("br i1 %c, label %join, label %join", "%out"),
            ("switch i1 %c, label %join [ i1 0, label %join i1 1, label %tail ]", "%tail"),
        ] {
            check_only_guesses(&format!(
                "define i8 @f(i1 %c) {{\nentry:\n  {terminator}\njoin:\n  %p = phi i8 [ 1, %entry ]\n\
                 br i1 %c, label {other}, label %tail\nout:\n  ret i8 0\ntail:\n  ret i8 1\n}}"
            ));
        }
    }

    #[test]
    fn a_short_circuit_takes_the_outcome_of_its_test() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br i1 %c, label %right, label %join
            right:
              %odd = trunc i32 %n to i1
              br label %join
            dead:
              br label %join
            join:
              %both = phi i1 [ %odd, %right ]
              ret i32 0
            }
            ";
        check_fix(
            "Insert missing incoming",
            text,
            &edited(text, &[("%right ]", "%right ], [ false, %entry ], [ poison, %dead ]")]),
        );
    }

    #[test]
    fn an_empty_phi_gets_its_first_entry() {
        let text = "
            define i32 @f(i1 %c, i32 %n) {
            entry:
              br label %join
            join:
              %out = phi i32, !note !{}
              ret i32 %out
            }
            ";
        check_fix("Insert missing incoming", text, &edited(text, &[("phi i32", "phi i32 [ %n, %entry ]")]));
    }
}
