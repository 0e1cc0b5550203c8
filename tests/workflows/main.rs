//! What real compilers print, put through the built program, with LLVM as the referee.

use std::process::{Command, Output};

const SOURCE: &str = "
    struct Node { Node *next; long keys[4]; ~Node(); };
    extern thread_local long total;
    long weigh(long, double);
    inline long walk(Node *n, int i) {
        Node spare;
        for (; n; n = n[i].next) total += weigh(n->keys[i], 0.5);
        return total;
    }
    auto kept = walk;";

fn run(program: &str, arguments: &str, input: &[u8]) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let output = Command::new(program).args(arguments.split(' ')).stdin(file.reopen().unwrap()).output();
    output.unwrap_or_else(|why| panic!("cannot run {program}: {why}"))
}

fn phiscope(arguments: &str, input: &str) -> String {
    String::from_utf8(run(env!("CARGO_BIN_EXE_phiscope"), arguments, input.as_bytes()).stdout).unwrap()
}

fn clang(flags: &str) -> Output {
    let output = run("clang-22", &format!("-g -S -x c++ - -o - {flags}"), SOURCE.as_bytes());
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output
}

fn log(flags: &str) -> String {
    let log = String::from_utf8(clang(&format!("-O2 -mllvm {flags}")).stderr).unwrap();
    assert!(log.contains("*** IR Dump"));
    log
}

#[test]
#[ignore = "needs LLVM"]
fn real_logs_are_clean() {
    for flags in ["-print-after-all", "-print-changed", "-print-before-all -mllvm -print-module-scope"] {
        assert_eq!(phiscope("check --format short -", &log(flags)), "", "{flags}");
    }
}

#[test]
#[ignore = "needs LLVM"]
fn a_lasting_fault_names_its_pass_once() {
    let log = log("-print-after-all");
    let (sound, rest) = log.split_at(log.find("IR Dump After GVNPass on _Z4walk").unwrap());
    let report = phiscope("check --format short -", &(sound.to_owned() + &rest.replace("  ret i64", "  ret void ;")));
    assert!(report.lines().count() == 1 && report.contains("first seen after GVNPass"), "{report}");
}

#[test]
#[ignore = "needs LLVM"]
fn a_pasted_function_becomes_a_module() {
    for level in ["-O0", "-O2"] {
        let module = String::from_utf8(clang(&format!("-emit-llvm {level}")).stdout).unwrap();
        let function = &module[module.find("define linkonce_odr").unwrap()..];
        let function = &function[..function.find("\n}\n").unwrap() + 3];
        assert_eq!(phiscope("check --fragment --format short -", function), "");
        assert!(!run("llvm-as-22", "--disable-output", function.as_bytes()).status.success());

        let fixed = phiscope("check --fix --unsafe-fixes -", function);
        let verdict = run("llvm-as-22", "--disable-output", fixed.as_bytes());
        assert!(fixed.contains("@_Z4walk") && verdict.status.success(), "{fixed}\n{verdict:?}");
    }
}
