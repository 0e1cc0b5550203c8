use super::pairs::*;

const DELETE: &str = "Delete block";

#[test]
fn values_pass_through_the_phis_of_a_deleted_block() {
    let text = "
        define i32 @f(i1 %0) {
          br i1 %0, label %2, label %3

        2: ; preds = %1
          br label %3

        $03: ; preds = %2, %1
          %4 = phi i32 [ 1, %1 ], [ 2, %2 ]
          br label %5

        5: ; preds = %3
          %6 = phi i32 [ %4, %3 ]
          ret i32 %6
        }
        ";
    let after = "
        define i32 @f(i1 %0) {
          br i1 %0, label %2, label %3

        2: ; preds = %1
          br label %3

        3: ; preds = %1, %2
          %4 = phi i32 [ 1, %1 ], [ 2, %2 ]
          ret i32 %4
        }
        ";
    check_text(DELETE, text, after);
}

const DIAMOND: &str = "
    define i32 @f(i1 %c, i32 %n) {
    entry:
      %first = add i32 %n, 1
      br i1 %c, label %arm, label %join

    arm: ; preds = %entry
      ; CHECK: mine
      %twice = shl i32 %first, 1
      br label %join

    join: ; preds = %arm, %entry
      %r = phi i32 [ %twice, %arm ], [ 0, %entry ]
      ret i32 %r
    }
    ";

#[test]
fn two_edges_to_one_block_become_one() {
    let changes = [
        ("i1 %c, label %arm, ", ""),
        ("\narm: ; preds = %entry\n", ""),
        ("  %twice = shl i32 %first, 1\n  br label %join\n", ""),
        ("[ %twice, %arm ], ", ""),
        ("%arm, ", ""),
    ];
    check(DELETE, &at(DIAMOND, "arm:"), &changes);
}

#[test]
fn a_block_that_returned_leaves_a_return() {
    let changes = [
        ("i1 %c, label %arm, label %join", "label %arm"),
        ("br label %join\n\njoin: ; preds = %arm, %entry\n  %r = phi i32 [ %twice, %arm ], [ 0, %entry ]\n  ", ""),
        ("i32 %r", "i32 0"),
    ];
    check(DELETE, &at(DIAMOND, "join:"), &changes);
}

#[test]
fn the_entry_hands_over_to_the_next_block() {
    let changes = [
        ("entry:\n  %first = add i32 %n, 1\n  br i1 %c, label %arm, label %join\n\narm: ; preds = %entry", "arm:"),
        ("%first", "%n"),
        (", [ 0, %entry ]", ""),
        (", %entry", ""),
    ];
    check("Delete block `%entry`, and go on to `%arm`", &at(DIAMOND, "entry:"), &changes);
    check_none(DELETE, "define void @f() {\n$0entry:\n  br label %loop\nloop:\n  br label %loop\n}\n");
    check_none(DELETE, "define void @f() {\n$0entry:\n  ret void\n}\n");
}

#[test]
fn a_switch_loses_cases_and_finds_another_default() {
    let text = "
        define void @f(i8 %n) {
          switch i8 %n, label %never [ i8 0, label %a i8 1, label %never i8 2, label %b ]
        $0never:
          unreachable
        a:
          %p = phi i8 [ 1, %0 ]
          ret void
        b:
          ret void
        }
        ";
    let changes =
        [("i8 1, label %never ", ""), ("%never", "%a"), ("never:\n  unreachable\n", ""), ("%0 ]", "%0 ], [ 1, %0 ]")];
    check(DELETE, text, &changes);
}

#[test]
fn an_address_goes_with_its_block() {
    let text = "
        @table = global [2 x ptr] [ptr blockaddress(@f, %1), ptr blockaddress(@f, %2)]
        define void @f(ptr %p) {
          store ptr blockaddress(@f, %1), ptr %p
          indirectbr ptr %p, [label %1, label %2]
        $01:
          ret void
        2:
          unreachable
        }
        ";
    let changes = [
        ("blockaddress(@f, %1), ptr blockaddress(@f, %2)", "poison, ptr blockaddress(@f, %1)"),
        ("store ptr blockaddress(@f, %1)", "store ptr poison"),
        (", label %2", ""),
        ("  ret void\n2:\n", ""),
    ];
    check(DELETE, text, &changes);
}

#[test]
fn a_callbr_goes_if_it_would_lack_a_label() {
    let text = "
        define void @f() {
          callbr void asm \"\", \"!i\"() to label %on [label %out]
        on:
          ret void
        $0out:
          unreachable
        }
        ";
    let changes =
        [("callbr void asm \"\", \"!i\"() to label %on [label %out]", "br label %on"), ("out:\n  unreachable\n", "")];
    check(DELETE, text, &changes);
}

#[test]
fn a_handler_leaves_its_catchswitch() {
    let text = "
        define void @f() personality ptr null {
          invoke void @f() to label %done unwind label %switch
        switch:
          %s = catchswitch within none [label %one, label %two] unwind label %clean
        one:
          %a = catchpad within %s []
          catchret from %a to label %done
        two:
          %b = catchpad within %s []
          catchret from %b to label %done
        clean:
          %k = cleanuppad within none []
          cleanupret from %k unwind to caller
        done:
          ret void
        }
        ";
    let one = "one:\n  %a = catchpad within %s []\n  catchret from %a to label %done\n";
    check(DELETE, &at(text, "one:\n  %a"), &[("label %one, ", ""), (one, "")]);
    let clean = "clean:\n  %k = cleanuppad within none []\n  cleanupret from %k unwind to caller\n";
    check(DELETE, &at(text, "clean:"), &[(clean, ""), ("label %clean", "to caller")]);
}

#[test]
fn a_new_entry_moves_up_and_is_numbered_there() {
    let text = "
        define i8 @f(i8 %n) {
        $0start:
          br label %2

        0: ; preds = %2
          %1 = add i8 %4, 1
          ret i8 %1

        2: ; preds = %start
          %3 = phi i8 [ %n, %start ]
          %4 = add i8 %3, 2
          br label %0 ; mine
        }
        ";
    let after = "
        define i8 @f(i8 %n) {
        0:
          %1 = add i8 %n, 2
          br label %2 ; mine

        2: ; preds = %0
          %3 = add i8 %1, 1
          ret i8 %3
        }
        ";
    check_text(DELETE, text, after);
}

#[test]
fn a_statepoint_that_no_longer_unwinds_takes_its_relocations_along() {
    let call = "token (i64, i32, ptr, i32, i32, ...) @llvm.experimental.gc.statepoint.p0(i64 0, i32 0, \
        ptr elementtype(void ()) null, i32 0, i32 0, i32 0, i32 0) [ \"gc-live\"(ptr %p) ]";
    let relocation = "  %q = call ptr @llvm.experimental.gc.relocate.p0(token %e, i32 0, i32 0)\n";
    let text = format!(
        "define ptr @f(ptr %p) gc \"shadow-stack\" personality ptr null {{\n  %s = invoke {call} to label %on unwind label %pad\n\
        $0on:\n  ret ptr %p\npad:\n  %e = landingpad token cleanup\n{relocation}  ret ptr %q\n}}\n"
    );
    let changes = [
        ("invoke", "call"),
        (" to label %on unwind label %pad\non:\n  ret ptr %p", "\n  ret ptr null"),
        (relocation, ""),
        ("%q", "poison"),
    ];
    check(DELETE, &text, &changes);
}
