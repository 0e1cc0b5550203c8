//! The open documents and the settings, and the way from them to a query on another thread.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::Value;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::{DidChangeTextDocumentParams, MessageType, TextDocumentItem, Url};

use super::capabilities::Abilities;
use super::document::OpenDocument;
use super::parent::Parent;
use super::settings::{Checks, Settings};
use super::transport::Outbox;
use super::view::View;
use crate::api::{Interruption, guarded};

/// A handle on the one session. Only the thread that takes messages locks it, and never across an
/// `await`; queries get a [`View`] instead.
#[derive(Clone)]
pub struct Session {
    pub client: Client,
    pub outbox: Outbox,
    pub parent: Parent,
    workspace: Arc<Mutex<Workspace>>,
}

pub struct Workspace {
    pub abilities: Arc<Abilities>,
    pub settings: Settings,
    pub documents: BTreeMap<Url, OpenDocument>,
    /// What the user has been told is wrong, so that it is not said at every save.
    complaints: BTreeSet<String>,
}

impl Session {
    pub fn new(client: Client, outbox: Outbox, parent: Parent) -> Session {
        let workspace = Workspace {
            abilities: Arc::new(Abilities::new(&Value::Null)),
            settings: Settings::default(),
            documents: BTreeMap::new(),
            complaints: BTreeSet::new(),
        };
        Session { client, outbox, parent, workspace: Arc::new(Mutex::new(workspace)) }
    }

    pub fn lock(&self) -> MutexGuard<'_, Workspace> {
        self.workspace.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn abilities(&self) -> Arc<Abilities> {
        self.lock().abilities.clone()
    }

    /// Runs `work` on a document as it is at this call. A document that is not open gives nothing.
    pub async fn query<R>(&self, uri: &Url, work: impl FnOnce(&View) -> Option<R> + Send + 'static) -> Result<Option<R>>
    where
        R: Send + 'static,
    {
        let Some(view) = self.view(uri) else { return Ok(None) };
        in_background(move || work(&view)).await
    }

    fn view(&self, uri: &Url) -> Option<View> {
        let workspace = self.lock();
        let open = workspace.documents.get(uri)?;
        let client = workspace.abilities.clone();
        let hints = workspace.settings.hints;
        Some(View {
            snapshot: open.snapshot(),
            uri: uri.clone(),
            state: open.state.clone(),
            client,
            hints,
            last_position: Cell::default(),
        })
    }

    pub fn open(&self, item: TextDocumentItem) {
        let uri = item.uri.clone();
        let open = OpenDocument::new(item, self.checks_for(&uri));
        self.lock().documents.insert(uri.clone(), open);
        self.publish(uri);
    }

    pub fn change(&self, change: DidChangeTextDocumentParams) {
        let document = change.text_document;
        let columns = self.abilities().columns;
        if let Some(open) = self.lock().documents.get_mut(&document.uri) {
            open.change(document.version, change.content_changes, columns);
        }
        self.publish(document.uri);
    }

    pub fn close(&self, uri: Url) {
        let closed = self.lock().documents.remove(&uri);
        if closed.is_some() && !self.abilities().pulls_diagnostics {
            self.send_diagnostics(uri, Vec::new(), None);
        }
    }

    /// Takes the `phiscope` section of the editor's settings in place of the last.
    pub fn configure(&self, section: &Value) {
        let (settings, complaints) = Settings::read(section);
        complaints.into_iter().for_each(|complaint| self.complain(complaint));
        let old = std::mem::replace(&mut self.lock().settings, settings.clone());
        if old.hints != settings.hints && self.abilities().refreshes_hints {
            let client = self.client.clone();
            tokio::spawn(async move { client.inlay_hint_refresh().await });
        }
        self.reconsider_all();
    }

    pub fn reconsider_all(&self) {
        let uris: Vec<Url> = self.lock().documents.keys().cloned().collect();
        self.reconsider(uris);
    }

    /// Reads the `phiscope.toml` of these documents again, and checks anew those for which it matters.
    pub fn reconsider(&self, uris: Vec<Url>) {
        let mut affected = Vec::new();
        for uri in uris {
            let checks = self.checks_for(&uri);
            let differs = self.lock().documents.get_mut(&uri).is_some_and(|open| open.set_checks(checks));
            if differs {
                affected.push(uri);
            }
        }
        self.republish(affected);
    }

    /// Checks anew the documents that import from a file which has changed.
    pub fn read_imports(&self) {
        let changed = |(uri, open): (&Url, &mut OpenDocument)| open.read_imports().then(|| uri.clone());
        let affected = self.lock().documents.iter_mut().filter_map(changed).collect();
        self.republish(affected);
    }

    pub fn checks_for(&self, uri: &Url) -> Checks {
        let file = uri.to_file_path().ok().filter(|_| uri.scheme() == "file");
        let (checks, mistake) = self.lock().settings.checks_for(file.as_deref());
        if let Some(mistake) = mistake {
            self.complain(mistake.to_string());
        }
        checks
    }

    /// Shows a message, unless it has been shown before.
    pub fn complain(&self, message: String) {
        let is_new = self.lock().complaints.insert(message.clone());
        if is_new {
            let client = self.client.clone();
            tokio::spawn(async move { client.show_message(MessageType::ERROR, message).await });
        }
    }
}

/// Runs `work` on a thread of its own, where a panic or an edit fails only its request.
pub async fn in_background<R: Send + 'static>(work: impl FnOnce() -> R + Send + 'static) -> Result<R> {
    match tokio::task::spawn_blocking(move || guarded(work)).await {
        Ok(Ok(answer)) => Ok(answer),
        Ok(Err(Interruption::Panicked(panic))) => Err(Error {
            message: format!("phiscope failed on this request; please report it: {panic}").into(),
            ..Error::internal_error()
        }),
        Ok(Err(Interruption::Cancelled)) | Err(_) => Err(Error::new(ErrorCode::ContentModified)),
    }
}

/// The answer to a request that was understood and cannot be granted.
pub fn refusal(why: String) -> Error {
    const REQUEST_FAILED: ErrorCode = ErrorCode::ServerError(-32803);
    Error { code: REQUEST_FAILED, message: why.into(), data: None }
}
