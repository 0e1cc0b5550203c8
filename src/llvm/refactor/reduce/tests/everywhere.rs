//! Every reduction at every line of whole modules.

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Stdio};

use fastrand::Rng;

use super::pairs::{faults, reduced};
use crate::db::Document;
use crate::fixture::Fixture;
use crate::ide::reductions::{reduce, reductions};
use crate::ir::Options;
use crate::llvm::LLVM;
use crate::llvm::testdata::{TOUR, damaged};
use crate::text::{Span, apply, lines};

const KINDS: [&str; 6] = ["Always branch", "Delete block", "Delete instruction", "Keep only", "Promote", "Strip debug"];
const C: (&str, &str) = ("c", include_str!("sample.c"));
const CPP: (&str, &str) = ("c++", include_str!("sample.cpp"));
const LEVELS: [&[&str]; 4] =
    [&["-O0"], &["-O0", "-g", "-fno-discard-value-names"], &["-O2", "-fno-discard-value-names"], &["-O2", "-g"]];

fn line_starts(text: &[u8]) -> impl Iterator<Item = u32> {
    lines(text, Span::from(0..text.len())).map(|line| line.start)
}

/// The offers of one kind, with their places.
fn offers(fixture: &Fixture, kind: &str) -> Vec<(u32, String)> {
    let snapshot = fixture.snapshot();
    let at = |offset| reductions(&snapshot, offset).into_iter().map(move |it| (offset, it.title));
    line_starts(fixture.text.as_bytes()).flat_map(at).filter(|(_, title)| title.starts_with(kind)).collect()
}

/// What a tool prints for some input. It must succeed, and warn of nothing.
fn run(tool: &str, arguments: &[&str], input: &str) -> Result<String, String> {
    let mut command = Command::new(tool);
    command.args(arguments).arg("-").stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{tool} must be installed: {error}"));
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [printed, complaint] = [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
    if output.status.success() && complaint.is_empty() { Ok(printed) } else { Err(complaint) }
}

fn compiled((language, source): (&str, &str), flags: &[&str]) -> Fixture {
    let common = ["-x", language, "-S", "-emit-llvm", "-w", "-Xclang", "-disable-O0-optnone", "-o", "-"];
    Fixture::new(&run("clang-22", &[&common, flags].concat(), source).unwrap())
}

/// Applies up to `most` offers of each kind, evenly spread, and gives the kinds that there were.
fn apply_all_over(before: &Fixture, most: usize, judge: impl Fn(&Fixture) -> Vec<String>) -> BTreeSet<&'static str> {
    let all = offers(before, "");
    let mut kinds = BTreeSet::new();
    for kind in KINDS {
        let offered: Vec<_> = all.iter().filter(|(_, title)| title.starts_with(kind)).collect();
        for (offset, title) in offered.iter().step_by(offered.len().div_ceil(most).max(1)) {
            let after = reduced(before, *offset, title);
            let complaints = if after.text == before.text { vec!["no change".to_owned()] } else { judge(&after) };
            let difference = || similar::TextDiff::from_lines(&before.text, &after.text).unified_diff().to_string();
            assert!(complaints.is_empty(), "`{title}` gives {complaints:#?}\n{}", difference());
            kinds.insert(kind);
        }
    }
    kinds
}

fn complaints_of_both(fixture: &Fixture) -> Vec<String> {
    faults(fixture).into_iter().chain(run("llvm-as-22", &["-disable-output"], &fixture.text).err()).collect()
}

#[test]
fn no_reduction_of_the_tour_leaves_a_fault() {
    let kinds = apply_all_over(&Fixture::new(std::str::from_utf8(TOUR).unwrap()), 20, faults);
    assert_eq!(Vec::from_iter(KINDS.into_iter().filter(|kind| !kinds.contains(kind))), ["Promote"]);
}

#[test]
fn damaged_text_gets_edits_that_fit_it() {
    let mut random = Rng::with_seed(6);
    let mut applied = 0;
    for _ in 0..30 {
        let text = damaged(&mut random, TOUR);
        let snapshot = Document::new(&LLVM, text.clone(), Options::default()).snapshot();
        for offset in line_starts(&text).filter(|_| random.u8(..4) == 0) {
            for offer in reductions(&snapshot, offset) {
                let edits = reduce(&snapshot, offset, &offer.title).unwrap().edits;
                assert!(edits.is_sorted_by(|one, next| one.span.end <= next.span.start), "{}", offer.title);
                applied += usize::from(apply(&text, &edits) != text);
            }
        }
    }
    assert!(applied > 100, "only {applied}");
}

#[test]
#[ignore = "needs LLVM"]
fn llvm_accepts_every_kind_of_reduction_of_what_clang_prints() {
    let funclets = ["-O0", "-O2"].map(|level| compiled(CPP, &[level, "--target=x86_64-pc-windows-msvc"]));
    let modules = [C, CPP].into_iter().flat_map(|source| LEVELS.map(|flags| compiled(source, flags)));
    let kinds: BTreeSet<_> =
        modules.chain(funclets).flat_map(|it| apply_all_over(&it, 12, complaints_of_both)).collect();
    assert_eq!(Vec::from_iter(kinds), KINDS);
}

#[test]
#[ignore = "needs LLVM"]
fn a_program_prints_the_same_after_promote_and_strip() {
    let output = |fixture: &Fixture| run("lli-22", &["-O0", "--dlopen=libstdc++.so.6"], &fixture.text).unwrap();
    let counts = |text: &str| [" = phi ", " = alloca ", " = load ", "#dbg_declare("].map(|it| text.matches(it).count());
    for (source, flags) in [C, CPP].into_iter().flat_map(|source| LEVELS.map(|flags| (source, flags))) {
        let original = compiled(source, flags);
        let expected = output(&original);
        assert!(!expected.is_empty());
        let mut fixture = Fixture::new(&original.text);
        while let Some((offset, title)) = offers(&fixture, "Promote").pop() {
            fixture = reduced(&fixture, offset, &title);
        }
        assert_eq!(counts(&fixture.text), counts(&run("opt-22", &["-S", "-passes=mem2reg"], &original.text).unwrap()));
        assert_eq!((complaints_of_both(&fixture), output(&fixture)), (vec![], expected.clone()));
        if flags.contains(&"-g") {
            let (offset, title) = offers(&fixture, "Strip").swap_remove(0);
            let stripped = reduced(&fixture, offset, &title);
            assert!(!stripped.text.contains("dbg") && !stripped.text.contains("!DI"), "{}", stripped.text);
            assert_eq!((complaints_of_both(&stripped), output(&stripped)), (vec![], expected));
        }
    }
}
