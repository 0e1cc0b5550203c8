//! What the server tells a client that it can do.

use tower_lsp::lsp_types::*;

use super::capabilities::Abilities;
use super::features::{actions, decoration, reductions};
use crate::api::Column;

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
    let commands = ExecuteCommandOptions {
        commands: vec![actions::APPLY.to_owned(), reductions::REDUCE.to_owned()],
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
        execute_command_provider: (!client.action_literals || !client.resolves_actions).then_some(commands),
        hover_provider: Some(true.into()),
        definition_provider: Some(OneOf::Left(true)),
        references_provider: Some(OneOf::Left(true)),
        document_highlight_provider: Some(OneOf::Left(true)),
        rename_provider: Some(if client.prepares_renames { OneOf::Right(rename) } else { OneOf::Left(true) }),
        completion_provider: Some(CompletionOptions {
            // A space that looked like a request would bring up a list after every word.
            trigger_characters: characters(if client.names_triggers { "%@!#$. " } else { "%@!#$." }),
            ..Default::default()
        }),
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
        document_on_type_formatting_provider: Some(DocumentOnTypeFormattingOptions {
            first_trigger_character: "\n".to_owned(),
            more_trigger_character: characters(":]}"),
        }),
        ..Default::default()
    }
}
