//! Bril's rules and their fixes, text in and text out.

use crate::fixture::{Fixture, check, check_fix, check_fix_all, check_only_guesses, check_safe_fix, check_with};
use crate::ide::fix_all::Boldness;
use crate::ir::Options;

#[test]
fn every_extension_is_accepted() {
    check(
        "
        from \"lib.bril\" import @gcd, @main as @other;
        @main(print: bool, cells: ptr<any>) {
          n: int = const -1; f: float = const 4; c: char = const '#';
          p: ptr<ptr<float>> = alloc n;
          q: ptr<float> = load p;
          store q f; store cells c;
          n: int = float2bits f;
          g: int = call @gcd n
            n;
          call @other;
          print
            print;
          u: int = undef;
          v: int = id u;
          set s v;
          s: int = get;
          free p;
        }
        ",
    );
}

#[test]
fn operations_take_their_own_number_and_sort_of_operands() {
    check(
        "
        @main(a: int, go: bool) {
          b: int = add a;
                   ^^^ error: argument-count takes 2 arguments, but is given 1
          b: int = id a a;
                        ^ error: argument-count
          add a b;
          ^^^ error: argument-count needs a destination
          c: int = print a;
          ^^^^^^ error: named-void
          d: bool = not go .end;
                           ^^^^ error: argument-count takes no labels
          e: int = ad a b;
                   ^^ error: syntax unknown operation
          br go end .end;
                ^^^ error: argument-count starts with `.`
        .end:
          print b c d e;
        }
        ",
    );
}

#[test]
fn types_must_agree_and_each_slip_is_one_error() {
    check(
        "
        @main(f: float, p: ptr<int>, odd: itn) {
                                          ^^^ error: invalid-type unknown type
          g: float = add f f;
                         ^ error: type-mismatch has type `float`, but `add` needs `int`
          b: bool = const 4;
             ^^^^ error: type-mismatch
          b: int = add odd odd;
          store p f;
                  ^ error: type-mismatch
          q: ptr<float> = ptradd p b;
             ^^^^^^^^^^ error: type-mismatch gives `ptr<int>`
          r = id p;
          ^ error: invalid-type needs a type
        }
        ",
    );
    check(
        "
        @main {
          a: bool = const true;
          a: int = const 1.5;
             ^^^ error: type-mismatch already has type `bool`
                         ^^^ warning: type-mismatch not a whole number
          b: int = add a a;
          c: int = const 9223372036854775808;
                         ^^^^^^^^^^^^^^^^^^^ warning: literal-too-wide
        }
        ",
    );
}

#[test]
fn calls_and_returns_follow_the_signature() {
    check(
        "
        @none(x: int) {
          ret x;
          ^^^^^^ error: argument-count has no return type
        }
        @some(go: bool): int {
          br go .out .on;
        .out:
          ret;
          ^^^^ error: argument-count needs a value
        .on:
          nop;
          ^^^^ warning: missing-terminator can end here
        }
        @never: int {
                ^^^ error: missing-terminator has no `ret`
        }
        @main(go: bool): int {
                         ^^^ error: invalid-type
          call @none go;
                     ^^ error: type-mismatch
          call @none;
               ^^^^^ error: argument-count
          call @some go;
               ^^^^^ error: invalid-call
          x: int = call @none x0;
          ^ error: named-void
                              ^^ error: undefined-value
        }
        ",
    );
}

#[test]
fn functions_are_defined_and_defined_once() {
    check(
        "
        @twice {}
        @twice {}
        ^^^^^^ error: duplicate-definition
        bare(n: int) {}
        ^^^^ error: syntax
        @main {
          call @bare;
          call @twine;
               ^^^^^^ error: undefined-global
        }
        ",
    );
    check_fix("Replace with `@main`", "@main { call @mian; }", "@main { call @main; }");
}

#[test]
fn a_use_that_no_definition_reaches_is_an_error() {
    check(
        "
        @main(go: bool) {
          br go .left .right;
        .left:
          n: int = const 1;
          ret;
        .right:
          m: int = add n n;
                       ^ error: undefined-value no definition of `n` reaches
          print m;
          ret;
        .dead:
          print n;
        }
        ",
    );
}

#[test]
fn a_first_label_may_be_jumped_to() {
    check(
        "
        @main(go: bool) {
        .again:
          print last;
                ^^^^ warning: maybe-undefined
          last: int = const 1;
          br go .again .end;
        .end:
        }
        ",
    );
}

#[test]
fn the_warning_walks_the_path_and_initialise_removes_it() {
    let before = "
        @main(go: bool) {
          br go .yes .no;
        .yes:
          p: char = const 'p';
          jmp .end;
        .no:
        .end:
          print p;
        }
        ";
    let findings = Fixture::new(before).findings();
    let label = findings[0].diagnostic.label.as_deref();
    assert_eq!(label, Some("reached by `(entry)` → `.no` → `.end`, which does not define `p`"));
    check_fix("Initialise", before, &before.replace("br go", "p: char = const '\\0';\n          br go"));
}

#[test]
fn placeholders_may_be_copied_but_not_used() {
    check(
        "
        @main(go: bool) {
        .start:
          u: int = undef;
          br go .left .end;
        .left:
          k: int = id __undefined;
                      ^^^^^^^^^^^ error: undefined-value
        .end:
          n: int = phi __undefined k .start .left;
          v: int = phi u k .start .left;
          w: int = id v;
          m: int = id n;
                      ^ warning: maybe-undefined may hold `__undefined`
          print w m;
                ^ warning: maybe-undefined may hold `undef`
        }
        ",
    );
}

#[test]
fn initialise_replaces_the_placeholder() {
    check_fix(
        "Initialise",
        "@main {\n  u: ptr<int> = undef; # none\n  print u;\n}\n",
        "@main {\n  size: int = const 1;\n  u: ptr<int> = alloc size;\n  free u; # none\n  print u;\n}\n",
    );
    check_fix(
        "Initialise",
        "@main {\n.a:\n  jmp .b;\n.b:\n  n: int = phi __undefined .a;\n  print n;\n}\n",
        "@main {\n.a:\n  n.zero: int = const 0;\n  jmp .b;\n.b:\n  n: int = phi n.zero .a;\n  print n;\n}\n",
    );
}

#[test]
fn a_phi_argument_is_initialised_without_a_second_assignment() {
    let text = |zero: &str, read: &str| {
        format!(
            "@main(go: bool) {{\n.s:\n{zero}  br go .a .b;\n.a:\n  n: int = const 1;\n.b:\n  m: int = phi {read} n .s .a;\n}}\n"
        )
    };
    check_fix("Initialise", &text("", "n"), &text("  n.zero: int = const 0;\n", "n.zero"));
    check_fix("Use `__undefined`", &text("", "n"), &text("", "__undefined"));
}

#[test]
fn a_variable_is_initialised_once_for_all_its_uses() {
    let before = "@main {\n  print n;\n  print n;\n  n: int = const 1;\n  n: int = const 2;\n}\n";
    check_fix_all(Boldness::Guess, before, &before.replace("{\n", "{\n  n: int = const 0;\n"));
}

#[test]
fn a_get_needs_a_set_on_every_path() {
    let text = |start: &str, mark: &str| {
        format!(
            "@main(go: bool) {{\n{start}  br go .a .b;\n.a:\n  set x go;\n.b:\n  x: bool = get;\n{mark}  print x;\n}}\n"
        )
    };
    check(&text("", "            ^^^ warning: get-without-set\n"));
    check_fix("Initialise", &text("", ""), &text("  x.zero: bool = const false;\n  set x x.zero;\n", ""));
}

#[test]
fn a_failed_guard_forgets_what_was_speculated() {
    check(
        "
        @main(go: bool) {
          speculate;
          outer: int = const 1;
          speculate;
          inner: int = const 2;
          guard go .inner;
          commit;
          guard go .outer;
          commit;
          print inner outer;
          ret;
        .inner:
          print outer inner;
                      ^^^^^ error: undefined-value
          ret;
        .outer:
          print outer;
                ^^^^^ error: undefined-value
        }
        ",
    );
}

#[test]
fn a_phi_has_one_entry_for_each_label() {
    check(
        "
        @main(go: bool, a: int) {
        .start:
          br go .next .next;
          nop;
          ^^^^ warning: code-after-terminator
        .next:
          b: int = phi .start a;
          c: int = const 1;
          ^^^^^^^^^^^^^^^^^ warning: phi-not-at-top
          d: int = phi c .start;
          e: int = phi b .start;
                       ^ error: phi-reads-phi
        }
        ",
    );
}

#[test]
fn a_missing_entry_is_written_in_the_order_of_the_others() {
    let text = |operands: &str| {
        format!(
            "@main(go: bool, a: int) {{\n.s:\n  br go .l .m;\n.l:\n  br go .r .m;\n.r:\n  b: int = const 1;\n.m:\n  \
             c: int = phi {operands};\n  print c;\n}}\n"
        )
    };
    check_fix("Insert missing incoming", &text("a a .s .l"), &text("a a b .s .l .r"));
    check_fix("Insert missing incoming", &text("a .s a .l"), &text("a .s a .l b .r"));
    check_fix("Insert missing incoming", &text(".s a .l a"), &text(".s a .l a .r b"));
    check_fix("Remove incoming", &text("a a a b .s .m .l .r"), &text("a a b .s .l .r"));
}

#[test]
fn an_entry_block_without_a_label_gets_the_one_in_the_title() {
    let text = |label: &str, operands: &str| {
        format!(
            "@main(go: bool, a: int) {{\n{label}  br go .l .m;\n.l:\n  b: int = const 1;\n.m:\n  \
             c: int = phi {operands};\n  d: int = phi {operands};\n}}\n"
        )
    };
    let before = text("", "b .l");
    let after = text(".entry:\n", "b a .l .entry");
    assert!(Fixture::new(&before).fixes()[0].title.starts_with("Insert missing incoming `a .entry`"));
    check_fix("Mend all 2 phis", &before, &after);
}

#[test]
fn phis_that_differ_when_run_in_order_get_a_copy() {
    let text = |read: &str, mark: &str, copy: &str| {
        format!(
            "@main(go: bool, a: int) {{\n.s:\n.l:\n  k: int = phi a k .s .l;\n  x: int = phi a k .s .l;\n  \
             y: int = phi a {read} .s .l;\n{mark}{copy}  br go .l .e;\n.e:\n}}\n"
        )
    };
    check(&text("x", "                 ^ warning: phi-order\n", ""));
    check_fix("Copy `x`", &text("x", "", ""), &text("x.old", "", "  x.old: int = id x;\n"));
}

#[test]
fn the_ssa_option_demands_single_assignment_and_dominance() {
    check_with(
        Options { ssa: true, ..Options::default() },
        "
        @main(go: bool) {
          br go .a .b;
        .a:
          n: int = const 1;
          go: bool = not go;
          ^^ error: duplicate-definition
        .b:
          print n;
                ^ error: use-not-dominated
        }
        ",
    );
}

#[test]
fn slips_of_the_hand_have_their_fixes() {
    let program = |line: &str| format!("@main(n: int, f: float) {{\n  {line}\n.end:\n}}\n");
    for (title, before, after) in [
        ("Insert `;`", "print n", "print n;"),
        ("Insert `const`", "m: int = 5;", "m: int = const 5;"),
        ("Put `1`", "m: int = add n 1;", "literal: int = const 1;\n  m: int = add n literal;"),
        ("Separate the operands", "call @main(n, f);", "call @main n f;"),
        ("Insert `.`", "jmp end;", "jmp .end;"),
        ("Insert `@`", "call main n f;", "call @main n f;"),
        ("Replace with `ret`", "return;", "ret;"),
        ("Replace with `bool`", "b: boll = eq n n;", "b: bool = eq n n;"),
        ("Replace with `.end`", "jmp .edn;", "jmp .end;"),
        ("Change type", "b: int = lt n n;", "b: bool = lt n n;"),
        ("Change the operation", "b: bool = lt f f;", "b: bool = flt f f;"),
        ("Add the type", "g = id f;", "g: float = id f;"),
        ("Remove the destination", "m: int = print n;", "print n;"),
        ("Move definition", "print m;\n  m: int = id n;", "m: int = id n;\n  print m;"),
    ] {
        check_fix(title, &program(before), &program(after));
    }
}

#[test]
fn an_invisible_character_within_a_word_may_or_may_not_divide_it() {
    let program = |read| format!("@main(a: int, b: int, ab: int) {{\n  print {read};\n}}\n");
    check_fix("Replace invisible", &program("a\u{200B}b"), &program("ab"));
    check_safe_fix("Replace invisible", &program("a\u{A0}b\u{200B}"), &program("a b"));
}

#[test]
fn a_phi_does_not_safely_cross_the_start_of_a_speculation() {
    check_only_guesses(
        "@main(a: int) {\n.top:\n  jmp .next;\n.next:\n  speculate;\n  b: int = phi a .top;\n  commit;\n}\n",
    );
}
