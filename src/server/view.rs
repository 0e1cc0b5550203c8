//! A document at one moment as a request sees it, and its places in the protocol's terms.

use std::path::Path;
use std::sync::Arc;

use tower_lsp::lsp_types::{self as lsp, Location, OneOf, Range, TextEdit, Url, WorkspaceEdit};

use super::capabilities::Abilities;
use super::document::State;
use crate::db::Snapshot;
use crate::ide::diagnostics::{Finding, diagnostics};
use crate::ide::inlay_hints::HintKinds;
use crate::ir::assist::SourcePlace;
use crate::text::{Edit, Position, Span, with_stand_ins};

/// It holds a snapshot, so it must not live across an `await`.
pub struct View {
    pub snapshot: Snapshot,
    pub uri: Url,
    pub state: Arc<State>,
    pub client: Arc<Abilities>,
    pub hints: HintKinds,
}

pub fn position_of(position: lsp::Position) -> Position {
    Position { line: position.line, column: position.character }
}

impl View {
    pub fn findings(&self) -> &[Finding] {
        let checks = &self.state.checks;
        if checks.excluded {
            &[]
        } else {
            self.state.findings.get_or_init(|| diagnostics(&self.snapshot, &checks.levels))
        }
    }

    pub fn offset(&self, position: lsp::Position) -> u32 {
        self.snapshot.lines().offset(self.snapshot.text(), position_of(position), self.client.columns)
    }

    pub fn span(&self, range: Range) -> Span {
        Span::at(self.offset(range.start)).cover(Span::at(self.offset(range.end)))
    }

    pub fn position(&self, offset: u32) -> lsp::Position {
        // Every long answer passes through here, after its last query.
        self.snapshot.check_cancelled();
        let Position { line, column } =
            self.snapshot.lines().position(self.snapshot.text(), offset, self.client.columns);
        lsp::Position::new(line, column)
    }

    pub fn range(&self, span: Span) -> Range {
        Range::new(self.position(span.start), self.position(span.end))
    }

    pub fn location(&self, span: Span) -> Location {
        Location::new(self.uri.clone(), self.range(span))
    }

    /// A relative path is taken from the document's own folder.
    pub fn source_location(&self, place: &SourcePlace) -> Option<Location> {
        let folder = self.uri.to_file_path().ok().and_then(|file| file.parent().map(Path::to_owned));
        let path = folder.unwrap_or_default().join(&place.directory).join(&place.file);
        let start = lsp::Position::new(place.line.saturating_sub(1), place.column.saturating_sub(1));
        Some(Location::new(Url::from_file_path(path).ok()?, Range::new(start, start)))
    }

    pub fn text_edits(&self, edits: &[Edit]) -> Vec<TextEdit> {
        edits.iter().map(|edit| TextEdit::new(self.range(edit.span), with_stand_ins(&edit.text).into_owned())).collect()
    }

    pub fn workspace_edit(&self, edits: &[Edit]) -> WorkspaceEdit {
        let (uri, edits) = (self.uri.clone(), self.text_edits(edits));
        if !self.client.versioned_edits {
            return WorkspaceEdit::new([(uri, edits)].into());
        }
        let change = lsp::TextDocumentEdit {
            text_document: lsp::OptionalVersionedTextDocumentIdentifier::new(uri, self.state.version),
            edits: edits.into_iter().map(OneOf::Left).collect(),
        };
        WorkspaceEdit { document_changes: Some(lsp::DocumentChanges::Edits(vec![change])), ..WorkspaceEdit::default() }
    }
}
