//! Hovers and completions. The user's text stays apart from ours, since only ours is Markdown.

use phiscope::Span;
use phiscope::editor::{self, Class, Completion, Explanation, Occasion, Paragraph, Part, Phrase, likeness, short_name};
use serde_json::{Value, json};

use crate::open::Open;

pub fn hover(open: &Open, offset: u32) -> Option<Value> {
    let hover = editor::hover(open.snapshot(), offset)?;
    let paragraphs = Value::from_iter(hover.paragraphs.iter().map(paragraph));
    Some(json!({ "range": open.range(hover.span), "paragraphs": paragraphs }))
}

fn paragraph(paragraph: &Paragraph) -> Value {
    let phrase = |phrase: &Phrase| match phrase {
        Phrase::Words(words) => json!({ "words": words }),
        Phrase::Code(code) => json!({ "code": code }),
    };
    match paragraph {
        Paragraph::Code(code) => json!({ "kind": "code", "code": code }),
        Paragraph::Facts(facts) => {
            let facts = Value::from_iter(facts.iter().map(|fact| Value::from_iter(fact.iter().map(phrase))));
            json!({ "kind": "facts", "facts": facts })
        }
        Paragraph::Explanation(it) => explanation(it),
        Paragraph::Source(place) => json!({ "kind": "source", "place": short_name(place) }),
    }
}

fn explanation(Explanation { summary, usage, manual: (title, url) }: &Explanation) -> Value {
    json!({ "kind": "explanation", "markdown": summary, "usage": usage, "title": title, "url": url })
}

/// After a space there are few, unless the user has `asked`.
pub fn completions(open: &Open, offset: u32, asked: bool) -> Option<Value> {
    let follows_space = open.snapshot().text()[..offset as usize].ends_with(b" ");
    let occasion = if follows_space && !asked { Occasion::Space } else { Occasion::Word };
    let found = editor::completions(open.snapshot(), offset, occasion)?;
    // The library leaves it to the editor to match them with the word so far.
    let typed = String::from_utf8_lossy(Span::new(found.replaced.start, offset).of(open.snapshot().text()));
    let mut items: Vec<_> = found.items.iter().filter_map(|it| Some((likeness(&typed, &it.label)?, it))).collect();
    items.sort_by_key(|&(likeness, it)| (it.label != typed, likeness));
    let items = Value::from_iter(items.into_iter().map(|(_, it)| completion(it)));
    Some(json!({ "range": open.range(found.replaced), "items": items }))
}

fn completion(item: &Completion) -> Value {
    let part = |part: &Part| match part {
        Part::Text(text) => json!({ "text": text, "hole": null }),
        Part::Hole(number, text) => json!({ "text": text, "hole": number }),
    };
    json!({
        "label": item.label,
        "detail": item.detail.as_deref().or(item.template),
        "explanation": item.explanation.as_ref().map(explanation),
        "snippet": item.snippet.as_ref().map(|parts| Value::from_iter(parts.iter().map(part))),
    })
}

/// As the stylesheet names it.
pub fn class(class: Class) -> &'static str {
    match class {
        Class::Comment => "comment",
        Class::Keyword => "keyword",
        Class::Modifier | Class::Field | Class::Annotation => "modifier",
        Class::Number => "number",
        Class::String => "string",
        Class::Type => "type",
        Class::Function | Class::Global | Class::Constant => "global",
        Class::Parameter | Class::Value => "value",
        Class::Label => "label",
    }
}
