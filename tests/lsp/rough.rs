//! Clients that break the rules, and text that is half typed.

use serde_json::{Value, json};

use crate::client::Server;
use crate::document::Document;
use crate::{BACK_EDGE, MODULE, SUM, bril, without_back_edge};

fn assert_still_serves(server: &Server) {
    assert_eq!(server.open(&without_back_edge()).codes(), ["phi-missing-incoming"]);
}

fn error_code(server: &Server, method: &str, params: Value) -> Value {
    server.response(server.begin(method, params))["error"]["code"].take()
}

#[test]
fn it_leaves_on_exit_and_says_whether_shutdown_came_first() {
    let polite = Server::start();
    assert_eq!(polite.request("shutdown", Value::Null), Value::Null);
    assert_eq!(error_code(&polite, "workspace/symbol", json!({ "query": "" })), -32600);
    polite.notify("exit", Value::Null);
    assert_eq!(polite.status().code(), Some(0));
    let abrupt = Server::start();
    abrupt.notify("exit", Value::Null);
    assert_eq!(abrupt.status().code(), Some(1));
}

#[test]
fn it_leaves_when_its_input_closes() {
    let server = Server::start();
    server.open(SUM);
    server.close_input();
    assert_eq!(server.status().code(), Some(1));
}

#[test]
fn it_leaves_when_the_editor_dies_with_the_input_still_open() {
    for is_named_by_flag in [true, false] {
        // Any process that waits will do for an editor.
        let editor = Server::uninitialized();
        let flag = format!("--clientProcessId={}", editor.process_id());
        let server = if is_named_by_flag { Server::with_flags(&["--stdio", &flag]) } else { Server::uninitialized() };
        let process = (!is_named_by_flag).then(|| editor.process_id());
        server.request("initialize", json!({ "capabilities": {}, "processId": process }));
        assert_still_serves(&server);
        drop(editor);
        assert_eq!(server.status().code(), Some(1));
    }
}

#[test]
fn it_stays_for_an_editor_that_it_cannot_see() {
    let server = Server::uninitialized();
    server.request("initialize", json!({ "capabilities": {}, "processId": i32::MAX }));
    assert_still_serves(&server);
}

#[test]
fn a_command_may_be_cancelled_while_its_edit_is_being_applied() {
    let server = Server::with(json!({}), Value::Null);
    let command = server.open(&without_back_edge()).actions_at("= p|hi")[0].take();
    let id = server.begin("workspace/executeCommand", command);
    let asked = server.receive(|message| message["method"] == "workspace/applyEdit");
    server.notify("$/cancelRequest", json!({ "id": id }));
    assert_eq!(server.response(id)["error"]["code"], -32800);
    server.send(json!({ "id": asked["id"], "result": { "applied": true } }));
    assert_still_serves(&server);
}

#[test]
fn what_is_no_message_gets_an_error() {
    let server = Server::start();
    let deep = "[".repeat(100_000);
    for (body, code) in [
        ("{\"id\": ", -32700),
        ("", -32700),
        (&deep, -32700),
        ("[]", -32600),
        ("{\"id\": {}, \"method\": \"x\"}", -32600),
    ] {
        server.send_bytes(body.as_bytes());
        assert_eq!(server.receive(|message| message["id"].is_null())["error"]["code"], code);
    }
    assert_still_serves(&server);
}

#[test]
fn every_request_is_answered() {
    assert_eq!(error_code(&Server::uninitialized(), "workspace/symbol", json!({ "query": "" })), -32002);
    let server = Server::start();
    assert_eq!(error_code(&server, "no/such/method", json!({})), -32601);
    assert_eq!(error_code(&server, "$/nor/this", Value::Null), -32601);
    assert_eq!(error_code(&server, "textDocument/hover", json!({ "position": 7 })), -32602);
    let never = json!({ "uri": "untitled:never", "version": 1 });
    server.notify("textDocument/didChange", json!({ "textDocument": never, "contentChanges": [{ "text": "" }] }));
    server.notify("textDocument/didClose", json!({ "textDocument": never }));
    server.notify("$/cancelRequest", json!({ "id": 9999 }));
    assert_eq!(server.request("textDocument/documentSymbol", json!({ "textDocument": never })), Value::Null);
    assert_still_serves(&server);
}

#[test]
fn bytes_and_surrogates_that_are_no_text_keep_their_length() {
    let server = Server::start();
    let start = br#"{"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {"textDocument":
        {"uri": "untitled:odd", "languageId": "llvm", "version": 1, "text": "@\"\ud83d"#;
    server.send_bytes(&[start, &b"\xE9"[..], br#"\" = global ptr @gone"}}}"#].concat());
    let found = server.notification("textDocument/publishDiagnostics")["diagnostics"].take();
    assert_eq!(found[0]["range"]["start"]["character"], 19);
}

#[test]
fn an_edit_may_cut_a_surrogate_pair_in_two() {
    let server = Server::start();
    let mut document = server.open("@\"😀😀\" = global ptr @gone");
    let [start, end] = [3, 5].map(|column| json!({ "line": 0, "character": column }));
    document.send_change(json!({ "range": { "start": start, "end": end }, "text": "" }));
    assert_eq!(document.diagnostics()[0]["range"]["start"]["character"], 19);
}

#[test]
fn a_position_past_the_end_is_the_end() {
    let server = Server::start();
    let mut document = server.open(SUM);
    let [wide, far] = [0, 9999].map(|line| json!({ "line": line, "character": 9999 }));
    assert_eq!(document.ask("hover", json!({ "position": far })), Value::Null);
    document.send_change(json!({ "range": { "start": wide, "end": wide }, "text": " more" }));
    document.send_change(json!({ "range": { "start": far, "end": far }, "text": "@p = global ptr @gone" }));
    assert_eq!(document.diagnostics()[0]["range"]["start"], json!({ "line": 22, "character": 16 }));
}

#[test]
fn a_burst_of_edits_stays_in_order_and_each_request_in_it_is_answered() {
    let server = Server::start();
    let mut document = server.open(SUM);
    let mut requests = Vec::new();
    for round in 0..300 {
        document.replace(BACK_EDGE, "");
        requests
            .push(server.begin("textDocument/hover", document.params(json!({ "position": document.at("= p|hi") }))));
        if round % 2 == 0 {
            server.notify("$/cancelRequest", json!({ "id": requests.last() }));
        }
        document.replace("%entry ]", &format!("%entry ]{BACK_EDGE}"));
    }
    for response in requests.into_iter().map(|id| server.response(id)) {
        let is_overtaken = [-32800, -32801].iter().any(|&code| response["error"]["code"] == code);
        assert!(is_overtaken || response["result"].to_string().contains("no value"), "{response}");
    }
    assert_eq!(document.diagnostics(), json!([]));
}

/// A panic would fail the request, and a range that is no range would fail `text_of`.
fn ask_everything(server: &Server, document: &Document<'_>, offset: usize) {
    let at = document.position(offset);
    let whole = document.whole();
    for method in ["hover", "definition", "completion", "signatureHelp", "prepareRename", "prepareCallHierarchy"] {
        document.ask(method, json!({ "position": at }));
    }
    document.places(&document.ask("documentHighlight", json!({ "position": at })));
    for method in ["documentSymbol", "foldingRange", "semanticTokens/full", "inlayHint", "selectionRange"] {
        document.ask(method, json!({ "range": whole, "positions": [at] }));
    }
    document.ask("codeAction", json!({ "range": { "start": at, "end": at }, "context": { "diagnostics": [] } }));
    server.request("phiscope/graph", document.params(json!({ "position": at })));
    let letters = |text: &str| text.split_whitespace().collect::<String>();
    assert_eq!(letters(&document.formatted()), letters(&document.text));
    assert!(!document.codes().contains(&"internal-error".to_owned()), "{}", document.text);
}

#[test]
fn every_request_works_wherever_a_line_or_the_text_breaks_off() {
    let server = Server::start();
    let mut random = fastrand::Rng::with_seed(2);
    for (language, text) in [("llvm", SUM), ("llvm", MODULE), ("bril", bril::COUNT)] {
        for _ in 0..60 {
            let end = text.floor_char_boundary(random.usize(..text.len()));
            let rest = if random.bool() { &text[end + text[end..].find('\n').unwrap()..] } else { "" };
            let uri = format!("untitled:{}", server.next_id());
            ask_everything(&server, &server.open_as(&uri, language, &format!("{}{rest}", &text[..end])), end);
        }
    }
}
