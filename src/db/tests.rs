use std::sync::{Arc, Mutex};

use super::database::Database;
use super::*;
use crate::ide::diagnostics::diagnostics;
use crate::ide::levels::Levels;
use crate::ir::Options;
use crate::llvm::LLVM;
use crate::llvm::testdata::{TOUR, random_edit};
use crate::text::Span;

/// The chunks and all that is found in them.
fn describe(document: &Document) -> Vec<String> {
    let snapshot = document.snapshot();
    let findings = diagnostics(&snapshot, &Levels::default());
    let findings = findings.iter().map(|it| format!("{:?} {:?} {:?}", it.span, it.diagnostic, it.related));
    snapshot.chunks().map(|chunk| format!("{:?}", chunk.span())).chain(findings).collect()
}

#[test]
fn edited_equals_fresh() {
    let metadata: String = (10..250).map(|number| format!("!{number} = !{{!{}}}\n", number / 2 + 5)).collect();
    let start = [TOUR, metadata.as_bytes()].concat();
    for seed in 0..25 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut text = if seed % 2 == 0 { start.clone() } else { TOUR.to_vec() };
        let mut document = Document::new(&LLVM, text.clone(), Options::default());
        for step in 0..20 {
            for _ in 0..random.u8(1..3) {
                let (span, new) = random_edit(&mut random, &text);
                document.edit(span, &new);
                text.splice(span.range(), new);
            }
            let options = Options { release: (step % 7 == 6).then_some(14), ..Options::default() };
            document.set_options(options);
            assert_eq!(
                describe(&document),
                describe(&Document::new(&LLVM, text.clone(), options)),
                "seed {seed}, step {step}"
            );
        }
        document.edit(Span::from(0..text.len()), b"");
        document.edit(Span::at(0), TOUR);
        assert_eq!(describe(&document), describe(&Document::new(&LLVM, TOUR.to_vec(), Options::default())));
    }
}

/// Random edits mostly change what a chunk defines. These leave that alone for a while, and then do not.
#[test]
fn drafted_equals_fresh() {
    const TYPED: [&str; 8] = ["1", "x", "\n  %q = add i8 0, 1\n", "\nnext:\n", " ", "\n@g = global i8 0\n", "*", "}"];
    let start = [MODULE, DESCRIBED, MODULE].concat();
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut text = start.clone();
        let mut document = Document::new(&LLVM, text.clone().into(), Options::default());
        for step in 0..12 {
            let ends: Vec<usize> = text.match_indices("\n  ").map(|(at, _)| at).collect();
            let at = ends[random.usize(..ends.len())];
            let removed = at - random.usize(..2)..at;
            let typed = TYPED[random.usize(..TYPED.len())];
            document.edit(Span::from(removed.clone()), typed.as_bytes());
            text.replace_range(removed, typed);
            if random.u8(..4) > 0 {
                let fresh = Document::new(&LLVM, text.clone().into(), Options::default());
                assert_eq!(describe(&document), describe(&fresh), "seed {seed}, step {step}");
            }
        }
    }
}

#[test]
fn threads_cut_as_one_does() {
    for seed in 0..200 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut text = TOUR.repeat(2);
        for _ in 0..seed % 8 {
            let (span, new) = random_edit(&mut random, &text);
            text.splice(span.range(), new);
        }
        let alone: Vec<_> = layout::pieces(&LLVM, &text, 0).collect();
        assert_eq!(layout::cut_in_shares(&LLVM, &text, random.usize(50..2000)), alone, "seed {seed}");
    }
}

#[test]
fn skimmed_equals_kept() {
    let mut outcomes = [0, 0];
    for seed in 0..400 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut text = if seed % 2 == 0 { TOUR.to_vec() } else { DESCRIBED.into() };
        for _ in 0..seed % 5 {
            let (span, new) = random_edit(&mut random, &text);
            text.splice(span.range(), new);
        }
        let mut skimmed = Document::new(&LLVM, text.clone(), Options::default());
        outcomes[usize::from(skimmed.skim())] += 1;
        assert_eq!(describe(&skimmed), describe(&Document::new(&LLVM, text, Options::default())), "seed {seed}");
    }
    assert!(outcomes[0] > 0 && outcomes[1] > outcomes[0], "{outcomes:?}");
}

#[test]
fn a_body_that_tells_more_than_its_header_ends_the_skimming() {
    let is_skimmed = |line: &str| {
        let text = format!("define void @f(ptr %p) {{\n{line}\n  ret void\n}}\n");
        Document::new(&LLVM, text.into(), Options::default()).skim()
    };
    assert!(is_skimmed("  store i8 0, ptr %p"));
    assert!(is_skimmed("    #dbg_value(i8 0, !{}, !{}, !{})"));
    assert!(!is_skimmed("  store i8 0, i8* %p"));
    assert!(!is_skimmed("  #dbg_value(i8 0, !{}, !{}, !{})"));
    assert!(!is_skimmed("/*\n    #dbg_value */"));
    assert!(!is_skimmed("  ret void } @g = global i8 0 define void @h() {"));
}

#[test]
fn a_skimmed_function_is_not_kept() {
    let (db, log) = logged();
    let mut document = Document::in_database(db, &LLVM, DESCRIBED.into(), Options::default());
    assert!(document.skim());
    describe(&document);
    let snapshot = document.snapshot();
    let ran = log.lock().unwrap().iter().map(|&key| snapshot.query_and_chunk(key)).collect::<Vec<_>>();
    let mut of_function: Vec<&str> = ran.iter().filter(|it| it.1 == Some(0)).map(|it| it.0.as_str()).collect();
    of_function.sort_unstable();
    assert_eq!(of_function, ["outline"]);
}

#[test]
fn whether_a_function_goes_on_below_an_item_follows_each_edit() {
    let lines = ["define void @f() {\n", "  ret void\n", "}\n", "@g = global i8 0\n", "declare void @h()\n", "next:\n"];
    let mut random = fastrand::Rng::with_seed(1);
    let mut chosen: Vec<&str> = Vec::new();
    let mut document = Document::new(&LLVM, Vec::new(), Options::default());
    for _ in 0..600 {
        let at = random.usize(0..=chosen.len());
        let start = chosen[..at].concat().len();
        if at < chosen.len() && random.usize(0..24) < chosen.len() {
            let removed = chosen.remove(at);
            document.edit(Span::from(start..start + removed.len()), b"");
        } else {
            chosen.insert(at, lines[random.usize(0..lines.len())]);
            document.edit(Span::from(start..start), chosen[at].as_bytes());
        }
        let text = chosen.concat();
        assert_eq!(
            describe(&document),
            describe(&Document::new(&LLVM, text.clone().into(), Options::default())),
            "{text}"
        );
    }
}

#[test]
fn a_wrong_declaration_is_an_error_while_another_chunk_calls_it() {
    let call = "call void @llvm.trap(i8 0)";
    let text = "declare void @llvm.trap(i8)\ndefine void @f() {\n  \n  ret void\n}\n";
    let start = text.find("\n  ret").unwrap();
    let mut document = Document::new(&LLVM, text.as_bytes().to_vec(), Options::default());
    let findings = |document: &Document| diagnostics(&document.snapshot(), &Levels::default()).len();
    assert_eq!(findings(&document), 0);
    document.edit(Span::at(start as u32), call.as_bytes());
    assert_eq!(findings(&document), 1);
    document.edit(Span::from(start..start + call.len()), b"");
    assert_eq!(findings(&document), 0);
}

const MODULE: &str = "\
define i32 @callee(i32 %n) {
  ret i32 %n
}
define i32 @caller() {
  %result = call i32 @callee(i32 1)
  ret i32 %result
}
define ptr @stranger() {
  ret ptr blockaddress(@labelled, %next)
}
define void @labelled() {
entry:
  br label %next
next:
  ret void
}
";

const DESCRIBED: &str = r#"define void @f(ptr %p) !dbg !3 {
  store i8 0, ptr %p, !dbg !4
  ret void, !dbg !5
}
define void @g() {
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 1, scope: !3)
!5 = !DILocation(line: 2, scope: !3)
"#;

/// The queries that run after `old` is replaced by `new`, each with the position of its chunk.
fn reruns(old: &str, new: &str) -> Vec<(String, usize)> {
    let all = reruns_in(MODULE, old, new).into_iter();
    all.filter_map(|(query, chunk)| Some((query, chunk?))).collect()
}

/// A database, and the queries that have run in it.
fn logged() -> (Database, Arc<Mutex<Vec<salsa::DatabaseKeyIndex>>>) {
    let log = Arc::new(Mutex::new(Vec::new()));
    let sink = log.clone();
    let db = Database::logging(move |event| {
        if let salsa::EventKind::WillExecute { database_key } = event.kind {
            sink.lock().unwrap().push(database_key);
        }
    });
    (db, log)
}

/// [`reruns`] for any module, and with the queries that belong to no chunk.
fn reruns_in(module: &str, old: &str, new: &str) -> Vec<(String, Option<usize>)> {
    let (db, log) = logged();
    let mut document = Document::in_database(db, &LLVM, module.into(), Options::default());
    describe(&document);
    log.lock().unwrap().clear();

    let start = module.find(old).unwrap();
    document.edit(Span::from(start..start + old.len()), new.as_bytes());
    describe(&document);
    let snapshot = document.snapshot();
    let mut reruns: Vec<_> = log.lock().unwrap().iter().map(|&key| snapshot.query_and_chunk(key)).collect();
    reruns.sort();
    reruns
}

fn chunks_that_ran(query: &str, reruns: &[(String, usize)]) -> Vec<usize> {
    reruns.iter().filter(|(name, _)| name == query).map(|&(_, chunk)| chunk).collect()
}

#[test]
fn typing_in_one_function_runs_no_query_of_another() {
    for (old, new, chunk) in
        [("ret i32 %n", "ret i32 %m", 0), ("%result = ", "\n\n  %other = ", 1), ("ret void", "unreachable", 3)]
    {
        let reruns = reruns(old, new);
        assert_eq!(chunks_that_ran("diagnostics", &reruns), [chunk]);
        assert!(reruns.iter().all(|&(_, ran)| ran == chunk), "{reruns:?}");
    }
}

#[test]
fn typing_in_one_function_looks_into_no_memo_of_another() {
    let walked = Arc::new(Mutex::new(Vec::new()));
    let sink = walked.clone();
    let db = Database::logging(move |event| {
        if let salsa::EventKind::DidValidateMemoizedValue { database_key } = event.kind {
            sink.lock().unwrap().push(database_key);
        }
    });
    let mut document = Document::in_database(db, &LLVM, DESCRIBED.into(), Options::default());
    describe(&document);
    let start = DESCRIBED.find("i8 0").unwrap() + "i8 ".len();
    for digit in [b"1", b"2"] {
        document.edit(Span::from(start..start + 1), digit);
        walked.lock().unwrap().clear();
        describe(&document);
        let snapshot = document.snapshot();
        let walked: Vec<_> = walked.lock().unwrap().iter().map(|&key| snapshot.query_and_chunk(key)).collect();
        assert!(walked.contains(&("diagnostics".to_owned(), Some(1))), "{walked:?}");
        assert!(!walked.contains(&("resolved".to_owned(), Some(1))), "{walked:?}");
    }
}

#[test]
fn a_new_signature_checks_only_the_bodies_that_name_it() {
    let reruns = reruns("i32 %n)", "i32 %n, i8 %more)");
    assert_eq!(chunks_that_ran("resolved", &reruns), [0, 1]);
    assert_eq!(chunks_that_ran("lowered", &reruns), [0]);
}

#[test]
fn typing_in_a_function_does_not_check_the_metadata_again() {
    let ran =
        |module: &str, old, new| Vec::from_iter(reruns_in(module, old, new).into_iter().filter(|it| it.1 != Some(0)));
    assert_eq!(ran(DESCRIBED, ", !dbg !4", ""), []);
    assert!(ran(DESCRIBED, "ptr %p)", "ptr %p, i8 %more)").iter().all(|(query, _)| query != "survey"));
    let flawed = DESCRIBED.replace("line: 1, scope: !3", "line: 1, scope: !1");
    assert_eq!(ran(&flawed, "i8 0", "i8 1"), [("census".to_owned(), None)]);
}

#[test]
fn a_flaw_comes_and_goes_with_the_last_use_of_its_node() {
    let text = DESCRIBED.replace("line: 1, scope: !3", "line: 1, scope: !1");
    let digit = text.find("!dbg !4").unwrap() + "!dbg !".len();
    let mut document = Document::new(&LLVM, text.into(), Options::default());
    for (number, count) in [(b"4", 1), (b"5", 0), (b"4", 1)] {
        document.edit(Span::from(digit..digit + 1), number);
        assert_eq!(document.snapshot().chunks().flat_map(|chunk| chunk.diagnostics()).count(), count);
    }
}

#[test]
fn a_new_label_reaches_those_who_take_its_address() {
    assert_eq!(chunks_that_ran("diagnostics", &reruns("next:", "last:")), [2, 3]);
}

#[test]
fn an_edit_cancels_the_queries_of_a_snapshot() {
    let mut document = Document::new(&LLVM, MODULE.into(), Options::default());
    let snapshot = document.snapshot();
    let reader = std::thread::spawn(move || guarded(|| (0..u64::MAX).for_each(|_| snapshot.check_cancelled())));
    document.edit(Span::at(0), b"\n");
    assert_eq!(reader.join().unwrap(), Err(Interruption::Cancelled));
}
