use super::pairs::*;

const SWITCH: &str = "
    define i32 @f(i32 %n) {
    entry:
      switch i32 %n, label %other [
        i32 0, label %join
        i32 1, label %join
      ], !prof !0

    other: ; preds = %entry
      %only = phi i32 [ %n, %entry ]
      br label %join

    join: ; preds = %other, %entry, %entry
      %r = phi i32 [ 1, %entry ], [ %only, %other ], [ 1, %entry ]
      ret i32 %r
    }
    !0 = !{!\"branch_weights\", i32 1, i32 2, i32 3}
    ";
const TERMINATOR: &str = "switch i32 %n, label %other [\n    i32 0, label %join\n    i32 1, label %join\n  ], !prof !0";

#[test]
fn each_target_is_offered_once_and_that_at_the_cursor_first() {
    let [other, join] = ["Always branch to `%other`", "Always branch to `%join`"];
    assert_eq!(titles("Always", &at(SWITCH, "switch")), [other, join]);
    assert_eq!(titles("Always", &at(SWITCH, "i32 1, label")), [join, other]);
    check_none("Always", &at(SWITCH, "br label"));
}

#[test]
fn one_of_several_edges_stays_and_an_empty_phi_goes() {
    let changes = [
        (TERMINATOR, "br label %join"),
        ("; preds = %entry\n  %only = phi i32 [ %n, %entry ]", "; No predecessors!"),
        ("%entry, %entry", "%entry"),
        ("[ %only, %other ], [ 1, %entry ]", "[ %n, %other ]"),
    ];
    check("Always branch to `%join`", &at(SWITCH, "switch"), &changes);
}

#[test]
fn all_edges_to_another_target_go() {
    let changes =
        [(TERMINATOR, "br label %other"), (", %entry, %entry", ""), (", [ 1, %entry ]", ""), ("[ 1, %entry ], ", "")];
    check("Always branch to `%other`", &at(SWITCH, "switch"), &changes);
}

#[test]
fn the_location_the_loop_and_the_comment_stay() {
    let text = "
        ; phiscope: fragment
        define void @\"f\"(i1 %\"c\") {
        entry:
          br label %\"loop\"
        loop:
          $0br i1 %\"c\", label %\"loop\", label %\"done\", !dbg !1, !prof !2, !llvm.loop !3 ; why
        done:
          ret void
        }
        ";
    check("Always branch to `%loop`", text, &[("i1 %\"c\", ", ""), (", label %\"done\"", ""), (", !prof !2", "")]);
}

#[test]
fn a_block_that_nothing_names_any_more_gets_a_label() {
    let text = "define i8 @f(i1 %c) {\n  $0br i1 %c, label %1, label %2\n  ret i8 1\n  ret i8 2\n}\n";
    check("Always branch to `%1`", text, &[("i1 %c, ", ""), (", label %2", ""), ("  ret i8 2", "2:\n  ret i8 2")]);
}
