//! An open document, with the client's own copy of its text. Columns count UTF-16 units.

use std::path::Path;

use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::client::{Server, list, strings};

pub struct Document<'a> {
    server: &'a Server,
    pub uri: String,
    pub text: String,
    version: u32,
}

impl Server {
    pub fn open(&self, text: &str) -> Document<'_> {
        let file = std::env::temp_dir().join("no such folder").join(format!("{}.ll", self.next_id()));
        self.open_file(&file, text)
    }

    pub fn open_file(&self, file: &Path, text: &str) -> Document<'_> {
        self.open_as(Url::from_file_path(file).unwrap().as_str(), "llvm", text)
    }

    pub fn open_as(&self, uri: &str, language: &str, text: &str) -> Document<'_> {
        let item = json!({ "uri": uri, "languageId": language, "version": 1, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": item }));
        Document { server: self, uri: uri.to_owned(), text: text.to_owned(), version: 1 }
    }
}

impl Document<'_> {
    pub fn position(&self, offset: usize) -> Value {
        let before = &self.text[..offset];
        let column = before.rsplit('\n').next().unwrap().encode_utf16().count();
        json!({ "line": before.matches('\n').count(), "character": column })
    }

    pub fn offset(&self, position: &Value) -> usize {
        let [line, column] = ["line", "character"].map(|key| position[key].as_u64().unwrap() as usize);
        let start: usize = self.text.split_inclusive('\n').take(line).map(str::len).sum();
        start + String::from_utf16(&self.text[start..].encode_utf16().take(column).collect::<Vec<_>>()).unwrap().len()
    }

    /// The position of the `|` in `needle`, which without it occurs in the text.
    #[track_caller]
    pub fn at(&self, needle: &str) -> Value {
        self.position(self.text.find(&needle.replace('|', "")).expect(needle) + needle.find('|').unwrap())
    }

    pub fn whole(&self) -> Value {
        json!({ "start": self.position(0), "end": self.position(self.text.len()) })
    }

    pub fn text_of(&self, range: &Value) -> &str {
        &self.text[self.offset(&range["start"])..self.offset(&range["end"])]
    }

    /// Each element's range as `line:text`, with lines from 1.
    pub fn places(&self, elements: &Value) -> Vec<String> {
        let place = |range: &Value| format!("{}:{}", range["start"]["line"].as_u64().unwrap() + 1, self.text_of(range));
        list(elements).iter().map(|element| place(element.get("range").unwrap_or(element))).collect()
    }

    pub fn params(&self, mut params: Value) -> Value {
        params["textDocument"] = json!({ "uri": self.uri });
        params
    }

    #[track_caller]
    pub fn ask(&self, method: &str, params: Value) -> Value {
        self.server.request(&format!("textDocument/{method}"), self.params(params))
    }

    #[track_caller]
    pub fn ask_at(&self, method: &str, needle: &str) -> Value {
        self.ask(method, json!({ "position": self.at(needle), "context": { "includeDeclaration": true, "triggerKind": 1, "isRetrigger": false } }))
    }

    pub fn notify(&self, method: &str) {
        self.server.notify(&format!("textDocument/{method}"), self.params(json!({})));
    }

    /// Tells the server of a change, and leaves the client's copy as it is.
    pub fn send_change(&mut self, change: Value) {
        self.version += 1;
        let document = json!({ "uri": self.uri, "version": self.version });
        self.server.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [change] }));
    }

    pub fn edit(&mut self, range: std::ops::Range<usize>, new: &str) {
        let start = self.position(range.start);
        let end = self.position(range.end);
        self.send_change(json!({ "range": { "start": start, "end": end }, "text": new }));
        self.text.replace_range(range, new);
    }

    pub fn replace(&mut self, old: &str, new: &str) {
        let start = self.text.find(old).unwrap();
        self.edit(start..start + old.len(), new);
    }

    /// The next diagnostics that are published for the current version.
    pub fn diagnostics(&self) -> Value {
        let is_current = |it: &Value| it["params"]["uri"] == self.uri && it["params"]["version"] == self.version;
        self.server.receive(is_current)["params"]["diagnostics"].take()
    }

    pub fn codes(&self) -> Vec<String> {
        strings(&self.diagnostics(), "/code")
    }

    /// The text after a list of text edits, or after a workspace edit.
    pub fn after(&self, edit: &Value) -> String {
        let edits = [&edit["changes"][&self.uri], &edit["documentChanges"][0]["edits"], edit].map(list).concat();
        let mut text = self.text.clone();
        for edit in edits.iter().rev() {
            let range = self.offset(&edit["range"]["start"])..self.offset(&edit["range"]["end"]);
            text.replace_range(range, edit["newText"].as_str().unwrap());
        }
        text
    }

    pub fn actions_at(&self, needle: &str) -> Value {
        let range = json!({ "start": self.at(needle), "end": self.at(needle) });
        self.ask("codeAction", json!({ "range": range, "context": { "diagnostics": [] } }))
    }

    #[track_caller]
    pub fn hover(&self, needle: &str) -> String {
        self.ask_at("hover", needle)["contents"]["value"].as_str().expect(needle).to_owned()
    }

    /// The text after renaming, or the refusal.
    pub fn rename(&self, needle: &str, name: &str) -> Result<String, String> {
        let params = self.params(json!({ "position": self.at(needle), "newName": name }));
        let response = self.server.response(self.server.begin("textDocument/rename", params));
        response["error"]["message"]
            .as_str()
            .map_or_else(|| Ok(self.after(&response["result"])), |why| Err(why.to_owned()))
    }

    pub fn formatted(&self) -> String {
        self.after(&self.ask("formatting", json!({ "options": { "tabSize": 8, "insertSpaces": false } })))
    }

    pub fn completions(&self, needle: &str) -> Vec<String> {
        let items = self.ask_at("completion", needle)["items"].take();
        assert!(strings(&items, "/sortText").is_sorted());
        strings(&items, "/label")
    }
}
