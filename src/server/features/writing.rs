//! Help with writing: completion, signatures, renaming and formatting.

use tower_lsp::lsp_types::*;

use crate::api::editor::{self, Class, Completion, Occasion, Paragraph, Part, Phrase};
use crate::server::markup;
use crate::server::view::View;

pub fn completion(view: &View, offset: u32, context: Option<CompletionContext>) -> Option<CompletionResponse> {
    let trigger = context.filter(|it| it.trigger_kind == CompletionTriggerKind::TRIGGER_CHARACTER);
    let is_space = trigger.is_some_and(|it| it.trigger_character.as_deref() == Some(" "));
    let occasion = if is_space { Occasion::Space } else { Occasion::Word };
    let mut found = editor::completions(&view.snapshot, offset, occasion)?;
    // Without holes to step through, a template would only insert names to delete.
    found.items.retain(|item| item.template.is_none() || view.client.snippets);
    let range = view.range(found.replaced);
    let items = found.items.into_iter().enumerate().map(|(rank, it)| completion_item(view, it, rank, range)).collect();
    Some(CompletionResponse::List(CompletionList { is_incomplete: found.incomplete, items }))
}

fn completion_item(view: &View, item: Completion, rank: usize, range: Range) -> CompletionItem {
    let as_snippet = item.snippet.is_some() && view.client.snippets;
    let mut text = item.snippet.as_ref().map_or_else(|| item.label.clone(), |parts| snippet(parts, as_snippet));
    let as_is = text.contains('\n') && view.client.inserts_as_is;
    if !as_is {
        // The editor adds the first line's indentation to the others.
        let indentation = " ".repeat(range.start.character as usize);
        text = text.replace(&format!("\n{indentation}"), "\n");
    }
    let name = item.template.filter(|_| view.client.label_details);
    let explanation = item.explanation.map(Paragraph::Explanation);
    CompletionItem {
        kind: Some(if item.snippet.is_some() {
            CompletionItemKind::SNIPPET
        } else {
            completion_kind(view, item.class)
        }),
        label: item.label,
        label_details: name.map(|name| CompletionItemLabelDetails { detail: None, description: Some(name.to_owned()) }),
        detail: item.detail,
        documentation: markup::documentation(view, explanation.as_slice(), view.client.markdown_in_completions),
        sort_text: Some(format!("{rank:04}")),
        insert_text_format: as_snippet.then_some(InsertTextFormat::SNIPPET),
        insert_text_mode: as_is.then_some(InsertTextMode::AS_IS),
        text_edit: Some(TextEdit::new(range, text).into()),
        ..CompletionItem::default()
    }
}

fn snippet(parts: &[Part], with_holes: bool) -> String {
    let escaped = |text: &str| text.replace('\\', "\\\\").replace('$', "\\$").replace('}', "\\}");
    let write = |part: &Part| match part {
        Part::Text(text) | Part::Hole(_, text) if !with_holes => text.clone(),
        Part::Text(text) => escaped(text),
        Part::Hole(0, _) => "$0".to_owned(),
        Part::Hole(number, text) => format!("${{{number}:{}}}", escaped(text)),
    };
    parts.iter().map(write).collect()
}

fn completion_kind(view: &View, class: Class) -> CompletionItemKind {
    view.client.completion_kinds.choose(match class {
        Class::Function => &[CompletionItemKind::FUNCTION],
        Class::Type => &[CompletionItemKind::CLASS],
        Class::Constant => &[CompletionItemKind::CONSTANT, CompletionItemKind::VALUE],
        Class::Number | Class::String => &[CompletionItemKind::VALUE],
        Class::Global | Class::Parameter | Class::Value => &[CompletionItemKind::VARIABLE],
        Class::Label | Class::Annotation => &[CompletionItemKind::REFERENCE],
        Class::Field => &[CompletionItemKind::FIELD],
        Class::Keyword | Class::Modifier | Class::Comment => &[CompletionItemKind::KEYWORD],
    })
}

pub fn signature_help(view: &View, offset: u32) -> Option<SignatureHelp> {
    let help = editor::signature_help(&view.snapshot, offset)?;
    let length = |text: &str| view.width(text.as_bytes());
    let signature = help.signature;
    let mut start = length(&signature.head) + 1;
    let parameter = |text: &String| {
        let offsets = [start, start + length(text)];
        start = offsets[1] + 2;
        let label = match view.client.parameter_offsets {
            true => ParameterLabel::LabelOffsets(offsets),
            false => ParameterLabel::Simple(text.clone()),
        };
        ParameterInformation { label, documentation: None }
    };
    let demangled = help.demangled.map(|name| Paragraph::Facts(vec![vec![Phrase::Code(name)]]));
    let paragraphs: Vec<_> = demangled.into_iter().chain(help.explanation.map(Paragraph::Explanation)).collect();
    let information = SignatureInformation {
        label: format!("{}({}){}", signature.head, signature.parameters.join(", "), signature.tail),
        documentation: markup::documentation(view, &paragraphs, view.client.markdown_in_signatures),
        parameters: Some(signature.parameters.iter().map(parameter).collect()),
        active_parameter: None,
    };
    Some(SignatureHelp {
        signatures: vec![information],
        active_signature: Some(0),
        active_parameter: Some(help.active as u32),
    })
}

pub fn prepare_rename(view: &View, offset: u32) -> Option<PrepareRenameResponse> {
    let (whole, bare) = editor::renameable(&view.snapshot, offset)?;
    Some(PrepareRenameResponse::RangeWithPlaceholder { range: view.range(whole), placeholder: bare })
}

pub fn rename(view: &View, offset: u32, typed: &str) -> Result<WorkspaceEdit, String> {
    editor::rename(&view.snapshot, offset, typed).map(|edits| view.workspace_edit(&edits))
}

pub fn format(view: &View, range: Option<Range>) -> Vec<TextEdit> {
    view.text_edits(&match range {
        Some(range) => editor::format_range(&view.snapshot, view.span(range)),
        None => editor::format(&view.snapshot),
    })
}

pub fn format_on_type(view: &View, offset: u32, typed: &str) -> Vec<TextEdit> {
    view.text_edits(&match typed {
        "\n" => editor::after_enter(&view.snapshot, offset),
        _ => Vec::from_iter(editor::after_closer(&view.snapshot, offset)),
    })
}
