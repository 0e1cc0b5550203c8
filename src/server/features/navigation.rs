//! Hovers, definitions, references and highlights.

use tower_lsp::lsp_types::*;

use crate::api::editor::{self, Occurrence};
use crate::server::markup;
use crate::server::view::View;

pub fn hover(view: &View, offset: u32) -> Option<Hover> {
    let hover = editor::hover(&view.snapshot, offset)?;
    let content = markup::content(view, &hover.paragraphs, view.client.markdown_in_hovers);
    Some(Hover { contents: HoverContents::Markup(content), range: Some(view.range(hover.span)) })
}

pub fn definition(view: &View, offset: u32) -> Option<GotoDefinitionResponse> {
    let spans = editor::definitions(&view.snapshot, offset);
    if spans.is_empty() {
        let (_, place) = editor::behind_marker(&view.snapshot, offset)?;
        return Some(vec![view.source_location(&place)?].into());
    }
    Some(spans.into_iter().map(|span| view.location(span)).collect::<Vec<_>>().into())
}

pub fn references(view: &View, offset: u32, context: ReferenceContext) -> Option<Vec<Location>> {
    let all = Some(editor::references(&view.snapshot, offset)).filter(|all| !all.is_empty())?;
    Some(all.iter().filter(|it| context.include_declaration || !it.defines).map(|it| view.location(it.span)).collect())
}

pub fn highlights(view: &View, offset: u32) -> Option<Vec<DocumentHighlight>> {
    let near = Some(editor::highlights(&view.snapshot, offset)).filter(|near| !near.is_empty())?;
    let highlight = |it: &Occurrence| DocumentHighlight {
        range: view.range(it.span),
        kind: Some(if it.defines { DocumentHighlightKind::WRITE } else { DocumentHighlightKind::READ }),
    };
    Some(near.iter().map(highlight).collect())
}
