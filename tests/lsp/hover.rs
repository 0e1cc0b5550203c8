//! Hovers.

use serde_json::{Value, json};

use crate::client::Server;
use crate::{MODULE, SUM, without_back_edge};

#[track_caller]
fn assert_says(hover: &str, parts: &[&str]) {
    for part in parts {
        assert!(hover.contains(part), "no {part:?} in:\n{hover}");
    }
}

#[test]
fn a_block_shows_its_edges_dominance_loop_and_live_values() {
    let server = Server::with(json!({}), Value::Null);
    let document = server.open(SUM);
    let head = "head:\n\nPredecessors: %entry, %latch\nSuccessors: %exit (true), %latch (false)\n\
                Immediate dominator: %entry\nDominance frontier: %head\nLoop: header, at depth 1\nLive in: %bound";
    assert_eq!(document.hover("\nhe|ad:"), head);
    assert_says(&document.hover("label %la|tch"), &["Loop: headed by %head, at depth 1", "Live in: %bound, %total"]);
    assert_says(&document.hover("\nentry|:"), &["Predecessors: none", "Live in: %start"]);
}

#[test]
fn a_value_shows_its_definition_type_and_uses() {
    let server = Server::start();
    let document = server.open(SUM);
    let parts = ["```llvm\n%done = icmp sgt i32 %total, %bound\n```", "Type: `i1`", "Used once, in `%head`"];
    assert_says(&document.hover("br i1 %done|,"), &parts);
    assert_says(&document.hover("[ |%start"), &["Type: `i32`", "Parameter of `@sum`"]);
}

#[test]
fn a_phi_shows_its_value_on_each_edge() {
    let server = Server::start();
    let edges = ["From `%entry`: `%start`", "From `%latch` (back edge): `%\"größer 😀\"`"];
    assert_says(&server.open(SUM).hover("%to|tal = phi"), &edges);
    assert_says(&server.open(&without_back_edge()).hover("= p|hi"), &["(back edge): no value", "LangRef.html#i-phi"]);
}

#[test]
fn symbols_show_what_they_hold() {
    let server = Server::start();
    let document = server.open(MODULE);
    let function = ["define i32 @_ZN3geo4areaEii(i32 noundef %w, i32 %h) #0 comdat !dbg !3\n", "`geo::area(int, int)`"];
    assert_says(&document.hover("blockaddress(@_Z|N"), &function);
    assert_says(&document.hover(") #|0"), &["attributes #0 = { nounwind }"]);
    assert_says(&document.hover("alloca %pa|ir"), &["type { i32, i32 }"]);
    assert_says(
        &document.hover("!dbg !|5"),
        &["!DILocation(line: 12", "!4 = distinct !DILexicalBlock", "(new).cc#L12>)"],
    );
}

#[test]
fn words_of_the_language_are_explained() {
    let server = Server::start();
    let document = server.open(MODULE);
    assert_says(&document.hover("all|oca"), &["[LangRef](https://llvm.org/docs/LangRef.html#i-alloca)"]);
    assert_says(&document.hover("nou|ndef"), &["poison"]);
    assert_says(&document.hover("@llvm.sm|ax"), &["llvm.smax(T, T) -> T:int", "LangRef"]);
    assert_says(&server.open(SUM).hover("add n|sw"), &["#i-add"]);
    assert_eq!(document.ask_at("hover", "\n|\ndefine"), Value::Null);
}

#[test]
fn a_name_cannot_break_out_of_its_code() {
    let server = Server::start();
    let document = server.open("define void @f() {\n\"```[x](y)\":\n  br label %b\nb:\n  ret void\n}\n");
    assert_says(&document.hover("\nb|:"), &["Predecessors: ```` %\"```[x](y)\" ````"]);
    assert_says(&document.hover("[|x]"), &["````llvm\n\"```[x](y)\":\n````"]);
}
