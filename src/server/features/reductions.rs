//! The code actions that cut a test case down.
//!
//! Clients ask for actions whenever the cursor moves, and these may rewrite a whole module. So each carries only a
//! [`Choice`], which comes back when the user takes it: to be resolved, or else as the argument of a command.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tower_lsp::lsp_types::*;

use crate::api::editor::{reduce, reductions};
use crate::server::view::View;

pub const REDUCE: &str = "phiscope.reduce";

/// A client that cannot resolve gets the edits at once for so many actions, which together read so many bytes.
const MOST_AT_ONCE: usize = 32;
const MOST_BYTES_AT_ONCE: usize = 8 << 20;

#[derive(Serialize, Deserialize)]
pub struct Choice {
    pub uri: Url,
    version: i32,
    offset: u32,
    title: String,
}

impl Choice {
    pub fn read(data: Option<&Value>) -> Option<Choice> {
        Choice::deserialize(data?).ok()
    }

    /// `None` if the document has changed since it was offered.
    pub fn edit(&self, view: &View) -> Option<WorkspaceEdit> {
        if self.version != view.state.version {
            return None;
        }
        Some(view.workspace_edit(&reduce(&view.snapshot, self.offset, &self.title)?.edits))
    }
}

pub fn actions(view: &View, offset: u32) -> Vec<CodeAction> {
    let mut actions = Vec::new();
    let mut bytes = 0;
    for reduction in reductions(&view.snapshot, offset) {
        let title = reduction.title;
        let choice = Choice { uri: view.uri.clone(), version: view.state.version, offset, title: title.clone() };
        let mut action = CodeAction { title, kind: Some(CodeActionKind::REFACTOR_REWRITE), ..CodeAction::default() };
        bytes += reduction.cost as usize;
        if view.client.resolves_actions && view.client.action_literals {
            action.data = Some(json!(choice));
        } else if actions.len() < MOST_AT_ONCE && bytes <= MOST_BYTES_AT_ONCE {
            action.edit = choice.edit(view);
        } else {
            action.command = Some(Command::new(action.title.clone(), REDUCE.to_owned(), Some(vec![json!(choice)])));
        }
        actions.push(action);
    }
    actions
}
