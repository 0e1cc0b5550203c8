//! Answers a question about one document.

mod log;
mod problems;
mod words;

use phiscope::Edit;
use phiscope::editor::{self, Coloured};
use phiscope::graph::{Request, View, functions, graph};
use serde_json::{Value, json};

use crate::open::Open;
use crate::request::Question;

pub fn answer(open: &Open, question: Question) -> Value {
    let snapshot = open.snapshot();
    let replacements = |edits: Vec<Edit>| json!(open.replacements(&edits));
    match question {
        Question::Check => problems::check(open),
        Question::Fixes { problem } => problems::fixes_of(open, problem),
        Question::FixAll => problems::fixed_text(open),
        Question::Actions { from, to } => problems::actions(open, open.span(from, to)),
        Question::Reduce { at, title } => {
            json!(editor::reduce(snapshot, open.offset(at), &title).map(|it| replacements(it.edits)))
        }
        Question::Colours { from, to } => {
            let colour = |it: Coloured| json!({ "range": open.range(it.span), "class": words::class(it.class) });
            editor::semantic_tokens(snapshot, open.span(from, to)).into_iter().map(colour).collect()
        }
        Question::Hover { at } => json!(words::hover(open, open.offset(at))),
        Question::Complete { at, asked } => json!(words::completions(open, open.offset(at), asked)),
        Question::Definitions { at } => {
            editor::definitions(snapshot, open.offset(at)).into_iter().map(|span| json!(open.range(span))).collect()
        }
        Question::References { at } => {
            editor::highlights(snapshot, open.offset(at)).iter().map(|it| json!(open.range(it.span))).collect()
        }
        Question::Renameable { at } => {
            let found = editor::renameable(snapshot, open.offset(at));
            json!(found.map(|(_, name)| name))
        }
        Question::Rename { at, name } => match editor::rename(snapshot, open.offset(at), &name) {
            Ok(edits) => json!({ "edits": replacements(edits) }),
            Err(refusal) => json!({ "refusal": refusal }),
        },
        Question::Format => replacements(editor::format(snapshot)),
        Question::AfterEnter { at } => replacements(editor::after_enter(snapshot, open.offset(at))),
        Question::AfterCloser { at } => replacements(Vec::from_iter(editor::after_closer(snapshot, open.offset(at)))),
        Question::Graph { at, view, most } => nearest_graph(open, open.offset(at), view, most),
        Question::Passes => log::passes(open),
        Question::PassDiff { id, function } => log::diff(open, id, function.as_deref()),
    }
}

/// Outside any function, it is that of the next one, or else of the last.
fn nearest_graph(open: &Open, offset: u32, view: View, most: usize) -> Value {
    let graph_at = |offset: u32| {
        let request = Request { offset, view, max_blocks: Some(most) };
        graph(open.snapshot(), open.findings(), request, |span| open.range(span))
    };
    json!(graph_at(offset).or_else(|| {
        let functions = functions(open.snapshot());
        let next = functions.iter().find(|function| function.span.end >= offset);
        graph_at(next.or(functions.last())?.span.start)
    }))
}
