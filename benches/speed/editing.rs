//! What the user of an editor waits for: the 95th percentile over places all through a module.

use serde_json::{Value, json};

use crate::client::Server;
use crate::timing::{Verdict, percentile, seconds};

const URI: &str = "file:///bench/module.ll";
const PLACES: usize = 20;

pub fn measure(text: &str, peer: f64, verdict: &mut Verdict) {
    let mut editor = Editor::open(text);
    let in_body = places(text, "  ret ", "%");
    let edits = [
        ("edit in a body", &in_body, "zq", 100.0),
        ("edit of a function's name", &places(text, "define ", "@"), "zq", 10.0),
        ("edit within a named type", &places(text, "%", "= type { "), "i8, ", 5.0),
        ("edit of a metadata node's number", &places(text, "!", "!"), "9999", 10.0),
        ("edit within a metadata node", &places(text, "!", ", "), "zq", 10.0),
        ("edit that opens a quote", &in_body, "\"", 10.0),
        ("edit that opens a brace", &in_body, "{", 10.0),
    ];
    for (what, places, typed, target) in edits.into_iter().filter(|(_, places, ..)| !places.is_empty()) {
        let times = places.iter().flat_map(|&place| editor.type_and_undo(place, typed)).collect();
        verdict.sooner(what, percentile(times, 95), peer, target);
    }
    for method in ["hover", "definition", "completion"] {
        let asked =
            in_body.iter().chain(&places(text, "  call ", "@")).map(|&place| editor.ask(method, place)).collect();
        verdict.sooner(method, percentile(asked, 95), peer, 50.0);
    }
}

/// A line and a column.
type Place = (usize, usize);

/// The places just after `mark` on lines that start with `prefix`, evenly spread.
fn places(text: &str, prefix: &str, mark: &str) -> Vec<Place> {
    let lines = text.lines().enumerate().filter(|(_, line)| line.starts_with(prefix) && line.is_ascii());
    let all: Vec<Place> = lines.filter_map(|(number, line)| Some((number, line.find(mark)? + mark.len()))).collect();
    all.iter().copied().step_by(all.len().div_ceil(PLACES).max(1)).collect()
}

fn position((line, character): Place) -> Value {
    json!({ "line": line, "character": character })
}

struct Editor {
    server: Server,
    version: u32,
}

impl Editor {
    fn open(text: &str) -> Editor {
        let editor = Editor { server: Server::start(), version: 1 };
        let document = json!({ "uri": URI, "languageId": "llvm", "version": 1, "text": text });
        editor.server.notify("textDocument/didOpen", json!({ "textDocument": document }));
        editor.await_diagnostics();
        editor
    }

    fn type_and_undo(&mut self, place: Place, typed: &str) -> [f64; 2] {
        [(place, typed), ((place.0, place.1 + typed.len()), "")].map(|(end, text)| {
            self.version += 1;
            let change = json!({ "range": { "start": position(place), "end": position(end) }, "text": text });
            let params = json!({ "textDocument": { "uri": URI, "version": self.version }, "contentChanges": [change] });
            seconds(|| {
                self.server.notify("textDocument/didChange", params);
                self.await_diagnostics();
            })
        })
    }

    fn ask(&self, method: &str, place: Place) -> f64 {
        let params = json!({ "textDocument": { "uri": URI }, "position": position(place) });
        seconds(|| _ = self.server.request(&format!("textDocument/{method}"), params))
    }

    fn await_diagnostics(&self) {
        self.server
            .receive(|it| it["method"] == "textDocument/publishDiagnostics" && it["params"]["version"] == self.version);
    }
}
