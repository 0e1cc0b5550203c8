//! Functions that lack something, and the modules that they become.

use crate::fixture::{check, check_fix, check_fix_all, check_fix_titles, check_refactoring};
use crate::ide::fix_all::Boldness;

const MARK: &str = "Mark as a fragment, whose names may be defined elsewhere";

#[test]
fn a_declaration_follows_the_use() {
    for (instruction, declaration) in [
        (
            "call fastcc zeroext i8 @\"g\"(ptr noundef byval(i8) null)",
            "declare fastcc zeroext i8 @\"g\"(ptr byval(i8))",
        ),
        ("call i32 (ptr, ...) @g(ptr null, i8 1)", "declare i32 @g(ptr, ...)"),
        ("store double 1.0, ptr addrspace(3) @g", "@g = external addrspace(3) global double"),
        ("load i8, ptr getelementptr ([4 x i8], ptr @g, i64 0, i64 1)", "@g = external global [4 x i8]"),
        ("call ptr @llvm.threadlocal.address.p0(ptr @g)", "@g = external thread_local global i8"),
    ] {
        let function = format!("define void @main() {{\n  {instruction}\n  ret void\n}}\n");
        check_fix("Declare `@g`", &function, &format!("{function}\n{declaration}\n"));
    }
}

#[test]
fn calls_that_begin_alike_and_go_on_differently_are_to_a_variadic_function() {
    for (second_call, parameters) in [
        ("i32 @printf(ptr null)", "ptr, ..."),
        ("i32 @printf(ptr null, double 1.0)", "ptr, ..."),
        ("i32 (ptr, ...) @printf(ptr null, i32 1)", "ptr, ..."),
        ("i32 @printf(ptr null, i32 2)", "ptr, i32"),
        ("i32 @printf(i8 0)", "ptr, i32"),
    ] {
        let [first, second] = [("f", "i32 @$0printf(ptr null, i32 1)"), ("g", second_call)]
            .map(|(name, call)| format!("define void @{name}() {{\n  call {call}\n  ret void\n}}\n"));
        let after = format!("{first}\ndeclare i32 @printf({parameters})\n{second}");
        check_fix("Declare `@printf`", &format!("{first}{second}"), &after);
    }
}

#[test]
fn a_declaration_stays_out_of_a_comment() {
    let text = "@p = global ptr @g /* one\ntwo */";
    check_fix("Declare `@g`", text, &format!("{text}\n\n@g = external global i8\n"));
}

#[test]
fn a_near_name_comes_first_unless_much_is_missing() {
    let function = |rest| format!("define void @step1() {{\n  call void @$0step2()\n{rest}  ret void\n}}");
    check_fix_titles(&function(""), &["Replace with `@step1`", "Declare `@step2`", MARK]);
    let intrinsics = "  call void @\"llvm.foo.a b\"()\n  call void @\"llvm.foo.c d\"()\n";
    check_fix_titles(&function(intrinsics), &["Replace with `@step1`", "Declare `@step2`", MARK]);
    check_fix_titles(
        &function("  call void @first(ptr @second)\n"),
        &["Declare everything that is missing", "Declare `@step2`", "Replace with `@step1`", MARK],
    );
    check_fix_titles(&(function("") + "\n@g = global i8 0"), &["Replace with `@step1`", "Declare `@step2`"]);
}

#[test]
fn a_pasted_function_may_stay_as_it_is() {
    let text = "define void @f() #0 {\r\n  call void @$0g(), !dbg !7\r\n  ret void\r\n}\r\n";
    let marked = format!("; phiscope: fragment\r\n{text}");
    check_fix(MARK, text, &marked);
    check(&marked);
    let everything = "Declare everything that is missing, and delete the uses of missing metadata and attribute groups";
    check_fix_titles(text, &[everything, "Declare `@g`", "Replace with `@f`", MARK]);
}

#[test]
fn pasted_functions_become_a_module() {
    check_fix_all(
        Boldness::Guess,
        "
        define i64 @one(ptr %p, i64 %i) #0 comdat personality ptr @unwind !dbg !1 {
            #dbg_value(ptr %p, !2, !DIExpression(), !3)
          call void @llvm.experimental.noalias.scope.decl(metadata !4) #2, !dbg !3
          %q = getelementptr %pair, ptr %p, i32 0, i32 1, i64 %i, !dbg !3
          %v = load i64, ptr %q, !tbaa !5 ; kept
          call void @shared() #1
          ret i64 %v
        }
        define float @two(%pair %p) #0 !dbg !6 {
          %v = extractvalue %pair %p, 2
          call void @shared(), !dbg !3
          ret float %v
        }",
        "
        %pair = type { i8, [1 x i64], float } ; stand-in
        $one = comdat any

        define i64 @one(ptr %p, i64 %i) comdat personality ptr @unwind {
          %q = getelementptr %pair, ptr %p, i32 0, i32 1, i64 %i
          %v = load i64, ptr %q ; kept
          call void @shared()
          ret i64 %v
        }

        declare i32 @unwind(...)
        declare void @shared()
        define float @two(%pair %p) {
          %v = extractvalue %pair %p, 2
          call void @shared()
          ret float %v
        }",
    );
}

#[test]
fn a_fragment_is_made_whole_without_an_error_to_start_from() {
    check_refactoring(
        "Declare everything",
        "define void @f() #0 comdat { ; phiscope: fragment\r\n  $0call void @g()\r\n  ret void\r\n}\r\n",
        "$f = comdat any\r\n\r\ndefine void @f() comdat { ; phiscope: fragment\r\n  call void @g()\r\n  ret void\r\n}\r\n\
         \r\ndeclare void @g()\r\n",
    );
}

#[test]
fn a_large_function_is_mended_however_often_it_uses_a_name_that_another_lacked_first() {
    let function = |name, calls: &str| format!("define void @{name}() {{\n{calls}  ret void\n}}\n");
    let call = "  call void @shared()\n";
    let text = function("small", call) + &function("large", &(call.repeat(600) + "  call void @$0own()\n"));
    check_fix("Declare `@own`", &text, &(text.replace("$0", "") + "\ndeclare void @own()\n"));
}
