//! Writes paragraphs as Markdown or as plain text. The user's text is never read as markup.

use tower_lsp::lsp_types::{Documentation, MarkupContent, MarkupKind};

use super::view::View;
use crate::api::editor::{Explanation, Paragraph, Phrase, short_name};

pub fn content(view: &View, paragraphs: &[Paragraph], as_markdown: bool) -> MarkupContent {
    let write = |paragraph| if as_markdown { markdown(view, paragraph) } else { plain(paragraph) };
    MarkupContent {
        kind: if as_markdown { MarkupKind::Markdown } else { MarkupKind::PlainText },
        value: paragraphs.iter().map(write).collect::<Vec<_>>().join("\n\n"),
    }
}

pub fn documentation(view: &View, paragraphs: &[Paragraph], as_markdown: bool) -> Option<Documentation> {
    let content = content(view, paragraphs, as_markdown);
    match content.kind {
        _ if paragraphs.is_empty() => None,
        MarkupKind::Markdown => Some(Documentation::MarkupContent(content)),
        MarkupKind::PlainText => Some(Documentation::String(content.value)),
    }
}

fn markdown(view: &View, paragraph: &Paragraph) -> String {
    match paragraph {
        Paragraph::Code(code) => {
            let fence = backticks_around(code, 3);
            format!("{fence}{}\n{code}\n{fence}", view.snapshot.language().name())
        }
        Paragraph::Facts(facts) => join_facts(facts, code_span, "  \n"),
        Paragraph::Explanation(Explanation { summary, usage, manual: (title, url) }) => {
            let usage = usage.as_ref().map(|usage| code_span(usage) + "\n\n").unwrap_or_default();
            format!("{usage}{summary} [{title}]({url})")
        }
        Paragraph::Source(place) => {
            let name = code_span(&short_name(place));
            match view.source_location(place) {
                Some(location) => format!("Compiled from [{name}](<{}#L{}>)", location.uri, place.line.max(1)),
                None => format!("Compiled from {name}"),
            }
        }
    }
}

fn plain(paragraph: &Paragraph) -> String {
    match paragraph {
        Paragraph::Code(code) => code.clone(),
        Paragraph::Facts(facts) => join_facts(facts, str::to_owned, "\n"),
        Paragraph::Explanation(Explanation { summary, usage, manual: (_, url) }) => {
            usage.as_deref().into_iter().chain([*summary, url]).collect::<Vec<_>>().join("\n")
        }
        Paragraph::Source(place) => format!("Compiled from {}", short_name(place)),
    }
}

fn join_facts(facts: &[Vec<Phrase>], code: fn(&str) -> String, line_break: &str) -> String {
    let phrase = |phrase: &Phrase| match phrase {
        Phrase::Words(words) => words.clone(),
        Phrase::Code(text) => code(text),
    };
    facts.iter().map(|fact| fact.iter().map(phrase).collect()).collect::<Vec<String>>().join(line_break)
}

fn code_span(text: &str) -> String {
    let ticks = backticks_around(text, 1);
    let space = if text.contains('`') || text.is_empty() { " " } else { "" };
    format!("{ticks}{space}{text}{space}{ticks}")
}

/// More backticks than `text` has in a row, so that nothing in it can end the code.
fn backticks_around(text: &str, least: usize) -> String {
    let longest = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}
