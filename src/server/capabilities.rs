//! What the client can do, and what the server offers it.

use tower_lsp::lsp_types::*;

use super::features::{actions, decoration};
use crate::text::Column;

/// The client's capabilities, as far as any answer depends on them.
#[derive(Clone, Debug)]
pub struct Abilities {
    pub columns: Column,
    /// It asks for diagnostics, and can be told to ask again. To any other they are pushed, or a
    /// change of settings would not show until the next edit.
    pub pulls_diagnostics: bool,
    pub related_information: bool,
    pub fades_text: bool,
    pub versioned_edits: bool,
    pub action_literals: bool,
    pub preferred_actions: bool,
    pub resolves_actions: bool,
    pub markdown_in_hovers: bool,
    pub markdown_in_completions: bool,
    pub markdown_in_signatures: bool,
    pub parameter_offsets: bool,
    pub snippets: bool,
    pub nested_symbols: bool,
    /// It knows more than the kinds of the protocol's first version.
    pub all_symbol_kinds: bool,
    pub all_completion_kinds: bool,
    pub prepares_renames: bool,
    pub most_folds: usize,
    pub gives_settings: bool,
    pub watches_files: bool,
    pub refreshes_hints: bool,
    pub shows_progress: bool,
}

impl Abilities {
    pub fn new(client: &ClientCapabilities) -> Abilities {
        // Most lie under four optional objects, and a path names them more plainly than that chain.
        let client = serde_json::to_value(client).unwrap_or_default();
        let at = |path: &str| client.pointer(path).filter(|value| !value.is_null());
        let on = |path: &str| at(path).is_some_and(|value| value != false);
        let lists = |path: &str, item: serde_json::Value| {
            at(path).and_then(|list| list.as_array()).is_some_and(|list| list.contains(&item))
        };
        let markdown = |path: &str| lists(path, "markdown".into());
        Abilities {
            columns: if lists("/general/positionEncodings", "utf-8".into()) { Column::Bytes } else { Column::Utf16 },
            pulls_diagnostics: on("/textDocument/diagnostic") && on("/workspace/diagnostic/refreshSupport"),
            related_information: on("/textDocument/publishDiagnostics/relatedInformation"),
            fades_text: lists("/textDocument/publishDiagnostics/tagSupport/valueSet", 1.into()),
            versioned_edits: on("/workspace/workspaceEdit/documentChanges"),
            action_literals: on("/textDocument/codeAction/codeActionLiteralSupport"),
            preferred_actions: on("/textDocument/codeAction/isPreferredSupport"),
            resolves_actions: on("/textDocument/codeAction/dataSupport")
                && lists("/textDocument/codeAction/resolveSupport/properties", "edit".into()),
            markdown_in_hovers: markdown("/textDocument/hover/contentFormat"),
            markdown_in_completions: markdown("/textDocument/completion/completionItem/documentationFormat"),
            markdown_in_signatures: markdown("/textDocument/signatureHelp/signatureInformation/documentationFormat"),
            parameter_offsets: on(
                "/textDocument/signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport",
            ),
            snippets: on("/textDocument/completion/completionItem/snippetSupport"),
            nested_symbols: on("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            all_symbol_kinds: on("/textDocument/documentSymbol/symbolKind/valueSet"),
            all_completion_kinds: on("/textDocument/completion/completionItemKind/valueSet"),
            prepares_renames: on("/textDocument/rename/prepareSupport"),
            most_folds: (at("/textDocument/foldingRange/rangeLimit").and_then(|limit| limit.as_u64()))
                .map_or(usize::MAX, |limit| limit as usize),
            gives_settings: on("/workspace/configuration"),
            watches_files: on("/workspace/didChangeWatchedFiles/dynamicRegistration"),
            refreshes_hints: on("/workspace/inlayHint/refreshSupport"),
            shows_progress: on("/window/workDoneProgress"),
        }
    }
}

pub fn offered(client: &Abilities) -> ServerCapabilities {
    let characters = |characters: &str| Some(characters.chars().map(String::from).collect());
    let sync = TextDocumentSyncOptions {
        open_close: Some(true),
        change: Some(TextDocumentSyncKind::INCREMENTAL),
        save: Some(true.into()),
        ..Default::default()
    };
    let actions = CodeActionOptions {
        code_action_kinds: Some(vec![CodeActionKind::QUICKFIX, CodeActionKind::REFACTOR_REWRITE, actions::FIX_ALL]),
        resolve_provider: Some(true),
        ..Default::default()
    };
    let tokens = SemanticTokensOptions {
        legend: decoration::legend(),
        range: Some(true),
        full: Some(SemanticTokensFullOptions::Bool(true)),
        ..Default::default()
    };
    let rename = RenameOptions { prepare_provider: Some(true), work_done_progress_options: Default::default() };
    ServerCapabilities {
        position_encoding: Some(match client.columns {
            Column::Bytes => PositionEncodingKind::UTF8,
            Column::Utf16 | Column::Characters => PositionEncodingKind::UTF16,
        }),
        text_document_sync: Some(sync.into()),
        diagnostic_provider: (client.pulls_diagnostics)
            .then(|| DiagnosticServerCapabilities::Options(DiagnosticOptions::default())),
        code_action_provider: Some(if client.action_literals { actions.into() } else { true.into() }),
        execute_command_provider: (!client.action_literals)
            .then(|| ExecuteCommandOptions { commands: vec![actions::APPLY.to_owned()], ..Default::default() }),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        document_highlight_provider: Some(OneOf::Left(true)),
        rename_provider: Some(if client.prepares_renames { OneOf::Right(rename) } else { OneOf::Left(true) }),
        completion_provider: Some(CompletionOptions { trigger_characters: characters("%@!#$."), ..Default::default() }),
        signature_help_provider: Some(SignatureHelpOptions {
            trigger_characters: characters("(,"),
            retrigger_characters: characters(" "),
            ..Default::default()
        }),
        document_symbol_provider: Some(OneOf::Left(true)),
        workspace_symbol_provider: Some(OneOf::Left(true)),
        call_hierarchy_provider: Some(true.into()),
        folding_range_provider: Some(true.into()),
        selection_range_provider: Some(true.into()),
        semantic_tokens_provider: Some(tokens.into()),
        inlay_hint_provider: Some(OneOf::Left(true)),
        document_formatting_provider: Some(OneOf::Left(true)),
        document_range_formatting_provider: Some(OneOf::Left(true)),
        ..Default::default()
    }
}
