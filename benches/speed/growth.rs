//! How the time grows with the number of errors, and shrinks with the number of cores.

use std::path::Path;

use crate::timing::{Verdict, median_seconds, percentile, phiscope, run, seconds};

const SMALL: usize = 2000;

pub fn measure(folder: &Path, verdict: &mut Verdict) {
    println!("ten times as many errors, from {SMALL}:");
    let file = folder.join("errors.ll");
    let shapes = [
        ("every function", broken_functions as fn(usize) -> String),
        ("every phi of one function", broken_phis),
        ("every callee misspelt", misspelt_callees),
        ("every function pasted", pasted_functions),
        ("every case of one switch", escaping_cases),
    ];
    for (shape, make) in shapes {
        for (work, flags) in [("checked", ["--format", "json"]), ("fixed", ["--fix", "--unsafe-fixes"])] {
            let [small, large] = [SMALL, 10 * SMALL].map(make).map(|text| {
                let once = |_| {
                    std::fs::write(&file, &text).expect("a writable folder");
                    seconds(|| run(phiscope().arg("check").args(flags).arg(&file)))
                };
                percentile((0..3).map(once).collect(), 50)
            });
            verdict.grows(&format!("{shape}, {work}"), large, small, 15.0);
        }
    }

    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!("a folder of 4,000 files, on {cores} cores against one:");
    let many = folder.join("many");
    std::fs::create_dir(&many).expect("a writable folder");
    let text = broken_functions(20).replace("%entry ]", "%entry ], [ %0, %loop ]");
    (0..4000)
        .try_for_each(|number| std::fs::write(many.join(format!("{number}.ll")), &text))
        .expect("a writable folder");
    let on = |threads: usize| {
        median_seconds(phiscope().env("RAYON_NUM_THREADS", threads.to_string()).arg("check").arg(&many))
    };
    verdict.sooner("checked", on(cores), on(1), cores.min(4) as f64 * 0.75);
}

/// Loops whose phi lacks the back edge.
fn broken_functions(count: usize) -> String {
    let body =
        "entry:\n  br label %loop\nloop:\n  %i = phi i32 [ 0, %entry ]\n  %0 = add i32 %i, 1\n  br label %loop\n";
    (0..count).map(|number| format!("define void @f{number}() {{\n{body}}}\n")).collect()
}

/// A chain of diamonds whose phis each lack one arm.
fn broken_phis(count: usize) -> String {
    let diamond = |n: usize| {
        let next = n + 1;
        format!(
            "  br i1 %c, label %left{n}, label %right{n}\nleft{n}:\n  %a{n} = add i32 %v{n}, 1\n  br label %join{n}\n\
             right{n}:\n  br label %join{n}\njoin{n}:\n  %v{next} = phi i32 [ %v{n}, %right{n} ]\n"
        )
    };
    format!(
        "define i32 @f(i1 %c, i32 %v0) {{\n{}  ret i32 %v{count}\n}}\n",
        (0..count).map(diamond).collect::<String>()
    )
}

/// Functions that each call a declared one with two letters of its name swapped.
fn misspelt_callees(count: usize) -> String {
    let declaration = |n: usize| format!("declare void @function{n}()\n");
    let caller = |n: usize| format!("define void @f{n}() {{\n  call void @fucntion{n}()\n  ret void\n}}\n");
    (0..count).map(declaration).chain((0..count).map(caller)).collect()
}

/// Functions whose type, callee, global, attribute group and metadata were left behind.
fn pasted_functions(count: usize) -> String {
    let function = |n: usize| {
        format!(
            "define void @f{n}() #{n} {{\n  %a = alloca %type{n}\n  call void @callee{n}(ptr @text{n}), !dbg !{n}\n  \
             ret void\n}}\n"
        )
    };
    (0..count).map(function).collect()
}

/// A switch whose cases each define a value that is used where they all meet.
fn escaping_cases(count: usize) -> String {
    let each = |line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    format!(
        "define void @f(i32 %n, ptr %p) {{\n  switch i32 %n, label %join [\n{}  ]\n{}join:\n{}  ret void\n}}\n",
        each(|n| format!("    i32 {n}, label %case{n}\n")),
        each(|n| format!("case{n}:\n  %v{n} = add i32 %n, {n}\n  br label %join\n")),
        each(|n| format!("  store i32 %v{n}, ptr %p\n")),
    )
}
