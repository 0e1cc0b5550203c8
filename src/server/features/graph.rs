//! The `phiscope/graph` request.

use serde::Deserialize;
use tower_lsp::lsp_types::{Position, Range, TextDocumentIdentifier};

use crate::api::graph::{self, Graph, Request};
use crate::server::view::View;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Params {
    pub text_document: TextDocumentIdentifier,
    position: Position,
    #[serde(default)]
    view: graph::View,
    max_blocks: Option<usize>,
}

pub fn graph(view: &View, params: &Params) -> Option<Graph<Range>> {
    let request = Request { offset: view.offset(params.position), view: params.view, max_blocks: params.max_blocks };
    graph::graph(&view.snapshot, view.findings(), request, |span| view.range(span))
}
