//! The editor's settings, `phiscope.toml`, and the second opinion of `llvm-as`.

use std::fs;

use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::SUM;
use crate::client::{Server, strings};
use crate::decoration::with_hints;

const FRAGMENT: &str = "@p = global ptr @elsewhere\n";
const NONE: [&str; 0] = [];

fn configure(server: &Server, settings: Value) {
    server.notify("workspace/didChangeConfiguration", json!({ "settings": { "phiscope": settings } }));
}

fn complaint(server: &Server) -> String {
    server.notification("window/showMessage")["message"].as_str().unwrap().to_owned()
}

#[test]
fn settings_apply_at_the_start_and_without_a_restart() {
    let server = Server::with(json!({}), json!({ "fragment": true }));
    let document = server.open(&format!("{FRAGMENT}define i8 @f() {{\n  %x = or disjoint i8 1, 2\n  ret i8 %x\n}}\n"));
    assert_eq!(document.codes(), NONE);
    configure(&server, json!({ "llvmVersion": 17, "rules": [] }));
    assert_eq!(document.codes(), ["undefined-global", "wrong-release"]);
    configure(&server, json!({ "llvmVersion": null, "rules": { "undefined-global": "allow" } }));
    assert_eq!(document.codes(), NONE);
}

#[test]
fn settings_are_fetched_from_a_client_that_offers_them() {
    let workspace = json!({ "configuration": true, "inlayHint": { "refreshSupport": true } });
    let server = Server::with(json!({ "workspace": workspace }), Value::Null);
    let asked =
        server.grant("workspace/configuration", json!([{ "inlayHints": { "predecessors": false, "numbers": false } }]));
    assert_eq!(asked["items"][0]["section"], "phiscope");
    server.grant("workspace/inlayHint/refresh", Value::Null);
    assert_eq!(with_hints(&server.open(SUM)), SUM.replace("\nhead:", "\nhead:«(loop header)»"));
}

#[test]
fn a_wrong_setting_is_named_and_the_others_apply() {
    for (key, value, why) in [
        ("llvmVersion", json!(9), "from 14 to 23"),
        ("rules", json!({ "numbring": "allow" }), "did you mean `numbering`?"),
        ("ssa", json!("yes"), "expected a boolean"),
        ("llvmAs", json!("tools/llvm-as"), "expected an absolute path"),
    ] {
        let server = Server::with(json!({}), json!({ key: value, "fragment": true }));
        let complaint = complaint(&server);
        assert!(complaint.contains(key) && complaint.contains(why), "{complaint}");
        assert_eq!(server.open(FRAGMENT).codes(), NONE);
    }
}

#[test]
fn the_project_file_is_found_watched_and_overridden() {
    let folder = tempfile::tempdir().unwrap();
    let watches = json!({ "workspace": { "didChangeWatchedFiles": { "dynamicRegistration": true } } });
    let server = Server::with(watches, json!({ "fragment": false }));
    assert!(server.grant("client/registerCapability", Value::Null).to_string().contains("**/phiscope.toml"));
    let write = |text: &str| {
        fs::write(folder.path().join("phiscope.toml"), text).unwrap();
        server.notify("workspace/didChangeWatchedFiles", json!({ "changes": [] }));
    };

    write("fragment = true");
    let document = server.open_file(&folder.path().join("out/deep/a.ll"), FRAGMENT);
    assert_eq!(document.codes(), NONE);
    write("fragmnt = true");
    assert_eq!(document.codes(), ["undefined-global"]);
    assert!(complaint(&server).contains("phiscope.toml:1:1: unknown key `fragmnt`"));
    write("allow = ['undefined-global']");
    assert_eq!(document.codes(), NONE);
    configure(&server, json!({ "rules": { "undefined-global": "deny" } }));
    assert_eq!(document.codes(), ["undefined-global"]);
}

#[test]
fn an_imported_file_is_read_again_when_anything_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let library = folder.path().join("lib.bril");
    fs::write(&library, "@f(n: int) {}").unwrap();
    let server = Server::with(json!({}), json!({}));
    let uri = Url::from_file_path(folder.path().join("main.bril")).unwrap();
    let document = server.open_as(uri.as_str(), "bril", "from \"lib.bril\" import @f;\n@main {\n  call @f;\n}\n");
    assert_eq!(document.codes(), ["argument-count"]);
    fs::write(&library, "@f {}").unwrap();
    server.open(SUM).notify("didSave");
    assert_eq!(document.codes(), NONE);
}

#[test]
fn a_missing_llvm_as_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::with(json!({}), json!({ "llvmAs": folder.path().join("llvm-as") }));
    server.open(SUM).notify("didSave");
    assert!(complaint(&server).contains("cannot run"));
}

#[test]
#[ignore = "needs LLVM"]
fn llvm_as_speaks_on_save_until_the_next_edit() {
    let quiet = json!({ "undefined-global": "allow", "use-not-dominated": "allow" });
    let server = Server::with(json!({}), json!({ "llvmAs": "llvm-as-22", "rules": quiet }));
    let self_reference = "define void @f() {\n  %x = add i8 %x, 1\n  ret void\n}\n";
    for (text, place, message) in [
        (FRAGMENT, "1:@elsewhere", "use of undefined value"),
        (self_reference, "2:%x = add i8 %x, 1", "Only PHI nodes"),
    ] {
        let mut document = server.open(text);
        assert_eq!(document.codes(), NONE);
        document.notify("didSave");
        let found = document.diagnostics();
        assert_eq!((document.places(&found), &found[0]["source"]), (vec![place.to_owned()], &json!("llvm-as")));
        assert!(strings(&found, "/message")[0].starts_with(message), "{found}");
        document.edit(0..0, "\n");
        assert_eq!(document.codes(), NONE);
    }
}

#[test]
fn a_file_that_is_opened_is_checked_even_if_it_is_excluded() {
    let file = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/broken/sum.ll");
    let server = Server::start();
    let document = server.open_file(&file, &std::fs::read_to_string(&file).unwrap());
    assert_eq!(document.codes(), ["phi-missing-incoming"]);
}
