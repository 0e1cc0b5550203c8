use super::lexer::token;
use super::*;
use crate::db::{Document, STACK_SIZE};
use crate::fixture::{check, check_fix, check_no_fix};
use crate::ide::diagnostics::diagnostics;
use crate::ide::levels::Levels;
use crate::ir::{Code, Options};
use crate::llvm::LLVM;
use crate::llvm::testdata::TOUR;
use crate::text::with_stand_ins;

fn codes(text: &[u8]) -> Vec<Code> {
    let snapshot = Document::new(&LLVM, text.to_vec(), Options::default()).snapshot();
    diagnostics(&snapshot, &Levels::default()).iter().map(|finding| finding.diagnostic.code).collect()
}

fn tokens(text: &str) -> Vec<(SyntaxKind, &str)> {
    let mut rest = text;
    let all = std::iter::from_fn(|| {
        let (kind, length) = token(Some(rest.as_bytes()).filter(|rest| !rest.is_empty())?);
        let spelling;
        (spelling, rest) = rest.split_at(length);
        Some((kind, spelling))
    });
    all.filter(|(kind, _)| *kind != SyntaxKind::Whitespace).collect()
}

#[test]
fn tokens_end_where_llvms_do() {
    use SyntaxKind::*;
    assert_eq!(tokens("-1: i32-1 %7a"), [(Label, "-1:"), (Word, "i32"), (Integer, "-1"), (Local, "%7"), (Word, "a")]);
    assert_eq!(tokens("1.e5 1e5"), [(Float, "1.e5"), (Integer, "1"), (Word, "e5")]);
    assert_eq!(tokens("+snan(0x1) f0x3C00 s0xF"), [(Float, "+snan(0x1)"), (Float, "f0x3C00"), (Integer, "s0xF")]);
    assert_eq!(tokens("; a\r$b: $c"), [(Comment, "; a"), (Label, "$b:"), (ComdatName, "$c")]);
}

#[test]
fn the_tour_is_valid_however_it_is_saved() {
    let text = std::str::from_utf8(TOUR).unwrap().replace("one\ndefine", "one define");
    let latin1: Vec<u8> = text.replace('😀', "").chars().map(|character| character as u8).collect();
    for variant in
        [TOUR, text.replace('\n', "\r\n").as_bytes(), text.replace("  ", "\t").trim_end().as_bytes(), &latin1, b""]
    {
        assert_eq!(codes(variant), []);
    }
}

#[test]
fn the_tree_is_the_text_for_any_bytes() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let byte =
            |random: &mut fastrand::Rng| if random.bool() { random.u8(..) } else { TOUR[random.usize(..TOUR.len())] };
        let text: Vec<u8> = (0..random.usize(..60)).map(|_| byte(&mut random)).collect();
        assert_eq!(parse(&text).tree.to_string(), with_stand_ins(&text));
    }
}

#[test]
fn a_half_typed_line_costs_that_line_alone() {
    let line = "%half = call fastcc i32 (ptr, ...) @f(ptr nonnull getelementptr (i8, ptr @f, i64 1), i32 %n)";
    for end in 1..line.len() {
        let text = format!(
            "define i32 @f(i32 %n) {{\n  {}\n  %a = add i32 %n, 1\n  store i32 %a, ptr null\n  ret i32 %nothing\n}}\n",
            &line[..end]
        );
        assert_eq!(codes(text.as_bytes()), [Code::Syntax, Code::UndefinedValue], "{text}");
    }
}

#[test]
fn the_error_stands_on_the_unfinished_line() {
    check(
        "
        define i32 @f(i32 %n) {
          %a = add i32 %n,
          ;              ^ error: syntax expected a value after `,`
          %b = mul i32 %a, 2
          ret i32 %b
        }",
    );
}

#[test]
fn what_is_never_closed_harms_only_its_own_function() {
    let later = "define void @later() {\n  call void asm \"\", \"\"()\n  br label %nowhere\n}\n";
    for broken in ["  ret void\n", "  %\"a = add i8 1, 1\n  ret void\n}\n", "  /* a\n  ret void\n}\n"] {
        let text = format!("define void @f() {{\n{broken}{later}");
        assert_eq!(codes(text.as_bytes()), [Code::Syntax, Code::UndefinedLabel], "{text}");
    }
}

#[test]
fn a_body_is_checked_under_a_broken_header() {
    check(
        "
        define i32 @f(i32 %a i32 %b) {
        ;                    ^^^ error: syntax
          %c = add float 1.0, 2.0
          ;        ^^^^^ error: type-mismatch
          ret i32 %b
        }
        @p = global ptr @f",
    );
}

#[test]
fn slips_of_the_hand_have_fixes() {
    check_fix(
        "Replace with `store`",
        "define void @f() {\n  stroe i8 1, ptr null\n  ret void\n}",
        "define void @f() {\n  store i8 1, ptr null\n  ret void\n}",
    );
    check_fix(
        "Add the closing",
        "define void @f() {\n  ret void ; done\n",
        "define void @f() {\n  ret void ; done\n}\n",
    );
}

#[test]
fn what_is_not_text_is_one_error() {
    let utf16: Vec<u8> = "@g = global i8 0".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for text in [
        &b"BC\xC0\xDE\x35\x14"[..],
        &utf16,
        "\u{FEFF}@g = global i8 0".as_bytes(),
        "@g\u{A0}=\u{A0}global i8 0".as_bytes(),
    ] {
        assert_eq!(codes(text), [Code::NotText]);
    }
}

#[test]
fn nesting_has_a_limit() {
    let nested =
        |open: &str, inner: &str, close: &str, depth| format!("{}{inner}{}", open.repeat(depth), close.repeat(depth));
    for (depth, expected) in [(990, vec![]), (100_000, vec![Code::Limit])] {
        let texts = [
            format!("@g = external global {}", nested("[1 x ", "i8", "]", depth)),
            format!("@g = external global {}", nested("", "i8", "*", depth)),
            format!("@g = global i8 {}", nested("add (i8 1, i8 ", "1", ")", depth)),
            format!("!0 = {}", nested("!{", "", "}", depth)),
        ];
        for text in texts {
            let checking = std::thread::Builder::new().stack_size(STACK_SIZE).spawn(move || codes(text.as_bytes()));
            assert_eq!(checking.unwrap().join().unwrap(), expected);
        }
    }
}

#[test]
fn a_string_or_comment_may_hold_the_start_of_an_item() {
    for item in ["@s = constant [8 x i8] c\"\ndefine \"\n", "/*\ndefine void @f() {\n*/\n"] {
        assert_eq!(cut(format!("{item}define void @g() {{\n").as_bytes()).length, item.len());
    }
}

#[test]
fn a_guess_at_an_opcode_suits_the_type() {
    let function = |line: &str| format!("define void @f() {{\n  %c = {line}\n  ret void\n}}");
    check_fix("Replace", &function("cmp eq i32 1, 2"), &function("icmp eq i32 1, 2"));
    check_fix("Replace", &function("cmp oeq float 1.0, 2.0"), &function("fcmp oeq float 1.0, 2.0"));
    check_fix("Write `sub`", &function("neg i32 1"), &function("sub i32 0, 1"));
    check_no_fix("", &function("add i32 1, 2 nounwind"));
}

#[test]
fn a_body_that_a_global_interrupts_is_not_closed_there() {
    check_no_fix("Add the closing", "define void @f() {\n@g = global i8 0\n  ret void\n}");
}

#[test]
fn the_target_comes_first() {
    assert_eq!(codes(b"define void @f() {\n  ret void\n}\ntarget triple = \"wasm32\"\n"), [Code::Syntax]);
}

#[test]
fn a_comment_may_be_long_or_hold_many_openers() {
    for inside in ["a/*b ".repeat(1000), "* line\n".repeat(20_000)] {
        let text = format!("/* {inside} */\n@g = global i8 0\n");
        assert_eq!(super::parse(text.as_bytes()).errors.len(), 0);
    }
}
