//! What a client says of itself, and how the answers follow that.

use serde_json::{Value, json};

use crate::MODULE;
use crate::client::{Server, list};

#[test]
fn values_from_a_later_protocol_are_no_obstacle() {
    let server = Server::uninitialized();
    let capabilities = json!({
        "textDocument": {
            "foldingRange": { "foldingRangeKind": { "valueSet": ["comment", "brand-new"] }, "rangeLimit": 1 },
            "hover": { "contentFormat": ["asciidoc", "markdown"] },
            "codeAction": { "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } } },
        },
        "workspace": { "workspaceEdit": { "resourceOperations": ["link"], "failureHandling": "retry" } },
    });
    let params = json!({ "capabilities": capabilities, "trace": "compact", "rootUri": "", "processId": -1 });
    server.request("initialize", params);
    let document = server.open(&MODULE.replace("ret i32 %big", "ret i32 %bug"));
    assert_eq!(list(&document.ask("foldingRange", json!({}))).len(), 1);
    assert_eq!(document.ask_at("hover", "%sl|ot")["contents"]["kind"], "markdown");

    let range = json!({ "start": document.at("|%bug"), "end": document.at("%bug|") });
    let foreign = json!({ "range": range, "message": { "kind": "markdown", "value": "?" } });
    let actions = document.ask("codeAction", json!({ "range": range, "context": { "diagnostics": [foreign] } }));
    assert_eq!(document.after(&actions[0]["edit"]), MODULE);
}

#[test]
fn the_first_format_that_the_client_lists_is_used() {
    for formats in [["plaintext", "markdown"], ["markdown", "plaintext"]] {
        let server = Server::with(json!({ "textDocument": { "hover": { "contentFormat": formats } } }), Value::Null);
        assert_eq!(server.open(MODULE).ask_at("hover", "%sl|ot")["contents"]["kind"], formats[0]);
    }
}

#[test]
fn symbols_have_only_kinds_that_the_client_lists() {
    let kinds = |symbols: Value| list(&symbols).iter().map(|it| it["kind"].as_u64().unwrap()).collect::<Vec<_>>();
    let listing = |set: Vec<u64>| json!({ "symbolKind": { "valueSet": set } });
    let text = "%pair = type { i8 }\ndefine void @paired() {\nentry:\n  ret void\n}\n";
    for (in_outline, in_search, outline, search) in [
        ((1..=26).collect(), (1..=18).collect(), [23, 12, 20], [5, 12]),
        ((1..=18).collect(), (1..=26).collect(), [5, 12, 3], [23, 12]),
        (vec![13, 12], vec![12], [13, 12, 13], [12, 12]),
    ] {
        let capabilities = json!({
            "textDocument": { "documentSymbol": listing(in_outline) },
            "workspace": { "symbol": listing(in_search) },
        });
        let server = Server::with(capabilities, Value::Null);
        assert_eq!(kinds(server.open(text).ask("documentSymbol", json!({}))), outline);
        assert_eq!(kinds(server.request("workspace/symbol", json!({ "query": "pair" }))), search);
    }
}
