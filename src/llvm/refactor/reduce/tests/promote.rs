use super::pairs::*;

#[test]
fn only_a_live_variable_with_two_values_gets_a_phi() {
    let text = "
        define i32 @f(i32 %n, i1 %c) {
        entry:
          $0%x = alloca i32
          call void @llvm.lifetime.start.p0(ptr %x)
          store i32 %n, ptr %x
          br label %loop
        loop:
          %same = load i32, ptr %x
          store i32 %same, ptr %x
          br i1 %c, label %loop, label %choose
        choose:
          switch i32 %same, label %arm [ i32 0, label %join i32 1, label %join ]
        arm:
          store i32 7, ptr %x ; mine
          br label %join
        dead:
          br label %join
        join:
        ; call my_crate::f
          %r = load i32, ptr %x
          ret i32 %r
        }
        ";
    let changes = [
        ("  %x = alloca i32\n  call void @llvm.lifetime.start.p0(ptr %x)\n  store i32 %n, ptr %x\n", ""),
        ("  %same = load i32, ptr %x\n  store i32 %same, ptr %x\n", ""),
        ("%same", "%n"),
        ("store i32 7, ptr %x ", ""),
        ("join:\n", "join:\n  %x.0 = phi i32 [ %n, %choose ], [ %n, %choose ], [ 7, %arm ], [ poison, %dead ]\n"),
        ("  %r = load i32, ptr %x\n", ""),
        ("%r", "%x.0"),
    ];
    check("Promote `%x`", text, &changes);
}

#[test]
fn a_declared_variable_is_given_each_value() {
    let text = "
        ; phiscope: fragment
        define i32 @f(i1 %0) {
          $0%2 = alloca [4 x i8]
            #dbg_declare(ptr %2, !1, !DIExpression(), !2)
          store i32 1, ptr %2
          br i1 %0, label %3, label %4
        3:
          store i32 2, ptr %2
          br label %4
        4:
          %5 = load i32, ptr %2
          ret i32 %5
        }
        ";
    let after = "
        ; phiscope: fragment
        define i32 @f(i1 %0) {
            #dbg_value(i32 1, !1, !DIExpression(), !2)
          br i1 %0, label %2, label %3
        2:
            #dbg_value(i32 2, !1, !DIExpression(), !2)
          br label %3
        3:
          %v2.0 = phi i32 [ 1, %1 ], [ 2, %2 ]
            #dbg_value(i32 %v2.0, !1, !DIExpression(), !2)
          ret i32 %v2.0
        }
        ";
    check_text("Promote", text, after);
}

#[test]
fn an_older_module_gets_calls_and_their_declaration() {
    let text = "
        ; phiscope: fragment
        define i32 @f(i32 %n) {
          $0%x = alloca i32
          %bytes = bitcast i32* %x to i8*
          call void @llvm.lifetime.start.p0i8(i64 4, i8* %bytes)
          store i32 %n, i32* %x
          call void @llvm.dbg.declare(metadata i32* %x, metadata !1, metadata !DIExpression()), !dbg !2
          %r = load i32, i32* %x
          ret i32 %r
        }
        declare void @llvm.dbg.declare(metadata, metadata, metadata)
        ";
    let after = "
        ; phiscope: fragment
        define i32 @f(i32 %n) {
          call void @llvm.dbg.value(metadata i32 %n, metadata !1, metadata !DIExpression()), !dbg !2
          ret i32 %n
        }
        declare void @llvm.dbg.declare(metadata, metadata, metadata)
        declare void @llvm.dbg.value(metadata, metadata, metadata)
        ";
    check_text("Promote", text, after);
}

#[test]
fn a_tracked_assignment_becomes_a_value() {
    let text = "
        ; phiscope: fragment
        define void @f(i32 %n) {
          $0%x = alloca i32
          store i32 %n, ptr %x, !DIAssignID !3
            #dbg_assign(i32 %n, !1, !DIExpression(), !3, ptr %x, !DIExpression(), !2)
          ret void
        }
        ";
    let changes = [
        ("  %x = alloca i32\n  store i32 %n, ptr %x, !DIAssignID !3\n", ""),
        ("dbg_assign", "dbg_value"),
        ("!3, ptr %x, !DIExpression(), ", ""),
    ];
    check("Promote", text, &changes);
}

#[test]
fn a_slot_that_is_made_in_a_loop_starts_anew() {
    let text = "
        define void @f(ptr %out) {
          br label %loop
        loop:
          $0%x = alloca i8
          %old = load i8, ptr %x
          store i8 %old, ptr %out
          store i8 1, ptr %x
          br label %loop
        }
        ";
    let changes =
        [("  %x = alloca i8\n  %old = load i8, ptr %x\n", ""), ("%old", "undef"), ("  store i8 1, ptr %x\n", "")];
    check("Promote", text, &changes);
}

#[test]
fn a_slot_that_is_used_in_any_other_way_stays() {
    let with = |line: &str| {
        format!("define void @f(ptr %p) {{\n  $0%x = alloca ptr\n  store ptr %p, ptr %x\n  {line}\n  ret void\n}}")
    };
    assert_eq!(titles("Promote", &with("load ptr, ptr %x")).len(), 1);
    for line in [
        "store ptr %x, ptr %p",
        "store ptr %x, ptr %x",
        "load volatile ptr, ptr %x",
        "load i8, ptr %x",
        "call void @f(ptr %x)",
        "atomicrmw xchg ptr %x, ptr %p monotonic",
        "getelementptr i8, ptr %x, i32 1",
    ] {
        check_none("Promote", &with(line));
    }
}

#[test]
fn phis_that_only_pass_a_value_round_nested_loops_go() {
    let text = "
        define i8 @f(i1 %c) {
          $0%x = alloca i8
          store i8 3, ptr %x
          br label %outer
        outer:
          br label %inner
        inner:
          %v = load i8, ptr %x
          store i8 %v, ptr %x
          br i1 %c, label %inner, label %latch
        latch:
          br i1 %c, label %outer, label %done
        done:
          ret i8 %v
        }
        ";
    let changes = [
        ("  %x = alloca i8\n  store i8 3, ptr %x\n", ""),
        ("  %v = load i8, ptr %x\n  store i8 %v, ptr %x\n", ""),
        ("%v", "3"),
    ];
    check("Promote", text, &changes);
}
