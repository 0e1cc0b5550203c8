//! A document that the client has open, kept equal to the client's copy.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use tower_lsp::lsp_types::{self, Diagnostic, Range, TextDocumentContentChangeEvent, TextDocumentItem};

use super::settings::Checks;
use crate::api::logs::Pass;
use crate::api::{Column, Document, Edit, Finding, Language, Position, Snapshot, Span, guarded};
use crate::config::read_imports;

pub struct OpenDocument {
    document: Document,
    /// Where it is saved, which is where its imports are sought.
    file: Option<PathBuf>,
    pub state: Arc<State>,
}

/// What holds from one edit or change of settings to the next. Each of those makes a new one.
#[derive(Default)]
pub struct State {
    pub version: i32,
    pub checks: Checks,
    /// Whoever needs them first works them out.
    pub findings: OnceLock<Vec<Finding>>,
    pub passes: OnceLock<Vec<Pass>>,
    /// What `llvm-as` said of this text.
    pub second_opinion: Vec<Diagnostic>,
}

impl OpenDocument {
    pub fn new(item: TextDocumentItem, checks: Checks) -> OpenDocument {
        let named = Language::named(item.language_id.trim_end_matches("-ir"));
        let extension = Path::new(item.uri.path()).extension().and_then(|it| it.to_str());
        let language = named.unwrap_or_else(|| Language::detect(extension, item.text.as_bytes()));
        let document = Document::open(language, item.text, checks.options);
        let file = item.uri.to_file_path().ok().filter(|_| item.uri.scheme() == "file");
        let state = Arc::new(State { version: item.version, checks, ..State::default() });
        let mut open = OpenDocument { document, file, state };
        open.read_imports();
        open
    }

    pub fn snapshot(&self) -> Snapshot {
        self.document.snapshot()
    }

    pub fn change(&mut self, version: i32, changes: Vec<TextDocumentContentChangeEvent>, columns: Column) {
        self.state = Arc::new(State { version, checks: self.state.checks.clone(), ..State::default() });
        for change in changes {
            let edit = match change.range {
                Some(range) => ranged_edit(self.document.current(), range, change.text, columns),
                None => difference(self.document.current().text(), change.text.as_bytes()),
            };
            let outcome = guarded(|| self.document.edit(edit.span, &edit.text));
            if outcome.is_err() {
                // The text changes first, so it is whole even though its chunks are not.
                let broken = self.document.current();
                self.document = Document::open(broken.language(), broken.text(), broken.options());
            }
        }
        self.read_imports();
    }

    /// Says whether any has changed.
    pub fn read_imports(&mut self) -> bool {
        let differs = self.file.as_ref().is_some_and(|file| read_imports(&mut self.document, file));
        if differs {
            self.renew(self.state.checks.clone(), self.state.second_opinion.clone());
        }
        differs
    }

    /// Says whether that changed anything.
    pub fn set_checks(&mut self, checks: Checks) -> bool {
        let differs = checks != self.state.checks;
        if differs {
            self.document.set_options(checks.options);
            self.renew(checks, self.state.second_opinion.clone());
        }
        differs
    }

    pub fn set_second_opinion(&mut self, opinion: Vec<Diagnostic>) {
        self.renew(self.state.checks.clone(), opinion);
    }

    fn renew(&mut self, checks: Checks, second_opinion: Vec<Diagnostic>) {
        self.state = Arc::new(State { version: self.state.version, checks, second_opinion, ..State::default() });
    }
}

pub fn position_of(position: lsp_types::Position) -> Position {
    Position { line: position.line, column: position.character }
}

/// A range may cut a surrogate pair in two. The half that stays becomes U+FFFD, which is as long.
fn ranged_edit(snapshot: &Snapshot, range: Range, mut new: String, columns: Column) -> Edit {
    let text = snapshot.text();
    let lines = snapshot.lines();
    let [(start, cuts_first), (mut end, cuts_last)] =
        [range.start.min(range.end), range.start.max(range.end)].map(position_of).map(|position| {
            let offset = lines.offset(text, position, columns);
            let is_pair = columns == Column::Utf16 && text.get(offset as usize).is_some_and(|&lead| lead >= 0xF0);
            (offset, is_pair && lines.position(text, offset, columns) != position)
        });
    if cuts_first {
        new.insert(0, char::REPLACEMENT_CHARACTER);
    }
    if cuts_last {
        new.push(char::REPLACEMENT_CHARACTER);
        end += 4;
    }
    Edit::new(Span::new(start, end), new)
}

/// One edit that leaves out what the two texts begin and end with, so that those chunks stay.
fn difference(old: &[u8], new: &[u8]) -> Edit {
    let head = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let tail = old[head..].iter().rev().zip(new[head..].iter().rev()).take_while(|(old, new)| old == new).count();
    Edit::new(Span::from(head..old.len() - tail), &new[head..new.len() - tail])
}
