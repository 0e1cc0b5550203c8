//! What the client can do, and what the server offers it.

use serde::de::DeserializeOwned;
use serde_json::Value;
use tower_lsp::lsp_types::*;

use crate::api::Column;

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
    /// It can insert a completion of several lines without indenting them.
    pub inserts_as_is: bool,
    pub label_details: bool,
    /// It says which key made it ask for completions.
    pub names_triggers: bool,
    pub nested_symbols: bool,
    pub outline_kinds: Kinds<SymbolKind>,
    pub search_kinds: Kinds<SymbolKind>,
    pub completion_kinds: Kinds<CompletionItemKind>,
    pub prepares_renames: bool,
    pub most_folds: usize,
    pub gives_settings: bool,
    pub watches_files: bool,
    pub refreshes_hints: bool,
    pub shows_progress: bool,
}

impl Abilities {
    pub fn new(client: &Value) -> Abilities {
        let at = |path: &str| client.pointer(path).filter(|value| !value.is_null());
        let on = |path: &str| at(path).is_some_and(|value| value != false);
        let lists = |path: &str, item: Value| {
            at(path).and_then(|list| list.as_array()).is_some_and(|list| list.contains(&item))
        };
        // The client lists the formats in the order in which it likes them.
        let markdown = |path: &str| {
            let mut formats = at(path).and_then(Value::as_array).into_iter().flatten();
            formats.find(|&it| it == "markdown" || it == "plaintext").is_some_and(|it| it == "markdown")
        };
        Abilities {
            columns: if lists("/general/positionEncodings", "utf-8".into()) { Column::Bytes } else { Column::Utf16 },
            pulls_diagnostics: on("/textDocument/diagnostic")
                // The second is how the lsp-types crate spells it, and so the editors that are built on that.
                && (on("/workspace/diagnostics/refreshSupport") || on("/workspace/diagnostic/refreshSupport")),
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
            inserts_as_is: lists("/textDocument/completion/completionItem/insertTextModeSupport/valueSet", 1.into()),
            label_details: on("/textDocument/completion/completionItem/labelDetailsSupport"),
            names_triggers: on("/textDocument/completion/contextSupport"),
            nested_symbols: on("/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
            outline_kinds: Kinds::new(at("/textDocument/documentSymbol/symbolKind/valueSet")),
            search_kinds: Kinds::new(at("/workspace/symbol/symbolKind/valueSet")),
            completion_kinds: Kinds::new(at("/textDocument/completion/completionItemKind/valueSet")),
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

/// The kinds of symbol, or of completion, that a client can show.
#[derive(Clone, Debug)]
pub struct Kinds<K>(Vec<K>);

impl<K: Copy + PartialEq + DeserializeOwned> Kinds<K> {
    /// A client that lists none knows those of the protocol's first version.
    fn new(listed: Option<&Value>) -> Kinds<K> {
        let original: Vec<Value> = (1..=18).map(Value::from).collect();
        let listed = listed.and_then(Value::as_array).filter(|list| !list.is_empty()).unwrap_or(&original);
        Kinds(listed.iter().filter_map(|kind| K::deserialize(kind).ok()).collect())
    }

    /// The first of `wishes` that the client knows, or else any that it does.
    pub fn choose(&self, wishes: &[K]) -> K {
        let granted = wishes.iter().find(|wish| self.0.contains(wish));
        *granted.or(self.0.first()).unwrap_or(&wishes[0])
    }
}
