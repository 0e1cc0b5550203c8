//! What is drawn over the text: semantic tokens and inlay hints.

use tower_lsp::lsp_types::*;

use crate::api::Span;
use crate::api::editor::{Class, Hint, inlay_hints, semantic_tokens};
use crate::server::view::View;

/// Editors ask for all tokens after every edit. Of a larger document they get only the ranges
/// that they ask for.
const LARGEST_COLOURED_WHOLE: usize = 4 << 20;

const TYPES: [(Class, &str); 12] = [
    (Class::Value, "variable"),
    (Class::Parameter, "parameter"),
    (Class::Label, "label"),
    (Class::Function, "function"),
    (Class::Type, "type"),
    (Class::Annotation, "decorator"),
    (Class::Field, "property"),
    (Class::Keyword, "keyword"),
    (Class::Modifier, "modifier"),
    (Class::Number, "number"),
    (Class::String, "string"),
    (Class::Comment, "comment"),
];
const MODIFIERS: [&str; 3] = ["definition", "static", "readonly"];

pub fn legend() -> SemanticTokensLegend {
    SemanticTokensLegend {
        token_types: TYPES.iter().map(|(_, name)| SemanticTokenType::new(name)).collect(),
        token_modifiers: MODIFIERS.map(SemanticTokenModifier::new).into(),
    }
}

pub fn all_tokens(view: &View) -> Option<SemanticTokens> {
    let length = view.snapshot.text().len();
    (length <= LARGEST_COLOURED_WHOLE).then(|| tokens(view, Span::from(0..length)))
}

pub fn tokens(view: &View, range: Span) -> SemanticTokens {
    let text = view.snapshot.text();
    let lines = view.snapshot.lines();
    let width = |span: Span| view.width(span.of(text));
    let mut data = Vec::new();
    let mut last_line = 0;
    let mut last_start = 0;
    for token in semantic_tokens(&view.snapshot, range) {
        let (token_type, token_modifiers_bitset) = encoded(token.class, token.defines);
        // Few clients can take a token that spans lines.
        let first = lines.line_of(token.span.start);
        let last = lines.line_of(token.span.end);
        for line in first..=last {
            let whole = if first == last && line == last_line { token.span } else { lines.line(text, line) };
            let piece = Span::new(whole.start.max(token.span.start), whole.end.min(token.span.end));
            if piece.start < piece.end {
                let delta_start =
                    width(Span::new(if line == last_line { last_start } else { whole.start }, piece.start));
                let delta_line = line - last_line;
                let length = width(piece);
                data.push(SemanticToken { delta_line, delta_start, length, token_type, token_modifiers_bitset });
                last_line = line;
                last_start = piece.start;
            }
        }
    }
    SemanticTokens { result_id: None, data }
}

/// A position in [`TYPES`], and a bit for each of [`MODIFIERS`]. Globals are variables with modifiers.
fn encoded(class: Class, defines: bool) -> (u32, u32) {
    let modifiers = [defines, matches!(class, Class::Global | Class::Constant), class == Class::Constant];
    let bits = modifiers.into_iter().rev().fold(0, |bits, is_set| bits << 1 | u32::from(is_set));
    (TYPES.iter().position(|(listed, _)| *listed == class).unwrap_or(0) as u32, bits)
}

pub fn hints(view: &View, range: Range) -> Vec<InlayHint> {
    inlay_hints(&view.snapshot, view.span(range), view.hints).into_iter().map(|it| hint(view, it)).collect()
}

fn hint(view: &View, hint: Hint) -> InlayHint {
    let (before, after) = view.snapshot.text().split_at(hint.offset as usize);
    let is_blank = |byte: Option<&u8>| byte.is_none_or(|byte| byte.is_ascii_whitespace() || b",)".contains(byte));
    InlayHint {
        position: view.position(hint.offset),
        label: match hint.source.and_then(|place| view.source_location(&place)) {
            None => hint.text.into(),
            location => vec![InlayHintLabelPart { value: hint.text, location, ..Default::default() }].into(),
        },
        kind: None,
        text_edits: None,
        tooltip: None,
        padding_left: Some(!before.last().is_none_or(u8::is_ascii_whitespace)),
        padding_right: Some(!is_blank(after.first())),
        data: None,
    }
}
