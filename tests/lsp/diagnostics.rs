//! Diagnostics, pushed and pulled, and the edits that change them.

use serde_json::{Value, json};

use crate::client::{Server, list, strings};
use crate::{BACK_EDGE, SUM, without_back_edge};

#[test]
fn they_follow_edits_and_go_on_close() {
    let server = Server::start();
    let mut document = server.open(SUM);
    assert_eq!(document.diagnostics(), json!([]));
    document.replace(BACK_EDGE, "");
    let found = document.diagnostics();
    assert_eq!(strings(&found, "/code"), ["phi-missing-incoming"]);
    assert_eq!(document.places(&found), ["9:%total = phi i32 [ %start, %entry ]"]);
    assert_eq!(found[0]["relatedInformation"][0]["location"]["uri"], document.uri);
    document.notify("didClose");
    assert_eq!(server.notification("textDocument/publishDiagnostics")["diagnostics"], json!([]));
}

#[test]
fn a_change_may_carry_the_whole_text() {
    let server = Server::start();
    let mut document = server.open(SUM);
    document.send_change(json!({ "text": without_back_edge() }));
    assert_eq!(document.codes(), ["phi-missing-incoming"]);
}

#[test]
fn after_any_edits_they_are_those_of_a_fresh_start() {
    const PIECES: [&str; 10] = ["\"", "{", "}", "\n", ";", "😀", "/*", "%", "define ", ""];
    let server = Server::start();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..10 {
        let mut document = server.open(SUM);
        for _ in 0..15 {
            let start = document.text.floor_char_boundary(random.usize(..document.text.len()));
            let end = document.text.floor_char_boundary(start + random.usize(..6));
            document.edit(start..end, PIECES[random.usize(..PIECES.len())]);
            let [edited, fresh] =
                [&document, &server.open(&document.text)].map(|it| it.diagnostics().to_string().replace(&it.uri, ""));
            assert_eq!(edited, fresh, "{}", document.text);
        }
    }
}

#[test]
fn an_unreachable_block_is_faded() {
    let server = Server::start();
    let found = server.open("define void @f() {\n  ret void\ndead:\n  ret void\n}\n").diagnostics();
    assert_eq!((&found[0]["severity"], &found[0]["tags"]), (&json!(4), &json!([1])));
}

#[test]
fn a_flood_ends_with_a_count_of_the_rest() {
    let server = Server::start();
    let text: String = (0..1200).map(|n| format!("define i32 @f{n}() {{\n  ret i32 %missing\n}}\n")).collect();
    let found = server.open(&text).diagnostics();
    assert_eq!(list(&found).len(), 1000);
    assert_eq!(found[999]["message"], "201 more diagnostics are not shown");
}

#[test]
fn a_client_that_pulls_is_told_when_to_pull_again() {
    let pulls =
        json!({ "textDocument": { "diagnostic": {} }, "workspace": { "diagnostics": { "refreshSupport": true } } });
    let server = Server::with(pulls, Value::Null);
    assert!(server.offered["diagnosticProvider"].is_object());
    let document = server.open(&without_back_edge());
    let report = document.ask("diagnostic", json!({}));
    assert_eq!(strings(&report["items"], "/code"), ["phi-missing-incoming"]);
    assert!(report["items"][0]["relatedInformation"].is_null());

    let settings = json!({ "phiscope": { "rules": { "phi-missing-incoming": "allow" } } });
    server.notify("workspace/didChangeConfiguration", json!({ "settings": settings }));
    server.grant("workspace/diagnostic/refresh", Value::Null);
    assert_eq!(document.ask("diagnostic", json!({})), json!({ "kind": "full", "items": [] }));
}

#[test]
fn columns_are_bytes_if_the_client_can_count_those() {
    let server = Server::with(json!({ "general": { "positionEncodings": ["utf-16", "utf-8"] } }), Value::Null);
    assert_eq!(server.offered["positionEncoding"], "utf-8");
    let mut document = server.open("@\"é😀\" = global ptr @gone\n");
    let range = document.diagnostics()[0]["range"].take();
    assert_eq!(range["start"]["character"], 23);
    document.send_change(json!({ "range": range, "text": "null" }));
    assert_eq!(document.diagnostics(), json!([]));
}

#[test]
fn the_first_check_of_a_large_document_shows_progress() {
    let server = Server::with(json!({ "window": { "workDoneProgress": true } }), Value::Null);
    server.open(&format!(";{}\n{SUM}", " ".repeat(3 << 20)));
    let token = server.grant("window/workDoneProgress/create", Value::Null)["token"].take();
    for kind in ["begin", "end"] {
        let progress = server.notification("$/progress");
        assert_eq!((&progress["token"], &progress["value"]["kind"]), (&token, &json!(kind)));
    }
}
