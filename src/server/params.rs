//! Brings a request's parameters into the form that tower-lsp insists on.
//!
//! Its types refuse a whole request for one value that a later version of the protocol added, even
//! in a field that the server never reads.

use serde_json::{Value, json};

pub fn mended(method: &str, mut params: Value) -> Option<Value> {
    match method {
        "shutdown" | "exit" => None,
        "initialized" => Some(json!({})),
        // The one field that takes any JSON carries all the others past the types.
        "initialize" => Some(json!({ "capabilities": {}, "initializationOptions": params })),
        "textDocument/codeAction" => {
            // These may come from any other server, and only their places matter.
            let diagnostics = params.pointer_mut("/context/diagnostics").and_then(Value::as_array_mut);
            for diagnostic in diagnostics.into_iter().flatten() {
                *diagnostic = json!({ "range": diagnostic["range"], "message": "" });
            }
            Some(params)
        }
        _ => Some(params),
    }
}
