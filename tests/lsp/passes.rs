//! The requests for pass logs, and navigation within the dump of a loop.

use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::client::{Server, strings};
use crate::document::Document;
use crate::graph::graph;

const LOG: &str = "\
; *** IR Dump After LCSSAPass on _Z4spini ***
define void @_Z4spini(i32 %0) {
  br label %2

2:
  %3 = phi i32 [ 0, %1 ], [ %5, %2 ]
  %4 = mul i32 %0, 3
  %5 = add i32 %3, %4
  br label %2
}
; *** IR Dump After LICMPass on loop %<unnamed loop> in function _Z4spini ***

; Preheader:
  %2 = mul i32 %0, 3
  br label %3

; Loop:
3:
  %4 = phi i32 [ 0, %1 ], [ %5, %3 ]
  %5 = add i32 %4, %2
  br label %3
";

fn ask(server: &Server, document: &Document<'_>, method: &str, params: Value) -> Value {
    server.request(method, document.params(params))
}

#[test]
fn the_passes_follow_an_edit() {
    let server = Server::start();
    let mut document = server.open_as("untitled:passes", "log", LOG);
    let expected = json!({
        "id": 1, "line": 10, "pass": "LICMPass", "on": "loop %<unnamed loop> in function _Z4spini",
        "function": "_Z4spini", "demangled": "spin(int)", "changed": true, "suspects": [], "doubt": null,
        "changedFunctions": ["_Z4spini"], "summary": "1 instruction moved", "errors": [], "warnings": [], "cutOff": false,
        "isInput": false,
    });
    assert_eq!(ask(&server, &document, "phiscope/passes", json!({}))["passes"][1], expected);
    document.replace("%4, %2", "%4, <badref>");
    let error = &ask(&server, &document, "phiscope/passes", json!({}))["passes"][1]["errors"][0];
    assert_eq!(document.text_of(&error["range"]), "<badref>");
    assert_eq!(ask(&server, &document, "phiscope/passDiff", json!({ "id": 2 })), Value::Null);
    assert_eq!(ask(&server, &server.open("@g = global i8 0\n"), "phiscope/passes", json!({})), Value::Null);
}

#[test]
fn the_text_after_a_loop_pass_has_a_graph_with_its_changed_blocks() {
    let server = Server::start();
    let diff = ask(&server, &server.open(LOG), "phiscope/passDiff", json!({ "id": 1 }));
    let after = server.open(diff["after"].as_str().unwrap());
    assert_eq!(strings(&graph(&server, &after, "%5 = |add", json!({}))["blocks"], "/name"), ["%1", "%3"]);
    assert_eq!(diff["functions"][0]["changedBlocks"], json!(["%1", "%3"]));
    assert_eq!(after.codes(), [""; 0]);
}

#[test]
fn a_log_that_is_not_open_is_read_from_its_file() {
    let server = Server::start();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("passes.txt");
    let params = json!({ "textDocument": { "uri": Url::from_file_path(&file).unwrap() } });
    let refusal = server.response(server.begin("phiscope/passes", params.clone()));
    assert!(refusal["error"]["message"].as_str().unwrap().contains("passes.txt"));
    for copies in [1, 2] {
        std::fs::write(&file, LOG.repeat(copies)).unwrap();
        assert_eq!(strings(&server.request("phiscope/passes", params.clone())["passes"], "/pass").len(), 2 * copies);
    }
}

#[test]
fn names_lead_to_their_definitions_within_a_loop_s_dump() {
    let server = Server::start();
    let document = server.open(LOG);
    let line_of = |needle| document.ask_at("definition", needle)[0].to_string();
    assert!(line_of("%4, %|2").contains("\"line\":13"));
    assert!(line_of("[ %5, %|3 ]").contains("\"line\":17"));
    assert!(document.hover("%4, %|2").contains("mul i32 %0, 3"));
    let outline = document.ask("documentSymbol", json!({}));
    assert_eq!(strings(&outline[1]["children"], "/name"), ["%1", "%3"]);
    assert!(document.rename("%4, %|2", "product").unwrap_err().contains("out of sight"));
}
