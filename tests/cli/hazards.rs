//! Mistakes that LLVM accepts, put into what clang makes of a correct program.

use std::process::Command;

use crate::project::{Run, piped};

const ORDERS: &str = include_str!("hazards/orders.c");
const IDIOMS: &str = include_str!("hazards/idioms.cpp");

/// A code, and the replacements that make its mistake.
type Mistake = (&'static str, &'static [(&'static str, &'static str)]);

const MENDED: &[Mistake] = &[
    (
        "alloca-in-loop",
        &[
            ("  %step = alloca i32, align 4\n", ""),
            ("  store i32 %2, ptr %step", "  %step = alloca i32\n  store i32 %2, ptr %step"),
        ],
    ),
    ("uninitialised-load", &[("  store i32 %each, ptr %each.addr, align 4\n", "")]),
    ("uninitialised-load", &[("  store i64 %div, ptr %total, align 8\n", "")]),
    ("uninitialised-load", &[("  store i64 0, ptr %sum, align 8\n", "")]),
    ("dangling-slot", &[("call void @bump(", "tail call void @bump(")]),
    ("out-of-bounds", &[("%total = alloca i64, align 8", "%total = alloca i32, align 4")]),
    ("out-of-bounds", &[("%order = alloca %struct.order", "%order = alloca ptr")]),
    ("out-of-bounds", &[("%squares, i64 0, i64 3", "%squares, i64 3")]),
    ("out-of-bounds", &[("%squares, i64 0, i64 %idxprom", "%squares, i64 %idxprom")]),
    ("out-of-bounds", &[("ptr %order, i32 0, i32 1", "ptr %order, i32 1")]),
    ("store-to-constant", &[("@revenue = dso_local global", "@revenue = dso_local constant")]),
    ("abi-mismatch", &[("call preserve_mostcc i32", "call i32")]),
    ("abi-mismatch", &[("noundef byval(%struct.ledger) align 8 %agg.tmp", "%agg.tmp")]),
    ("abi-mismatch", &[("sret(%struct.ledger) align 8 %agg.tmp", "%agg.tmp")]),
    ("abi-mismatch", &[("signext -3", "-3")]),
    ("format-mismatch", &[("double noundef %conv7", "float %9")]),
    ("format-mismatch", &[("[14 x i8] c\"balance %lld", "[12 x i8] c\"balance %f")]),
    ("format-mismatch", &[("[4 x i8] c\"%lf", "[3 x i8] c\"%f")]),
    ("format-mismatch", &[("c\"%d %d %d", "c\"%d %s %d")]),
    ("format-mismatch", &[("double noundef %10", "ptr %rate")]),
    ("unterminated-string", &[("[7 x i8] c\"orders\\00\"", "[6 x i8] c\"orders\"")]),
];

/// Nothing in the text tells what was meant.
const ONLY_FOUND: &[Mistake] = &[
    ("dangling-slot", &[("internal i32 @rounds", "internal ptr @rounds"), ("ret i32 %4", "ret ptr %done")]),
    ("null-access", &[("store i64 %add, ptr @revenue", "store i64 %add, ptr null")]),
    ("format-mismatch", &[(", i32 noundef %shl)", ")")]),
    ("division-by-zero", &[("%mul2, 100", "%mul2, 0")]),
    ("shift-too-far", &[("%call11, 2", "%call11, 32")]),
    ("lane-out-of-range", &[("shl i32 %call11, 2", "extractelement <2 x i32> <i32 1, i32 2>, i32 2")]),
];

fn compiled(source: &str, flags: &str) -> String {
    let mut clang = Command::new("clang-22");
    Run::of(clang.args(["-w", "-S", "-emit-llvm", "-o", "-"]).args(flags.split(' ')).arg("-"), source).exits(0).out
}

fn orders() -> String {
    compiled(ORDERS, "-xc -O0 -fno-discard-value-names")
}

fn output_of(program: &str) -> String {
    Run::of(&mut Command::new("lli-22"), program).exits(0).out
}

/// The program with the mistake, which LLVM must accept and phiscope must warn of.
fn spoilt(program: &str, (code, replacements): Mistake) -> String {
    let spoilt = replacements.iter().fold(program.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "clang no longer writes {old:?}");
        text.replace(old, new)
    });
    Run::of(Command::new("llvm-as-22").arg("--disable-output"), &spoilt).exits(0);
    piped("check --format short -", &spoilt).exits(0).prints(&format!("warning[{code}]"));
    spoilt
}

#[test]
#[ignore = "needs LLVM 22"]
fn the_first_fix_of_each_mistake_restores_the_output() {
    let program = orders();
    let meant = output_of(&program);
    assert!(meant.ends_with("balance 5000000015\n"), "{meant}");
    for &mistake in MENDED {
        let spoilt = spoilt(&program, mistake);
        assert_eq!(piped("check --fix --unsafe-fixes -", &spoilt).out, spoilt, "a warning was guessed at");
        let mended = piped("check --fix --unsafe-fixes --deny warnings -", &spoilt).exits(0).out;
        assert_eq!(output_of(&mended), meant, "{mistake:?}");
    }
}

#[test]
#[ignore = "needs LLVM 22"]
fn a_mistake_without_a_fix_is_found() {
    let program = orders();
    ONLY_FOUND.iter().for_each(|&mistake| drop(spoilt(&program, mistake)));
}

#[test]
#[ignore = "needs LLVM 22"]
fn correct_programs_draw_no_warning() {
    let targets = ["x86_64-linux-gnu", "i686-windows-msvc", "aarch64-apple-darwin", "armv7-linux-gnueabihf", "riscv64"];
    for (source, language) in [(ORDERS, "c"), (IDIOMS, "c++")] {
        for target in targets {
            for level in ["-O0", "-O0 -Xclang -disable-O0-optnone", "-O1", "-O3"] {
                let flags = format!("-x{language} --target={target} {level}");
                let report = piped("check --format short -", compiled(source, &flags));
                assert_eq!(report.out, "", "{flags}");
            }
        }
    }
}
