//! A document at one moment as a request sees it, and its places in the protocol's terms.

use std::cell::Cell;
use std::path::Path;
use std::sync::Arc;

use tower_lsp::lsp_types::{self as lsp, Location, OneOf, Range, TextEdit, Url, WorkspaceEdit};

use super::capabilities::Abilities;
use super::document::{State, position_of};
use crate::api::editor::{HintKinds, SourcePlace};
use crate::api::logs::{Pass, passes};
use crate::api::{Column, Edit, Finding, Position, Snapshot, Span, diagnostics};
use crate::text::with_stand_ins;

/// It holds a snapshot, so it must not live across an `await`.
pub struct View {
    pub snapshot: Snapshot,
    pub uri: Url,
    pub state: Arc<State>,
    pub client: Arc<Abilities>,
    pub hints: HintKinds,
    /// Columns are counted on from the last place asked for, since a line may be megabytes long.
    pub last_position: Cell<(u32, lsp::Position)>,
}

impl View {
    pub fn findings(&self) -> &[Finding] {
        self.state.findings.get_or_init(|| diagnostics(&self.snapshot, &self.state.checks.levels))
    }

    /// Empty unless the document is a pass log.
    pub fn passes(&self) -> &[Pass] {
        let snapshot = &self.snapshot;
        let levels = &self.state.checks.levels;
        let list =
            || passes(snapshot.language(), snapshot.text(), snapshot.options(), levels, |_| snapshot.check_cancelled());
        self.state.passes.get_or_init(list)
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
        let text = self.snapshot.text();
        let lines = self.snapshot.lines();
        let (known, near) = self.last_position.get();
        let position = if lines.line_of(offset) == near.line {
            let between = self.width(Span::at(known).cover(Span::at(offset)).of(text));
            lsp::Position::new(
                near.line,
                if offset < known { near.character - between } else { near.character + between },
            )
        } else {
            let Position { line, column } = lines.position(text, offset, self.client.columns);
            lsp::Position::new(line, column)
        };
        self.last_position.set((offset, position));
        position
    }

    /// How many of the client's columns a text takes.
    pub fn width(&self, text: &[u8]) -> u32 {
        let is_plain = self.client.columns == Column::Bytes || text.is_ascii();
        (if is_plain { text.len() } else { with_stand_ins(text).encode_utf16().count() }) as u32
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
        let uri = self.uri.clone();
        let edits = self.text_edits(edits);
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
