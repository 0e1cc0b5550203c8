//! Outline, symbol search, call hierarchy, folding and selection.

use serde_json::{Value, json};

use crate::client::{Server, list, strings};
use crate::{MODULE, SUM};

#[test]
fn the_outline_nests_blocks_in_functions() {
    let server = Server::start();
    let outline = server.open(SUM).ask("documentSymbol", json!({}));
    assert_eq!(strings(&outline, "/name"), ["@limit", "@sum", "@main"]);
    assert_eq!(strings(&outline[1]["children"], "/name"), ["%entry", "%head", "%latch", "%exit"]);
    let outline = server.open(MODULE).ask("documentSymbol", json!({}));
    assert_eq!(strings(&outline, "/detail"), ["", "", "geo::area(int, int)"]);
}

#[test]
fn the_outline_is_flat_for_a_client_that_cannot_nest() {
    let server = Server::with(json!({}), Value::Null);
    let outline = server.open(SUM).ask("documentSymbol", json!({}));
    assert_eq!((&outline[2]["name"], &outline[2]["containerName"]), (&json!("%entry"), &json!("@sum")));
}

#[test]
fn symbols_are_searched_for_in_every_open_document() {
    let server = Server::start();
    let _open = [server.open(SUM), server.open(MODULE)];
    let found = |query| strings(&server.request("workspace/symbol", json!({ "query": query })), "/name");
    assert_eq!(found("LMT"), ["@limit"]);
    assert_eq!(found("geo::area"), ["geo::area(int, int)"]);
}

#[test]
fn calls_are_followed_both_ways_and_taking_an_address_is_none() {
    let server = Server::start();
    let document = server.open(&format!("{SUM}define ptr @address() {{\n  ret ptr @sum\n}}\n"));
    let item = document.ask_at("prepareCallHierarchy", "call i32 @s|um")[0].take();
    let callers = server.request("callHierarchy/incomingCalls", json!({ "item": item }));
    assert_eq!(strings(&callers, "/from/name"), ["@main"]);
    let callees = server.request("callHierarchy/outgoingCalls", json!({ "item": callers[0]["from"] }));
    assert_eq!(callees[0]["to"], item);
    assert_eq!(document.places(&callees[0]["fromRanges"]), ["20:@sum"]);
}

#[test]
fn functions_blocks_and_runs_of_items_fold() {
    let folds = |server: Server| -> Vec<Value> {
        let all = server.open(MODULE).ask("foldingRange", json!({}));
        list(&all).iter().map(|fold| json!([fold["startLine"], fold["endLine"]])).collect()
    };
    assert_eq!(json!(folds(Server::start())), json!([[5, 11], [6, 9], [10, 11], [16, 24]]));
    let limited = Server::with(json!({ "textDocument": { "foldingRange": { "rangeLimit": 2 } } }), Value::Null);
    assert_eq!(json!(folds(limited)), json!([[5, 11], [16, 24]]));
}

#[test]
fn a_selection_grows_through_operand_instruction_and_block() {
    let server = Server::start();
    let document = server.open(SUM);
    let ranges = document.ask("selectionRange", json!({ "positions": [document.at("ptr @li|mit")] }));
    let steps = std::iter::successors(ranges.get(0), |inner| inner.get("parent"));
    let texts: Vec<&str> = steps.map(|step| document.text_of(&step["range"])).collect();
    let block = "entry:\n  %bound = load i32, ptr @limit\n  br label %head";
    assert_eq!(texts[..4], ["@limit", "ptr @limit", "%bound = load i32, ptr @limit", block]);
    assert_eq!(texts.last(), Some(&SUM));
}
