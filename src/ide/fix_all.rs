//! Applies fixes in rounds until none is left, for `check --fix` and for fix-on-save.
//!
//! A round repairs every function at once, each in its earliest [`Stage`] that has a fix, and with
//! all the fixes of that stage that keep out of each other's way.
//!
//! Of the findings that share a subject only the first is shown, and its fix often mends them all. If the subject is
//! still reported after a round has applied a fix for it, the next applies the fix of that title to all the others.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::diagnostics::with_repeats;
use super::finding::{Finding, Subject};
use super::fixes::{edits, home, unrendered};
use super::levels::Levels;
use crate::db::{Chunk, Document, Snapshot, catch_panic};
use crate::ir::{Code, DefId, Fix, Rewrite, Severity, Stage};
use crate::text::{Edit, Span, apply};

/// Far more than any chain of repairs needs. It ends a run whose fixes keep making work.
const MOST_ROUNDS: usize = 64;

/// Which fixes to apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boldness {
    Safe,
    /// Also each error's first fix that has to guess.
    Guess,
}

pub struct Fixed {
    pub text: Vec<u8>,
    /// The code and title of each fix that was applied.
    pub applied: Vec<(Code, String)>,
}

/// `None` if there is nothing to fix.
pub fn fix_all(original: &Snapshot, levels: &Levels, boldness: Boldness) -> Option<Fixed> {
    let mut fixed: Option<Fixed> = None;
    let mut snapshot = original.clone();
    let mut seen = FxHashSet::default();
    let mut mends_errors = None;
    let mut tried = Tried::default();
    for _ in 0..MOST_ROUNDS {
        original.check_cancelled();
        let mut all = with_repeats(&snapshot, levels);
        all.retain(|it| !it.is_repeat || it.subject().is_some_and(|subject| tried.contains_key(&subject)));
        let mends_errors = *mends_errors.get_or_insert_with(|| all.iter().any(|it| it.severity == Severity::Error));
        let mut round = Round { mends_errors, tried, ..Round::default() };
        let groups = all.chunk_by(|one, next| place(&snapshot, one) == place(&snapshot, next));
        round.repair_each(&snapshot, groups.clone().filter(|it| goes_first(&snapshot, it)), boldness);
        if round.edits.is_empty() {
            round.repair_each(&snapshot, groups, boldness);
        }
        if round.edits.is_empty() {
            break;
        }
        let is_new = seen.insert(FxBuildHasher.hash_one(snapshot.text()));
        if !is_new {
            break;
        }
        let text = apply(snapshot.text(), &round.edits);
        snapshot = Document::like(original, text.clone()).snapshot();
        let mut applied = fixed.map(|so_far| so_far.applied).unwrap_or_default();
        tried = round.tried;
        for Applied { code, title, subject } in round.applied {
            if let Some(subject) = subject {
                tried.entry(subject).or_default().insert(title.clone());
            }
            applied.push((code, title));
        }
        fixed = Some(Fixed { text, applied });
    }
    fixed
}

/// Findings with the same place are repaired together: those of a function, or of the rest of a chunk.
fn place(snapshot: &Snapshot, finding: &Finding) -> (Option<u32>, Option<usize>) {
    (finding.origin, home(snapshot, finding).and_then(|(_, cx)| Some(cx?.index)))
}

/// Other functions wait for a round in which broken text is mended, since it may define what they use. So they do
/// for a wrong declaration, whose fix changes the calls too.
fn goes_first(snapshot: &Snapshot, findings: &[Finding]) -> bool {
    let is_outside_functions = |finding| home(snapshot, finding).is_some_and(|(_, cx)| cx.is_none());
    findings.iter().any(|it| match it.diagnostic.code.stage() {
        Stage::Text => true,
        Stage::Signatures => is_outside_functions(it),
        _ => false,
    })
}

/// The titles of the fixes that earlier rounds have applied, for each subject.
type Tried = FxHashMap<Subject, FxHashSet<String>>;

struct Applied {
    code: Code,
    title: String,
    subject: Option<Subject>,
}

#[derive(Default)]
struct Round {
    /// The text had an error when the run began.
    mends_errors: bool,
    tried: Tried,
    edits: Vec<Edit>,
    claimed: Claims,
    applied: Vec<Applied>,
}

impl Round {
    fn repair_each<'a>(
        &mut self,
        snapshot: &Snapshot,
        groups: impl Iterator<Item = &'a [Finding]>,
        boldness: Boldness,
    ) {
        for findings in groups {
            // A fix that panics is one that is not offered.
            _ = catch_panic(|| self.repair(snapshot, findings, boldness));
        }
    }

    fn repair(&mut self, snapshot: &Snapshot, findings: &[Finding], boldness: Boldness) {
        let Some((chunk, cx)) = home(snapshot, &findings[0]) else { return };
        let stages: BTreeSet<Stage> = findings.iter().map(|finding| finding.diagnostic.code.stage()).collect();
        for stage in stages {
            let mut batch = Batch::default();
            for finding in findings.iter().filter(|finding| finding.diagnostic.code.stage() == stage) {
                snapshot.check_cancelled();
                if finding.severity != Severity::Hint
                    && let Some(fix) = self.choose(unrendered(chunk, cx, finding), finding, boldness)
                {
                    batch.add(chunk, finding, fix);
                }
            }
            let Batch { merged, mut applied, .. } = batch;
            let mut edits = edits(chunk, cx, &merged);
            if !edits.is_empty() {
                let was_free = self.claimed.take(&edits.iter().map(|edit| edit.span).collect::<Vec<_>>());
                if was_free {
                    self.edits.append(&mut edits);
                    self.applied.append(&mut applied);
                }
                return;
            }
        }
    }

    /// An old form that LLVM now reads otherwise is no error, but a file is not up to date while it stays.
    fn choose(&self, fixes: Vec<Fix>, finding: &Finding, boldness: Boldness) -> Option<Fix> {
        let is_outdated = self.mends_errors && finding.diagnostic.code == Code::WrongRelease;
        let may_guess = boldness == Boldness::Guess && (finding.severity == Severity::Error || is_outdated);
        let fix = fixes.into_iter().find(|fix| fix.safe || may_guess)?;
        let was_tried =
            || finding.subject().and_then(|it| self.tried.get(&it)).is_some_and(|it| it.contains(&fix.title));
        (!finding.is_repeat || was_tried()).then_some(fix)
    }
}

/// The fixes of one place and stage that go together.
#[derive(Default)]
struct Batch {
    merged: Rewrite,
    /// Several errors may have the same fix, which must be applied only once.
    taken: FxHashSet<Rewrite>,
    claimed: Claims,
    renamed: FxHashSet<DefId>,
    applied: Vec<Applied>,
}

impl Batch {
    fn add(&mut self, chunk: Chunk<'_>, finding: &Finding, Fix { title, rewrite, .. }: Fix) {
        if !self.taken.contains(&rewrite) {
            let elsewhere =
                rewrite.elsewhere.iter().map(|(position, span, _)| chunk.sibling(*position).absolute(*span));
            let spans: Vec<Span> = rewrite.spans().map(|span| chunk.absolute(span)).chain(elsewhere).collect();
            if rewrite.renamed().any(|def| self.renamed.contains(&def)) {
                return;
            }
            let was_free = self.claimed.take(&spans);
            if !was_free {
                return;
            }
            self.renamed.extend(rewrite.renamed());
            self.taken.insert(rewrite.clone());
            self.merged.merge(rewrite);
        }
        self.applied.push(Applied { code: finding.code(), title, subject: finding.subject() });
    }
}

/// The spans that fixes have taken, none overlapping another.
#[derive(Default)]
struct Claims(BTreeSet<Span>);

impl Claims {
    /// Takes all of `spans`, or none if one is taken already.
    fn take(&mut self, spans: &[Span]) -> bool {
        if spans.iter().any(|&span| self.overlaps(span)) {
            return false;
        }
        // Of spans that lie within each other, only the outermost is kept.
        let mut sorted = spans.to_vec();
        sorted.sort_by_key(|span| (span.start, std::cmp::Reverse(span.end)));
        for span in sorted {
            if !self.overlaps(span) {
                self.0.insert(span);
            }
        }
        true
    }

    fn overlaps(&self, span: Span) -> bool {
        self.0.range(..Span::at(span.end)).next_back().is_some_and(|before| before.overlaps(span))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::{Fixture, check_fix_all, edited};

    const TWO_MISTAKES: &str = "
        define i32 @f(i32 %0) {
          br label %2
        2:
          %3 = add i32 %4, 1
          %4 = phi i32 [ %0, %1 ]
          br label %2
        }
        ";

    #[test]
    fn guesses_are_made_only_when_asked_for() {
        let old = "%3 = add i32 %4, 1\n  %4 = phi i32 [ %0, %1 ]";
        let safe = edited(TWO_MISTAKES, &[(old, "%3 = phi i32 [ %0, %1 ]\n  %4 = add i32 %3, 1")]);
        check_fix_all(Boldness::Safe, TWO_MISTAKES, &safe);
        let guessed = edited(&safe, &[("%1 ]", "%1 ], [ %4, %2 ]")]);
        check_fix_all(
            Boldness::Guess,
            &TWO_MISTAKES.trim_start_matches('\n').replace('\n', "\r\n"),
            &guessed.replace('\n', "\r\n"),
        );
    }

    #[test]
    fn a_function_with_a_syntax_error_gets_no_safe_fix() {
        let broken = edited(TWO_MISTAKES, &[("}", "rest:\n  ret i32 i32\n}")]);
        check_fix_all(Boldness::Safe, &broken, &broken);
    }

    #[test]
    fn a_fix_that_two_errors_share_is_applied_once() {
        let text = "define void @f(i1 %c) {\ntop:\n  br i1 %c, label %top, label %b\nb:\n  br label %top\n}\n";
        check_fix_all(Boldness::Safe, text, &edited(text, &[("top:", "entry:\n  br label %top\ntop:")]));
    }

    /// There are far more mistakes of each kind than there are rounds.
    #[test]
    fn a_round_mends_many_errors_of_one_function() {
        let mut text = String::from("define i32 @f(i1 %c, i32 %n) {\nentry:\n  br label %top0\n");
        for at in 0..4 * MOST_ROUNDS {
            let part = "top#:\n  %x = add i32 %n, #\n  br i1 %c, label %arm#, label %join#\n\
                arm#:\n  %b# = mul i32 %a#, %x\n  %a# = add i32 %n, 1\n\
                join#:\n  %d# = add i32 %p#, %a#\n  %p# = phi i32 [ %b#, %arm# ]\n  br label %top";
            text += &format!("{}{}\n", part.replace('#', &at.to_string()), at + 1);
        }
        text += &format!("top{}:\n  ret i32 0\n}}\n", 4 * MOST_ROUNDS);
        assert_ne!(mended(&text), text);
    }

    /// The text after guesses, which must have no error left.
    fn mended(text: &str) -> String {
        let fixed = fix_all(&Fixture::new(text).snapshot(), &Levels::default(), Boldness::Guess).unwrap();
        let fixed = String::from_utf8(fixed.text).unwrap();
        assert_eq!(Fixture::new(&fixed).findings().len(), 0);
        fixed
    }

    fn repeated(part: impl Fn(usize) -> String) -> String {
        (0..2 * MOST_ROUNDS).map(part).collect()
    }

    #[test]
    fn a_missing_node_goes_from_every_function_that_shares_it() {
        for (group, filler) in [("", 0), (" #0", 0), ("", 501)] {
            let calls = "  call void @g()\n".repeat(filler);
            let functions = |group: &str, tag: &str| {
                let function = |n| format!("define void @f{n}(){group} {{\n{calls}  ret void{tag}\n}}\n");
                format!("declare void @g()\n{}", repeated(function))
            };
            assert_eq!(mended(&functions(group, ", !tag !7")), functions("", ""));
        }
    }

    #[test]
    fn a_name_that_all_functions_lack_is_declared_once() {
        let fixed =
            mended(&repeated(|n| format!("define void @f{n}() {{\n  call void @elsewhere()\n  ret void\n}}\n")));
        assert_eq!(fixed.matches("declare ").count(), 1);
    }

    #[test]
    fn every_bad_tail_call_of_a_function_is_mended() {
        let calls = repeated(|n| format!("b{n}:\n  musttail call void @g(i8 0)\n  ret void\n"));
        let cases = repeated(|n| format!("i32 {n}, label %b{n}\n"));
        let text = format!(
            "declare void @g(i8)\ndefine void @f(i32 %n) {{\n  switch i32 %n, label %b0 [\n{cases}]\n{calls}}}\n"
        );
        assert_eq!(mended(&text), text.replace("musttail", "tail"));
    }

    #[test]
    fn chains_of_definitions_are_turned_round() {
        let link = |chain: usize, n: usize| match n {
            0 => format!("  %c{chain}.0 = add i32 %n, 1\n"),
            _ => format!("  %c{chain}.{n} = mul i32 %c{chain}.{}, 3\n", n - 1),
        };
        for (chains, length) in [(1, 5000), (2 * MOST_ROUNDS, 100)] {
            let function = |order: Vec<usize>| {
                let lines: String = (0..chains).flat_map(|chain| order.iter().map(move |&n| link(chain, n))).collect();
                format!("define void @f(i32 %n) {{\n{lines}  ret void\n}}\n")
            };
            assert!(mended(&function((0..length).rev().collect())) == function((0..length).collect()));
        }
    }

    #[test]
    fn logs_and_tests_that_are_wrong_on_purpose_get_no_safe_fix() {
        let function = "  define i8 @f(i8 %0) {\n    %1 = add i8 %0, 1\n    ret i8 %1\n  }\n";
        let is_fixed = |head: &str| {
            let fixture = Fixture::new(&format!("{head}\n{function}"));
            assert!(!fixture.fixes().is_empty());
            fix_all(&fixture.snapshot(), &Levels::default(), Boldness::Safe).is_some()
        };
        assert!(is_fixed("; RUN: llvm-as %s"));
        for head in ["; RUN: not llvm-as %s", "; *** IR Dump After A on f ***", "*** IR Dump After A ***", "--- |"] {
            assert!(!is_fixed(head), "{head}");
        }
    }
}
