//! Broken text: what it costs, and that nothing is lost or goes stale.

use fastrand::Rng;

use super::{Lexer, parse};
use crate::bril::{Bril, Conversion, Form, convert};
use crate::db::{Document, Snapshot};
use crate::fixture::{Fixture, check, check_safe_fix};
use crate::ide::diagnostics::diagnostics;
use crate::ide::levels::Levels;
use crate::ir::{Code, Options, Severity};
use crate::text::{Span, apply, line_start, next_line_start, with_stand_ins};

const PROGRAM: &str = "\
# ARGS: 3
from \"lib.bril\" import @f as @g;
@sum(n: int, p: ptr<ptr<int>>): int {
.start:
  one: int = const 1;
  c: char = const '}';
  jmp .loop;
.loop:
  i: int = phi n next .start .loop;
  next: int = sub i one; # down
  more: bool = lt one next;
  set s next;
  br more .loop .done;
.done:
  s: int = get;
  ret s;
}
@main(n: int) {
  p: ptr<ptr<int>> = undef;
  speculate;
  b: bool = const true;
  guard b .failed;
  commit;
.failed:
  r: int = call @sum n p;
  print r;
}
@nothing {}
";

fn error_lines(text: &str) -> Vec<usize> {
    let errors = Fixture::new(text).findings().into_iter().filter(|it| it.severity == Severity::Error);
    errors.map(|error| text[..error.span.start as usize].matches('\n').count()).collect()
}

#[test]
fn a_half_typed_line_costs_that_line_alone() {
    let lines: Vec<&str> = PROGRAM.lines().collect();
    assert_eq!(error_lines(PROGRAM), [0; 0]);
    for typed in ["fresh: ptr<int> = alloc n;", "print n n;", "extra: int = call @g n;", "k: float = const -1.5;"] {
        for (place, length) in
            [4, 10, 12, 15, 18, 26].into_iter().flat_map(|at| (1..typed.len()).map(move |it| (at, it)))
        {
            let text = [&lines[..place], &[&typed[..length]], &lines[place..]].concat().join("\n");
            assert_eq!(error_lines(&text), [place], "{text}");
        }
    }
}

#[test]
fn a_lost_mark_is_one_error() {
    let marks = Lexer::new(PROGRAM.as_bytes()).filter(|(_, span)| ";{}()=,<>:".contains(&PROGRAM[span.range()]));
    for (_, mark) in marks {
        let text = [&PROGRAM[..mark.start as usize], &PROGRAM[mark.end as usize..]].join(" ");
        assert_eq!(error_lines(&text).len(), 1, "{text}");
    }
}

#[test]
fn habits_from_other_languages_are_named() {
    check(
        "
        @main(n: int) {
          a: int = add n 1;
                         ^ error: syntax an operand is a variable
          b: int = add n, a;
                        ^ error: syntax
          print b;
          jmp .loop;
        loop:
            ^ error: syntax a label's name starts with `.`
          print a;
        }
        ",
    );
}

#[test]
fn json_is_one_error_that_names_the_converter() {
    check("{\n^ error: not-text bril2txt\n  \"functions\": [\n    {\n    }\n  ]\n}\n");
}

#[test]
fn invisible_characters_are_one_error() {
    let pasted = "\u{FEFF}@main {\n\u{A0}\u{A0}nop;\n}\n@f {\n\u{A0}nop;\n}\n";
    let codes: Vec<Code> = Fixture::new(pasted).findings().iter().map(|it| it.diagnostic.code).collect();
    assert_eq!(codes, [Code::NotText]);
    check_safe_fix("Replace invisible", "\u{FEFF}@main {\n\u{A0}\u{A0}nop;\n}\n", "@main {\n  nop;\n}\n");
}

#[test]
fn nesting_has_a_limit() {
    let codes = |depth: usize| -> Vec<Code> {
        let text = format!("@f(p: {}int{}) {{\n}}\n", "ptr<".repeat(depth), ">".repeat(depth));
        Fixture::new(&text).findings().iter().map(|it| it.diagnostic.code).collect()
    };
    assert_eq!((codes(1000), codes(1001), codes(70_000)), (vec![], vec![Code::Limit], vec![Code::Limit]));
}

fn random_edit(random: &mut Rng, text: &[u8]) -> (Span, Vec<u8>) {
    const BITS: [&[u8]; 14] =
        [b"{", b"}", b"}\n", b"\n", b"\r", b"'", b"\"", b"#", b";", b":", b"\xFF", b"\xC2\xA0", b" __undefined ", b""];
    let mut within = |length: usize, longest: usize| {
        let start = random.usize(..=length);
        Span::from(start..length.min(start + random.usize(..longest)))
    };
    let removed = within(text.len(), 6);
    let copied = within(PROGRAM.len(), 30);
    let words: Vec<&str> = PROGRAM.split_inclusive([' ', '\n']).collect();
    let lines: Vec<&str> = PROGRAM.split_inclusive('\n').collect();
    let line = Span::at(line_start(text, removed.start));
    match random.u8(..6) {
        0 => (removed, copied.of(PROGRAM.as_bytes()).to_vec()),
        1 => (removed, BITS[random.usize(..BITS.len())].to_vec()),
        2 => (Span::at(removed.start), words[random.usize(..words.len())].into()),
        3 => (Span::new(line.start, next_line_start(text, line.start)), Vec::new()),
        _ => (line, lines[random.usize(..lines.len())].into()),
    }
}

fn summary(snapshot: &Snapshot) -> (Vec<Span>, Vec<(Span, Code, String)>) {
    let findings = diagnostics(snapshot, &Levels::default()).into_iter();
    let findings = findings.map(|it| (it.span, it.diagnostic.code, it.diagnostic.message));
    (snapshot.chunks().map(|chunk| chunk.span()).collect(), findings.collect())
}

/// Asks for every fix without the guard that would hide a panic.
fn apply_every_fix(snapshot: &Snapshot) {
    for chunk in snapshot.chunks() {
        for diagnostic in chunk.diagnostics() {
            assert_ne!(diagnostic.code, Code::InternalError, "{diagnostic:?}\n{}", with_stand_ins(chunk.text()));
            for fix in diagnostic.fixes(chunk.source(), &chunk.module()) {
                let edits = fix.rewrite.render(chunk.text(), chunk.source().context_at(diagnostic.span.start)).edits;
                assert_ne!(apply(chunk.text(), &edits), chunk.text(), "`{}` changes nothing", fix.title);
            }
        }
    }
}

#[test]
fn after_any_edits_the_tree_is_the_text_and_the_answer_is_that_of_a_fresh_start() {
    let mut random = Rng::with_seed(5);
    for round in 0..80 {
        let options = Options { ssa: round % 3 == 0, ..Options::default() };
        let mut document = Document::new(&Bril, PROGRAM.into(), options);
        for _ in 0..10 {
            let (removed, new) = random_edit(&mut random, document.snapshot().text());
            document.edit(removed, &new);
            let edited = document.snapshot();
            let text = edited.text();
            let shown = with_stand_ins(edited.text());
            assert_eq!(parse(text).0.to_string(), shown);
            assert_eq!(summary(&edited), summary(&Document::new(&Bril, text.to_vec(), options).snapshot()), "{shown}");
            apply_every_fix(&edited);
            for chunk in edited.chunks() {
                if let Ok(ssa) = convert(chunk.text(), Conversion::To(Form::Phi)) {
                    assert!(convert(&ssa, Conversion::From).is_ok(), "{}", with_stand_ins(chunk.text()));
                }
            }
        }
    }
}
