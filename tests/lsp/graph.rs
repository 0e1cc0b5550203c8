//! The `phiscope/graph` request.

use serde_json::{Value, json};

use crate::client::{Server, list, strings};
use crate::document::Document;
use crate::{SUM, without_back_edge};

pub fn graph(server: &Server, document: &Document<'_>, needle: &str, mut params: Value) -> Value {
    params["position"] = document.at(needle);
    server.request("phiscope/graph", document.params(params))
}

pub fn ends(edges: &Value) -> Value {
    list(edges).iter().map(|edge| json!([edge["from"], edge["to"]])).collect()
}

#[test]
fn it_has_blocks_edges_and_the_edge_that_a_phi_lacks() {
    let server = Server::start();
    let document = server.open(&without_back_edge());
    let graph = graph(&server, &document, "%do|ne =", json!({ "view": "cfg" }));
    assert_eq!([&graph["function"], &graph["totalBlocks"], &graph["focus"]], [&json!("@sum"), &json!(4), &json!(1)]);
    let mut latch = graph["blocks"][2].clone();
    assert_eq!(document.text_of(&latch["selectionRange"].take()), "latch");
    assert!(document.text_of(&latch["range"].take()).ends_with("br label %head"));
    let expected = json!({
        "id": 2, "name": "%latch", "range": null, "selectionRange": null, "moreLines": 0, "reachable": true,
        "lines": ["%\"größer 😀\" = add nsw i32 %total, 3", "br label %head"], "loopDepth": 1, "loopHeader": false, "idom": 1,
    });
    assert_eq!(latch, expected);
    let edges = json!([
        { "from": 0, "to": 1, "label": "", "back": false, "values": [{ "phi": "%total", "value": "%start" }] },
        { "from": 1, "to": 3, "label": "true", "back": false, "values": [] },
        { "from": 1, "to": 2, "label": "false", "back": false, "values": [] },
        { "from": 2, "to": 1, "label": "", "back": true, "values": [{ "phi": "%total", "value": null }] },
    ]);
    assert_eq!(graph["edges"], edges);
    let problem = &graph["problems"][0];
    assert_eq!(
        [&problem["severity"], &problem["blocks"], &ends(&problem["edges"])],
        [&json!("error"), &json!([1]), &json!([[2, 1]])]
    );
}

#[test]
fn cases_and_unwinding_label_their_edges() {
    let server = Server::start();
    let text = "define void @f(i8 %x) {\n  switch i8 %x, label %a [ i8 3, label %gone  i8 -1, label %a ]\n\
                a:\n  invoke void @f(i8 0) to label %a unwind label %b\nb:\n  unreachable\n}\n";
    let graph = graph(&server, &server.open(text), "@|f", json!({}));
    assert_eq!(strings(&graph["edges"], "/label"), ["default", "i8 -1", "", "unwind"]);
    assert_eq!(graph["focus"], Value::Null);
}

#[test]
fn it_can_be_the_dominator_tree_or_a_neighbourhood() {
    let server = Server::start();
    let document = server.open(SUM);
    let tree = graph(&server, &document, "@s|um", json!({ "view": "dominators" }));
    assert_eq!(ends(&tree["edges"]), json!([[0, 1], [1, 2], [1, 3]]));
    let near = graph(&server, &document, "\nex|it:", json!({ "view": "cfg", "maxBlocks": 2 }));
    assert_eq!(
        (strings(&near["blocks"], "/name").join(" "), ends(&near["edges"])),
        ("%head %exit".to_owned(), json!([[1, 3]]))
    );
    assert_eq!(graph(&server, &document, "@li|mit =", json!({})), Value::Null);
}
