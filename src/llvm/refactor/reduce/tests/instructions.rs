use super::pairs::*;

const DELETE: &str = "Delete instruction";

#[test]
fn uses_take_an_operand_of_the_type_and_numbers_follow() {
    let text = "
        define i1 @f(i32 %0) {
          %2 = sub i32 7, %0 ; mine
          %3 = icmp eq i32 %2, 1
          br label %4

        4: ; preds = %1
          ret i1 %3
        }
        ";
    let below = [("label %4", "label %3"), ("4: ;", "3: ;")];
    let changes = [("%2 = sub i32 7, %0 ", ""), ("%3 = icmp eq i32 %2", "%2 = icmp eq i32 %0"), ("i1 %3", "i1 %2")];
    check(DELETE, &at(text, "sub"), &[&changes[..], &below].concat());
    let changes = [("  %3 = icmp eq i32 %2, 1\n", ""), ("i1 %3", "i1 poison")];
    check(DELETE, &at(text, "icmp"), &[&changes[..], &below].concat());
}

#[test]
fn a_phi_gives_way_to_a_value_that_reaches_all_its_uses() {
    let text = "
        define i32 @f(i1 %c) {
        entry:
          br label %loop
        loop:
          $0%i = phi i32 [ %next, %loop ], [ 5, %entry ]
          %next = add i32 %i, 1
          br i1 %c, label %loop, label %done
        done:
          ret i32 %next
        }
        ";
    check(DELETE, text, &[("  %i = phi i32 [ %next, %loop ], [ 5, %entry ]\n", ""), ("%i,", "5,")]);
}

#[test]
fn a_debugger_is_not_told_the_operand() {
    let text = "
        ; phiscope: fragment
        define i32 @f(i32 %n) {
          %slot = alloca i32
            #dbg_declare(ptr %slot, !1, !DIExpression(), !2)
          call void @llvm.lifetime.start.p0(ptr %slot)
          %twice = shl i32 %n, 1
            #dbg_value(i32 %twice, !3, !DIExpression(), !2)
          store i32 %twice, ptr %slot
          ret i32 0
        }
        ";
    let changes = [("  %twice = shl i32 %n, 1\n", ""), ("(i32 %twice", "(i32 poison"), ("%twice", "%n")];
    check(DELETE, &at(text, "shl"), &changes);
    let changes = [
        ("  %slot = alloca i32\n    #dbg_declare(ptr %slot, !1, !DIExpression(), !2)\n", ""),
        ("  call void @llvm.lifetime.start.p0(ptr %slot)\n", ""),
        ("%slot", "poison"),
    ];
    check(DELETE, &at(text, "alloca"), &changes);
}

const INVOKE: &str = "
    declare i32 @g(i32)
    define i32 @f(i32 %n) personality ptr null {
    entry:
    ; invoke my_crate::g
      %r = invoke i32 @g(i32 %n)
              to label %done unwind label %pad, !prof !0

    pad: ; preds = %entry
      %old = phi i32 [ 1, %entry ]
      %e = landingpad { ptr, i32 } cleanup
      resume { ptr, i32 } %e

    done: ; preds = %entry
      ret i32 %r
    }
    !0 = !{!\"branch_weights\", i32 9, i32 1}
    ";
const ORPHANED: (&str, &str) = ("; preds = %entry\n  %old = phi i32 [ 1, %entry ]", "; No predecessors!");

#[test]
fn an_invoke_leaves_a_jump_and_takes_the_comment_of_rustc_along() {
    let call =
        "; invoke my_crate::g\n  %r = invoke i32 @g(i32 %n)\n          to label %done unwind label %pad, !prof !0";
    check(DELETE, &at(INVOKE, "%r ="), &[(call, "  br label %done"), ORPHANED, ("i32 %r", "i32 %n")]);
}

#[test]
fn without_its_landing_pad_an_invoke_is_a_call() {
    let changes = [
        ("= invoke", "= call"),
        ("; invoke", "; call"),
        ("          to label %done unwind label %pad, !prof !0", "  br label %done"),
        ORPHANED,
        ("  %e = landingpad { ptr, i32 } cleanup\n", ""),
        ("} %e", "} poison"),
    ];
    check(DELETE, &at(INVOKE, "landingpad"), &changes);
}

#[test]
fn what_needs_a_token_goes_with_it() {
    let text = "
        declare void @g()
        define void @f() personality ptr null {
          invoke void @g() to label %done unwind label %clean
        clean:
          $0%k = cleanuppad within none []
          call void @g() [ \"funclet\"(token %k) ]
          cleanupret from %k unwind to caller
        done:
          ret void
        }
        ";
    let changes = [
        ("invoke void @g() to label %done unwind label %clean", "call void @g()\n  br label %done"),
        ("  %k = cleanuppad within none []\n  call void @g() [ \"funclet\"(token %k) ]\n", ""),
        ("cleanupret from %k unwind to caller", "unreachable"),
    ];
    check("Delete instruction `%k`, with 2 others", text, &changes);
}

#[test]
fn a_tail_call_may_go_and_its_return_may_not() {
    let text = "define i8 @f(i8 %n) {\n  %r = musttail call i8 @f(i8 %n)\n  ret i8 %r\n}\n";
    check(DELETE, &at(text, "musttail"), &[("  %r = musttail call i8 @f(i8 %n)\n", ""), ("%r", "%n")]);
    check_none(DELETE, &at(text, "ret"));
}

#[test]
fn a_terminator_leaves_unreachable() {
    let text = "define void @f() {\n  $0ret void\n}\n";
    check("Delete instruction, and end the block", text, &[("ret void", "unreachable")]);
    check_none(DELETE, &text.replace("ret void", "unreachable"));
}

#[test]
fn typed_pointers_must_agree() {
    let text = "define i8* @f(i32* %p) {\n  $0%q = bitcast i32* %p to i8*\n  ret i8* %q\n}\n";
    check(DELETE, text, &[("  %q = bitcast i32* %p to i8*\n", ""), ("%q", "poison")]);
}

#[test]
fn the_order_of_uses_is_no_longer_stated() {
    let order = "  uselistorder i8 %n, { 1, 0 }\n";
    let text = format!("define i8 @f(i8 %n) {{\n  $0%a = add i8 %n, 1\n  ret i8 %n\n{order}}}\n");
    check(DELETE, &text, &[("  %a = add i8 %n, 1\n", ""), (order, "")]);
}

#[test]
fn machine_ir_keeps_its_module() {
    check_none("", "--- |\n  define void @f() {\n    $0ret void\n  }\n...\n");
}
