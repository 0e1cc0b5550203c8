//! The conversions, on examples and on random programs.

mod machine;
mod random;

use super::{Conversion, Form, convert};
use crate::fixture::{check_no_refactoring, check_refactoring};

const COUNT: &str = "\
# ARGS: 3
@main(n: int) {
  one: int = const 1;
  sum: int = const 0; # so far
.loop:
  # one round
  sum: int = add sum n;
  n: int = sub n one;
  more: bool = ge n one;
  br more .loop .done;
.done:
  print sum;
}
";

#[track_caller]
fn converted(text: &str, conversion: Conversion) -> String {
    String::from_utf8(convert(text.as_bytes(), conversion).unwrap()).unwrap()
}

#[test]
fn a_loop_gets_sets_and_gets_only_for_what_it_carries() {
    let expected = "\
# ARGS: 3
@main(n: int) {
  one: int = const 1;
  sum.1: int = const 0; # so far
  set n.1 n;
  set sum.2 sum.1;
.loop:
  # one round
  n.1: int = get;
  sum.2: int = get;
  sum.3: int = add sum.2 n.1;
  n.2: int = sub n.1 one;
  more: bool = ge n.2 one;
  set n.1 n.2;
  set sum.2 sum.3;
  br more .loop .done;
.done:
  print sum.3;
}
";
    assert_eq!(converted(COUNT, Conversion::To(Form::SetGet)), expected);
}

#[test]
fn a_round_trip_gives_the_text_back() {
    for text in [COUNT.to_owned(), COUNT.replace('\n', "\r\n"), COUNT.replace("  ", "\t")] {
        assert_eq!(converted(&converted(&text, Conversion::To(Form::SetGet)), Conversion::From), text);
    }
}

#[test]
fn an_entry_that_a_phi_names_gets_a_label() {
    assert_eq!(
        converted(
            "@f(go: bool) {\n.entry:\n  go: bool = not go;\n  br go .entry .end;\n.end:\n}",
            Conversion::To(Form::Phi)
        ),
        "@f(go: bool) {\n.entry.1:\n.entry:\n  go.1: bool = phi go go.2 .entry.1 .entry;\n  go.2: bool = not go.1;\n  \
         br go.2 .entry .end;\n.end:\n}"
    );
}

#[test]
fn a_swap_costs_three_copies() {
    let ssa = "@f(a: int, b: int, go: bool) {\n.s:\n.l:\n  x: int = phi a y .s .l;\n  y: int = phi b x .s .l;\n  \
               print x y;\n  br go .l .e;\n.e:\n}\n";
    let plain = converted(ssa, Conversion::From);
    assert_eq!(plain.matches(" id ").count(), 3, "{plain}");
}

#[test]
fn hundreds_of_variables_that_start_from_one_cost_a_copy_each() {
    let lines = |line: fn(usize) -> String| (0..400).map(line).collect::<String>();
    let phis = lines(|n| format!("v{n}: int = phi zero w{n} .s .l;\n"));
    let sums = lines(|n| format!("w{n}: int = add v{n} zero;\n"));
    let ssa = format!("@f(zero: int, go: bool) {{\n.s:\n.l:\n{phis}{sums}br go .l .e;\n.e:\n}}\n");
    assert_eq!(converted(&ssa, Conversion::From).matches(" id ").count(), 400);
}

#[test]
fn a_placeholder_goes_unless_it_would_be_copied() {
    let text = |last: &str| {
        format!(
            "@f(go: bool, n: int) {{\n.s:\n  br go .a .b;\n.a:\n.b:\n  x: int = phi __undefined # none\n n .s .a;\n  {last}\n}}\n"
        )
    };
    assert_eq!(converted(&text("print x;"), Conversion::From).matches("const").count(), 0);
    let copied = converted(&text("y: int = id x;"), Conversion::From);
    assert!(copied.contains("const 0"), "{copied}");
    assert!(copied.contains("# none"), "{copied}");
}

#[test]
fn errors_and_guards_are_refused() {
    let refusal = |text: &str| convert(text.as_bytes(), Conversion::To(Form::SetGet)).unwrap_err().message;
    assert!(refusal("@f { print x; }").contains("`x`"));
    let speculating = "@f(go: bool) { speculate; guard go .no; commit; .no: }";
    assert!(refusal(speculating).contains("speculates"));
    assert_eq!(converted(speculating, Conversion::From), speculating);
}

#[test]
fn both_conversions_are_code_actions() {
    let ssa = converted(COUNT, Conversion::To(Form::SetGet));
    check_refactoring("Convert to SSA with `set`", &COUNT.replace("@main", "@$0main"), &ssa);
    check_refactoring("Convert out of SSA", &ssa.replacen("get;", "$0get;", 1), COUNT);
    check_no_refactoring("Convert out of SSA", &COUNT.replace("@main", "@$0main"));
    check_no_refactoring("Convert to SSA with `set`", &ssa.replace("@main", "@$0main"));
}
