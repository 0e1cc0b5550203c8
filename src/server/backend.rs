//! The protocol's methods, each routed to the session or to a feature.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::*;
use tower_lsp::{Client, LanguageServer};

use super::capabilities::Abilities;
use super::features::reductions::{Choice, REDUCE};
use super::features::{actions, decoration, graph, navigation, passes, structure, writing};
use super::logs::Logs;
use super::offer::offered;
use super::parent::Parent;
use super::second_opinion;
use super::session::{Session, refusal};
use super::transport::Outbox;
use super::view::View;
use crate::api::graph::Graph;
use crate::api::logs::SideBySide;
use crate::config;

pub struct Backend {
    session: Session,
    logs: Logs,
}

impl Backend {
    pub fn new(client: Client, outbox: Outbox, parent: Parent) -> Backend {
        Backend { session: Session::new(client, outbox, parent), logs: Logs::default() }
    }

    pub async fn graph(&self, params: graph::Params) -> Result<Option<Graph<Range>>> {
        self.session.query(&params.text_document.uri.clone(), move |view| graph::graph(view, &params)).await
    }

    pub async fn passes(&self, params: passes::Params) -> Result<Option<passes::Table>> {
        self.logs.query(&self.session, &params.text_document.uri, passes::passes).await
    }

    pub async fn pass_diff(&self, params: passes::DiffParams) -> Result<Option<SideBySide>> {
        self.logs.query(&self.session, &params.text_document.uri.clone(), move |log| passes::diff(log, &params)).await
    }

    async fn reduce(&self, choice: Choice) -> Result<WorkspaceEdit> {
        let uri = choice.uri.clone();
        let edit = self.session.query(&uri, move |view| choice.edit(view)).await?;
        edit.ok_or_else(|| Error::new(ErrorCode::ContentModified))
    }

    async fn at<R: Send + 'static>(
        &self,
        place: TextDocumentPositionParams,
        feature: impl FnOnce(&View, u32) -> Option<R> + Send + 'static,
    ) -> Result<Option<R>> {
        self.session.query(&place.text_document.uri, move |view| feature(view, view.offset(place.position))).await
    }

    fn fetch_settings(&self) {
        let session = self.session.clone();
        let wanted = vec![ConfigurationItem { scope_uri: None, section: Some("phiscope".to_owned()) }];
        if session.abilities().gives_settings {
            tokio::spawn(async move {
                if let Ok([section @ Value::Object(_)]) = session.client.configuration(wanted).await.as_deref() {
                    session.configure(section);
                }
            });
        }
    }

    fn watch_project_files(&self) {
        let client = self.session.client.clone();
        let registration = Registration {
            id: config::FILE_NAME.to_owned(),
            method: "workspace/didChangeWatchedFiles".to_owned(),
            register_options: Some(json!({ "watchers": [{ "globPattern": format!("**/{}", config::FILE_NAME) }] })),
        };
        if self.session.abilities().watches_files {
            tokio::spawn(async move { client.register_capability(vec![registration]).await });
        }
    }
}

fn start_of(item: CallHierarchyItem) -> TextDocumentPositionParams {
    TextDocumentPositionParams::new(TextDocumentIdentifier::new(item.uri), item.selection_range.start)
}

#[tower_lsp::async_trait]
impl LanguageServer for Backend {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        // See `params::mended`.
        let sent = params.initialization_options.unwrap_or_default();
        if let Ok(process) = i32::deserialize(&sent["processId"]) {
            self.session.parent.watch(process);
        }
        let abilities = Abilities::new(&sent["capabilities"]);
        let capabilities = offered(&abilities);
        self.session.lock().abilities = Arc::new(abilities);
        let options = &sent["initializationOptions"];
        self.session.configure(options.get("phiscope").unwrap_or(options));
        let version = Some(env!("CARGO_PKG_VERSION").to_owned());
        Ok(InitializeResult { capabilities, server_info: Some(ServerInfo { name: "phiscope".to_owned(), version }) })
    }

    async fn initialized(&self, _: InitializedParams) {
        self.fetch_settings();
        self.watch_project_files();
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        match params.settings.get("phiscope") {
            Some(section) => self.session.configure(section),
            None => self.fetch_settings(),
        }
    }

    async fn did_change_watched_files(&self, _: DidChangeWatchedFilesParams) {
        self.session.reconsider_all();
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let uri = params.text_document.uri.clone();
        let size = params.text_document.text.len();
        self.session.open(params.text_document);
        self.session.announce(uri, size);
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        self.session.change(params);
    }

    async fn did_save(&self, params: DidSaveTextDocumentParams) {
        // Not every client watches files, and none watches those above its workspace.
        self.session.reconsider(vec![params.text_document.uri.clone()]);
        self.session.read_imports();
        tokio::spawn(second_opinion::ask(self.session.clone(), params.text_document.uri));
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.session.close(params.text_document.uri);
    }

    async fn diagnostic(&self, params: DocumentDiagnosticParams) -> Result<DocumentDiagnosticReportResult> {
        let items = self.session.pull(&params.text_document.uri).await?;
        let report = RelatedFullDocumentDiagnosticReport {
            related_documents: None,
            full_document_diagnostic_report: FullDocumentDiagnosticReport { result_id: None, items },
        };
        Ok(DocumentDiagnosticReport::Full(report).into())
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        let CodeActionParams { text_document, range, context, .. } = params;
        self.session.query(&text_document.uri, move |view| Some(actions::actions(view, range, &context))).await
    }

    async fn code_action_resolve(&self, action: CodeAction) -> Result<CodeAction> {
        if let Some(choice) = Choice::read(action.data.as_ref()) {
            return Ok(CodeAction { edit: Some(self.reduce(choice).await?), ..action });
        }
        let Some(uri) = actions::document_to_fix(&action) else { return Ok(action) };
        Ok(CodeAction { edit: self.session.query(&uri, actions::fix_all).await?, ..action })
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        let edit = match Choice::read(params.arguments.last().filter(|_| params.command == REDUCE)) {
            Some(choice) => self.reduce(choice).await?,
            None => {
                actions::edit_to_apply(params).ok_or_else(|| Error::invalid_params("not a command of phiscope's"))?
            }
        };
        // Cancelling drops this handler, and tower-lsp panics on an answer for which nobody waits.
        let client = self.session.client.clone();
        let applied = tokio::spawn(async move { client.apply_edit(edit).await });
        applied.await.map_err(|_| Error::internal_error())?.map(|_| None)
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        self.at(params.text_document_position_params, navigation::hover).await
    }

    async fn goto_definition(&self, params: GotoDefinitionParams) -> Result<Option<GotoDefinitionResponse>> {
        self.at(params.text_document_position_params, navigation::definition).await
    }

    async fn references(&self, params: ReferenceParams) -> Result<Option<Vec<Location>>> {
        self.at(params.text_document_position, move |view, at| navigation::references(view, at, params.context)).await
    }

    async fn document_highlight(&self, params: DocumentHighlightParams) -> Result<Option<Vec<DocumentHighlight>>> {
        self.at(params.text_document_position_params, navigation::highlights).await
    }

    async fn prepare_rename(&self, params: TextDocumentPositionParams) -> Result<Option<PrepareRenameResponse>> {
        self.at(params, writing::prepare_rename).await
    }

    async fn rename(&self, params: RenameParams) -> Result<Option<WorkspaceEdit>> {
        let rename = move |view: &View, at| Some(writing::rename(view, at, &params.new_name));
        let outcome = self.at(params.text_document_position, rename).await?;
        outcome.transpose().map_err(refusal)
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        self.at(params.text_document_position, move |view, offset| writing::completion(view, offset, params.context))
            .await
    }

    async fn signature_help(&self, params: SignatureHelpParams) -> Result<Option<SignatureHelp>> {
        self.at(params.text_document_position_params, writing::signature_help).await
    }

    async fn formatting(&self, params: DocumentFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        self.session.query(&params.text_document.uri, |view| Some(writing::format(view, None))).await
    }

    async fn range_formatting(&self, params: DocumentRangeFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        self.session.query(&params.text_document.uri, move |view| Some(writing::format(view, Some(params.range)))).await
    }

    async fn on_type_formatting(&self, params: DocumentOnTypeFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        self.at(params.text_document_position, move |view, offset| {
            Some(writing::format_on_type(view, offset, &params.ch))
        })
        .await
    }

    async fn document_symbol(&self, params: DocumentSymbolParams) -> Result<Option<DocumentSymbolResponse>> {
        self.session.query(&params.text_document.uri, |view| Some(structure::outline(view))).await
    }

    async fn symbol(&self, params: WorkspaceSymbolParams) -> Result<Option<Vec<SymbolInformation>>> {
        let uris: Vec<Url> = self.session.lock().documents.keys().cloned().collect();
        let mut found = Vec::new();
        for uri in uris {
            let query = params.query.clone();
            found.extend(
                self.session.query(&uri, move |view| Some(structure::search(view, &query))).await?.unwrap_or_default(),
            );
        }
        Ok(Some(found))
    }

    async fn prepare_call_hierarchy(
        &self,
        params: CallHierarchyPrepareParams,
    ) -> Result<Option<Vec<CallHierarchyItem>>> {
        self.at(params.text_document_position_params, structure::function_at).await
    }

    async fn incoming_calls(
        &self,
        params: CallHierarchyIncomingCallsParams,
    ) -> Result<Option<Vec<CallHierarchyIncomingCall>>> {
        self.at(start_of(params.item), |view, at| Some(structure::callers(view, at))).await
    }

    async fn outgoing_calls(
        &self,
        params: CallHierarchyOutgoingCallsParams,
    ) -> Result<Option<Vec<CallHierarchyOutgoingCall>>> {
        self.at(start_of(params.item), |view, at| Some(structure::callees(view, at))).await
    }

    async fn folding_range(&self, params: FoldingRangeParams) -> Result<Option<Vec<FoldingRange>>> {
        self.session.query(&params.text_document.uri, |view| Some(structure::folds(view))).await
    }

    async fn selection_range(&self, params: SelectionRangeParams) -> Result<Option<Vec<SelectionRange>>> {
        let each = move |view: &View| params.positions.iter().map(|&at| structure::selection(view, at)).collect();
        self.session.query(&params.text_document.uri, each).await
    }

    async fn semantic_tokens_full(&self, params: SemanticTokensParams) -> Result<Option<SemanticTokensResult>> {
        self.session.query(&params.text_document.uri, |view| decoration::all_tokens(view).map(Into::into)).await
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        self.session
            .query(&params.text_document.uri, move |view| {
                Some(decoration::tokens(view, view.span(params.range)).into())
            })
            .await
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
        self.session.query(&params.text_document.uri, move |view| Some(decoration::hints(view, params.range))).await
    }
}
