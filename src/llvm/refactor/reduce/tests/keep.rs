use super::pairs::*;

const KEEP: &str = "Keep only this function";

#[test]
fn what_the_function_names_is_declared_and_the_rest_goes() {
    let text = r#"
        ; RUN: opt %s
        target triple = "x86_64-unknown-linux-gnu"

        %inner = type { i8 }
        %outer = type { %inner }
        %unused = type { i16 }

        $callee = comdat any

        @0 = private constant i8 0
        @1 = private unnamed_addr constant ptr @0, align 8 ; mine
        @state = thread_local global %outer zeroinitializer, comdat($callee), !note !1
        @llvm.used = appending global [1 x ptr] [ptr @other], section "llvm.metadata"
        @short = internal alias void (i8), ptr @callee
        @data = alias i8, ptr @0
        @chosen = ifunc void (), ptr @other

        ; Function Attrs: nounwind
        define ptr @other() #0 {
          ret ptr @f
        }

        ; Function Attrs: cold
        define linkonce_odr fastcc void @callee(i8 signext %0) #1 comdat personality ptr @other !note !1 {
          ret void
        }

        define void @$0f() {
          call fastcc void @callee(i8 signext 1), !note !0
          call fastcc void @short(i8 signext 1)
          call void @chosen()
          store ptr @1, ptr @state
          store i8 1, ptr @data
          ret void
        }

        declare void @unused()

        attributes #0 = { nounwind }
        attributes #1 = { cold }

        !kernels = !{!2, !3}

        !0 = !{}
        !1 = !{!"gone"}
        !2 = !{ptr @other}
        !3 = !{ptr @f}
        "#;
    let after = r#"
        ; RUN: opt %s
        target triple = "x86_64-unknown-linux-gnu"

        %inner = type { i8 }
        %outer = type { %inner }

        @0 = external unnamed_addr constant ptr, align 8 ; mine
        @state = external thread_local global %outer
        declare fastcc void @short(i8)
        @data = external global i8
        declare void @chosen()

        ; Function Attrs: cold
        declare fastcc void @callee(i8 signext) #1

        define void @f() {
          call fastcc void @callee(i8 signext 1), !note !0
          call fastcc void @short(i8 signext 1)
          call void @chosen()
          store ptr @0, ptr @state
          store i8 1, ptr @data
          ret void
        }

        attributes #1 = { cold }

        !kernels = !{!3}

        !0 = !{}
        !3 = !{ptr @f}
        "#;
    check_text(KEEP, text, after);
    check_none(KEEP, &at(after, "define"));
}

#[test]
fn a_function_whose_label_is_named_keeps_its_body() {
    let text = "
        define ptr @$0f() {
          ret ptr blockaddress(@g, %there)
        }
        define void @g() {
          br label %there
        there:
          ret void
        }
        declare void @unused()
        ";
    check(KEEP, text, &[("declare void @unused()\n", "")]);
}

#[test]
fn a_compile_unit_no_longer_lists_the_whole_file() {
    let text = r#"
        define void @$0f() !dbg !3 {
          ret void
        }
        declare void @unused()
        !llvm.dbg.cu = !{!0}
        !llvm.module.flags = !{!2}
        !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, retainedTypes: !4, emissionKind: FullDebug)
        !1 = !DIFile(filename: "a.c", directory: "")
        !2 = !{i32 2, !"Debug Info Version", i32 3}
        !3 = distinct !DISubprogram(name: "f", unit: !0, spFlags: DISPFlagDefinition)
        !4 = !{}
        ^0 = module: (path: "a.o", hash: (0, 0, 0, 0, 0))
        "#;
    let index = "^0 = module: (path: \"a.o\", hash: (0, 0, 0, 0, 0))\n";
    check(
        KEEP,
        text,
        &[("declare void @unused()\n", ""), (", retainedTypes: !4", ""), ("!4 = !{}\n", ""), (index, "")],
    );
}

#[test]
fn the_other_parts_of_a_test_stay() {
    let text = "
        ; RUN: split-file %s %t
        ;--- a.ll
        declare void @a()
        ;--- b.ll
        declare void @b()
        define void @$0f() {
          ret void
        }
        declare void @c()
        ;--- c.ll
        declare void @d()
        ";
    check(KEEP, text, &[("declare void @b()\n", ""), ("declare void @c()\n", "")]);
}

#[test]
fn an_alias_may_have_a_function_type_with_a_name() {
    let other = "define void @g(i8, ...) {\n  ret void\n}\n";
    let text =
        format!("%ty = type void (i8, ...)\n@a = alias %ty, ptr @g\n{other}define ptr @$0f() {{\n  ret ptr @a\n}}\n");
    check(KEEP, &text, &[(other, ""), ("@a = alias %ty, ptr @g", "declare void @a(i8, ...)")]);
}
