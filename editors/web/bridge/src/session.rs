//! The documents that are open, and the requests that change them or need none.

use std::collections::BTreeMap;

use phiscope::editor::is_excerpt;
use phiscope::{Document, Language, Options, RELEASES, explain};
use serde_json::{Value, json};

use crate::answers;
use crate::open::Open;
use crate::request::{Request, Settings};

#[derive(Default)]
pub struct Session(BTreeMap<u32, Open>);

impl Session {
    pub fn answer(&mut self, request: Request) -> Value {
        match request {
            Request::Open { document, text, settings } => {
                self.0.insert(document, Open::new(settings.language(), text, settings.options()));
            }
            Request::Edit { document, edits } => self.get(document).edit(edits),
            Request::Configure { document, settings } => {
                self.get(document).configure(settings.language(), settings.options());
            }
            Request::Close { document } => drop(self.0.remove(&document)),
            Request::Recognise { document, extension } => return recognise(self.get(document), extension.as_deref()),
            Request::Ask { document, question } => return answers::answer(self.get(document), question),
            Request::Sniff { head } => return sniff(head),
            Request::Explain { query } => return explanations(&query),
            Request::Releases => return json!(Vec::from_iter(RELEASES)),
        }
        Value::Null
    }

    fn get(&mut self, document: u32) -> &mut Open {
        self.0.get_mut(&document).expect("the page opens a document before it names it")
    }
}

fn recognise(open: &mut Open, extension: Option<&str>) -> Value {
    let text = open.snapshot().text();
    let is_unclear = extension.is_none() && !Language::all().any(|language| language.recognises(text));
    let language = if is_unclear { open.snapshot().language() } else { Language::detect(extension, text) };
    let options = open.snapshot().options();
    open.configure(language, options);
    let options = Options { fragment: is_excerpt(open.snapshot()), ..options };
    open.configure(language, options);
    json!(Settings::of(language, options))
}

fn sniff(head: Vec<u8>) -> Value {
    json!(Document::open(Language::LLVM, head, Options::default()).current().not_text().map(|why| why.to_string()))
}

fn explanations(query: &str) -> Value {
    let rules = explain::matching(query).unwrap_or_default();
    rules.iter().map(|rule| json!({ "code": rule.code.name(), "markdown": rule.text })).collect()
}
