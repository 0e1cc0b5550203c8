//! A seeded fuzz test of the parser, the checks and the fixes.
//!
//! It is quick by default. `PHISCOPE_FUZZ_SECONDS` makes it run for that long, `PHISCOPE_FUZZ_SEED`
//! picks other inputs, and `PHISCOPE_FUZZ_FOLDER` names a folder of `.ll` files to damage as well.

use std::env::var;
use std::time::{Duration, Instant};

use super::LLVM;
use super::testdata::{TOUR, damaged};
use crate::db::{Document, in_pool};
use crate::ide::diagnostics::diagnostics;
use crate::ide::levels::Levels;
use crate::ir::{Code, Dialect, Options};
use crate::text::{apply, with_stand_ins};

const QUICK_ROUNDS: u64 = 600;

#[test]
fn no_text_is_lost_and_nothing_panics() {
    let number = |name: &str| var(name).map_or(0, |value| value.parse::<u64>().expect("a number"));
    let end = Instant::now() + Duration::from_secs(number("PHISCOPE_FUZZ_SECONDS"));
    let first = number("PHISCOPE_FUZZ_SEED");
    let samples = samples();
    let mut failures = Vec::new();
    for seed in (first..).take_while(|seed| seed - first < QUICK_ROUNDS || Instant::now() < end) {
        let mut random = fastrand::Rng::with_seed(seed);
        let sample = &samples[random.usize(..samples.len())];
        let text = damaged(&mut random, sample);
        let options = Options { release: random.choice([None, Some(14), Some(22)]).flatten(), ..Options::default() };
        if std::panic::catch_unwind(|| in_pool(|| exercise(&text, options))).is_err() {
            eprintln!("seed {seed} gives:\n{}", String::from_utf8_lossy(&text));
            failures.push(seed);
        }
    }
    assert!(failures.is_empty(), "these seeds fail: {failures:?}");
}

fn samples() -> Vec<Vec<u8>> {
    let files = var("PHISCOPE_FUZZ_FOLDER")
        .into_iter()
        .flat_map(|folder| ignore::WalkBuilder::new(folder).sort_by_file_path(Ord::cmp).build());
    let paths =
        files.flatten().map(ignore::DirEntry::into_path).filter(|path| path.extension().is_some_and(|it| it == "ll"));
    paths.map(|path| std::fs::read(path).unwrap()).filter(|text| text.len() < 30_000).chain([TOUR.to_vec()]).collect()
}

fn exercise(text: &[u8], options: Options) {
    assert_eq!(LLVM.parse(text).to_string(), with_stand_ins(text));
    let snapshot = Document::new(&LLVM, text.to_vec(), options).snapshot();
    for finding in diagnostics(&snapshot, &Levels::default()) {
        assert_ne!(finding.diagnostic.code, Code::InternalError, "{:?}", finding.diagnostic);
        assert!(!finding.diagnostic.message.contains(char::is_control), "{:?}", finding.diagnostic);
        for span in finding.related.iter().map(|(span, _)| *span).chain([finding.span]) {
            assert!(text.get(span.range()).is_some(), "{:?}", finding.diagnostic);
        }
    }
    // Fixes are asked for directly, because `ide::fixes` would swallow a panic.
    for chunk in snapshot.chunks() {
        for diagnostic in chunk.diagnostics().take(20) {
            let cx = chunk.source().context_at(diagnostic.span.start);
            for fix in diagnostic.fixes(chunk.source(), &chunk.module()) {
                assert_ne!(
                    apply(text, &crate::ide::fixes::edits(chunk, cx, &fix.rewrite)),
                    text,
                    "{} changes nothing",
                    fix.title
                );
            }
        }
    }
}
