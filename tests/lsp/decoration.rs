//! Inlay hints and semantic tokens.

use serde_json::{Value, json};

use crate::client::{Server, list};
use crate::document::Document;
use crate::{MODULE, SUM};

/// The text with each hint in it, between `«` and `»`.
pub fn with_hints(document: &Document<'_>) -> String {
    let edit = |hint: &Value| {
        let label = hint["label"].as_str().or(hint["label"][0]["value"].as_str()).unwrap();
        json!({ "range": { "start": hint["position"], "end": hint["position"] }, "newText": format!("«{label}»") })
    };
    document.after(&list(&document.ask("inlayHint", json!({ "range": document.whole() }))).iter().map(edit).collect())
}

/// Each token as its text, a space and its type.
pub fn tokens(server: &Server, document: &Document<'_>, answer: &Value) -> Vec<String> {
    let types = &server.offered["semanticTokensProvider"]["legend"]["tokenTypes"];
    let numbers: Vec<u64> = list(&answer["data"]).iter().filter_map(Value::as_u64).collect();
    let mut line = 0;
    let mut column = 0;
    let token = |five: &[u64]| {
        line += five[0];
        column = if five[0] == 0 { column + five[1] } else { five[1] };
        let [start, end] = [column, column + five[2]].map(|column| json!({ "line": line, "character": column }));
        format!(
            "{} {}",
            document.text_of(&json!({ "start": start, "end": end })),
            types[five[3] as usize].as_str().unwrap()
        )
    };
    numbers.chunks(5).map(token).collect()
}

#[test]
fn labels_show_predecessors_and_loops() {
    let server = Server::start();
    assert!(with_hints(&server.open(SUM)).contains("\nhead:«← %entry, %latch»«(loop header)»\n"));
    let commented = SUM.replace("\nexit:", "\nexit: ; preds = %head");
    assert!(with_hints(&server.open(&commented)).contains("\nexit: ; preds"));
}

#[test]
fn what_has_no_name_shows_its_number() {
    let server = Server::start();
    let document =
        server.open("define i32 @f(i32) {\n  add i32 %0, 1\n  call i32 @f(i32 %2)\n  fence seq_cst\n  ret i32 %3\n}\n");
    let expected = "define i32 @f(i32«%0») {«1:»\n  «%2 =»add i32 %0, 1\n  «%3 =»call i32 @f(i32 %2)\n  fence seq_cst\n  ret i32 %3\n}\n";
    assert_eq!(with_hints(&document), expected);
}

#[test]
fn dbg_shows_its_place_and_opens_it() {
    let server = Server::start();
    let document = server.open(MODULE);
    assert!(with_hints(&document).contains("!dbg !5«geo (new).cc:12:5»\n"));
    let line = json!({ "start": document.at("|%big ="), "end": document.at("|  br label") });
    let hints = document.ask("inlayHint", json!({ "range": line }));
    assert_eq!((list(&hints).len(), &hints[0]["label"][0]["location"]["range"]["start"]["line"]), (1, &json!(11)));
}

#[test]
fn tokens_tell_names_apart() {
    let server = Server::start();
    let document = server.open(SUM);
    let all = tokens(&server, &document, &document.ask("semanticTokens/full", json!({})));
    for token in
        ["; naïve sum 😀 comment", "@sum function", "%start parameter", "head label", "nsw modifier", "3 number"]
    {
        assert!(all.iter().any(|it| it == token), "{token}: {all:?}");
    }
    let range = json!({ "start": document.at("[ |%\"größer"), "end": document.at("|%done =") });
    let some = tokens(&server, &document, &document.ask("semanticTokens/range", json!({ "range": range })));
    assert_eq!(some, ["%\"größer 😀\" variable", "%latch label"]);
}

#[test]
fn a_token_that_spans_lines_is_divided() {
    let server = Server::start();
    let document = server.open("@s = global [6 x i8] c\"é\r\n\nb\"\n");
    let all = tokens(&server, &document, &document.ask("semanticTokens/full", json!({})));
    assert_eq!(all[all.len() - 2..], ["\"é string", "b\" string"]);
}
