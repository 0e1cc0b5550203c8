//! Hovers, definitions, references and highlights.

use tower_lsp::lsp_types::*;

use crate::api::editor::{self, Occurrence};
use crate::server::markup;
use crate::server::view::View;

/// A node of debug information may be named a hundred thousand times. These many are highlighted.
const MOST_HIGHLIGHTS: usize = 1000;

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
    let all = Some(editor::references(&view.snapshot, offset)).filter(|all| !all.is_empty())?;
    let first_near = all.partition_point(|it| it.span.end < offset).saturating_sub(MOST_HIGHLIGHTS / 2);
    let highlight = |it: &Occurrence| DocumentHighlight {
        range: view.range(it.span),
        kind: Some(if it.defines { DocumentHighlightKind::WRITE } else { DocumentHighlightKind::READ }),
    };
    Some(all[first_near..].iter().take(MOST_HIGHLIGHTS).map(highlight).collect())
}
