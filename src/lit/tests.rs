//! Scripts, and what they run. A line here is one comment of a test.

use super::{FileChecks, Output, Script, flows};

fn script(lines: &str) -> Script {
    Script::of(lines.lines().map(|line| format!("; {line}\r\n")).collect::<String>().as_bytes()).unwrap()
}

#[test]
fn each_call_of_filecheck_has_its_prefixes() {
    for (lines, expected) in [
        ("RUN: FileCheck %s --check-prefixes=A,\\\nRUN:B", "A,B"),
        ("RUN: FileCheck %s -check-prefix \\  \nREQUIRES: x\nRUN:   A", "A"),
        ("RUN: FileCheck %s < %t; FileCheck %s --check-prefix=B<%t&&FileCheck %s -check-prefix C", "CHECK B C"),
        ("RUN: FileCheck %s --implicit-check-not='{{a|b}}' --check-prefix=A", "A"),
        ("RUN: FileCheck %s --implicit-check-not \"a;\\\"|\" --check-prefixes='A,B'", "A,B"),
        ("RUN: grep 'a | FileCheck --check-prefix=A' %s", ""),
        ("RUN: opt %S/filecheck/a.ll -o %t.filecheck | env A=b not /bin/FileCheck-22 %s --check-prefix=A", "A"),
        ("RUN: (opt %s | FileCheck %s --check-prefix=A)", "A"),
        (
            "RUN: FileCheck %s\nEND. of the first\nRUN: FileCheck %s -check-prefix A\nEND.\nRUN: FileCheck %s -check-prefix B",
            "CHECK A",
        ),
        ("XFAIL: RUN: FileCheck %s\nCOM: RUN: FileCheck %s -check-prefix A", "A"),
        ("RUN: FileCheck %s %if x86 %{ -check-prefix A %} %else %{ %if y %{ -check-prefix B %} %}", "A CHECK"),
        (
            "DEFINE: %{p} = A\nDEFINE: %{c} = FileCheck %s \\\nDEFINE: -check-prefix %{p}\nRUN: %{c}\nREDEFINE: %{p} = B\nRUN: %{c}",
            "A B",
        ),
    ] {
        let calls = FileChecks::of(&script(lines)).calls;
        assert_eq!(calls.iter().map(|call| call.prefixes.join(",")).collect::<Vec<_>>().join(" "), expected, "{lines}");
    }
}

#[test]
fn only_what_cannot_be_expanded_may_hide_a_prefix() {
    for (line, is_complete) in [
        ("opt %S/filecheck/a.ll -o %t.check | FileCheck %s", true),
        ("%opt %s | %FileCheck %s", true),
        ("opt %s", true),
        ("%{run} %s", false),
        ("opt %s | %check_all %s", false),
        ("opt %s | FileCheck %s %flags", false),
        ("opt %s | FileCheck %s --check-prefix=CHECK-%target", false),
        ("sh -c 'opt %s | FileCheck %s'", false),
        ("true", false),
        ("opt %s | python3 -m filecheck %s", false),
    ] {
        assert_eq!(FileChecks::of(&script(&format!("RUN: {line}"))).is_complete, is_complete, "{line}");
    }
}

#[test]
fn definitions_that_name_themselves_end() {
    let found = script("DEFINE: %{a} = %{a} %{a} %{a} %{a} %{a} %{a} %{a} %{a} %{a}\nRUN: FileCheck %s %{a}");
    assert!(found.commands[0].arguments.len() < 50_000 && !FileChecks::of(&found).is_complete);
}

#[test]
fn a_test_may_be_wrong_on_purpose() {
    for (lines, expects_failure) in [
        ("RUN: not llvm-as %s", true),
        ("RUN: opt %s\nRUN: env A=b \\\nRUN: %not --crash opt %s", true),
        ("RUN: true && ! opt %s", true),
        ("RUN: opt %s || true", true),
        ("RUN: llvm-as -disable-verify %s", true),
        ("RUN: llvm-as %s 2>&1 | FileCheck %s", true),
        ("DEFINE: %{as} = not llvm-as\nRUN: %{as} %s", true),
        ("XFAIL: *\nRUN: opt %s", true),
        ("RUN: sh -c 'not llvm-as %s'", true),
        ("RUN: env -u A not llvm-as %s", true),
        ("RUN: %not_crash llvm-as %s", true),
        ("RUN: if llvm-as %s; then true; fi", true),
        ("RUN: llvm-as %s; test $? -eq 1", true),
        ("RUN: llvm-as %s && exit 1", true),
        ("RUN: clang -disable-llvm-verifier %s", true),
        ("RUN: true\nRUN not llvm-as %s", true),
        ("RUN: opt -S %s 2>/dev/null | not grep 'not this' | FileCheck %s --implicit-check-not not", false),
        ("RUN: opt %s\nEND.\nRUN: not opt %s", false),
    ] {
        assert_eq!(super::expects_failure(lines.as_bytes()), expects_failure, "{lines}");
    }
}

#[test]
fn text_is_followed_through_pipes_and_files() {
    for (lines, output, source) in [
        ("RUN: llvm-as %s -o %t.bc\nRUN: llvm-dis < %t.bc | sed 's/a/b/' | FileCheck %s", Output::Ir, "%s"),
        ("RUN: opt -S %t/a.ll | llc -o %t.s\nRUN: FileCheck %s --input-file=%t.s", Output::Assembly, "%t/a.ll"),
        ("RUN: opt -disable-output %s 2> %t; FileCheck %s < %t", Output::Report, "%s"),
        ("RUN: llc -stop-after=isel < %s.bc | FileCheck %s", Output::Report, "%s.bc"),
        ("RUN: lli %s | FileCheck %s", Output::Result, "%s"),
    ] {
        let script = script(lines);
        let given = flows(&script).pop().unwrap();
        assert_eq!((given.output, Vec::from_iter(given.sources)), (output, vec![source]), "{lines}");
    }
}
