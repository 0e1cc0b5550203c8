//! What the editor features need to know about Bril.
//!
//! The statement at the cursor is read from its tokens, since it seldom parses yet.

mod format;
mod manual;
mod prompt;
mod templates;

use super::listing::{Listing, PLACEHOLDER};
use super::ops::Op;
use super::syntax::{self, Kind, Lexer, Node};
use super::{Bril, types};
use crate::ir::assist::{Assist, Class, Explanation, Prompt, Renamed, Signature, Template};
use crate::ir::{Context, InstId, Key, Name, Source, Symbol};
use crate::text::{Edit, Span, printable, with_stand_ins};
use crate::tree::Element;

impl Assist for Bril {
    fn has_variables(&self) -> bool {
        true
    }

    fn read_name(&self, typed: &str, renamed: Renamed<'_>) -> Result<Name, String> {
        let (sigil, kind) = match renamed {
            Renamed::Value => ("", Kind::Word),
            Renamed::Label => (".", Kind::LabelName),
            Renamed::Symbol(_) => ("@", Kind::FunctionName),
        };
        let written = format!("{sigil}{}", typed.strip_prefix(sigil).unwrap_or(typed));
        if written == PLACEHOLDER {
            return Err(format!("`{PLACEHOLDER}` stands for no value, so it cannot name one"));
        }
        if !Lexer::new(written.as_bytes()).map(|(kind, _)| kind).eq([kind]) {
            let rule = "a name starts with a letter, `_` or `%`, and goes on with those, digits and `.`";
            return Err(format!("`{}` is not a name in Bril: {rule}", printable(typed.as_bytes())));
        }
        Ok(written.trim_start_matches('@').into())
    }

    /// An imported function keeps its name in the other file.
    fn respell(&self, text: &[u8], span: Span, key: &Key) -> String {
        let before = text[..span.start as usize].trim_ascii_end();
        if before.ends_with(b",") || before.ends_with(b"import") {
            let is_import = |part: Element<'_, Kind>| part.kind() == Kind::Import;
            if Node::root(&syntax::parse(text).0).path_to(span.start).any(is_import) {
                return format!("{} as {key}", with_stand_ins(span.of(text)));
            }
        }
        key.to_string()
    }

    fn classify(&self, text: &[u8]) -> Vec<(Span, Class)> {
        let class = |kind| match kind {
            Kind::Comment => Some(Class::Comment),
            Kind::Opcode | Kind::Keyword | Kind::Boolean => Some(Class::Keyword),
            Kind::TypeName => Some(Class::Type),
            Kind::Integer | Kind::Float => Some(Class::Number),
            Kind::Character | Kind::String => Some(Class::String),
            Kind::Word => Some(Class::Value),
            _ => None,
        };
        Node::root(&syntax::parse(text).0).leaves().filter_map(|token| Some((token.span, class(token.kind)?))).collect()
    }

    fn explain_word(&self, source: Source<'_>, offset: u32) -> Option<(Span, Explanation)> {
        let operations = &Listing::of(source.context_at(offset)?).operations;
        let operation = operations.iter().find(|operation| operation.opcode.touches(offset))?;
        Some((operation.opcode, manual::explain(operation.op?)))
    }

    fn edge_labels(&self, cx: Context<'_>, terminator: InstId) -> Vec<String> {
        match Listing::of(cx)[terminator].op {
            Some(Op::Br) => vec!["true".to_owned(), "false".to_owned()],
            Some(Op::Guard) => vec!["false".to_owned()],
            _ => Vec::new(),
        }
    }

    fn call_at(&self, source: Source<'_>, offset: u32) -> Option<(Key, usize)> {
        prompt::Statement::at(source.text, offset)?.call()
    }

    fn signature(&self, key: &Key, definition: Option<(&[u8], &Symbol)>) -> Option<Signature> {
        let signature = definition?.1.summary.as_ref()?.get::<types::Signature>()?;
        Some(Signature {
            head: key.to_string(),
            parameters: signature.parameters.iter().map(|(name, ty)| format!("{name}: {ty}")).collect(),
            tail: signature.result.map(|ty| format!(": {ty}")).unwrap_or_default(),
            variadic: false,
        })
    }

    fn prompt(&self, source: Source<'_>, offset: u32) -> Option<Prompt> {
        prompt::prompt(source, offset)
    }

    fn item_templates(&self) -> &'static [Template] {
        templates::ITEMS
    }

    fn format(&self, text: &[u8], newline: &'static str) -> Vec<Edit> {
        format::format(text, newline)
    }
}
