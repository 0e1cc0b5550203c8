//! Quick fixes and fix-all.

use serde_json::{Value, json};

use crate::client::{Server, capabilities, list, strings};
use crate::{SUM, without_back_edge};

const MISPLACED: &str = "  %twice = shl i32 %start, 1 ; kept\n";

/// A text with one safe fix, and what that makes of it.
fn misplaced() -> [String; 2] {
    ["  %total = phi", "  %done ="].map(|below| SUM.replace(below, &format!("{MISPLACED}{below}")))
}

#[test]
fn the_best_fix_comes_first_and_is_preferred() {
    let server = Server::start();
    for line_end in ["\n", "\r\n"] {
        let document = server.open_as("untitled:Untitled-1", "llvm-ir", &without_back_edge().replace('\n', line_end));
        let actions = document.actions_at("= p|hi");
        assert_eq!(document.after(&actions[0]["edit"]), SUM.replace('\n', line_end));
        assert_eq!([&actions[0]["isPreferred"], &actions[1]["isPreferred"]], [true, false]);
        assert_eq!(actions[0]["diagnostics"][0]["code"], "phi-missing-incoming");
    }
}

#[test]
fn a_diagnostic_that_the_client_names_is_fixed_from_anywhere() {
    let server = Server::start();
    let document = server.open(&without_back_edge());
    let range = json!({ "start": document.position(0), "end": document.position(0) });
    let actions =
        document.ask("codeAction", json!({ "range": range, "context": { "diagnostics": document.diagnostics() } }));
    assert_eq!(document.after(&actions[0]["edit"]), SUM);
}

#[test]
fn fix_all_applies_only_safe_fixes_and_only_to_their_lines() {
    let server = Server::start();
    let [wrong, right] = misplaced();
    let fix_all = |text: &str| {
        let document = server.open(text);
        let context = json!({ "diagnostics": [], "only": ["source.fixAll"] });
        let actions = document.ask("codeAction", json!({ "range": document.whole(), "context": context }));
        assert!(!actions.to_string().contains("define"));
        list(&actions).iter().map(|action| document.after(&action["edit"])).collect::<Vec<_>>()
    };
    assert_eq!(fix_all(&wrong), [right]);
    assert_eq!(fix_all(&without_back_edge()), [""; 0]);
}

#[test]
fn fix_all_waits_to_be_resolved_and_edits_carry_the_version() {
    let mut client = capabilities();
    client["textDocument"]["codeAction"]["dataSupport"] = json!(true);
    client["textDocument"]["codeAction"]["resolveSupport"] = json!({ "properties": ["edit"] });
    client["workspace"] = json!({ "workspaceEdit": { "documentChanges": true } });
    let server = Server::with(client, Value::Null);
    let [wrong, right] = misplaced();
    let document = server.open(&wrong);
    let actions = document.actions_at("; na|ïve");
    assert_eq!(
        (strings(&actions, "/kind"), &actions[0]["edit"]),
        (vec!["source.fixAll.phiscope".to_owned()], &Value::Null)
    );
    let edit = server.request("codeAction/resolve", actions[0].clone())["edit"].take();
    assert_eq!((document.after(&edit), &edit["documentChanges"][0]["textDocument"]["version"]), (right, &json!(1)));
}

#[test]
fn a_client_that_knows_only_commands_gets_commands() {
    let server = Server::with(json!({}), Value::Null);
    let document = server.open(&without_back_edge());
    let command = document.actions_at("= p|hi")[0].take();
    assert_eq!(server.offered["executeCommandProvider"]["commands"][0], command["command"]);
    let id = server.begin("workspace/executeCommand", command);
    assert_eq!(document.after(&server.grant("workspace/applyEdit", json!({ "applied": true }))["edit"]), SUM);
    assert!(server.response(id)["error"].is_null());
}

#[test]
fn an_action_that_several_errors_share_is_listed_once() {
    let server = Server::start();
    let document = server.open("define void @f() #0 {\n  call void @first(ptr @second)\n  ret void\n}\n");
    let actions = document.ask("codeAction", json!({ "range": document.whole(), "context": { "diagnostics": [] } }));
    let titled = |start| list(&actions).iter().filter(|it| it["title"].as_str().unwrap().starts_with(start)).count();
    assert_eq!([titled("Declare everything"), titled("Mark as a fragment")], [1, 1]);
}

const TWO_FUNCTIONS: &str = "define void @f() {\n  ret void\n}\ndefine void @g() {\n  ret void\n}\n";
const FIRST_FUNCTION: &str = "define void @f() {\n  ret void\n}\n";

fn keep_action(actions: &Value) -> Value {
    list(actions).iter().find(|it| it["title"] == "Keep only this function").unwrap().clone()
}

#[test]
fn a_reduction_waits_to_be_resolved_and_only_for_its_own_version() {
    let mut client = capabilities();
    client["textDocument"]["codeAction"]["dataSupport"] = json!(true);
    client["textDocument"]["codeAction"]["resolveSupport"] = json!({ "properties": ["edit"] });
    let server = Server::with(client, Value::Null);
    let document = server.open(TWO_FUNCTIONS);
    let mut action = keep_action(&document.actions_at("@|f"));
    assert_eq!(action["edit"], Value::Null);
    assert_eq!(document.after(&server.request("codeAction/resolve", action.clone())["edit"]), FIRST_FUNCTION);
    action["data"]["version"] = json!(0);
    assert_eq!(server.response(server.begin("codeAction/resolve", action))["error"]["code"], -32801);
}

#[test]
fn a_client_that_cannot_resolve_gets_the_first_edits_and_then_commands() {
    let server = Server::start();
    let document = server.open(TWO_FUNCTIONS);
    assert_eq!(document.after(&keep_action(&document.actions_at("@|f"))["edit"]), FIRST_FUNCTION);

    let cases: String = (0..40).map(|it| format!("i8 {it}, label %b{it} ")).collect();
    let blocks: String = (0..40).map(|it| format!("b{it}:\n  ret void\n")).collect();
    let function = |terminator: &str| format!("define void @f(i8 %n) {{\n  {terminator}\n{blocks}}}\n");
    let document = server.open(&function(&format!("switch i8 %n, label %b0 [ {cases}]")));
    let actions = document.actions_at("swi|tch");
    let last = list(&actions).iter().find(|it| it["title"] == "Always branch to `%b39`").unwrap();
    assert_eq!(server.offered["executeCommandProvider"]["commands"][1], last["command"]["command"]);
    server.begin("workspace/executeCommand", last["command"].clone());
    let edit = server.grant("workspace/applyEdit", json!({ "applied": true }))["edit"].take();
    assert_eq!(document.after(&edit), function("br label %b39"));
}
