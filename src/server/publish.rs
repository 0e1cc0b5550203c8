//! Gets diagnostics to the client, whether it waits for them or asks.

use std::sync::Arc;

use tower_lsp::jsonrpc::{ErrorCode, Result};
use tower_lsp::lsp_types::notification::Progress;
use tower_lsp::lsp_types::request::WorkDoneProgressCreate;
use tower_lsp::lsp_types::*;

use super::document::State;
use super::features::diagnostics::diagnostics;
use super::session::Session;

/// The size from which the first check of a document takes long enough to be announced.
const LARGE: usize = 2 << 20;

impl Session {
    /// Checks a document in the background, and sends the outcome unless an edit has come since.
    pub fn publish(&self, uri: Url) {
        let Some(state) = self.state_of(&uri).filter(|_| !self.abilities().pulls_diagnostics) else { return };
        let session = self.clone();
        tokio::spawn(async move {
            // After a burst of edits, only the last one's task gets past this.
            if session.is_current(&uri, &state)
                && let Ok(Some(found)) = session.query(&uri, |view| Some(diagnostics(view))).await
                && session.is_current(&uri, &state)
            {
                session.send_diagnostics(uri, found, Some(state.version));
            }
        });
    }

    pub fn send_diagnostics(&self, uri: Url, diagnostics: Vec<Diagnostic>, version: Option<i32>) {
        _ = self.outbox.send(PublishDiagnosticsParams { uri, diagnostics, version }.into());
    }

    /// For diagnostics that have changed without an edit, which a client that asks cannot know.
    pub fn republish(&self, uris: Vec<Url>) {
        if self.abilities().pulls_diagnostics && !uris.is_empty() {
            let client = self.client.clone();
            tokio::spawn(async move { client.workspace_diagnostic_refresh().await });
        }
        uris.into_iter().for_each(|uri| self.publish(uri));
    }

    /// Clients show a failure as "no problems", so a request that an edit overtakes starts again.
    pub async fn pull(&self, uri: &Url) -> Result<Vec<Diagnostic>> {
        loop {
            let state = self.state_of(uri);
            match self.query(uri, |view| Some(diagnostics(view))).await {
                Err(error)
                    if error.code == ErrorCode::ContentModified
                        && state.is_some_and(|it| !self.is_current(uri, &it)) => {}
                outcome => return outcome.map(Option::unwrap_or_default),
            }
        }
    }

    /// Shows that a large document, just opened, is being checked.
    pub fn announce(&self, uri: Url, size: usize) {
        if size < LARGE || !self.abilities().shows_progress {
            return;
        }
        let session = self.clone();
        tokio::spawn(async move {
            let client = &session.client;
            let name = uri.path().rsplit('/').next().map(str::to_owned);
            let token = NumberOrString::String(format!("phiscope/check/{}", client.next_request_id()));
            let report = |progress| {
                let value = ProgressParamsValue::WorkDone(progress);
                client.send_notification::<Progress>(ProgressParams { token: token.clone(), value })
            };
            let create = WorkDoneProgressCreateParams { token: token.clone() };
            if client.send_request::<WorkDoneProgressCreate>(create).await.is_ok() {
                let begin = WorkDoneProgressBegin { title: "Checking".to_owned(), message: name, ..Default::default() };
                report(WorkDoneProgress::Begin(begin)).await;
                _ = session.pull(&uri).await;
                report(WorkDoneProgress::End(WorkDoneProgressEnd::default())).await;
            }
        });
    }

    pub fn state_of(&self, uri: &Url) -> Option<Arc<State>> {
        self.lock().documents.get(uri).map(|open| open.state.clone())
    }

    pub fn is_current(&self, uri: &Url, state: &Arc<State>) -> bool {
        self.state_of(uri).is_some_and(|current| Arc::ptr_eq(&current, state))
    }
}
