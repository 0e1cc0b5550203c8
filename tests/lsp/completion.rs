//! Completion and signature help.

use serde_json::{Value, json};

use crate::client::Server;
use crate::{BACK_EDGE, MODULE, SUM};

/// What is offered once `old` in [`SUM`] has become `new`, in which `|` is the cursor.
fn offered(server: &Server, old: &str, new: &str) -> Vec<String> {
    assert!(SUM.contains(old));
    server.open(&SUM.replacen(old, &new.replace('|', ""), 1)).completions(new)
}

#[test]
fn values_dominate_the_cursor_and_those_of_the_right_type_come_first() {
    let server = Server::start();
    assert_eq!(
        offered(&server, "exit:\n  ret i32 %total", "exit:\n  ret i32 %|"),
        ["%total", "%bound", "%start", "%done"]
    );
    assert_eq!(offered(&server, "br i1 %done,", "br i1 %d|,")[0], "%done");
    assert_eq!(offered(&server, "%total, %bound", "%total, |")[..4], ["%total", "%bound", "%start", "poison"]);
    assert_eq!(offered(&server, "@sum(i32 1)", "@sum(i32 %|)"), [""; 0]);
}

#[test]
fn a_phi_reads_at_the_end_of_the_predecessor() {
    let server = Server::start();
    let mut on_entry = offered(&server, "[ %start, %entry", "[ %|, %entry");
    on_entry.retain(|label| label.starts_with('%'));
    assert_eq!(on_entry, ["%start", "%bound"]);
    assert_eq!(offered(&server, BACK_EDGE, ", [ %|, %latch ]")[0], "%\"größer 😀\"");
}

#[test]
fn a_phi_is_offered_the_predecessors_that_it_lacks() {
    let server = Server::start();
    assert_eq!(offered(&server, "😀\", %latch ]", "😀\", %| ]"), ["%latch"]);
    assert_eq!(offered(&server, "%start, %entry ]", "%start, | ]"), ["%entry"]);
    assert_eq!(offered(&server, &format!("%entry ]{BACK_EDGE}"), "%entry ]|"), [", [ …, %latch ]"]);
    let whole = "i32 [ …, %entry ], [ …, %latch ]".to_owned();
    assert!(offered(&server, "%done =", "%new = phi i32|\n  %done =").contains(&whole));
}

#[test]
fn a_new_phi_gets_an_entry_for_each_edge() {
    let text = "define void @f(i8 %x) {\n\"a$\":\n  switch i8 %x, label %b [ i8 0, label %b  i8 1, label %c ]\n\
                c:\n  br label %b\nb:\n  %p = phi i32 \n  ret void\n}\n";
    let inserted =
        |server: Server| server.open(text).ask_at("completion", "phi i32 |")["items"][0]["textEdit"]["newText"].take();
    assert_eq!(inserted(Server::start()), "[ ${1:0}, %a\\$ ], [ ${1:0}, %a\\$ ], [ ${2:0}, %c ]");
    assert_eq!(inserted(Server::with(json!({}), Value::Null)), "[ 0, %a$ ], [ 0, %a$ ], [ 0, %c ]");
}

#[test]
fn an_unfinished_phi_is_offered_its_likeliest_value_with_the_reason() {
    let text = "define void @f(i32 %n) {\nentry:\n  br label %loop\nloop:\n  %i = phi i32 [ 0, %entry ], [ \n\
                %next = add i32 %i, 1\n  %square = mul i32 %n, %n\n  call void @f(i32 %square)\n  br label %loop\n}\n";
    let first = Server::start().open(text).ask_at("completion", "%entry ], [ |")["items"][0].take();
    assert_eq!(first["label"], "%next");
    assert!(first["detail"].as_str().unwrap().contains("unused"), "{first}");
}

#[test]
fn each_place_has_its_own_words() {
    let server = Server::start();
    for (new, wanted, unwanted) in [
        ("%bound = lo|", "load", "store"),
        ("sto|", "store", "i32"),
        ("%bound = load |", "i32", "%start"),
        ("%bound = load i32, ptr @|", "@limit", "null"),
        ("%bound = icmp |", "slt", "i32"),
        ("%bound = zext i32 %start to |", "i64", "%start"),
        ("%bound = call i32 @|", "@main", "@limit"),
        ("%bound = call i32 @llvm.sm|", "@llvm.smax", "@llvm.abs"),
        ("br label %|", "%exit", "%entry"),
        ("switch i32 0, label %exit [\n    i32 1, label |", "%latch", "%start"),
        ("store ptr blockaddress(@sum, %|", "%exit", "%start"),
    ] {
        let labels = offered(&server, "%bound = load i32, ptr @limit", new);
        assert!(labels.iter().any(|it| it == wanted) && labels.iter().all(|it| it != unwanted), "{new}: {labels:?}");
    }
    assert_eq!(offered(&server, "; naïve", "; ret i32 %|"), [""; 0]);
    assert_eq!(offered(&server, "define i32 @main", "de|\ndefine i32 @main")[..2], ["define", "declare"]);
}

#[test]
fn intrinsics_are_those_of_the_modules_target() {
    let server = Server::start();
    let offers = |triple: &str, typed: &str, name: &str| {
        let text = format!("{triple}\ndefine void @f() {{\n  call void {typed}\n  ret void\n}}\n");
        server.open(&text).completions(&format!("call void {typed}|")).iter().any(|label| label == name)
    };
    let x86 = "target triple = \"x86_64-pc-linux-gnu\"";
    assert!(offers(x86, "@llvm.pause", "@llvm.x86.sse2.pause"));
    assert!(offers(x86, "@llvm.tra", "@llvm.trap"));
    assert!(!offers(x86, "@llvm.aarch64.hin", "@llvm.aarch64.hint"));
    assert!(!offers("", "@llvm.pause", "@llvm.x86.sse2.pause"));
    assert!(offers("", "@llvm.aarch64.hin", "@llvm.aarch64.hint"));
}

#[test]
fn a_targets_intrinsic_has_signature_help_and_a_hover() {
    let server = Server::start();
    let document = server.open("define void @f() {\n  call i32 @llvm.x86.sse41.dpps()\n  ret void\n}\n");
    let signature = "llvm.x86.sse41.dpps(<4 x float>, <4 x float>, immarg i8) -> <4 x float>";
    assert_eq!(document.ask_at("signatureHelp", "dpps(|")["signatures"][0]["label"], format!("@{signature}"));
    assert!(document.hover("dp|ps").contains(signature));
}

#[test]
fn module_level_names_are_offered_by_their_sigil() {
    let server = Server::start();
    let document = server.open(MODULE);
    assert_eq!(document.completions("alloca %|pair"), ["%pair"]);
    assert_eq!(document.completions(") #|0"), ["#0"]);
    let fields = server.open("!0 = !DILocation(line: 1, )").completions("1, |");
    assert_eq!(fields[..2], ["column:", "scope:"]);
    assert!(document.completions("!dbg !|5").contains(&"!4".to_owned()));
}

#[test]
fn of_many_names_the_best_matches_are_given() {
    let server = Server::start();
    let globals: String = (0..1000).map(|n| format!("@g{n} = global i8 0\n")).collect();
    let list = server.open(&format!("{globals}@p = global ptr @g99\n")).ask_at("completion", "ptr @g99|");
    assert_eq!((&list["isIncomplete"], &list["items"][1]["label"]), (&json!(true), &json!("@g990")));
}

#[test]
fn signature_help_follows_the_argument() {
    let server = Server::start();
    let text = "declare dso_local i32 @printf(ptr noundef, ...) nounwind\n\
                define void @f() {\n  call i32 (ptr, ...) @printf(ptr null, { i8, i8 } { i8 1, i8 2 }, i8 \n}\n";
    let document = server.open(text);
    let help = document.ask_at("signatureHelp", "@printf(ptr nu|ll");
    assert_eq!(
        (&help["signatures"][0]["label"], &help["activeParameter"]),
        (&json!("i32 @printf(ptr noundef, ...)"), &json!(0))
    );
    assert_eq!(document.ask_at("signatureHelp", "}, i8 |")["activeParameter"], 1);
    assert_eq!(document.ask_at("signatureHelp", "i32 (ptr,| "), Value::Null);
    let intrinsic = server.open(MODULE).ask_at("signatureHelp", "(i32 %w, |");
    assert_eq!(intrinsic["signatures"][0]["parameters"], json!([{ "label": "T" }, { "label": "T" }]));
}
